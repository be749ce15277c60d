#include "app/shell/spoken.h"

#include "app/parts/live_markup.h"
#include "app/state/question.h"
#include "app/ui/control_names.h"

/* It frees the markup. */
static void speak_markup(Markup markup, uint32_t steps, char *text, size_t room) {
    TextBuffer words = {0};
    markup_to_plain(&markup, steps, &words);
    (void)snprintf(text, room, "%s", text_of(&words));
    free(words.at);
    markup_free(&markup);
}

void speak_screen(const App *app, const Canvas *canvas, SpokenText *spoken) {
    const QueryResult *result = slide_result(&app->slide);
    const QueryResult *quoted = quoted_result(&app->slide);
    const Words *words = &result->setup->settings.words;
    const FocusTarget focus = focused_target(&app->window, &app->window.layout);
    spoken->title = words->title[0] ? plain_title(words->title) : app_title(app);
    speak_markup(markup_of_lines(words->caption, figures_from(quoted)), UINT32_MAX, spoken->caption,
                 sizeof spoken->caption);
    speak_markup(markup_of_blocks(words->body, figures_from(quoted)), shown_body_steps(&app->slide),
                 spoken->body, sizeof spoken->body);
    if (!live_words_hold(&app->editor.live)) {
        spoken->caption[0] = '\0';
        spoken->body[0] = '\0';
    }
    speak_result(&app->slide, spoken);
    if (screen_on_show(&app->slide)->speak)
        screen_on_show(&app->slide)->speak(&app->slide, spoken);
    const Question question = question_of(&app->disk, &app->editor);
    spoken->question.text[0] = '\0';
    if (question.kind != QUESTION_NONE)
        error_set(&spoken->question, "%.900s Control+Enter answers “%s”, and F2 reaches “%s”.",
                  question.words.text, question.yes, question.no);
    spoken->focus = focus.is_map ? label("The map. The arrows aim, and Enter casts.")
                                 : control_words(canvas, focus.area);
}
