#include "app/ui/widgets.h"

#include <stdio.h>
#include <string.h>

Rect cut_top(Rect *area, float height) {
    area->y += height;
    area->h -= height;
    return (Rect){area->x, area->y - height, area->w, height};
}

Rect cut_bottom(Rect *area, float height) {
    area->h -= height;
    return (Rect){area->x, area->y + area->h, area->w, height};
}

Rect cut_left(Rect *area, float width) {
    area->x += width;
    area->w -= width;
    return (Rect){area->x - width, area->y, width, area->h};
}

Rect cut_right(Rect *area, float width) {
    area->w -= width;
    return (Rect){area->x + area->w, area->y, width, area->h};
}

Rect ui_clip(Ui *ui, Rect area) {
    const Rect old = ui->clip;
    ui->clip = area;
    canvas_clip(ui->canvas, area);
    return old;
}

Rect ui_clip_further(Ui *ui, Rect area) {
    return ui_clip(ui, rect_overlap(area, ui->clip));
}

void ui_begin_top_layer(Ui *ui, float scroll) {
    ui->scroll = scroll;
    ui->layout->has_top_layer = true;
    ui->layout->first_on_top = ui->layout->hotspots.count;
    ui->layout->scroller = (Rect){0};
    ui->layout->max_scroll = 0;
}

float ui_width(const Ui *ui, TextStyle style, const char *text) {
    return text_width(ui->canvas->fonts, style.face, style.size, text);
}

float ui_text(const Ui *ui, Rect area, TextStyle style, const char *text) {
    return canvas_text(ui->canvas, area.x + area.w * align_share(style.align), area.y + area.h / 2,
                       style, text);
}

void ui_line(const Ui *ui, Rect area, TextStyle style, TextLine line, const char *ending) {
    char text[MAX_LINE_BYTES + sizeof "…"];
    (void)snprintf(text, sizeof text, "%.*s%s", (int)(line.end - line.start), line.start, ending);
    ui_text(ui, area, style, text);
}

void ui_paragraph_within(const Ui *ui, Rect *area, TextStyle style, const char *text,
                         float most_height) {
    const float line_height = style.size * LINE_SPACING;
    const float bottom = area->y + most_height + 0.01F;
    while (*text && area->y + line_height <= bottom) {
        TextLine line = first_line(ui->canvas->fonts, style, area->w, text);
        text = line.next;
        const bool is_cut = *text && area->y + 2 * line_height > bottom;
        if (is_cut)
            line = first_line(ui->canvas->fonts, style, area->w - ui_width(ui, style, "…"),
                              line.start);
        ui_line(ui, cut_top(area, line_height), style, line, is_cut ? "…" : "");
    }
}

void ui_paragraph(const Ui *ui, Rect *area, TextStyle style, const char *text) {
    ui_paragraph_within(ui, area, style, text, INFINITY);
}

float ui_paragraph_height(const Ui *ui, float width, TextStyle style, const char *text) {
    float height = 0;
    for (; *text; text = first_line(ui->canvas->fonts, style, width, text).next)
        height += style.size * LINE_SPACING;
    return height;
}

void ui_tag(const Ui *ui, Rect area, aoe_point centre, const char *text, Colour edge) {
    const TextStyle style = aligned(bold(TEXT_BODY, ui->theme->text), ALIGN_CENTRE);
    const float width = ui_width(ui, style, text) + 20;
    const Rect plate = rect_kept_in((Rect){centre.x - width / 2, centre.y - 14, width, 28}, area);
    canvas_rect(ui->canvas, plate, 6, faded(ui->theme->panel, 0.95F));
    canvas_outline(ui->canvas, plate, 6, 1.5F, edge);
    ui_text(ui, plate, style, text);
}

static bool add_hotspot(const Ui *ui, Hotspot hotspot) {
    const float top = fmaxf(hotspot.area.y, ui->clip.y);
    hotspot.area.h = fminf(hotspot.area.y + hotspot.area.h, ui->clip.y + ui->clip.h) - top;
    hotspot.area.y = top;
    if (hotspot.area.h > 0)
        LIST_PUSH(ui->layout->hotspots, hotspot);
    return ui_is_pointing_at(ui, hotspot.area);
}

bool ui_hotspot(const Ui *ui, Rect area, Command command) {
    return add_hotspot(ui, (Hotspot){.area = area, .command = command});
}

bool ui_menu_hotspot(const Ui *ui, Rect area, Command command) {
    return add_hotspot(ui, (Hotspot){.area = area, .command = command, .keeps_menu = true});
}

void ui_problem(const Ui *ui, const char *sentence) {
    if (!ui->layout || strstr(text_of(&ui->layout->problems), sentence))
        return;
    append_text(&ui->layout->problems, sentence);
    append_text(&ui->layout->problems, "\n");
}

