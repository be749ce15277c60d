#include "app/ui/menu.h"

#include <stdio.h>

#define PADDING 10.0F

#define SLIDER_WIDTH 230.0F
enum { ROOMY_ROW = 31, TIGHT_ROW = 23 };

MenuEntry *menu_add(Menu *menu, EntryKind kind, const char *text, const char *keys,
                    Command command) {
    LIST_PUSH(menu->entries, (MenuEntry){.kind = kind,
                                         .command = command,
                                         .stays_open = kind == ENTRY_SWITCH,
                                         .starts_column = menu->is_column_full});
    MenuEntry *entry = &menu->entries.at[menu->entries.count - 1];
    (void)snprintf(entry->text, sizeof entry->text, "%.95s", text);
    (void)snprintf(entry->keys, sizeof entry->keys, "%.23s", keys);
    menu->is_column_full = false;
    return entry;
}

void menu_add_slider(Menu *menu, Slider slider) {
    menu_add(menu, ENTRY_SLIDER, slider.name, "", slider.command)->slider = slider;
}

/* A finger has no keys. */
static const char *keys_of_entry(const Ui *ui, const MenuEntry *entry) {
    return ui->is_touch ? "" : entry->keys;
}

static float keys_width(const Ui *ui, const MenuEntry *entry) {
    const char *keys = keys_of_entry(ui, entry);
    return keys[0] ? ui_width(ui, plain(TEXT_SMALL, 0), keys) + 18 : 0;
}

static float width_of(const Ui *ui, const MenuEntry *entry) {
    if (entry->kind == ENTRY_SLIDER)
        return SLIDER_WIDTH;
    return MARK_WIDTH + ui_width(ui, plain(TEXT_BODY, 0), entry->text) + keys_width(ui, entry) +
           PADDING;
}

static float height_of(const Ui *ui, const MenuEntry *entry, float row_height) {
    if (entry->kind == ENTRY_SLIDER)
        return slider_height(ui);
    return entry->kind == ENTRY_HEADING ? row_height : pressable_height(ui, row_height);
}

/* The entries from `first` to just before `end`. */
typedef struct {
    uint32_t first, end;
    float width, height;
} Column;

static Column column_from(const Ui *ui, const Menu *menu, uint32_t first, float row_height) {
    Column column = {first, first, 0, 0};
    for (; column.end < menu->entries.count; column.end++) {
        const MenuEntry *entry = &menu->entries.at[column.end];
        if (entry->starts_column && column.end > first)
            break;
        column.width = fmaxf(column.width, width_of(ui, entry));
        column.height += height_of(ui, entry, row_height);
    }
    return column;
}

/* The room that the columns take, side by side or under each other. */
static Rect size_of(const Ui *ui, const Menu *menu, float row_height, bool is_stacked) {
    Rect size = {0};
    for (Column column = {0}; column.end < menu->entries.count;) {
        column = column_from(ui, menu, column.end, row_height);
        size.w =
            is_stacked ? fmaxf(size.w, column.width + PADDING) : size.w + column.width + PADDING;
        size.h = is_stacked ? size.h + column.height : fmaxf(size.h, column.height);
    }
    return (Rect){0, 0, size.w + PADDING, size.h + 2 * PADDING};
}

static void draw_mark(const Ui *ui, const MenuEntry *entry, aoe_point centre) {
    const Colour colour = entry->colour ? entry->colour : ui->theme->good;
    if (entry->kind == ENTRY_CHOICE && entry->is_on)
        canvas_ring(ui->canvas, centre, 0, 5, colour);
    if (entry->kind == ENTRY_SWITCH && entry->is_on)
        canvas_rect(ui->canvas, rect_around(centre, 7), 4, colour);
    if (entry->kind == ENTRY_SWITCH && !entry->is_on)
        canvas_outline(ui->canvas, rect_around(centre, 7), 4, 1.5F, ui->theme->entity);
}

