/* The menus for views, files and talks. */
#include "app/parts/menu_entries.h"

#include "app/screens/charts/charts.h"

const char *tab_title(View view) {
    static const char *const titles[VIEWS] = {[VIEW_SANDBOX] = "Explore",
                                              [VIEW_COMPARE] = "Compare",
                                              [VIEW_STEPS] = "Steps",
                                              [VIEW_CHARTS] = "Charts"};
    return titles[view];
}

const char *operation_title(Operation operation) {
    static const char *const titles[OPERATIONS] = {"A cast", "The build", "An insert",
                                                   "A move", "A removal", "All pairs"};
    return titles[operation];
}

void fill_compare(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const bool is_shown = settings->view == VIEW_COMPARE;
    add_heading(menu, "Compare", ACTION_NONE);
    add_choice(menu, "Side by side",
               is_shown ? do_set(FIELD_RACE, false) : do_set(FIELD_VIEW, VIEW_COMPARE),
               is_shown && !settings->races);
    add_choice(menu, "Race", do_action(ACTION_RACE, 0), is_shown && settings->races);
    if (settings->races)
        menu_add_slider(menu, speed_slider(settings, true));
}

void fill_steps(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    add_heading(menu, "Steps of", ACTION_NONE);
    for (Operation i = 0; i < OPERATIONS; i++)
        add_choice(menu, operation_title(i), do_action(ACTION_SHOW_STEPS, i),
                   settings->view == VIEW_STEPS && operation_of(settings) == i);
    add_heading(menu, "Show", ACTION_NONE);
    add_switch(menu, "Diagram", do_action(ACTION_DIAGRAM, 1), has_diagram(settings));
    add_field_switch(menu, settings, "Pseudocode", FIELD_STEPS_CODE);
    menu_add_slider(menu, speed_slider(settings, false));
}

void fill_charts(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    add_heading(menu, "Chart", ACTION_NONE);
    for (Chart i = 0; i < CHARTS; i++)
        add_choice(menu, chart_type(i)->title, do_action(ACTION_SHOW_CHART, i),
                   settings->view == VIEW_CHARTS && settings->chart == i);
    menu->is_column_full = true;
    add_heading(menu, "Measure", ACTION_NONE);
    for (Measure i = 0; chart_type(settings->chart)->follows_measure && i < MEASURES; i++)
        add_choice(menu, capitalised(measure_name(i)).text, do_set(FIELD_MEASURE, i),
                   i == settings->measure);
}

/* To switch it on is to choose a picture. */
static void add_picture_switch(Menu *menu, const char *text, PictureUse use, const char *address) {
    const Command removal = {.action = ACTION_PLACE_PICTURE, .value = use, .text = ""};
    add_switch(menu, text, address[0] ? removal : do_action(ACTION_CHOOSE_PICTURE, use),
               address[0] != '\0')
        ->stays_open = false;
}

void fill_view(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const Look *look = frame->look;
    add_heading(menu, "Show", ACTION_NONE);
    for (View view = 0; view < VIEWS; view++)
        if (tab_title(view))
            add_choice(menu, tab_title(view), do_set(FIELD_VIEW, view), view == settings->view)
                ->is_rare = true;
    add_action(menu, "Practice", ACTION_PRACTISE, 0)->is_rare = true;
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
    add_switch(menu, "Light theme", do_action(ACTION_THEME, 0), look->is_light);
    add_switch(menu, "Fullscreen", do_action(ACTION_FULLSCREEN, 0), look->is_fullscreen);
    add_switch(menu, "Reduce motion", do_action(ACTION_REDUCE_MOTION, 0), look->reduces_motion);
    add_action(menu, "Larger text", ACTION_TEXT_SIZE, 1);
    add_action(menu, "Smaller text", ACTION_TEXT_SIZE, -1);
    add_switch(menu, "Pointer ring", do_action(ACTION_POINTER, 0), look->highlights_pointer)
        ->is_rare = true;
    add_switch(menu, "Pressed keys", do_action(ACTION_KEYS, 0), look->shows_keys)->is_rare = true;
    add_action(menu, "Next display", ACTION_DISPLAY, 1)->is_rare = true;
    add_action(menu, "Blank the screen", ACTION_BLANK, 0)->is_rare = true;
}

void fill_main(Menu *menu, const Frame *frame) {
    add_action(menu, "Find a command", ACTION_FIND, 0);
    add_action(menu, "Gallery", ACTION_SCENES, 0);
    add_action(menu, "Practice", ACTION_PRACTISE, 0);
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
    add_action(menu, "Cast and mode…", ACTION_MENU, MENU_CAST);
    menu->is_column_full = true;
    add_action(menu, "Motion…", ACTION_MENU, MENU_MOTION);
    add_action(menu, "Tools…", ACTION_MENU, MENU_TOOLS);
    add_action(menu, "View…", ACTION_MENU, MENU_VIEW);
}

