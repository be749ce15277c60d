#include "app/talk/window_view.h"
#include "app/workbench/status_line.h"

#include "app/parts/scale.h"
#include "app/talk/caption.h"
#include "app/talk/slide_view.h"
#include "app/workbench/menus.h"
#include "app/workbench/overlay.h"
#include "app/workbench/slide_strip.h"
#include "app/workbench/workbench_bars.h"

#define STRIP_WIDTH 196.0F

Frame frame_of(const LiveSlide *slide, uint32_t slide_count) {
    const LiveScene *live = slide->scene;
    const WindowState *window = slide->window;
    const Setup *setup = &live->setup;
    const QueryResult *result = slide_result(slide);
    return (Frame){
        .slide = slide,
        .screen = screen_on_show(slide),
        .scope.slide = slide,
        .result = result,
        .settings = &setup->settings,
        .world = &setup->world,
        .playback = &slide->playback,
        .growth = &slide->growth,
        .transition = &slide->transition,
        .window = window,
        .tools = &window->tools,
        .appearance = &window->appearance,
        .is_editable = window->is_live && live_is_slide_in_edit(live),
        .quoted = quoted_result(slide),
        .spin = live->spin,

        .has_slides = slide_count > 0,
        .body_steps = shown_body_steps(slide),

        .talk = {.window = window, .scene = live, .place = {live->slide, slide_count, 0}},
        .answers = slide_answers(slide),
        .pointer = window->pointer.at,
        .has_pointer = window->pointer.is_inside};
}

static void draw_workbench(Ui *ui, const Frame *frame) {
    const TalkPlace place = frame->talk.place;
    Rect area = rect_inset(ui->clip, ui->is_upright ? 10 : MARGIN, is_small(ui) ? 6 : 12);
    draw_workbench_bars(ui, frame, &area);
    const Rect strip = cut_status_line(ui, frame, &area);
    if (place.slide_count > 0 && ui->is_live && has_room_for_strip(ui)) {
        draw_slide_strip(ui, &frame->talk, cut_left(&area, STRIP_WIDTH));
        cut_left(&area, 12);
    }
    if (frame->is_editable) {
        draw_slide_editor(ui, frame, area);
    } else {
        /* The caption folds away where it would leave the picture too little. */
        if (area.h > 420 || place.bookmark > 0)
            draw_caption(ui, frame, place, &area);
        frame->screen->draw(ui, frame, area);
    }
    ui_clip(ui, canvas_area(ui->canvas));
    draw_status_line(ui, frame, strip);
}

/* The bars that change the page are left out, since the page cannot be seen. */
static void draw_over_page(Ui *ui, const Frame *frame) {
    Rect area = rect_inset(ui->clip, ui->is_upright ? 10 : MARGIN, is_small(ui) ? 6 : 12);
    draw_tab_bar(ui, frame, &area);
    const Rect strip = cut_status_line(ui, frame, &area);
    frame->screen->draw(ui, frame, area);
    ui_clip(ui, canvas_area(ui->canvas));
    draw_status_line(ui, frame, strip);
}

static void draw_projector_aids(const Ui *ui, const Frame *frame) {
    const Rect all = canvas_area(ui->canvas);
    if (frame->appearance->highlights_pointer && ui->has_pointer) {
        canvas_ring(ui->canvas, ui->pointer, 0, 24, faded(ui->theme->tested, 0.25F));
        canvas_ring(ui->canvas, ui->pointer, 21, 24, ui->theme->tested);
    }
    if (frame->appearance->key_seconds_left > 0)
        ui_tag(ui, all, (aoe_point){all.w * 0.35F, all.h * 0.8F}, frame->appearance->last_key.text,
               ui->theme->text);
}

static void draw_focus(const Ui *ui, const WindowState *window) {
    const FocusTarget target = focused_target(window, ui->layout);
    if (!is_focus_target(target))
        return;
    canvas_outline(ui->canvas, rect_inset(target.area, -3, -3), CORNER + 2, 3, ui->theme->shaded);
    if (target.is_map && ui_is_pointing_at(ui, target.area))
        canvas_ring(ui->canvas, ui->pointer, 5, 8, ui->theme->shaded);
}

void draw_frame(const Frame *frame, Layout *layout, Canvas *canvas, uint32_t width,
                uint32_t height) {
    const bool has_controls = frame->is_for_speaker || !frame->has_speaker;
    const bool is_blank = frame->appearance->is_blank && !frame->is_for_speaker;
    Ui ui = {.theme = theme_of(frame->appearance),
             .canvas = canvas,
             .layout = layout,
             .pointer = frame->pointer,
             .has_pointer = frame->has_pointer,
             .scroll = has_controls ? frame->window->base.scroll : 0,
             .is_touch = frame->appearance->is_touch,
             .is_for_room = is_presented(frame) && !frame->is_for_speaker,
             .is_live = frame->window->is_live && has_controls};
    layout_begin(layout, width, height,
                 scale_of(frame->appearance, ui.is_for_room, (float)width, (float)height));
    canvas_begin(canvas, width, height, layout->scale,
                 is_blank ? 0xFF000000 : ui.theme->background);
    if (ui.is_for_room && frame->window->is_live)
        ui.link_command = do_action(ACTION_OPEN_LINK, 0);
    ui.clip = canvas_area(canvas);
    ui.is_upright = height > width;
    ui.is_short = !ui.is_upright && ui.clip.h < SHORT_HEIGHT;
    const float finger = FINGER_WIDTH * frame->appearance->density / layout->scale;
    ui.finger_width = ui.is_touch ? finger : 0;
    ui.control_height = fmaxf(ui.finger_width, BUTTON_HEIGHT);
    if (is_blank) {
        ui_hotspot(&ui, ui.clip, do_action(ACTION_BLANK, 0));
        return;
    }
    if (frame->is_for_speaker)
        draw_speaker_screen(&ui, frame, ui.clip);
    else if (frame->shows_only_map)
        draw_world(&ui, frame, rect_inset(ui.clip, 2, 2), frame->settings->detector);
    else if (is_presented(frame))
        draw_slide(&ui, frame);
    else if (frame->screen->covers_page)
        draw_over_page(&ui, frame);
    else
        draw_workbench(&ui, frame);
    ui_clip(&ui, canvas_area(canvas));
    if (has_controls) {
        draw_open_menu(&ui, frame);
        draw_overlay(&ui, frame);
        draw_focus(&ui, frame->window);
    }
    draw_projector_aids(&ui, frame);
}