void menu_draw_entry(const Ui *ui, const MenuEntry *entry, Rect row) {
    const Theme *theme = ui->theme;
    if (entry->kind == ENTRY_SLIDER) {
        row = rect_inset(row, GAP, 0);
        ui_slider(ui, &row, entry->slider);
        return;
    }
    if (entry->kind != ENTRY_HEADING &&
        (entry->stays_open ? ui_menu_hotspot(ui, row, entry->command)
                           : ui_hotspot(ui, row, entry->command)))
        canvas_rect(ui->canvas, row, 6, theme->hover);
    ui_text(ui, rect_inset(row, GAP, 0), aligned(note_style(ui), ALIGN_RIGHT),
            keys_of_entry(ui, entry));
    if (entry->kind == ENTRY_HEADING) {
        ui_text(ui, rect_inset(row, GAP, 0), bold(TEXT_SMALL, theme->muted), entry->text);
        return;
    }
    draw_mark(ui, entry, rect_centre(cut_left(&row, MARK_WIDTH)));
    cut_right(&row, keys_width(ui, entry));
    ui_text_within(ui, row, plain(TEXT_BODY, entry->colour ? entry->colour : theme->text),
                   entry->text);
}

static void draw_rows(const Ui *ui, const Menu *menu, Column column, float row_height, Rect *area) {
    for (uint32_t i = column.first; i < column.end; i++) {
        const Rect row = cut_top(area, height_of(ui, &menu->entries.at[i], row_height));
        if (rect_overlap(row, ui->clip).h > 0)
            menu_draw_entry(ui, &menu->entries.at[i], row);
    }
}

void menu_draw_list(Ui *ui, const Menu *menu, Rect area) {
    const float share = area.h / fmaxf((float)menu->entries.count, 1);
    const float row_height = share < TIGHT_ROW ? ROOMY_ROW : fminf(share, ROOMY_ROW + 3);
    Rect rest = ui_scroll_begin(ui, area, 0);
    draw_rows(ui, menu, (Column){.end = menu->entries.count}, row_height, &rest);
    ui_scroll_end(ui, area, rest);
}

void menu_draw_card(const Ui *ui, Rect area) {
    canvas_rect(ui->canvas, rect_inset(area, -3, -3), 15, faded(ui->theme->background, 0.6F));
    ui_card(ui, area);
    canvas_outline(ui->canvas, area, 12, 1.5F, ui->theme->line);
    ui_menu_hotspot(ui, area, (Command){0});
}

void menu_draw(Ui *ui, const Menu *menu, Rect button) {
    const Rect window = rect_inset(canvas_area(ui->canvas), GAP, GAP);
    const float above = button.y - 4 - window.y;
    const float below = window.y + window.h - (button.y + button.h + 4);
    const float room = fmaxf(above, below);
    const bool is_stacked = size_of(ui, menu, ROOMY_ROW, false).w > window.w;
    Rect all = size_of(ui, menu, ROOMY_ROW, is_stacked);
    all.w = fminf(all.w, window.w);
    all.h = fminf(all.h, room);
    all.x = button.x;
    all.y = below >= above ? button.y + button.h + 4 : button.y - 4 - all.h;
    all = rect_kept_in(all, window);
    menu_draw_card(ui, all);

    const Rect inside = rect_inset(all, 0, PADDING);
    Rect rest = ui_scroll_begin(ui, inside, PADDING);
    float tallest = 0;
    for (Column column = {0}; column.end < menu->entries.count;) {
        column = column_from(ui, menu, column.end, ROOMY_ROW);
        Rect side = is_stacked ? cut_top(&rest, column.height) : cut_left(&rest, column.width);
        draw_rows(ui, menu, column, ROOMY_ROW, &side);
        if (is_stacked)
            continue;
        cut_left(&rest, PADDING);
        tallest = fmaxf(tallest, column.height);
    }
    cut_top(&rest, tallest);
    ui_scroll_end(ui, inside, rest);
}
