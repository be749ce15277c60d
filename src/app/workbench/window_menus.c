/* The menus for the window and its files. */
#include "app/parts/menu_entries.h"

static void fill_view(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const Appearance *appearance = frame->appearance;
    add_heading(menu, "Show", ACTION_NONE);
    for (ScreenId id = 0; id < SCREENS; id++) {
        const ScreenType *screen = screen_type(id);
        if (screen->tab && screen->plan)
            add_choice(menu, screen->tab, screen->opener, screen == screen_of_tab(settings))
                ->is_rare = true;
        else if (screen->tab)
            menu_add(menu, ENTRY_ACTION, screen->tab, "", screen->opener)->is_rare = true;
    }
    add_switch(menu, "Diagram", do_action(ACTION_DIAGRAM, 1), has_diagram(settings));
    add_choice(menu, "Why this one?", do_action(ACTION_WHY, 1), frame->tools->is_pinned);
    add_switch(menu, "Cells", do_action(ACTION_STRUCTURE, 1), settings->shows_structure);
    add_field_switch(menu, settings, "Labels", FIELD_LABELS);
    add_field_switch(menu, settings, "Other detectors", FIELD_TABLE);
    if (settings->backdrop[0]) {
        const Command removal = {
            .action = ACTION_PLACE_PICTURE, .value = PICTURE_AS_BACKDROP, .text = ""};
        add_switch(menu, "Picture under the world", do_action(ACTION_BACKDROP, 1),
                   has_backdrop(settings));
        add_choice(menu, "Remove that picture", removal, false);
    }
    add_heading(menu, "Camera", ACTION_NONE);
    add_action(menu, "Zoom in", ACTION_ZOOM_STEP, 1)->stays_open = true;
    add_action(menu, "Zoom out", ACTION_ZOOM_STEP, -1)->stays_open = true;
    add_action(menu, "Whole world", ACTION_FIT, 0);
    menu->is_column_full = true;
    add_heading(menu, "For the room", ACTION_NONE);
    add_switch(menu, "Light theme", do_action(ACTION_THEME, 0), appearance->is_light);
    add_switch(menu, "Fullscreen", do_action(ACTION_FULLSCREEN, 0), appearance->is_fullscreen);
    add_switch(menu, "Reduce motion", do_action(ACTION_REDUCE_MOTION, 0),
               appearance->reduces_motion);
    add_action(menu, "Larger text", ACTION_TEXT_SIZE, 1);
    add_action(menu, "Smaller text", ACTION_TEXT_SIZE, -1);
    add_switch(menu, "Pointer ring", do_action(ACTION_POINTER, 0), appearance->highlights_pointer)
        ->is_rare = true;
    add_switch(menu, "Pressed keys", do_action(ACTION_KEYS, 0), appearance->shows_keys)->is_rare =
        true;
    add_action(menu, "Next display", ACTION_DISPLAY, 1)->is_rare = true;
    add_action(menu, "Blank the screen", ACTION_BLANK, 0)->is_rare = true;
}

static void fill_main(Menu *menu, const Frame *frame) {
    add_action(menu, "Find a command", ACTION_FIND, 0);
    add_action(menu, "Gallery", ACTION_SCENES, 0);
    for (ScreenId id = 0; id < SCREENS; id++) /* these tabs make way first */
        if (screen_type(id)->tab && screen_type(id)->covers_page)
            menu_add(menu, ENTRY_ACTION, screen_type(id)->tab, "", screen_type(id)->opener);
    add_action(menu, "Present", ACTION_PRESENT, 0);
    if (frame->has_slides)
        add_action(menu, "Jump to a slide", ACTION_OVERVIEW, 0);
    if (frame->is_editable)
        add_action(menu, "Leave for the sandbox", ACTION_SHOW_SANDBOX, 0);
    add_action(menu, "Help", ACTION_HELP, 0);
    add_action(menu, "File…", ACTION_MENU, MENU_FILE);
    menu->is_column_full = true;
    add_action(menu, "Detectors…", ACTION_MENU, MENU_DETECTOR);
    add_action(menu, "World…", ACTION_MENU, MENU_WORLD);
    add_action(menu, "Cast…", ACTION_MENU, MENU_CAST);
    add_action(menu, "Mode…", ACTION_MENU, MENU_MODE);
    menu->is_column_full = true;
    add_action(menu, "Motion…", ACTION_MENU, MENU_MOTION);
    add_action(menu, "Tools…", ACTION_MENU, MENU_TOOLS);
    add_action(menu, "View…", ACTION_MENU, MENU_VIEW);
}

static void fill_file(Menu *menu, const Frame *frame) {

    add_action(menu, "Open…", ACTION_OPEN, 0);
    add_action(menu, "Layers…", ACTION_LAYERS, 0);
    add_action(menu, "Save", ACTION_SAVE, 0);
    add_action(menu, "Save as…", ACTION_SAVE_AS, 0);
    add_heading(menu, "A talk", ACTION_NONE);
    add_action(menu, "Start from nothing", ACTION_NEW_TALK, 0);
    add_action(menu, "Start from the lecture", ACTION_NEW_TALK, 1);
    add_action(menu, "Add the screen as a slide", ACTION_ADD_SLIDE, 0);
    add_action(menu, "Speaker's window", ACTION_SPEAKER, 0);
    add_heading(menu, "The program", ACTION_NONE);
    add_action(menu, "One-minute tour", ACTION_TOUR, 1);

    add_action(menu, "Quit", ACTION_QUIT, 0);
    menu->is_column_full = true;
    add_heading(menu, "Export", ACTION_NONE);
    add_action(menu, "Picture, as PNG", ACTION_EXPORT, FORMAT_PNG);
    add_action(menu, "Picture, as SVG", ACTION_EXPORT, FORMAT_SVG);
    add_action(menu, "Animation, as GIF", ACTION_EXPORT, FORMAT_GIF);
    add_action(menu, frame->has_slides ? "Slides, as PDF" : "Picture, as PDF", ACTION_EXPORT,
               FORMAT_PDF);
    if (frame->has_slides)
        add_action(menu, "Handout, with notes", ACTION_EXPORT, FORMAT_HANDOUT);
    add_action(menu, "Live web page", ACTION_EXPORT, FORMAT_HTML);
    if (frame->has_slides)
        add_action(menu, "Page for students", ACTION_EXPORT, FORMAT_STUDENTS);
    add_action(menu, "Copy link", ACTION_COPY_LINK, 0);
    add_action(menu, "Copy embed code", ACTION_COPY_EMBED, 0);
    add_heading(menu, "Pictures at the size", ACTION_NONE);
    for (uint32_t size = 0; size < PICTURE_SIZES; size++)
        add_choice(menu, size ? label("%up", picture_height(size)).text : "Of the window",
                   do_action(ACTION_PICTURE_SIZE, size), size == frame->appearance->picture_size)
            ->stays_open = true;
}

const MenuType view_menu = {"View", fill_view, NULL, true};

const MenuType file_menu = {"File", fill_file, NULL, true};

const MenuType main_menu = {"Menu", fill_main, NULL, false};
