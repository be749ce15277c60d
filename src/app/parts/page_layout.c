#include "app/parts/page_layout.h"

#include "app/parts/slide_words.h"
#include "app/ui/bar.h"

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

static void draw_picture(Ui *ui, const Frame *frame, Rect *area, PagePicture picture) {
    const Settings *settings = frame->settings;
    Error why;
    if (mode_allows(settings->mode, FEATURE_VIEW, settings->view, &why))
        picture.draw(ui, frame, area);
    else
        draw_refusal(ui, *area, &why, first_mode_with(FEATURE_VIEW, settings->view));
}

bool has_body(const Frame *frame) {
    return frame->settings->words.body[0] ||
           (frame->is_editable && typed_subject(frame->window) == TYPING_BODY);
}

/* On a phone the text stands over the picture, and the two scroll together. */
static void draw_scrolling(Ui *ui, const Frame *frame, Rect area, PagePicture picture) {
    Rect rest = ui_scroll_begin(ui, area, 0);
    if (has_body(frame))
        draw_body(ui, frame, cut_top(&rest, body_height(ui, frame, rest.w, TEXT_BODY) + GAP),
                  plain(TEXT_BODY, ui->theme->text));
    Rect room = {rest.x, rest.y, rest.w, ui->is_short ? area.h : rest.h};
    draw_picture(ui, frame, &room, picture);
    cut_top(&rest, room.y - rest.y);
    ui_scroll_end(ui, area, rest);
}

void draw_beside_text(Ui *ui, const Frame *frame, Rect area, PagePicture picture) {
    if (has_body(frame) && !is_small(ui)) {
        draw_body(ui, frame, rect_inset(cut_left(&area, area.w * 0.33F), 0, 4),
                  plain(21, ui->theme->text));
        cut_left(&area, 20);
    }
    if (picture.draw_controls)
        picture.draw_controls(ui, frame, &area);
    if (is_small(ui) && (has_body(frame) || !picture.scrolls_by_itself))
        draw_scrolling(ui, frame, area, picture);
    else
        draw_picture(ui, frame, &area, picture);
}
