/* Choosing a file to open or to save to, inside the window. */
#include "app/workbench/overlay.h"

#include "app/parts/slide_words.h"
#include "app/ui/bar.h"

static float row_height(const Ui *ui) {
    return pressable_height(ui, 32);
}

static void draw_row(const Ui *ui, Rect row, const char *text, Colour colour, Command command) {
    if (row.y + row.h < ui->clip.y || row.y > ui->clip.y + ui->clip.h)
        return;
    if (ui_hotspot(ui, row, command))
        canvas_rect(ui->canvas, row, 6, ui->theme->hover);
    ui_text_within(ui, rect_inset(row, GAP, 0), plain(17, colour), text);
}

static void draw_recent(const Ui *ui, const FilePicker *picker, Rect area) {
    ui_text(ui, rect_inset(cut_top(&area, row_height(ui)), GAP, 0),
            bold(TEXT_SMALL, ui->theme->muted),
            picker->recent_count > 0 ? "Recent" : "No recent files");
    for (uint32_t i = 0; i < picker->recent_count && area.h >= row_height(ui); i++)
        draw_row(ui, cut_top(&area, row_height(ui)), path_name(picker->recent[i].text),
                 ui->theme->text, do_action(ACTION_PICK_RECENT, i));
}

/* The end of a long path says more than its start. */
static void draw_folder_name(const Ui *ui, const char *path, Rect row) {
    const TextStyle style = bold(TEXT_SMALL, ui->theme->muted);
    const char *shown = path;
    while (*shown && ui_width(ui, style, shown) > row.w - 20)
        (void)next_character(&shown);
    row.x += shown > path ? ui_text(ui, row, style, "…") : 0;
    ui_text(ui, row, style, shown);
}

static void draw_folder(Ui *ui, const Listing *listing, Rect area) {
    draw_folder_name(ui, listing->folder.text, rect_inset(cut_top(&area, row_height(ui)), GAP, 0));
    canvas_rect(ui->canvas, area, CORNER, ui->theme->world);
    Rect rest = ui_scroll_begin(ui, area, 0);
    draw_row(ui, cut_top(&rest, row_height(ui)), "↑ The folder above", ui->theme->muted,
             do_action(ACTION_PICK_ENTRY, -1));
    if (listing->error.text[0])
        draw_row(ui, cut_top(&rest, row_height(ui)), listing->error.text, ui->theme->hit,
                 do_nothing());
    for (uint32_t i = 0; i < listing->entries.count; i++) {
        const FolderEntry *entry = &listing->entries.at[i];
        const Rect row = cut_top(&rest, row_height(ui));
        if (row.y + row.h >= area.y && row.y <= area.y + area.h)
            draw_row(ui, row, label("%.250s%s", entry->name, entry->is_folder ? "/" : "").text,
                     entry->is_folder ? ui->theme->good : ui->theme->text,
                     do_action(ACTION_PICK_ENTRY, i));
    }
    ui_scroll_end(ui, area, rest);
}

static void draw_name_row(const Ui *ui, const Frame *frame, Rect row) {
    const bool is_saving = open_overlay(frame->window) == OVERLAY_SAVE_AS;
    const bool asks = frame->window->dialog.asks_to_replace;
    const char *verb = is_saving ? "Save" : "Open";
    Button button =
        button_of(asks ? "Replace it" : verb, do_action(ACTION_CONFIRM_FILE, asks), true);
    button.colour = asks ? ui->theme->hit : 0;
    ui_button(ui, cut_right(&row, 120), &button);
    ui_text(ui, cut_left(&row, 64), plain(TEXT_BODY, ui->theme->muted), "Name");
    (void)draw_editable(ui, frame->window, TYPING_FILE_NAME,
                        (Rect){row.x, row.y + 4, row.w - 20, 26}, plain(18, ui->theme->text), NULL);
}

void draw_file_dialog(Ui *ui, const Frame *frame, Rect *room) {
    Rect area = cut_top(room, room->h);
    ui_text_within(ui, cut_bottom(&area, 30), bold(TEXT_BODY, ui->theme->hit),
                   frame->window->dialog.complaint.text);
    draw_name_row(ui, frame, cut_bottom(&area, ui->control_height));
    cut_bottom(&area, MARGIN);
    if (IS_IN_BROWSER)
        return; /* it chooses the folder */
    if (!frame->picker->wants_pictures) {
        draw_recent(ui, frame->picker, cut_left(&area, area.w * 0.3F));
        cut_left(&area, MARGIN);
    }
    draw_folder(ui, &frame->picker->listing, area);
}
