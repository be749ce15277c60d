#include "app/talk/slide_view.h"
#include "app/talk/what_if_view.h"
#include "app/workbench/status_line.h"

#include "app/parts/scale.h"
#include "app/talk/caption.h"
#include "app/ui/inset.h"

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

/* Beside the controls, a phone that is held sideways has no more width than an upright one. */
static Ui ui_beside_controls(const Ui *ui, Rect controls) {
    Ui narrowed = *ui;
    if (controls.w == 0)
        return narrowed;
    narrowed.scroll = 0;
    narrowed.is_upright = is_small(ui);
    narrowed.is_short = false;
    return narrowed;
}

static void draw_page(Ui *ui, const Frame *frame, Rect room) {
    Rect area = rect_inset(room, MARGIN, 0);
    cut_top(&area, ui->is_short ? GAP : MARGIN);
    const Rect strip = cut_status_line(ui, frame, &area);
    for (ScreenId id = 0; id < SCREENS; id++)
        if (screen_type(id)->draw_banner)
            screen_type(id)->draw_banner(ui, frame, &area);
    draw_slide_header(ui, frame, frame->talk.place, &area);
    frame->screen->draw(ui, frame, area);
    ui_clip(ui, room);
    if (holds_pen(frame->window))
        ui_hotspot(ui, ui->is_live ? area : room, do_action(ACTION_DRAW, 0));
    draw_status_line(ui, frame, strip);
}

void draw_slide(Ui *ui, const Frame *frame) {
    const Rect all = ui->clip;
    Rect room = all;
    const Rect controls = cut_what_if(ui, frame, &room);
    Ui for_page = ui_beside_controls(ui, controls);
    ui->layout->slide = all;
    ui_clip(&for_page, room);
    draw_page(&for_page, frame, room);
    ui_clip(ui, all);
    if (controls.w == 0) /* else the lines would point at the wrong places */
        draw_pen_lines(ui, frame->window, all);
    draw_what_if(ui, frame, controls);
}

Rect draw_slide_inset(const Ui *ui, const Frame *frame, Rect room, float aspect) {
    const Rect size = slide_area(frame->appearance, aspect);
    Inset inset = inset_begin(ui, room, size.w, size.h);
    inset.ui.is_for_room = true;
    inset.ui.is_live = false;
    inset.ui.scroll = frame->is_for_speaker ? 0 : ui->scroll;
    draw_slide(&inset.ui, frame);
    inset_end(ui, &inset);
    canvas_outline(ui->canvas, rect_inset(inset.area, -3, -3), 6, 2, ui->theme->line);
    return inset.area;
}
