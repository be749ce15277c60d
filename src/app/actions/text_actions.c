/* Typing a slide's words. Each change is stored at once, and so can be undone and is backed up. */
#include "app/actions/list_typing.h"
#include "app/actions/upkeep.h"
#include "base/markdown.h"
#include "scene/pictures.h"

#include <string.h>

enum { LABEL_ROOM = 256 };

/* The subjects that are a slide's words, and the one that Tab goes on to. */
static const struct {
    bool is_field;
    FieldId field;
    TypingSubject next;
} subjects[TYPING_KINDS] = {[TYPING_TITLE] = {true, FIELD_TITLE, TYPING_CAPTION},
                            [TYPING_CAPTION] = {true, FIELD_CAPTION, TYPING_BODY},
                            [TYPING_BODY] = {true, FIELD_BODY, TYPING_NOTES},
                            [TYPING_NOTES] = {true, FIELD_NOTES, TYPING_TITLE}};

static const char *stored_text(const WindowState *window, const Setup *setup) {
    const TypingSubject subject = typed_subject(window);
    if (subject == TYPING_FORM)
        return window->typing.edit.text;
    if (subject == TYPING_ARROW)
        return setup->settings.arrows.at[window->typing.entity].label;
    return subjects[subject].is_field ? field_text(&setup->settings, subjects[subject].field)
                                      : tag_of(setup->world.tags, window->typing.entity, TAG_LABEL);
}

static void load(WindowState *window, const Setup *setup) {
    const TypingSubject subject = typed_subject(window);
    const Field *field = subjects[subject].is_field ? field_of(subjects[subject].field) : NULL;
    const uint32_t label_room = subject == TYPING_ARROW ? ARROW_LABEL_ROOM : LABEL_ROOM;
    edit_begin(&window->typing.edit, stored_text(window, setup),
               field ? (uint32_t)field->max : label_room, field && field->type == TYPE_LINES);
}

static void store(const Context *context) {
    const TypingSubject subject = typed_subject(context->window);
    const Typing *typing = &context->window->typing;
    const char *text = typing->edit.text;
    const bool is_label = subject == TYPING_LABEL && typing->entity < context->setup->world.count;
    if (!(subjects[subject].is_field || subject == TYPING_ARROW || is_label) ||
        strcmp(text, stored_text(context->window, context->setup)) == 0)
        return;
    if (subjects[subject].is_field) {
        Settings *settings = &editor_change(context->editor, CHANGED_WORDS)->settings;
        memcpy(field_buffer(settings, subjects[subject].field), text, strlen(text) + 1);
    } else if (is_label) {
        World *world = &edit_world(context)->world;
        tags_set(&world->tags, typing->entity, TAG_LABEL, text, strlen(text));
        world->is_custom = true;
        world_edited(world);
    } else {
        memcpy(edit_settings(context)->arrows.at[typing->entity].label, text, strlen(text) + 1);
    }
}

static void begin(Context *context, TypingSubject subject, aoe_id entity) {
    WindowState *window = context->window;
    modal_open(&window->open, MODAL_TYPING, subject);
    window->typing.entity = entity;
    window->typing.awaits_carets = false;
    load(window, context->setup);
    if (subject == TYPING_LABEL)
        window->typing.edit.anchor = 0;
}

/* The value is a TypingSubject. If the argument is one, the value is the entity or the arrow. */
void point_at_text(Context *context) {
    const bool is_label = context->argument != TYPING_NOTHING;
    const TypingSubject subject = is_label ? context->argument : (TypingSubject)context->value;
    const aoe_id entity = is_label ? (aoe_id)context->value : 0;
    Typing *typing = &context->window->typing;
    const Pointer *pointer = &context->window->pointer;
    const Layout *layout = pointed_layout(context->window);
    const Phase phase = context->command.phase;
    const bool is_same = subject == typed_subject(context->window) && entity == typing->entity;
    if (!is_same && phase == PHASE_PRESS && (is_label || subjects[subject].is_field) &&
        !has_top_layer(context->window)) {
        begin(context, subject, entity);
        typing->awaits_carets = !is_label && pointer->drag == DRAG_HOTSPOT;
        typing->click = pointer->at;
    } else if (is_same && phase != PHASE_RELEASE && !typing->awaits_carets) {
        if (phase == PHASE_DRAG && pointer->clicks > 1)
            return;
        edit_point(&typing->edit, layout, pointer->at,
                   phase == PHASE_DRAG || pointer->modifiers & WITH_SHIFT);
        if (pointer->clicks == 2)
            edit_select_word(&typing->edit);
        if (pointer->clicks > 2)
            (void)edit_key(&typing->edit, layout, 'a', WITH_CTRL);
    }
}

