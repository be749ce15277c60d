/* Text: a slide of words alone, as a list or as a title. */
#include "app/actions/context.h"
#include "app/parts/slide_choices.h"
#include "app/parts/slide_words.h"

/* The chosen detector still runs, since the words may quote its figures. */
static ScreenPlan plan(const Settings *settings) {
    ScreenPlan plan = usual_plan(settings);
    plan.has_only_words = true;
    return plan;
}

/* The words make way for the map. */
static void begin_what_if(Context *context) {
    edit_words(context)->body[0] = '\0';
    set_setting(context, FIELD_LAYOUT, LAYOUT_STANDARD);
    set_setting(context, FIELD_VIEW, VIEW_SANDBOX);
}

/* Without slides it would be an edit, and the text would be gone. */
static bool allows_what_if(const LiveSlide *slide) {
    return slide->scene->slide > 0;
}

static void draw_text(Ui *ui, const Frame *frame, Rect area) {
    enum { PHONE_SIZE = 19 };
    if (!is_small(ui)) {
        draw_body(ui, frame, rect_inset(area, area.w / 24, MARGIN), plain(26, ui->theme->text));
        return;
    }
    Rect rest = ui_scroll_begin(ui, area, 0);
    draw_body(ui, frame, cut_top(&rest, body_height(ui, frame, rest.w, PHONE_SIZE) + GAP),
              plain(PHONE_SIZE, ui->theme->text));
    ui_scroll_end(ui, area, rest);
}

static void add_text_choices(Menu *menu, const Frame *frame) {
    add_title_switch(menu, frame);
    add_switch(menu, "Picture", do_set(FIELD_VIEW, VIEW_SANDBOX), false);
}

const ScreenType text_screen = {
    .plan = plan,
    .allows_what_if = allows_what_if,
    .begin_what_if = begin_what_if,
    .draw = draw_text,
    .add_slide_choices = add_text_choices,
};

/* The title, the caption and the body, in the middle of the area. */
static void draw_title_slide(Ui *ui, const Frame *frame, Rect area) {
    area = rect_inset(area, is_small(ui) ? 0 : area.w / 10, 0);
    TextStyle title = aligned(bold(is_small(ui) ? 30 : 54, ui->theme->text), ALIGN_CENTRE);
    while (title.size > 20 && lines_height(ui, frame, TYPING_TITLE, area.w, title) > area.h * 0.4F)
        title.size -= 2;
    const TextStyle caption =
        aligned(plain(is_small(ui) ? 18 : 26, ui->theme->muted), ALIGN_CENTRE);
    const TextStyle body = aligned(plain(is_small(ui) ? 16 : 22, ui->theme->text), ALIGN_CENTRE);
    const float gap = caption.size * 0.7F;
    const float for_title = (float)clamped(lines_height(ui, frame, TYPING_TITLE, area.w, title),
                                           title.size * LINE_SPACING, area.h * 0.4F);
    const float for_caption =
        (float)clamped(lines_height(ui, frame, TYPING_CAPTION, area.w, caption),
                       caption.size * LINE_SPACING, area.h * 0.25F);
    const float left = area.h - for_title - for_caption - 3 * gap;
    cut_top(&area, fmaxf(left - body_height(ui, frame, area.w, body.size), 0) * 0.42F);
    draw_lines(ui, frame, TYPING_TITLE, cut_top(&area, for_title), title);
    const Rect rule = cut_top(&area, 2 * gap);
    canvas_rect(ui->canvas, rect_inset(rule, rule.w / 2 - 40, gap - 2), 2, ui->theme->good);
    draw_lines(ui, frame, TYPING_CAPTION, cut_top(&area, for_caption), caption);
    cut_top(&area, gap);
    draw_body(ui, frame, area, body);
}

/* The title stands in the middle, so only a slide's pager needs room at the top. */
static void leave_room_for_pager(const Ui *ui, const Frame *frame, Rect row, Rect *area) {
    (void)frame;
    if (ui->is_for_room)
        cut_top(area, row.h + GAP);
}

const ScreenType title_screen = {
    .plan = plan,
    .allows_what_if = allows_what_if,
    .begin_what_if = begin_what_if,
    .draw = draw_title_slide,
    .draw_heading = leave_room_for_pager,
    .add_slide_choices = add_title_switch,
};
