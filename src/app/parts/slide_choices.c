#include "app/parts/slide_choices.h"

void add_title_switch(Menu *menu, const Frame *frame) {
    const bool is_title = frame->settings->layout == LAYOUT_TITLE;
    add_switch(menu, "Title slide", do_set(FIELD_LAYOUT, is_title ? LAYOUT_STANDARD : LAYOUT_TITLE),
               is_title);
}

/* A file can name each aspect. The editor has the two choices that matter most. */
static void add_word_switches(Menu *menu, const Settings *settings) {
    const uint32_t aspects = settings->speaks_of;
    const uint32_t cast = 1U << ASPECT_CAST;
    if (!settings->words.caption[0] && !settings->words.body[0])
        return;
    add_switch(menu, "Words always", do_set(FIELD_SPEAKS_OF, aspects ? 0 : USUAL_ASPECTS),
               aspects == 0);
    if (aspects && shows_map(settings) && shows_cast(settings))
        add_switch(menu, "Words for any cast", do_set(FIELD_SPEAKS_OF, aspects ^ cast),
                   !(aspects & cast));
}

void add_layout_choices(Menu *menu, const Frame *frame) {
    add_title_switch(menu, frame);
    add_switch(menu, "Picture", do_set(FIELD_VIEW, VIEW_TEXT), true);
    add_switch(menu, "Text beside it", do_action(ACTION_TOGGLE_BODY, 0),
               frame->settings->words.body[0] != '\0');
    add_word_switches(menu, frame->settings);
}

void add_map_choices(Menu *menu, const Frame *frame) {
    add_field_switch(menu, frame->settings, "Cells", FIELD_STRUCTURE);
    add_field_switch(menu, frame->settings, "Labels", FIELD_LABELS);
    add_field_switch(menu, frame->settings, "Comparisons", FIELD_WORK);
}

void add_big_figure_choices(Menu *menu, const Frame *frame) {
    static const char *const figures[BIG_FIGURES] = {"All three", "Comparisons", "Visited",
                                                     "Time",      "Hits",        "None"};
    add_heading(menu, "Big figure", ACTION_NONE);
    for (BigFigure figure = 0; figure < BIG_FIGURES; figure++)
        add_choice(menu, figures[figure], do_set(FIELD_BIG_FIGURE, figure),
                   figure == frame->settings->big_figure);
}
