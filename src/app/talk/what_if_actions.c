/* Changing a presented slide, and putting it back. */
#include "app/actions/context.h"

bool when_what_if(const ActionScope *scope) {
    const ScreenType *screen = screen_on_show(scope->slide);
    return when_presenting(scope) && !screen->covers_page &&
           (!screen->allows_what_if || screen->allows_what_if(scope->slide));
}

void toggle_what_if(Context *context) {
    WindowState *window = context->window;
    const ScreenType *screen = screen_of(context->settings);
    modal_close(&window->open, MODAL_PEN);
    modal_close(&window->open, MODAL_OVERLAY);
    modal_toggle(&window->open, MODAL_WHAT_IF, 1);
    window->base.scroll = 0;
    if (asks_what_if(window) && screen->begin_what_if)
        screen->begin_what_if(context);
}

/* Opening the file is no such edit. */
static bool has_edit_since(const Editor *editor, uint32_t count) {
    const UndoEntries *past = &editor->history.past;
    return past->count > count && past->at[past->count - 1].document.file == editor->document.file;
}

/* What the room has been shown of the answer and the text stays shown. A scene without slides is
 * edited while it is presented, so there those edits are undone. */
void put_slide_back(Context *context) {
    Editor *editor = context->editor;
    LiveScene *live = context->live;
    const bool was_revealed = live->is_revealed;
    const uint32_t body_steps = live->body_steps;
    while (live->slide == 0 && has_edit_since(editor, context->window->edits_before_talk))
        (void)editor_undo(editor, false);
    editor_show(editor, live->slide);
    live->is_revealed = was_revealed;
    live->body_steps = body_steps;
    if (asks_what_if(context->window) && !screen_of(context->settings)->begin_what_if)
        context->next = do_action(ACTION_WHAT_IF, 0); /* showing a page afresh has closed them */
}

/* The value is a View. A slide that lists too few detectors to compare gets brute force as a rival,
 * and brute force the paper's others. */
void show_slide_in_view(Context *context) {
    const Settings *settings = context->settings;
    const uint32_t leading = leading_detector(settings);
    set_setting(context, FIELD_DETECTOR, leading);
    set_setting(context, FIELD_VIEW, context->value);
    if (!compares_several(settings))
        return;
    uint32_t compared = settings->compared | 1U << leading;
    if (count_bits(compared) < 2)
        compared |=
            leading == reference_detector() ? paper_detectors() : 1U << reference_detector();
    set_setting(context, FIELD_COMPARE, compared & mode_choices(settings->mode, FEATURE_DETECTOR));
}