void fill_file(Menu *menu, const Frame *frame) {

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
                   do_action(ACTION_PICTURE_SIZE, size), size == frame->look->picture_size)
            ->stays_open = true;
}

void fill_insert(Menu *menu, const Frame *frame) {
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

void fill_talk(Menu *menu, const Frame *frame) {
    if (frame->has_slides)
        add_action(menu, "Jump to a slide", ACTION_OVERVIEW, 0);
    add_choice(menu, "Pen", do_action(ACTION_PEN, 1), holds_pen(frame->window));
    add_action(menu, "Wipe its lines", ACTION_PEN, 0);
    add_choice(menu, "Why this one?", do_action(ACTION_WHY, 1), frame->tools->is_pinned);
    add_action(menu, "Blank the screen", ACTION_BLANK, 0);
    add_switch(menu, "Fullscreen", do_action(ACTION_FULLSCREEN, 0), frame->look->is_fullscreen);
    menu->is_column_full = true;
    add_action(menu, "Copy link", ACTION_COPY_LINK, 0);
    add_action(menu, "Copy embed code", ACTION_COPY_EMBED, 0);
    add_action(menu, "Speaker's window", ACTION_SPEAKER, 0);
    if (when_unlocked(&frame->scope))
        add_action(menu, "Stop presenting", ACTION_CLOSE, 0);
    else
        add_action(menu, "Sandbox and practice", ACTION_SCENES, 0);
}

static void add_picture_choices(Menu *menu, const Frame *frame) {
    static const char *const figures[BIG_FIGURES] = {"All three", "Comparisons", "Visited",
                                                     "Time",      "Hits",        "None"};
    const Settings *settings = frame->settings;
    const bool has_one_map = settings->view == VIEW_SANDBOX || settings->view == VIEW_STEPS;
    add_switch(menu, "Picture",
               do_set(FIELD_VIEW, settings->view == VIEW_TEXT ? VIEW_SANDBOX : VIEW_TEXT),
               settings->view != VIEW_TEXT);
    if (settings->view != VIEW_TEXT)
        add_switch(menu, "Text beside it", do_action(ACTION_TOGGLE_BODY, 0),
                   settings->words.body[0] != '\0');
    if (has_one_map)
        add_field_switch(menu, settings, "Diagram",
                         settings->view == VIEW_STEPS ? FIELD_STEPS_DIAGRAM : FIELD_DIAGRAM);
    if (settings->view == VIEW_STEPS)
        add_field_switch(menu, settings, "Pseudocode", FIELD_STEPS_CODE);
    if (settings->view == VIEW_SANDBOX)
        add_field_switch(menu, settings, "Table", FIELD_TABLE);
    if (shows_map(settings)) {
        add_field_switch(menu, settings, "Cells", FIELD_STRUCTURE);
        add_field_switch(menu, settings, "Labels", FIELD_LABELS);
        add_field_switch(menu, settings, "Comparisons", FIELD_WORK);
    }
    if (has_one_map)
        add_heading(menu, "Big figure", ACTION_NONE);
    for (BigFigure figure = 0; has_one_map && figure < BIG_FIGURES; figure++)
        add_choice(menu, figures[figure], do_set(FIELD_BIG_FIGURE, figure),
                   figure == settings->big_figure);
}

void fill_slide_choices(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    const bool is_title = settings->layout == LAYOUT_TITLE;
    add_heading(menu, "Show", ACTION_NONE);
    add_switch(menu, "A task", do_set(FIELD_TASK, has_task(settings) ? TASK_NONE : TASK_HIT),
               has_task(settings));
    if (!has_task(settings) || is_title)
        add_switch(menu, "Title slide",
                   do_set(FIELD_LAYOUT, is_title ? LAYOUT_STANDARD : LAYOUT_TITLE), is_title);
    if (has_task(settings))
        add_task_choices(menu, frame);
    else if (!is_title)
        add_picture_choices(menu, frame);
    add_heading(menu, "In the talk", ACTION_NONE);
    if (settings->words.body[0] || settings->reveals)
        add_field_switch(menu, settings, "One by one", FIELD_REVEAL);
    add_field_switch(menu, settings, "Hidden", FIELD_HIDDEN);
    if (!has_task(settings))
        add_field_switch(menu, settings, "Ask first", FIELD_ASK);
    if (settings->asks)
        add_switch(menu, "See the question", do_action(ACTION_PREVIEW_QUESTION, 0),
                   frame->previews_question);
}

/* For a screen that has no room for the strip of slides and the column of choices. */
void fill_slide(Menu *menu, const Frame *frame) {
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
