#include "app/talk/slide_view.h"
#include "app/screens/charts/charts.h"
#include "app/workbench/status_line.h"

#include "app/parts/figures/figures.h"
#include "app/parts/map/tokens.h"
#include "app/parts/map_layout.h"
#include "app/parts/scale.h"
#include "app/parts/slide_words.h"
#include "app/parts/toolbars.h"
#include "app/screens/explore/panel.h"
#include "app/screens/task/homework/homework_view.h"
#include "app/screens/task/task_view.h"
#include "app/talk/caption.h"
#include "app/ui/bar.h"
#include "app/ui/inset.h"

/* For a view that has nothing to show in this mode: why, and a way out. */
static void draw_refusal(const Ui *ui, Rect area, const Error *why, Mode other) {
    ui_card(ui, area);
    area = rect_inset(area, 20, 20);
    const Label reason =
        label("%.200s. The sandbox has every detector's figures.", capitalised(why->text).text);
    ui_paragraph(ui, &area, plain(18, ui->theme->text), reason.text);
    cut_top(&area, MARGIN);
    Bar bar = {0};
    bar_add(&bar, "Show the sandbox", do_set(FIELD_VIEW, VIEW_SANDBOX), false);
    bar_add(&bar, label("Switch to %s", mode_name(other)).text, do_set(FIELD_MODE, other), false);
    bar_draw(ui, &bar, &area);
}

static void draw_picture(Ui *ui, const Frame *frame, Rect *area) {
    static const ChartData no_data;
    const View view = frame->settings->view;
    Error why;
    if (!mode_allows(frame->settings->mode, TOPIC_VIEW, view, &why))
        draw_refusal(ui, *area, &why, mode_of(frame->settings)->home);
    else if (view == VIEW_COMPARE)
        draw_compare(ui, frame, area);
    else if (view == VIEW_CHARTS)
        draw_charts(
            ui,
            &(Charts){frame->settings, frame->world,
                      frame->result->is_question ? &no_data : &frame->slide->chart_timing.data,
                      charted_detectors(frame->slide)},
            cut_top(area, fmaxf(area->h, least_chart_height(ui, frame->settings->chart))));
    else
        draw_map_layout(ui, frame, area);
}

/* On a phone the text stands over the picture, and the two scroll together. */
static void draw_scrolling(Ui *ui, const Frame *frame, Rect area, bool has_body) {
    const bool has_picture = frame->settings->view != VIEW_TEXT;
    Rect rest = ui_scroll_begin(ui, area, 0);
    const float size = has_picture ? TEXT_BODY : 19;
    if (has_body)
        draw_body(ui, frame, cut_top(&rest, body_height(ui, frame, rest.w, size) + GAP),
                  plain(size, ui->theme->text));
    Rect picture = {rest.x, rest.y, rest.w, ui->is_short ? area.h : rest.h};
    if (has_picture)
        draw_picture(ui, frame, &picture);
    cut_top(&rest, picture.y - rest.y);
    ui_scroll_end(ui, area, rest);
}

void draw_view(Ui *ui, const Frame *frame, Rect area) {
    const Settings *settings = frame->settings;
    const bool has_body = settings->words.body[0] || settings->view == VIEW_TEXT ||
                          (frame->is_editable && typed_subject(frame->window) == TYPING_BODY);
    if (has_task(settings)) {
        draw_task(ui, frame, area);
        return;
    }
    if (settings->layout == LAYOUT_TITLE) {
        draw_title_slide(ui, frame, area);
        return;
    }
    if (settings->view == VIEW_TEXT && !is_small(ui)) {
        draw_body(ui, frame, rect_inset(area, area.w / 24, MARGIN), plain(26, ui->theme->text));
        return;
    }
    if (has_body && !is_small(ui)) {
        draw_body(ui, frame, rect_inset(cut_left(&area, area.w * 0.33F), 0, 4),
                  plain(21, ui->theme->text));
        cut_left(&area, 20);
    }
    if (has_body || !is_sideways_steps(ui, settings))
        draw_playback(ui, frame, &area);
    /* A map stays in sight where only the figures have to scroll past it. */
    const bool keeps_map = ui->is_short ? shows_map(settings)
                                        : settings->view == VIEW_SANDBOX && !has_diagram(settings);
    if (is_small(ui) && (has_body || !keeps_map))
        draw_scrolling(ui, frame, area, has_body);
    else
        draw_picture(ui, frame, &area);
}

static void draw_pen_lines(const Ui *ui, const WindowState *window, Rect slide) {
    aoe_point last = {0};
    for (uint32_t i = 0; i < window->pen.shown; i++) {
        const PenPoint *point = &window->pen.points.at[i];
        const aoe_point at = {slide.x + slide.w * point->at.x, slide.y + slide.h * point->at.y};
        canvas_line(ui->canvas, point->starts_line ? at : last, at, 3.5F, ui->theme->zone);
        last = at;
    }
    if (holds_pen(window) && ui->has_pointer)
        canvas_ring(ui->canvas, ui->pointer, 0, 5, ui->theme->zone);
}

static bool shows_a_time(const Ui *ui, const Frame *frame) {
    const Settings *settings = frame->settings;
    return settings->view == VIEW_COMPARE || settings->big_figure == BIG_ALL ||
           settings->big_figure == BIG_TIME || table_height(ui, frame) > 0 ||
           words_quote_a_time(settings);
}

void draw_slide(Ui *ui, const Frame *frame) {
    const Settings *settings = frame->settings;
    const Rect all = ui->clip;
    Rect area = rect_inset(all, MARGIN, ui->is_short ? GAP : MARGIN);
    ui->layout->slide = all;
    draw_status_line(ui, frame, &frame->status, &area);
    draw_homework_bar(ui, frame, &area);
    draw_slide_header(ui, frame, frame->talk.place, &area);
    if (shows_name_form(frame->window)) {
        draw_name_form(ui, frame, area);
        return;
    }
    const Rect below_header = area;
    if (shows_view(settings))
        draw_slide_controls(ui, frame, &area, has_diagram(settings));
    if (shows_map(settings) && settings->view != VIEW_STEPS && !hides_figures(ui, settings)) {
        Rect strip = cut_bottom(&area, 24);
        strip.y += 6;
        if (shows_a_time(ui, frame))
            cut_right(&strip, draw_machine_load(ui, load_of(frame->result), strip));
        if (!frame->result->is_question)
            (void)draw_legend(ui, frame->result->setup, strip);
    }
    draw_view(ui, frame, area);

    ui_clip(ui, all);
    draw_pen_lines(ui, frame->window, all);
    if (holds_pen(frame->window))
        ui_hotspot(ui, ui->is_live ? below_header : all, do_action(ACTION_DRAW, 0));
}

Rect draw_slide_inset(const Ui *ui, const Frame *frame, Rect room, float aspect) {
    const Rect size = slide_area(frame->look, aspect);
    Inset inset = inset_begin(ui, room, size.w, size.h);
    inset.ui.is_presenting = true;
    inset.ui.is_live = false;
    inset.ui.scroll = frame->is_for_speaker ? 0 : ui->scroll;
    draw_slide(&inset.ui, frame);
    inset_end(ui, &inset);
    canvas_outline(ui->canvas, rect_inset(inset.area, -3, -3), 6, 2, ui->theme->line);
    return inset.area;
}
