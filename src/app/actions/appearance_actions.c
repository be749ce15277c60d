/* Actions on how things are shown, and on what is open. */
#include "app/actions/pointer_input.h"
#include "app/state/question.h"

/* The argument is an OverlayKind. */
void toggle_overlay(Context *context) {
    modal_toggle(&context->window->open, MODAL_OVERLAY, context->argument);
    context->window->top = (Layer){0};
}

void toggle_scenes(Context *context) {
    gallery_fill(&context->window->gallery, context->editor);
    toggle_overlay(context);
}

void toggle_menu(Context *context) {
    modal_toggle(&context->window->open, MODAL_MENU, (MenuId)context->value);
    context->window->top = (Layer){0};
}

void toggle_finder(Context *context) {
    WindowState *window = context->window;
    gallery_fill(&window->gallery, context->editor);
    modal_close(&window->open, MODAL_OVERLAY);
    modal_close(&window->open, MODAL_TYPING);
    window->typing = (Typing){0};
    edit_begin(&window->typing.edit, "", SEARCH_ROOM, false);
    context->value = MENU_FIND;
    toggle_menu(context);
}

void toggle_focus(Context *context) {
    modal_close(&context->window->open, MODAL_TYPING);
    modal_toggle(&context->window->open, MODAL_FOCUS, 1);
    context->window->base.focus = (FocusTarget){0};
}

/* It never quits, because the start button of common clickers alternates F5 and Esc. */
void close_topmost(Context *context) {
    WindowState *window = context->window;
    Disk *disk = context->disk;
    const bool had_notice = notice_is_shown(&window->notice);
    const QuestionKind question = question_of(disk, context->editor).kind;
    window->notice.seconds_left = 0;
    window->shows_hint = false;
    if (window->open.count > 0) {
        window->open.count--;
    } else if (tour_is_on(&window->tour, context->editor)) {
        tour_end(&window->tour, context->editor);
    } else if (opening_is_busy(&disk->opening) || when_exporting(&context->scope)) {
        opening_request(&disk->opening, OPEN_NOTHING, "");
        context->next = do_action(ACTION_CANCEL_EXPORT, 0);
    } else if (!had_notice && question != QUESTION_NONE) {
        question_dismiss(disk, question);
    } else if (!had_notice && context->live->is_presenting && !editor_is_locked(context->editor)) {
        if (context->live->is_played_with)
            tell(context->message,
                 "The slide is back as it is stored. Changes made now are edits.");
        window_set_presenting(window, context->editor, false);
    }
}

/* The value is in canvas units. */
void scroll_at_pointer(Context *context) {
    WindowState *window = context->window;
    Layer *layer = active_layer(window);
    if (points_at_strip(window))
        window->strip.scroll += (float)context->value;
    else
        layer->scroll =
            (float)clamped(layer->scroll + context->value, 0, pointed_layout(window)->max_scroll);
}

/* The argument is the offset of a switch in Appearance. */
void toggle_appearance(Context *context) {
    bool *is_on = (bool *)&context->window->appearance + context->argument;
    *is_on = !*is_on;
}

void step_text_size(Context *context) {
    Appearance *appearance = &context->window->appearance;
    appearance->text_size =
        (uint32_t)clamped(appearance->text_size + context->value, 0, TEXT_SIZES - 1);
}

void next_columns(Context *context) {
    Appearance *appearance = &context->window->appearance;
    appearance->columns = (appearance->columns + 1) % COLUMN_SETS;
}

void set_picture_size(Context *context) {
    context->window->appearance.picture_size = (uint32_t)context->value;
}

void ask_for_next_display(Context *context) {
    context->window->wants_next_display = true;
}
