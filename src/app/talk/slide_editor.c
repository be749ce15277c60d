/* Editing one slide. */
#include "app/talk/slide_view.h"

#include "app/parts/slide_words.h"
#include "app/talk/talk_menus.h"
#include "app/workbench/slide_strip.h"

#define CHOICES_WIDTH 186.0F
#define LEAST_NOTES 100.0F

static void draw_choices(Ui *ui, const Frame *frame, Rect area) {
    ui_card(ui, area);
    area = rect_inset(area, GAP, GAP);
    Bar bar = {0};
    add_menu_button(&bar, frame, MENU_INSERT);
    bar_fill(ui, &bar, cut_bottom(&area, ui->control_height));
    cut_bottom(&area, 4);
    Menu menu = {0};
    fill_slide_choices(&menu, frame);
    menu_draw_list(ui, &menu, area);
    menu_free(&menu);
}

/* The slide has been drawn, and has left its problems in the layout. */
static void draw_problems(const Ui *ui, uint32_t slide, Rect *area) {
    const TextStyle style = bold(TEXT_SMALL, ui->theme->hit);
    const char *problems = text_of(&ui->layout->problems);
    uint32_t count = 0;
    for (const char *end = strchr(problems, '\n'); end; end = strchr(end + 1, '\n'))
        count++;
    TextBuffer words = {0};
    append_text(&words, (count > 1 ? label("Slide %u has %u warnings: ", slide, count)
                                   : label("Slide %u: ", slide))
                            .text);
    append_text(&words, problems);
    for (char *end = strchr(words.at, '\n'); end; end = strchr(end, '\n'))
        *end = ' ';
    ui_paragraph_within(ui, area, style, words.at, area->h / 2);
    free(words.at);
}

static bool has_folded_answers(const Frame *frame) {
    const Settings *settings = frame->settings;
    return frame->window->folds_answers &&
           (settings->words.notes[0] || settings->asks || settings->reveals);
}

static void draw_fold(const Ui *ui, Rect *area) {
    Bar bar = {0};
    bar_add(&bar, "Show notes and answers", do_action(ACTION_UNFOLD, 0), false);
    bar_add(&bar, "Go on presenting", do_action(ACTION_PRESENT, 0), true);
    bar_draw(ui, &bar, area);
}

static void draw_notes(const Ui *ui, const Frame *frame, Rect area) {
    ui_card(ui, area);
    area = rect_inset(area, 18, GAP);
    if (has_folded_answers(frame)) {
        draw_fold(ui, &area);
        if (ui->layout->problems.count > 0)
            draw_problems(ui, frame->talk.place.slide, &area);
        return;
    }
    if (ui->layout->problems.count > 0)
        draw_problems(ui, frame->talk.place.slide, &area);
    else
        ui_text(ui, cut_top(&area, 26), bold(TEXT_SMALL, ui->theme->muted), "Notes");
    draw_lines(ui, frame, TYPING_NOTES, rect_inset(area, 0, 4), plain(17, ui->theme->text));
}

/* It takes the place of the strip and of the column of choices. */
static void draw_slide_bar(const Ui *ui, const Frame *frame, Rect *area) {
    const TalkPlace place = frame->talk.place;
    Bar bar = {0};
    bar_add(&bar, "←", do_action(ACTION_SLIDE, greater(place.slide - 1.0, 1)), false);
    bar_add(&bar, label("%u / %u", place.slide, place.slide_count).text,
            do_action(ACTION_OVERVIEW, 0), false);
    bar_add(&bar, "→", do_action(ACTION_SLIDE, place.slide + 1), false);
    add_menu_button(&bar, frame, MENU_SLIDE);
    add_menu_button(&bar, frame, MENU_INSERT);
    bar_draw(ui, &bar, area);
}

void draw_slide_editor(Ui *ui, const Frame *frame, Rect area) {
    if (ui->is_short) {
        Rect side = cut_right(&area, 346);
        (void)draw_slide_inset(ui, frame, (Rect){area.x + 3, area.y + 3, area.w - 16, area.h - 6},
                               16.0F / 9);
        draw_slide_bar(ui, frame, &side);
        draw_notes(ui, frame, side);
        return;
    }
    if (has_room_for_strip(ui)) {
        draw_choices(ui, frame, cut_right(&area, CHOICES_WIDTH));
        cut_right(&area, 12);
    } else {
        draw_slide_bar(ui, frame, &area);
    }
    const Rect slide = draw_slide_inset(
        ui, frame, (Rect){area.x + 3, area.y + 3, area.w - 6, area.h - LEAST_NOTES - 18},
        16.0F / 9);
    cut_top(&area, slide.h + 18);
    draw_notes(ui, frame, area);
}
