#include "app/talk/what_if_view.h"

#include "app/parts/edition_switch.h"
#include "app/parts/mode_view.h"
#include "app/parts/toolbars.h"

#define CHIP_HEIGHT 27.0F
#define CHIP_GAP 3.0F
#define CHIP_PADDING 5.0F
#define GROUP_GAP 14.0F
#define LEAST_SLIDER_WIDTH 128.0F
#define WIDE_ASPECT 1.7F  /* beyond it they stand at the side... */
#define SIDE_WIDTH 330.0F /* ...and are this wide */
#define MOST_OF_THE_AREA 0.5F

/* ---- What they are ---- */

/* A heading, and buttons of which one is usually chosen. */
typedef struct {
    const char *heading;
    Bar bar;
} Group;

enum {
    CHIPS_DETECTOR,
    CHIPS_EDITION,
    CHIPS_SHAPE,
    CHIPS_CROWD,
    CHIPS_MOTION,
    CHIPS_VIEW,
    CHIPS_SLIDE,
    CHIP_GROUPS
};

typedef struct {
    Group groups[CHIP_GROUPS];
    Sliders sliders;
} Controls;

/* It is left out if it is not offered. */
static Button *add_chip(Group *group, const Frame *frame, const char *text, Command command,
                        bool is_on) {
    return is_offered(command, &frame->scope, NULL) ? bar_add(&group->bar, text, command, is_on)
                                                    : NULL;
}

static void add_world(Controls *controls, const Frame *frame) {
    const Settings *settings = frame->settings;
    add_shape_buttons(&controls->groups[CHIPS_SHAPE].bar, frame, 0);
    add_distribution_buttons(&controls->groups[CHIPS_CROWD].bar, frame);
    for (Motion motion = 0; motion < MOTIONS; motion++)
        add_chip(&controls->groups[CHIPS_MOTION], frame, capitalised(motion_name(motion)).text,
                 do_set(FIELD_MOTION, motion), motion == settings->motion);
}

static void fill_controls(Controls *controls, const Frame *frame) {
    static const char *const headings[CHIP_GROUPS] = {[CHIPS_DETECTOR] = "Detector",
                                                      [CHIPS_EDITION] = "",
                                                      [CHIPS_SHAPE] = "Shape",
                                                      [CHIPS_CROWD] = "Crowd",
                                                      [CHIPS_MOTION] = "Motion",
                                                      [CHIPS_VIEW] = "View",
                                                      [CHIPS_SLIDE] = ""};
    for (uint32_t i = 0; i < CHIP_GROUPS; i++)
        controls->groups[i] = (Group){.heading = headings[i]};
    const ScreenPlan plan = plan_of(frame->settings);
    add_detector_buttons(&controls->groups[CHIPS_DETECTOR].bar, frame,
                         plan.picks_several ? plan.picked : 1U << frame->settings->detector);
    add_edition_switch(&controls->groups[CHIPS_EDITION].bar, frame);
    add_world(controls, frame);
    for (View view = 0; view < VIEWS; view++)
        if (screen_of_view(view)->tab)
            add_chip(&controls->groups[CHIPS_VIEW], frame, screen_of_view(view)->tab,
                     do_action(ACTION_WHAT_IF_VIEW, view),
                     view == frame->settings->view && frame->screen->tab);
    Button *back = add_chip(&controls->groups[CHIPS_SLIDE], frame, "Put the slide back",
                            do_action(ACTION_PUT_BACK, 0), false);
    if (back && !frame->appearance->is_touch)
        back->shortcut = "Backspace";
    controls->sliders = main_sliders(frame, 1U << CONTROL_COUNT | 1U << CONTROL_SIZE);
    add_option_sliders(&controls->sliders, frame, plan.detectors | plan.picked);
}

/* ---- Where they stand ---- */

/* Fills rows from the left. It draws only if `is_drawn`, and else measures. */
typedef struct {
    const Ui *ui;
    Rect area; /* its top is that of the present row */
    float x;
    float indent; /* the width of the longest heading, where there is room for that */
    bool is_drawn;
} Flow;

static float chip_height(const Ui *ui) {
    return fmaxf(CHIP_HEIGHT, ui->finger_width);
}

static void end_row(Flow *flow) {
    cut_top(&flow->area, chip_height(flow->ui) + CHIP_GAP);
    flow->x = 0;
}

static Rect take_place(Flow *flow, float width) {
    if (flow->x + width > flow->area.w + 0.01F) {
        end_row(flow);
        flow->x = flow->indent;
    }
    const Rect place = {flow->area.x + flow->x, flow->area.y, width, chip_height(flow->ui)};
    flow->x += width + CHIP_GAP;
    return place;
}