Label missing_glyph(uint32_t character) {
    return label("The fonts lack some characters, such as U+%04X, and draw them as boxes.",
                 character);
}

void ui_check_glyphs(const Ui *ui, const char *text) {
    while (*text && ui->layout) {
        const uint32_t character = next_character(&text);
        if (!fonts_have(ui->canvas->fonts, character) &&
            !strstr(text_of(&ui->layout->problems), "The fonts lack"))
            ui_problem(ui, missing_glyph(character).text);
    }
}

void ui_missing_picture(const Ui *ui, const char *address) {
    if (strstr(address, "://"))
        ui_problem(ui, label("The picture '%.120s' is missing, since nothing is fetched. Save it "
                             "beside the talk.",
                             address)
                           .text);
    else
        ui_problem(ui, label("The picture '%.120s' is missing.", address).text);
}

void ui_card(const Ui *ui, Rect area) {
    canvas_rect(ui->canvas, area, 12, ui->theme->panel);
}

Label fitted(const Ui *ui, TextStyle style, const char *text, float width) {
    if (ui_width(ui, style, text) <= width && strlen(text) < sizeof(Label))
        return label("%s", text);
    width -= ui_width(ui, style, "…");
    const char *end = text;
    for (const char *next = text; *next && width >= 0 && next - text < 240;) {
        end = next;
        width -= style.size * glyph_advance(ui->canvas->fonts, style.face, next_character(&next));
    }
    return label("%.*s…", (int)(end - text), text);
}

void ui_text_within(const Ui *ui, Rect area, TextStyle style, const char *text) {
    ui_text(ui, area, style, fitted(ui, style, text, area.w).text);
}

void ui_meter(const Ui *ui, Rect area, double share, Colour colour) {
    canvas_rect(ui->canvas, area, area.h / 2, faded(ui->theme->line, 0.75F));
    if (share > 0)
        canvas_rect(ui->canvas,
                    (Rect){area.x, area.y, fmaxf(area.h, area.w * (float)lesser(share, 1)), area.h},
                    area.h / 2, colour);
}

static void draw_track(const Ui *ui, Rect strip, Rect reach, const Slider *slider) {
    const Rect track = rect_inset(strip, 8, strip.h / 2 - 2);
    const bool is_hovered = add_hotspot(
        ui, (Hotspot){reach, slider->command, slider->range, slider->value, track, true});
    const double share = range_share(slider->range, slider->value);
    ui_meter(ui, track, share, ui->theme->muted);
    canvas_ring(ui->canvas, (aoe_point){track.x + track.w * (float)share, track.y + 2}, 0,
                is_hovered ? 9 : 7.5F, ui->theme->text);
}

void ui_track(const Ui *ui, Rect strip, double value, Range range, Command command) {
    draw_track(ui, strip, rect_inset(strip, -6, -4),
               &(Slider){.value = value, .range = range, .command = command});
}

Slider slider_of(const char *name, const char *reading, double value, Range range,
                 Command command) {
    Slider slider = {.value = value, .range = range, .command = command};
    (void)snprintf(slider.name, sizeof slider.name, "%.39s", name);
    (void)snprintf(slider.reading, sizeof slider.reading, "%.23s", reading);
    return slider;
}

void ui_slider(const Ui *ui, Rect *area, Slider slider) {
    const Rect all = cut_top(area, slider_height(ui));
    Rect words = {all.x, all.y, all.w, 22};
    const Rect strip = {all.x, all.y + 22, all.w, 22};
    cut_right(&words, ui_text(ui, words, aligned(mono(TEXT_SMALL, ui->theme->text), ALIGN_RIGHT),
                              slider.reading) +
                          4);
    ui_text_within(ui, words, note_style(ui), slider.name);
    draw_track(ui, strip, ui->is_touch ? all : rect_inset(strip, -6, -4), &slider);
}

Rect ui_scroll_begin(Ui *ui, Rect area, float padding) {
    Rect rest = rect_inset(area, padding, 0);
    if (ui->scroll_depth++ > 0)
        return rest;
    ui->clip_outside_scroll = ui_clip_further(ui, area);
    ui->layout->scroller = area;
    rest.y -= ui->scroll;
    return rest;
}

void ui_scroll_end(Ui *ui, Rect area, Rect rest) {
    if (--ui->scroll_depth > 0)
        return;
    ui_clip(ui, ui->clip_outside_scroll);
    const float hidden = ui->layout->max_scroll = rest.h < -0.1F ? -rest.h : 0;
    if (hidden > 0 && area.h > 0) {
        const float share = area.h / (area.h + hidden);
        const bool is_padded = rest.x > area.x; /* else the bar stands just outside */
        canvas_rect(ui->canvas,
                    (Rect){area.x + area.w + (is_padded ? -7.0F : 3.0F),
                           area.y + ui->scroll * share, 4, area.h * share},
                    2, ui->theme->muted);
    }
}