/* A picture whose file has just been named goes into the talk. */
static void take_in_named_pictures(Context *context) {
    TextEdit *edit = &context->window->typing.edit;
    const PictureSources sources = {editor_file(context->editor)->path, NULL};
    const size_t after_cursor = strlen(edit->text) - edit->cursor;
    TextBuffer text = {0};
    Error error;
    append_text(&text, edit->text);
    if (!take_in_pictures(&sources, &text, &error))
        tell_error(context->message, "%s", capitalised(error.text).text);
    if (text.count < edit->room && strcmp(text.at, edit->text) != 0) {
        const bool keeps_end =
            after_cursor <= text.count &&
            strcmp(text.at + text.count - after_cursor, edit->text + edit->cursor) == 0;
        edit_begin(edit, text.at, edit->room, true);
        edit->cursor -= keeps_end ? (uint32_t)after_cursor : 0;
        edit->anchor = edit->cursor;
    }
    free(text.at);
}

/* The command's text replaces the selection. Without one, the text is only stored. With the value 1
 * it is Enter. */
void type_text(Context *context) {
    WindowState *window = context->window;
    TextEdit *edit = &window->typing.edit;
    const char *text = context->command.text;
    const bool is_body = text && typed_subject(window) == TYPING_BODY;
    Label for_list;
    if (is_body && (context->value > 0 || strcmp(text, " ") == 0)) {
        for_list = context->value > 0 ? list_line_break(edit) : list_space(edit);
        text = for_list.text;
    }
    if (text && !edit_insert(edit, text))
        tell_error(context->message, "That does not fit: this text holds at most %s bytes.",
                   grouped(edit->room - 1).text);
    else if (is_body && strchr(text, ')'))
        take_in_named_pictures(context);
    Error error;
    if (typed_subject(window) == TYPING_BODY && !check_tables(edit->text, &error)) {
        tell_error(context->message, "That does not fit the text: %.200s.", error.text);
        load(window, context->setup);
    }
    window->typing.awaits_carets = false;
    window->dialog = (FileDialog){0};
    if (typed_subject(window) == TYPING_SEARCH)
        window->top = (Layer){0}; /* the best match is on top */
    store(context);
}

void compose_text(Context *context) {
    TextEdit *edit = &context->window->typing.edit;
    copy_characters(edit->composition, sizeof edit->composition, context->command.text);
}

/* Types into the slide's text, with an empty line on either side. */
static void insert_block(Context *context, const char *block) {
    if (typed_subject(context->window) != TYPING_BODY)
        begin(context, TYPING_BODY, 0);
    const TextEdit *edit = &context->window->typing.edit;
    const uint32_t start = selection_start(edit);
    uint32_t breaks = 0;
    while (breaks < 2 && breaks < start && edit->text[start - breaks - 1] == '\n')
        breaks++;
    const int missing_breaks = breaks == start ? 0 : 2 - (int)breaks;
    const char *after = edit->text[selection_end(edit)] ? "\n" : "";
    const Label text = label("%.*s%s\n%s", missing_breaks, "\n\n", block, after);
    context->command.text = text.text;
    context->value = 0;
    type_text(context);
}

void insert_snippet(Context *context) {
    const Snippet *snippet = snippet_of((uint32_t)context->value);
    if (snippet->is_block) {
        insert_block(context, snippet->text);
        return;
    }
    if (typed_subject(context->window) == TYPING_NOTHING)
        begin(context, has_only_words(context->settings) ? TYPING_BODY : TYPING_CAPTION, 0);
    context->next = do_with_text(ACTION_TYPE, snippet->text);
}

