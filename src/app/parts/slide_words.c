#include "app/parts/slide_words.h"

#include "app/ui/text_field.h"

static const struct {
    FieldId field;
    bool
        is_live; /* it speaks of the experiment: it has figures, and goes where it would be false */
    const char *invitation;
    const char *when_cut; /* empty where the room does not see the text */
} texts[TYPING_KINDS] = {
    [TYPING_TITLE] = {FIELD_TITLE, false, "Click to add a title",
                      "The title does not fit the slide, and is cut."},
    [TYPING_CAPTION] = {FIELD_CAPTION, true, "Click to add a caption",
                        "The caption does not fit the slide, and is cut."},
    [TYPING_BODY] =
        {FIELD_BODY, true,
         "Click to add text. \"- \" starts a bullet, **this** is bold, and $n^2$ is a formula.",
         "The text does not fit the slide, and is cut."},
    [TYPING_NOTES] = {FIELD_NOTES, false,
                      "Click to add what you will say. The room does not see it.", ""}};

bool draw_editable(const Ui *ui, const WindowState *window, TypingSubject subject, Rect area,
                   TextStyle style, const char *invitation) {
    if (!window)
        return false;
    const bool is_hovered =
        ui_hotspot(ui, rect_inset(area, -7, -2), do_action(ACTION_EDIT_TEXT, subject));
    if (typed_subject(window) == subject) {
        ui_text_field(ui, area, aligned(style, ALIGN_LEFT), &window->typing.edit);
        return true;
    }
    if (is_hovered)
        canvas_outline(ui->canvas, rect_inset(area, -7, -3), 6, 1.2F, ui->theme->entity);
    style.colour = ui->theme->entity;
    if (invitation)
        ui_paragraph_within(ui, &area, style, invitation, area.h);
    return false;
}

static bool draw_if_typed(const Ui *ui, const Frame *frame, TypingSubject subject, Rect area,
                          TextStyle style) {
    const bool is_empty = !field_text(frame->settings, texts[subject].field)[0];
    return draw_editable(ui, frame->is_editable ? frame->window : NULL, subject, area, style,
                         is_empty ? texts[subject].invitation : NULL);
}

static Markup lines_of(const Frame *frame, TypingSubject subject, const QueryResult *result) {
    return markup_of_lines(field_text(frame->settings, texts[subject].field),
                           texts[subject].is_live ? figures_from(result) : (FigureFiller){0});
}

/* It frees the markup. */
static float height_of(const Ui *ui, Markup markup, float width, TextStyle style) {
    const float height = rich_measure(ui, &markup, width, words_style(ui, style)).height;
    markup_free(&markup);
    return height;
}

float lines_height(const Ui *ui, const Frame *frame, TypingSubject subject, float width,
                   TextStyle style) {
    const float kept = height_of(ui, lines_of(frame, subject, NULL), width, style);
    const float filled = height_of(ui, lines_of(frame, subject, frame->quoted), width, style);
    const float typed = typed_subject(frame->window) == subject
                            ? ui_text_field_height(ui, width, style, &frame->window->typing.edit)
                            : 0;
    return fmaxf(fmaxf(kept, filled), typed);
}

/* A text that is being typed is not drawn, but it is still warned of if it will be cut. */
static void draw_markup(const Ui *ui, const Markup *markup, TypingSubject subject, Rect area,
                        RichStyle style, bool is_typed) {
    const bool is_cut = is_typed ? rich_measure(ui, markup, area.w, style).height > area.h + 0.1F
                                 : rich_draw(ui, markup, area, style).is_cut;
    if (is_cut)
        ui_problem(ui, texts[subject].when_cut);
}

static bool is_left_out(const Frame *frame, TypingSubject subject) {
    return texts[subject].is_live && !live_words_hold(frame->slide->scene);
}

void draw_lines(const Ui *ui, const Frame *frame, TypingSubject subject, Rect area,
                TextStyle style) {
    if (is_left_out(frame, subject))
        return;
    Markup markup = lines_of(frame, subject, frame->quoted);
    RichStyle rich = words_style(ui, style);
    rich.marks_cut = true;
    draw_markup(ui, &markup, subject, area, rich, draw_if_typed(ui, frame, subject, area, style));
    markup_free(&markup);
}

float body_height(const Ui *ui, const Frame *frame, float width, float size) {
    return height_of(ui, markup_of_blocks(frame->settings->words.body, figures_from(NULL)), width,
                     plain(size, 0));
}

void draw_body(const Ui *ui, const Frame *frame, Rect area, TextStyle style) {
    if (is_left_out(frame, TYPING_BODY))
        return;
    Markup markup = markup_of_blocks(frame->settings->words.body, figures_from(NULL));
    RichStyle rich = rich_fit(ui, &markup, area, words_style(ui, style));
    rich.steps = frame->body_steps;
    markup_free(&markup);
    markup = markup_of_blocks(frame->settings->words.body, figures_from(frame->quoted));
    style.size = fminf(rich.text.size, 20);
    draw_markup(ui, &markup, TYPING_BODY, area, rich,
                draw_if_typed(ui, frame, TYPING_BODY, area, style));
    markup_free(&markup);
}