static float heading_width(const Ui *ui, const char *heading) {
    return heading[0] ? ui_width(ui, note_style(ui), heading) + CHIP_GAP : 0;
}

/* It goes on in the present row if it fits there whole. */
static void flow_group(Flow *flow, const Group *group) {
    const Ui *ui = flow->ui;
    float heading = heading_width(ui, group->heading);
    float width = heading;
    for (uint32_t i = 0; i < group->bar.count; i++)
        width += CHIP_GAP + button_width(ui, &group->bar.buttons[i], CHIP_PADDING);
    if (flow->x > 0 && flow->x + GROUP_GAP + width > flow->area.w) {
        end_row(flow);
        cut_top(&flow->area, flow->indent > 0 ? 0 : GAP); /* without an indent, a gap parts them */
    }
    if (flow->x > 0)
        flow->x += GROUP_GAP;
    else
        heading = fmaxf(heading, flow->indent - CHIP_GAP);
    const Rect words = take_place(flow, heading);
    if (flow->is_drawn)
        ui_text(ui, words, note_style(ui), group->heading);
    for (uint32_t i = 0; i < group->bar.count; i++) {
        const Button *button = &group->bar.buttons[i];
        const Rect place = take_place(flow, button_width(ui, button, CHIP_PADDING));
        if (flow->is_drawn)
            ui_button(ui, place, button);
    }
}

/* There is always room for as many as a quadtree has, so that choosing a detector moves nothing. */
static void flow_sliders(Flow *flow, const Sliders *sliders) {
    enum { USUAL_SLIDERS = 4 };
    const float fitting = floorf((flow->area.w + GROUP_GAP) / (LEAST_SLIDER_WIDTH + GROUP_GAP));
    const uint32_t in_a_row = (uint32_t)clamped(fitting, 1, greater(sliders->count, USUAL_SLIDERS));
    const float width = (flow->area.w + GROUP_GAP) / (float)in_a_row - GROUP_GAP;
    for (uint32_t first = 0; first < sliders->count || first < USUAL_SLIDERS; first += in_a_row) {
        Rect row = cut_top(&flow->area, slider_height(flow->ui));
        for (uint32_t i = first; i < sliders->count && i < first + in_a_row; i++) {
            Rect place = cut_left(&row, width);
            cut_left(&row, GROUP_GAP);
            if (flow->is_drawn)
                ui_slider(flow->ui, &place, sliders->at[i]);
        }
    }
}

/* Takes their room off the top of the area. */
static void flow_controls(const Ui *ui, const Frame *frame, Rect *area, bool is_drawn) {
    Controls controls;
    fill_controls(&controls, frame);
    Flow flow = {ui, *area, 0, 0, is_drawn};
    if (area->w > 2 * SIDE_WIDTH)
        flow.indent = heading_width(ui, controls.groups[CHIPS_DETECTOR].heading) + CHIP_GAP;
    cut_top(&flow.area, GAP);
    flow_sliders(&flow, &controls.sliders);
    for (uint32_t i = 0; i < CHIP_GROUPS; i++)
        if (controls.groups[i].bar.count > 0)
            flow_group(&flow, &controls.groups[i]);
    end_row(&flow);
    cut_top(&flow.area, GAP - CHIP_GAP);
    *area = flow.area;
}

Rect cut_what_if(const Ui *ui, const Frame *frame, Rect *area) {
    const float share = frame->window->what_if_share;
    if (share == 0 || !ui->is_live || !when_what_if(&frame->scope))
        return (Rect){0};
    if (area->w > area->h * WIDE_ASPECT) {
        const float width = ui->is_short ? area->w * MOST_OF_THE_AREA : SIDE_WIDTH;
        Rect place = cut_right(area, width * share);
        place.w = width;
        return place;
    }
    Rect rest = {0, 0, area->w - 2 * MARGIN, 0};
    flow_controls(ui, frame, &rest, false);
    const float height = fminf(rest.y, area->h * MOST_OF_THE_AREA);
    Rect place = cut_bottom(area, height * share);
    place.h = height;
    return place;
}

void draw_what_if(Ui *ui, const Frame *frame, Rect place) {
    if (place.w == 0)
        return;
    canvas_rect(ui->canvas, place, 0, ui->theme->panel);
    Rect rest = ui_scroll_begin(ui, place, MARGIN);
    flow_controls(ui, frame, &rest, true);
    ui_scroll_end(ui, place, rest);
}
