#include "app/shell/text_input.h"

#include "app/actions/upkeep.h"
#include "app/shell/dispatch.h"
#include "app/shell/focus_keys.h"

#include <string.h>

static void copy_selection(const TextEdit *edit) {
    char text[MAX_TYPED];
    (void)snprintf(text, sizeof text, "%.*s", (int)(selection_end(edit) - selection_start(edit)),
                   edit->text + selection_start(edit));
    if (text[0])
        (void)SDL_SetClipboardText(text);
}

static void paste(App *app) {
    char *text = SDL_GetClipboardText();
    if (text && *text)
        run_command(app, do_with_text(ACTION_TYPE, text));
    SDL_free(text);
}

static bool press_key(App *app, SDL_Keysym pressed) {
    Keystroke stroke = keystroke_of(pressed, "");
    if (pressed.mod & KMOD_RALT) /* Windows reports AltGr as Ctrl and Alt */
        stroke.modifiers &= WITH_SHIFT;
    if (focus_press_key(app, stroke))
        return true;
    const Key shortcut = stroke.modifiers & WITH_CTRL ? stroke.key : KEY_NONE;
    Command command = shortcut == 'x' ? do_with_text(ACTION_TYPE, "") : do_nothing();
    if (shortcut == 'v')
        paste(app);
    else if (shortcut == 'c' || shortcut == 'x')
        copy_selection(&app->window.typing.edit);
    else if (!typing_takes_key(&app->window, &app_setup(app)->settings, stroke.key,
                               stroke.modifiers, &command))
        return false;
    run_command(app, command);
    return true;
}

/* SDL leaves the text of a long composition to be freed, also while nothing is typed. */
static bool take_long_composition(App *app, const SDL_Event *event) {
#if SDL_VERSION_ATLEAST(2, 0, 22)
    if (event->type == SDL_TEXTEDITING_EXT) {
        if (typed_subject(&app->window) != TYPING_NOTHING)
            run_command(app, do_with_text(ACTION_COMPOSE, event->editExt.text));
        SDL_free(event->editExt.text);
        return true;
    }
#else
    (void)app;
    (void)event;
#endif
    return false;
}

bool text_input_handle(App *app, const SDL_Event *event) {
    if (take_long_composition(app, event))
        return true;
    if (typed_subject(&app->window) == TYPING_NOTHING)
        return false;
    typing_update(&app->window, app_setup(app));
    if (event->type == SDL_TEXTINPUT)
        run_command(app, do_with_text(ACTION_TYPE, event->text.text));
    else if (event->type == SDL_TEXTEDITING)
        run_command(app, do_with_text(ACTION_COMPOSE, event->edit.text));
    else
        return event->type == SDL_KEYDOWN && press_key(app, event->key.keysym);
    return true;
}

static bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* Selects the part of the text that differs from the copy, and returns what the copy has there.
 * That reaches at least to the copy's cursor, which tells which of two equal letters is new. */
static char *select_difference(TextEdit *edit, const char *copy, uint32_t cursor) {
    uint32_t end = (uint32_t)strlen(edit->text);
    uint32_t copy_end = (uint32_t)strlen(copy);
    while (end > 0 && copy_end > cursor && edit->text[end - 1] == copy[copy_end - 1]) {
        end--;
        copy_end--;
    }
    while (continues_character(copy[copy_end])) {
        end++;
        copy_end++;
    }
    uint32_t start = 0;
    while (start < end && start < copy_end && edit->text[start] == copy[start])
        start++;
    while (start > 0 && continues_character(copy[start]))
        start--;
    edit->anchor = start;
    edit->cursor = end;
    return copy_of_bytes(copy + start, copy_end - start);
}

void text_input_follow_copy(App *app, const char *copy, uint32_t anchor, uint32_t cursor) {
    TextEdit *edit = &app->window.typing.edit;
    if (typed_subject(&app->window) == TYPING_NOTHING)
        return;
    if (strcmp(edit->text, copy) != 0) {
        char *typed = select_difference(edit, copy, cursor);
        if (strcmp(typed, "\n") == 0)
            (void)press_key(app, (SDL_Keysym){.sym = SDLK_RETURN});
        else
            run_command(app, do_with_text(ACTION_TYPE, typed));
        free(typed);
    }
    /* A NUL that was pasted cuts the copy short of its selection. */
    if (strcmp(edit->text, copy) == 0 && SDL_max(anchor, cursor) <= strlen(copy)) {
        edit->anchor = anchor;
        edit->cursor = cursor;
    }
}
