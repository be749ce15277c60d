#include "app/talk/caption.h"

#include "app/parts/slide_words.h"
#include "app/ui/bar.h"

/* However long the words are, the picture keeps the rest of the height. */
#define MOST_FOR_TITLE 0.15F
#define MOST_FOR_CAPTION 0.3F
#define PAGER_WIDTH 176.0F
#define LOGO_HEIGHT 38.0F

/* On a slide an empty caption keeps a line, so that the picture stays put. */
static void draw_figures_line(const Ui *ui, const Frame *frame, Rect *area, float size,
                              bool keeps_a_line) {
    const TextStyle style = plain(is_small(ui) ? TEXT_SMALL : size, ui->theme->text);
    const float wanted = fmaxf(lines_height(ui, frame, TYPING_CAPTION, area->w, style),
                               keeps_a_line ? style.size * LINE_SPACING : 0);
    draw_lines(ui, frame, TYPING_CAPTION, cut_top(area, fminf(wanted, area->h * MOST_FOR_CAPTION)),
               style);
    cut_top(area, GAP);
}

static void draw_title(const Ui *ui, const Frame *frame, Rect *area, float size, float width) {
    const TextStyle style = bold(size, ui->theme->text);
    const float line = size * LINE_SPACING;
    const float wanted = lines_height(ui, frame, TYPING_TITLE, width, style);
    const float height = (float)clamped(
        wanted, line, fmaxf(area->h * MOST_FOR_TITLE, ui->is_upright ? 3 * line : line));
    draw_lines(ui, frame, TYPING_TITLE, (Rect){area->x, area->y, width, height}, style);
    cut_top(area, fmaxf(height, ui->control_height) + 3);
}

/* Takes its room off the right of the row. */
static void draw_way_back(const Ui *ui, TalkPlace place, Rect *row) {
    if (!ui->is_live || place.bookmark == 0)
        return;
    const Label text = label("← Back to slide %u", place.bookmark);
    const Button back = button_of(text.text, do_action(ACTION_BACK_TO_TALK, 0), true);
    ui_button(ui, cut_right(row, button_width(ui, &back, 12)), &back);
}

void draw_caption(const Ui *ui, const Frame *frame, TalkPlace place, Rect *area) {
    if (!frame->settings->words.title[0] && !frame->settings->words.caption[0] &&
        place.bookmark == 0)
        return;
    Rect row = {area->x, area->y + 2, area->w, pressable_height(ui, 30)};
    draw_way_back(ui, place, &row);
    if (screen_of(frame->settings)->draw_heading) {
        screen_of(frame->settings)->draw_heading(ui, frame, row, area);
        return;
    }
    draw_title(ui, frame, area, is_small(ui) ? 19 : 22, row.w - GAP);
    draw_figures_line(ui, frame, area, 17, false);
}

/* Its room is the same with and without the buttons, so that a title breaks alike in both. On a
 * touch screen the page has larger arrows of its own. */
static void draw_pager(const Ui *ui, TalkPlace place, Rect *row) {
    const float width = ui->is_touch ? row->h + 62 : PAGER_WIDTH;
    Rect pager = cut_right(row, place.slide_count > 0 ? width : row->h + GAP);
    const TextStyle style = aligned(note_style(ui), ui->is_live ? ALIGN_CENTRE : ALIGN_RIGHT);
    const Label number = label("%u / %u", place.slide, place.slide_count);
    if (!ui->is_live) {
        if (place.slide > 0)
            ui_text(ui, pager, style, number.text);
        return;
    }
    ui_plain_button(ui, cut_right(&pager, row->h), "···", do_action(ACTION_MENU, MENU_TALK), false);
    cut_right(&pager, GAP);
    if (place.slide_count == 0)
        return;
    if (!ui->is_touch) {
        ui_plain_button(ui, cut_right(&pager, 30), "→", do_action(ACTION_PAGE, 1), false);
        ui_plain_button(ui, cut_left(&pager, 30), "←", do_action(ACTION_PAGE, -1), false);
    }
    ui_text(ui, pager, style, number.text);
}

/* A question that is no part of a talk has no arrow that would reveal it. */
static void draw_reveal(const Ui *ui, const Frame *frame, Rect *row) {
    if (!ui->is_live || !frame->result->is_question ||
        (frame->has_slides && !frame->appearance->is_embedded))
        return;
    const Button reveal = button_of("Reveal", do_action(ACTION_PAGE, 1), true);
    ui_button(ui, cut_right(row, button_width(ui, &reveal, 12)), &reveal);
}

static void draw_logo(const Ui *ui, const char *address, Rect *row) {
    const StoredImage *logo = stored_image(address);
    if (!logo) {
        if (address[0])
            ui_missing_picture(ui, address);
        return;
    }
    const float width = fminf(LOGO_HEIGHT * aspect_of_image(logo), row->w / 6);
    const float height = width / aspect_of_image(logo);
    canvas_image(ui->canvas, rect_inset(cut_right(row, width), 0, (row->h - height) / 2), logo, 1);
    cut_right(row, MARGIN);
}

void draw_slide_header(const Ui *ui, const Frame *frame, TalkPlace place, Rect *area) {
    Rect row = {area->x, area->y + 2, area->w, pressable_height(ui, 30)};
    draw_logo(ui, frame->settings->logo, &row);
    if (!frame->appearance->is_embedded)
        draw_pager(ui, place, &row);
    draw_reveal(ui, frame, &row);
    draw_way_back(ui, place, &row);
    if (screen_of(frame->settings)->draw_heading) {
        screen_of(frame->settings)->draw_heading(ui, frame, row, area);
        return;
    }
    if (frame->settings->words.title[0] || (ui->is_live && !frame->appearance->is_embedded) ||
        place.slide > 0)
        draw_title(ui, frame, area, is_small(ui) ? 20 : 27, row.w - MARGIN);
    draw_figures_line(ui, frame, area, 21, place.slide > 0 && !is_small(ui));
}