/* The value is a PictureUse, and the text an address. An empty one removes a backdrop or a logo.
 * A scene that is no slide takes a dropped picture as its backdrop. */
void place_picture(Context *context) {
    WindowState *window = context->window;
    const PictureUse use = (PictureUse)context->value;
    const char *address = context->command.text;
    const PictureChoice choice = window->picture;
    window->picture = (PictureChoice){0};
    if (use == PICTURE_AS_LOGO) {
        editor_set_logo(context->editor, address);
    } else if (use == PICTURE_AS_BACKDROP || context->live->slide == 0) {
        if (strcmp(context->settings->backdrop, address) != 0)
            (void)snprintf(edit_settings(context)->backdrop, ADDRESS_ROOM, "%s", address);
    } else {
        TextEdit *edit = &window->typing.edit;
        if (typed_subject(window) != TYPING_BODY) {
            begin(context, TYPING_BODY, 0);
            /* The text may have changed since, so the cursor is taken only to the end of a line. */
            if (choice.has_place && choice.cursor < edit->cursor)
                edit->cursor = choice.cursor + (uint32_t)strcspn(edit->text + choice.cursor, "\n");
            edit->anchor = edit->cursor;
        }
        insert_block(context, label("![](%s)", address).text);
        modal_close(&window->open, MODAL_TYPING);
    }
}

void toggle_body(Context *context) {
    if (context->settings->words.body[0]) {
        edit_words(context)->body[0] = '\0';
        tell(context->message, "The text is gone. Ctrl+Z brings it back.");
        return;
    }
    begin(context, TYPING_BODY, 0);
    context->next = do_with_text(ACTION_TYPE, "- ");
}

static Command command_for_tab(TypingSubject subject, const Settings *settings) {
    const TypingSubject next = subjects[subject].next;
    if (next == TYPING_BODY && !has_only_words(settings) && !settings->words.body[0])
        return command_for_tab(next, settings);
    return next ? do_action(ACTION_EDIT_TEXT, next) : do_nothing();
}

static Command command_for_enter(const WindowState *window) {
    if (window->typing.edit.has_lines)
        return (Command){.action = ACTION_TYPE, .value = 1, .text = "\n"};
    if (typed_subject(window) == TYPING_FORM)
        return window->typing.on_enter;
    return do_action(has_file_dialog(window) ? ACTION_CONFIRM_FILE : ACTION_CLOSE, 0);
}

bool typing_takes_key(WindowState *window, const Settings *settings, Key key, Modifiers modifiers,
                      Command *command) {
    const bool is_character = key <= LAST_CHARACTER && !(modifiers & WITH_CTRL);
    if (is_character || window->typing.edit.composition[0])
        return true; /* its text comes as an event of its own, or the input method has the keys */
    if (key == KEY_ENTER)
        *command = command_for_enter(window);
    else if (key == KEY_TAB)
        *command = command_for_tab(typed_subject(window), settings);
    else if (!edit_key(&window->typing.edit, pointed_layout(window), key, modifiers))
        return false;
    else if (key == KEY_BACKSPACE || key == KEY_DELETE)
        *command = do_with_text(ACTION_TYPE, NULL);
    window->typing.awaits_carets = false;
    return true;
}

void typing_update(WindowState *window, const Setup *setup) {
    Typing *typing = &window->typing;
    const Layout *layout = &window->layout;
    if (!modal_of(&window->open, MODAL_TYPING))
        return;
    if (strncmp(stored_text(window, setup), typing->edit.text, MAX_TYPED - 4) != 0)
        load(window, setup);
    /* The carets are this text's own once the cursor, at its end, is among them. */
    const uint32_t count = layout->carets.count;
    if (!typing->awaits_carets || count == 0 ||
        layout->carets.at[count - 1].offset != typing->edit.cursor)
        return;
    edit_point(&typing->edit, layout, typing->click, false);
    typing->awaits_carets = false;
}
