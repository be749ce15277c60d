#include "app/ui/bar.h"

#include <assert.h>
#include <stdio.h>

#define KEY_WIDTH 16.0F
#define ROW_GAP 6.0F
#define PICTURE_SIDE 22.0F
enum { LOOSEST = 13, TIGHTEST = 6 }; /* padding */

Button button_of(const char *text, Command command, bool is_on) {
    Button button = {.command = command, .is_on = is_on};
    (void)snprintf(button.text, sizeof button.text, "%s", text);
    return button;
}

Button *bar_add(Bar *bar, const char *text, Command command, bool is_on) {
    assert(bar->count < MAX_BUTTONS);
    Button *button = &bar->buttons[bar->count++];
    *button = button_of(text, command, is_on);
    button->starts_group = bar->is_apart;
    bar->is_apart = false;
    return button;
}

static TextStyle style_of(const Ui *ui, const Button *button) {
    const bool is_choice = button->is_tab || button->picture;
    Colour colour = is_choice && !button->is_on ? ui->theme->muted : ui->theme->text;
    if (button->has_menu && button->colour)
        colour = button->colour;
    return bold(button->is_tab ? TEXT_BODY : TEXT_SMALL, colour);
}

static float content_width(const Ui *ui, const Button *button) {
    float width = ui_width(ui, style_of(ui, button), button->text);
    if (button->key)
        width += button->text[0] ? KEY_WIDTH : KEY_WIDTH - 7;
    if (button->picture)
        width += PICTURE_SIDE + (button->text[0] ? GAP : 0);
    if (button->shortcut)
        width += MARGIN + ui_width(ui, mono(TEXT_SMALL, 0), button->shortcut);
    return width + (button->has_menu ? KEY_WIDTH : 0);
}

static void draw_surface(const Ui *ui, Rect area, const Button *button, Colour colour) {
    const Theme *theme = ui->theme;
    const bool is_hovered = ui_hotspot(ui, area, button->command);
    if (is_hovered || !button->is_tab)
        canvas_rect(ui->canvas, area, CORNER, is_hovered ? theme->hover : theme->button);
    if (!button->is_tab && theme->button_edge)
        canvas_outline(ui->canvas, area, CORNER, 1, theme->button_edge);
    if (button->is_on && button->is_tab) {
        canvas_rect(ui->canvas, (Rect){area.x + 5, area.y + area.h - 3, area.w - 10, 3}, 1.5F,
                    theme->good);
    } else if (button->is_on) {
        canvas_rect(ui->canvas, area, CORNER, faded(colour, 0.12F));
        canvas_outline(ui->canvas, area, CORNER, 1.6F, colour);
    }
}

static void draw_picture(const Ui *ui, const Button *button, Rect room) {
    const Rect square = rect_around(rect_centre(room), PICTURE_SIDE / 2 - 2);
    const float pitch = square.w / (PICTURE_DOTS - 1);
    for (uint32_t row = 0; row < PICTURE_DOTS; row++)
        for (uint32_t column = 0; column < PICTURE_DOTS; column++)
            if ((*button->picture)[row][column] != ' ')
                canvas_ring(
                    ui->canvas,
                    (aoe_point){square.x + pitch * (float)column, square.y + pitch * (float)row}, 0,
                    1.35F, style_of(ui, button).colour);
}

static void draw_arrow(const Ui *ui, Rect area) {
    const aoe_point tip = {area.x + area.w - 4, area.y + area.h / 2 + 3.5F};
    canvas_polygon(ui->canvas,
                   (aoe_point[]){tip, {tip.x - 4.5F, tip.y - 6}, {tip.x + 4.5F, tip.y - 6}}, 3,
                   ui->theme->muted);
}

