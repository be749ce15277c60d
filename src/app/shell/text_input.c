#include "app/shell/text_input.h"

#include "app/actions/text_actions.h"
#include "app/shell/dispatch.h"
#include "app/shell/keyboard.h"

static void copy_selection(const TextEdit *edit) {
    char text[MAX_TYPED];
    (void)snprintf(text, sizeof text, "%.*s", (int)(selection_end(edit) - selection_start(edit)),
                   edit->text + selection_start(edit));
    if (text[0])
        (void)SDL_SetClipboardText(text);
}

static Command use_clipboard(Typing *typing, Key key, Message *message) {
    if (key == 'v') {
        char *text = SDL_GetClipboardText();
        const Command command = text && *text ? type_text(typing, text, message) : do_nothing();
        SDL_free(text);
        return command;
    }
    copy_selection(&typing->edit);
    return key == 'x' ? type_text(typing, "", message) : do_nothing();
}

static bool press_key(App *app, SDL_Keysym pressed, Command *command, Message *message) {
    Typing *typing = &app->typing;
    const Keystroke stroke = keystroke_of(pressed, "");
    const Key key = stroke.key;
    /* Windows reports AltGr as Ctrl and Alt. */
    const bool has_ctrl = stroke.modifiers & WITH_CTRL && !(pressed.mod & KMOD_RALT);
    if (typing->edit.composition[0])
        return true; /* the input method has the keys */
    if (key == KEY_ENTER)
        *command = type_enter(typing, message);
    else if (key == KEY_TAB)
        *command = type_tab(typing, &app_setup(app)->settings);
    else if (has_ctrl && (key == 'c' || key == 'x' || key == 'v'))
        *command = use_clipboard(typing, key, message);
    else if ((has_ctrl || key >= KEY_ENTER) &&
             edit_key(&typing->edit, app_layout(app), key, stroke.modifiers))
        *command = key == KEY_BACKSPACE || key == KEY_DELETE ? do_action(ACTION_STORE_TEXT, 0)
                                                             : do_nothing();
    else
        return !has_ctrl && key < KEY_ENTER; /* its text comes as an event of its own */
    typing->awaits_carets = false;
    return true;
}

bool text_input_handle(App *app, const SDL_Event *event) {
    Typing *typing = &app->typing;
    if (typing->subject == TYPING_NOTHING)
        return false;
    typing_update(typing, app_setup(app), &app->layout);
    Command command = do_nothing();
    Message message = {0};
    if (event->type == SDL_TEXTINPUT)
        command = type_text(typing, event->text.text, &message);
    else if (event->type == SDL_TEXTEDITING)
        (void)snprintf(typing->edit.composition, sizeof typing->edit.composition, "%s",
                       event->edit.text);
    else if (event->type != SDL_KEYDOWN || !press_key(app, event->key.keysym, &command, &message))
        return false;
    run_command(app, command);
    notice_show(&app->notice, &message);
    return true;
}
