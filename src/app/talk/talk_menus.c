#include "app/talk/talk_menus.h"

/* To switch it on is to choose a picture. */
static void add_picture_switch(Menu *menu, const char *text, PictureUse use, const char *address) {
    const Command removal = {.action = ACTION_PLACE_PICTURE, .value = use, .text = ""};
    add_switch(menu, text, address[0] ? removal : do_action(ACTION_CHOOSE_PICTURE, use),
               address[0] != '\0')
        ->stays_open = false;
}

static void fill_insert(Menu *menu, const Frame *frame) {
    for (uint32_t i = 0; snippet_of(i); i++) {
        menu->is_column_full = !snippet_of(i)->text;
        if (snippet_of(i)->text)
            add_action(menu, snippet_of(i)->title, ACTION_INSERT, i);
        else
            add_heading(menu, snippet_of(i)->title, ACTION_NONE);
    }
    add_heading(menu, "Pictures", ACTION_NONE);
    add_action(menu, "In the text…", ACTION_CHOOSE_PICTURE, PICTURE_IN_TEXT);
    if (shows_map(frame->settings))
        add_picture_switch(menu, "Under the world…", PICTURE_AS_BACKDROP,
                           frame->settings->backdrop);
    add_picture_switch(menu, "As the talk's logo…", PICTURE_AS_LOGO, frame->settings->logo);
    if (shows_map(frame->settings))
        add_action(menu, "An arrow on the map", ACTION_SET_TOOL, TOOL_ARROW);
}

static void fill_talk(Menu *menu, const Frame *frame) {
    if (frame->has_slides)
        add_action(menu, "Jump to a slide", ACTION_OVERVIEW, 0);
    add_action(menu, "What if?", ACTION_WHAT_IF, 0);
    add_action(menu, "Put the slide back", ACTION_PUT_BACK, 0);
    add_choice(menu, "Pen", do_action(ACTION_PEN, 1), holds_pen(frame->window));
    add_action(menu, "Wipe its lines", ACTION_PEN, 0);
    add_choice(menu, "Why this one?", do_action(ACTION_WHY, 1), frame->tools->is_pinned);
    add_action(menu, "Blank the screen", ACTION_BLANK, 0);
    add_switch(menu, "Fullscreen", do_action(ACTION_FULLSCREEN, 0),
               frame->appearance->is_fullscreen);
    menu->is_column_full = true;
    add_action(menu, "Copy link", ACTION_COPY_LINK, 0);
    add_action(menu, "Copy embed code", ACTION_COPY_EMBED, 0);
    add_action(menu, "Speaker's window", ACTION_SPEAKER, 0);
    if (when_unlocked(&frame->scope))
        add_action(menu, "Stop presenting", ACTION_CLOSE, 0);
    else
        add_action(menu, "Sandbox and practice", ACTION_SCENES, 0);
}

void fill_slide_choices(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    add_heading(menu, "Show", ACTION_NONE);
    add_switch(menu, "A task", do_set(FIELD_TASK, has_task(settings) ? TASK_NONE : TASK_HIT),
               has_task(settings));
    if (screen_of(settings)->add_slide_choices)
        screen_of(settings)->add_slide_choices(menu, frame);
    add_heading(menu, "In the talk", ACTION_NONE);
    if (settings->words.body[0] || settings->reveals)
        add_field_switch(menu, settings, "One by one", FIELD_REVEAL);
    add_field_switch(menu, settings, "Hidden", FIELD_HIDDEN);
    if (!screen_of(settings)->quoted) /* else it holds its figures back by itself */
        add_field_switch(menu, settings, "Ask first", FIELD_ASK);
    if (settings->asks)
        add_switch(menu, "See the question", do_action(ACTION_PREVIEW_QUESTION, 0),
                   frame->slide->scene->previews_question);
}

/* For a screen that has no room for the strip of slides and the column of choices. */
static void fill_slide(Menu *menu, const Frame *frame) {
    add_action(menu, "Leave for the sandbox", ACTION_SHOW_SANDBOX, 0);
    add_heading(menu, "Slides", ACTION_NONE);
    add_action(menu, "Add a slide", ACTION_BLANK_SLIDE, 0);
    add_action(menu, "Add a slide of text", ACTION_BLANK_SLIDE, 1);
    add_action(menu, "Duplicate", ACTION_ADD_SLIDE, 0);
    add_action(menu, "Move earlier", ACTION_MOVE_SLIDE, -1);
    add_action(menu, "Move later", ACTION_MOVE_SLIDE, 1);
    add_action(menu, "Delete", ACTION_DELETE_SLIDE, 0);
    menu->is_column_full = true;
    fill_slide_choices(menu, frame);
}

const MenuType insert_menu = {"Insert", fill_insert, NULL, false};

const MenuType talk_menu = {"Talk", fill_talk, NULL, false};

const MenuType slide_menu = {"Slide", fill_slide, NULL, false};