void ui_button(const Ui *ui, Rect area, const Button *button) {
    const Colour colour = button->colour ? button->colour : ui->theme->text;
    const float width = content_width(ui, button);
    draw_surface(ui, area, button, colour);
    if (button->picture && button->is_stacked) {
        area = rect_inset(area, 0, area.h / 2 - 23);
        draw_picture(ui, button, cut_top(&area, 27));
        ui_text(ui, area, aligned(style_of(ui, button), ALIGN_CENTRE), button->text);
        return;
    }
    area = rect_inset(area, (area.w - width) / 2, 0);
    if (button->key)
        ui_text(ui, cut_left(&area, KEY_WIDTH), mono(TEXT_SMALL, ui->theme->muted),
                (char[]){button->key, 0});
    if (button->picture) {
        draw_picture(ui, button, cut_left(&area, PICTURE_SIDE));
        cut_left(&area, GAP);
    }
    ui_text(ui, area, style_of(ui, button), button->text);
    if (button->shortcut)
        ui_text(ui, area, aligned(mono(TEXT_SMALL, ui->theme->muted), ALIGN_RIGHT),
                button->shortcut);
    if (button->has_menu)
        draw_arrow(ui, area);
}

void ui_plain_button(const Ui *ui, Rect area, const char *text, Command command, bool is_on) {
    const Button button = button_of(text, command, is_on);
    ui_button(ui, area, &button);
}

float button_width(const Ui *ui, const Button *button, float padding) {
    return fmaxf(content_width(ui, button) + 2 * padding, pressable_height(ui, 30));
}

/* Returns the height. A group that would be cut by the end of a row starts the next. */
static float place(const Ui *ui, const Bar *bar, float width, float padding, Rect *places) {
    float x = 0;
    float y = 0;
    for (uint32_t i = 0; i < bar->count; i++) {
        const float own = button_width(ui, &bar->buttons[i], padding);
        float needed = own;
        if (bar->buttons[i].starts_group) {
            for (uint32_t j = i + 1; j < bar->count && !bar->buttons[j].starts_group; j++)
                needed += button_width(ui, &bar->buttons[j], padding) + padding / 2;
            x += x > 0 ? padding + 6 : 0;
        }
        if (x > 0 && x + (needed <= width ? needed : own) > width) {
            x = 0;
            y += ui->control_height + ROW_GAP;
        }
        places[i] = (Rect){x, y, own, ui->control_height};
        x += own + padding / 2;
    }
    return bar->count ? y + ui->control_height + GAP : 0;
}

float bar_height(const Ui *ui, const Bar *bar, float width) {
    Rect places[MAX_BUTTONS];
    return place(ui, bar, width, TIGHTEST, places);
}

bool bar_fits_one_row(const Ui *ui, const Bar *bar, float width) {
    Rect places[MAX_BUTTONS] = {0};
    const float height = place(ui, bar, width, TIGHTEST, places);
    return height <= ui->control_height + GAP;
}

void bar_shorten(const Ui *ui, Bar *bar, float width) {
    while (!bar_fits_one_row(ui, bar, width)) {
        uint32_t least_needed = 0;
        for (uint32_t i = 0; i < bar->count; i++)
            if (bar->buttons[i].spare >= bar->buttons[least_needed].spare)
                least_needed = i;
        if (bar->buttons[least_needed].spare == 0)
            return;
        bar->right_from -= least_needed < bar->right_from;
        close_gap(bar->buttons, &bar->count, least_needed, sizeof(Button));
    }
}

void bar_fill(const Ui *ui, const Bar *bar, Rect row) {
    const float gap = ui->is_upright ? 3 : 5;
    const float width = (row.w + gap) / (float)bar->count - gap;
    for (uint32_t i = 0; i < bar->count; i++) {
        ui_button(ui, cut_left(&row, width), &bar->buttons[i]);
        cut_left(&row, gap);
    }
}

void bar_draw(const Ui *ui, const Bar *bar, Rect *area) {
    Rect places[MAX_BUTTONS] = {0};
    const float height = bar_height(ui, bar, area->w);
    int32_t padding = LOOSEST;
    while (place(ui, bar, area->w, (float)padding, places) > height)
        padding--;
    const Rect last = bar->count > 0 ? places[bar->count - 1] : (Rect){0};
    for (uint32_t i = 0; i < bar->count; i++) {
        if (bar->right_from > 0 && i >= bar->right_from && places[i].y == last.y)
            places[i].x += area->w - last.x - last.w;
        places[i].x += area->x;
        places[i].y += area->y;
        ui_button(ui, places[i], &bar->buttons[i]);
    }
    cut_top(area, height);
}

float bar_least_width(const Ui *ui, const Bar *bar) {
    float width = 0;
    for (uint32_t i = 0; i < bar->count; i++)
        width += button_width(ui, &bar->buttons[i], TIGHTEST) + TIGHTEST;
    return width;
}
