/* What a speaker adds to a map: a picture under it, and arrows with labels over it. */
#include "app/parts/map/world_parts.h"
#include "app/ui/bar.h"
#include "app/ui/text_field.h"

#define LABEL_SIZE 19.0F
#define LEAST_FIELD_WIDTH 120.0F

/* A map's art has its own place. Any other picture keeps its shape, and covers the whole world. */
static Rect place_of_backdrop(const StoredImage *image, aoe_bounds bounds) {
    bounds = is_art(image) ? bounds_of(image->art.area) : bounds;
    const Rect whole = {bounds.min_x, bounds.min_y, bounds.max_x - bounds.min_x,
                        bounds.max_y - bounds.min_y};
    const float width = fmaxf(whole.w, whole.h * aspect_of_image(image));
    const float height = width / aspect_of_image(image);
    return rect_inset(whole, (whole.w - width) / 2, (whole.h - height) / 2);
}

void draw_backdrop(const WorldView *view, Rect world) {
    if (!has_backdrop(view->settings))
        return;
    const StoredImage *image = stored_image(view->settings->backdrop);
    if (!image) {
        ui_missing_picture(view->ui, view->settings->backdrop);
        return;
    }
    const Rect outer = ui_clip_further(view->ui, world);
    const Rect place = place_of_backdrop(image, view->world->bounds);
    canvas_image(view->canvas, rect_transformed(view->viewport.transform, place), image,
                 view->theme->backdrop_opacity);
    ui_clip(view->ui, outer);
}

static void draw_shaft(const WorldView *view, aoe_point from, aoe_point to, float width,
                       Colour colour) {
    const Vector way = minus(vector_of(to), vector_of(from));
    const Vector unit = times(way, 1 / greater(length_of(way), 1));
    const Vector neck = minus(vector_of(to), times(unit, 16));
    canvas_line(view->canvas, from, to, width, colour);
    canvas_line(view->canvas, to, point_of(plus(neck, times(turned(unit), 9))), width, colour);
    canvas_line(view->canvas, to, point_of(minus(neck, times(turned(unit), 9))), width, colour);
}

/* A rim of the background's colour sets it off from a crowd. */
void draw_arrow(const WorldView *view, aoe_point from, aoe_point to) {
    const aoe_point tail = place_at(view, from.x, from.y);
    const aoe_point tip = place_at(view, to.x, to.y);
    draw_shaft(view, tail, tip, 7.5F, view->theme->world);
    draw_shaft(view, tail, tip, 3.5F, view->theme->text);
}

static void draw_label(const WorldView *view, uint32_t number, bool is_editable) {
    const Ui *ui = view->ui;
    const Arrow *arrow = &view->settings->arrows.at[number];
    const bool is_typed = is_editable && typed_subject(view->window) == TYPING_ARROW &&
                          view->window->typing.entity == number;
    const aoe_point tail = place_at(view, arrow->from.x, arrow->from.y);
    if ((!arrow->label[0] && !is_editable) || !rect_contains(view->viewport.area, tail))
        return;
    const TextStyle style = bold(LABEL_SIZE, arrow->label[0] ? ui->theme->text : ui->theme->entity);
    const char *text = arrow->label[0] ? arrow->label : "Label";
    const float width = is_typed ? fmaxf(ui_width(ui, style, text) + 12, LEAST_FIELD_WIDTH)
                                 : ui_width(ui, style, text);
    const Rect plate = rect_kept_in((Rect){tail.x - width / 2 - 10, tail.y - 17, width + 20, 34},
                                    view->viewport.area);
    canvas_rect(view->canvas, plate, CORNER, ui->theme->panel);
    canvas_outline(view->canvas, plate, CORNER, 2, style.colour);
    if (is_editable)
        ui_hotspot(ui, plate, do_action(ACTION_EDIT_ARROW, number));
    if (is_typed)
        ui_text_field(ui, rect_inset(plate, 10, 3), bold(LABEL_SIZE, ui->theme->text),
                      &view->window->typing.edit);
    else
        ui_text(ui, plate, aligned(style, ALIGN_CENTRE), text);
    ui_check_glyphs(ui, arrow->label);
    if (plate.w > view->viewport.area.w)
        ui_problem(ui, "An arrow's label is wider than the map, and is cut.");
}

/* They belong to the slide's words, and go with them. */
static uint32_t count_shown_arrows(const WorldView *view) {
    return live_words_hold(view->frame->slide->scene) ? view->settings->arrows.count : 0;
}

void draw_arrows(const WorldView *view) {
    const Arrows *arrows = &view->settings->arrows;

    const uint32_t count = count_shown_arrows(view);
    for (uint32_t i = 0; i < count; i++)
        draw_arrow(view, arrows->at[i].from, arrows->at[i].to);
}

void draw_arrow_labels(const WorldView *view, bool is_editable) {
    const Arrows *arrows = &view->settings->arrows;
    const uint32_t count = count_shown_arrows(view);
    for (uint32_t i = 0; i < count; i++) {
        const Arrow *arrow = &arrows->at[i];
        const aoe_point on_shaft = place_at(view, 0.3 * arrow->from.x + 0.7 * arrow->to.x,
                                            0.3 * arrow->from.y + 0.7 * arrow->to.y);
        if (is_editable && rect_contains(view->viewport.area, on_shaft))
            ui_plain_button(view->ui, rect_around(on_shaft, pressable_height(view->ui, 28) / 2),
                            "×", do_action(ACTION_ERASE_ARROW, i), true);
        draw_label(view, i, is_editable);
    }
}
