#include "app/workbench/finder_view.h"

#include "app/parts/slide_words.h"
#include "app/workbench/finder.h"

#define FINDER_WIDTH 680.0F
#define FINDER_HEIGHT 560.0F
#define WIDE_LIST 600.0F  /* from this width on, a slider stands beside its name */
#define NAME_HEIGHT 30.0F /* of a slider that stands under its name */
#define READING_WIDTH 92.0F

static void fill_found(Menu *menu, const Frame *frame) {
    find_commands(menu, frame, frame->window->typing.edit.text);
}

static float row_height(const Ui *ui, const MenuEntry *entry, float width) {
    const bool has_two_lines = entry->kind == ENTRY_SLIDER && width < WIDE_LIST;
    return pressable_height(ui, 34) + (has_two_lines ? NAME_HEIGHT : 0);
}

static float list_height(const Ui *ui, const Menu *found, float width) {
    float height = 0;
    for (uint32_t i = 0; i < found->entries.count; i++)
        height += row_height(ui, &found->entries.at[i], width);
    return height;
}

static void draw_slider(const Ui *ui, const MenuEntry *entry, Rect row) {
    const bool is_wide = row.w >= WIDE_LIST;
    cut_left(&row, MARK_WIDTH);
    cut_right(&row, GAP);
    const Rect name = is_wide ? cut_left(&row, row.w / 2) : cut_top(&row, NAME_HEIGHT);
    ui_text_within(ui, name, plain(TEXT_BODY, ui->theme->text), entry->text);
    ui_text(ui, cut_right(&row, READING_WIDTH),
            aligned(mono(TEXT_SMALL, ui->theme->text), ALIGN_RIGHT), entry->slider.reading);
    ui_track(ui, rect_inset(row, 0, 4), entry->slider.value, entry->slider.range, entry->command);
}

static void draw_list(Ui *ui, const Menu *found, Rect area) {
    Rect rest = ui_scroll_begin(ui, area, 0);
    for (uint32_t i = 0; i < found->entries.count; i++) {
        const MenuEntry *entry = &found->entries.at[i];
        const Rect row = cut_top(&rest, row_height(ui, entry, area.w));
        if (rect_overlap(row, ui->clip).h <= 0)
            continue;
        if (entry->kind == ENTRY_SLIDER)
            draw_slider(ui, entry, row);
        else
            menu_draw_entry(ui, entry, row);
    }
    ui_scroll_end(ui, area, rest);
}

static bool has_slider(const Menu *menu) {
    for (uint32_t i = 0; i < menu->entries.count; i++)
        if (menu->entries.at[i].kind == ENTRY_SLIDER)
            return true;
    return false;
}

/* Empty if there is nothing to say. */
static const char *remark_on(const Ui *ui, const Menu *found) {
    if (found->entries.count == 0)
        return "Nothing has these words.";
    if (!has_slider(found))
        return "";
    return by_device(ui, "← and → move a slider. Or type its name and a number, such as “cell 25”.",
                     "Drag a slider, or type its name and a number, such as “cell 25”.");
}

void draw_finder(Ui *ui, const Frame *frame, const Menu *found) {
    const Rect window = rect_inset(canvas_area(ui->canvas), GAP, GAP);
    Rect card = rect_inset(window, fmaxf((window.w - FINDER_WIDTH) / 2, 0), 0);
    const char *remark = remark_on(ui, found);
    const float indent = 12;
    const float inner_width = card.w - 2 * (GAP + 2);
    const float field_height = pressable_height(ui, 46);
    const float remark_height =
        remark[0] ? ui_paragraph_height(ui, inner_width - 2 * indent, note_style(ui), remark) + GAP
                  : 0;
    cut_top(&card, is_small(ui) ? 0 : 48);
    card.h = fminf(fminf(card.h, FINDER_HEIGHT),
                   field_height + list_height(ui, found, inner_width) + remark_height + 3 * GAP);
    menu_draw_card(ui, card);
    card = rect_inset(card, GAP + 2, GAP);
    const Rect field = rect_inset(cut_top(&card, field_height), indent, field_height / 2 - 14);
    (void)draw_editable(ui, frame->window, TYPING_SEARCH, field, plain(20, ui->theme->text), NULL);
    if (!frame->window->typing.edit.text[0])
        ui_text(ui, rect_inset(field, 4, 0), plain(18, ui->theme->muted),
                "Type a command or a setting");
    cut_top(&card, GAP);
    Rect foot = rect_inset(cut_bottom(&card, remark_height), indent, GAP / 2);
    ui_paragraph(ui, &foot, note_style(ui), remark);
    draw_list(ui, found, card);
}

const MenuType find_menu = {"Find a command", fill_found, NULL, false};
