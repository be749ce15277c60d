#include "app/workbench/help_content.h"

static const HelpRow gestures[] = {
    {GROUP_CAST, {"Drag on the map"}, "Aim the cast", "Drag on the map"},
    {GROUP_CAST, {"Tap the map"}, "Cast, and see the search", "Tap the map"},
    {GROUP_CAST, {"The cast's menu"}, "Set its shape and its size", NULL},
    {GROUP_EXPERIMENT, {"Tap a card"}, "Choose that detector", "Tap a card"},
    {GROUP_EXPERIMENT, {"Tap a small picture"}, "Choose that distribution", NULL},
    {GROUP_WHY, {"Two fingers"}, "Zoom and move the map", "Two fingers"},
    {GROUP_WHY,
     {"Why this one?"},
     "Tap that, and then an entity, to learn what the search did with it",
     NULL},
    {GROUP_TALK, {"The large arrows"}, "Go to the next slide or step, or back", NULL},
    {GROUP_TALK, {"What if?"}, "Tap that on a slide, to show every control", "What if?"},
    {GROUP_FILES, {"The File menu"}, "Open, save or export your work", NULL},
    {GROUP_WINDOW, {"Drag beside the map"}, "Scroll to the rest", NULL},
    {GROUP_WINDOW, {"Find a command"}, "Type a word to find any command or setting", NULL}};

static const HelpRow terms[] = {
    {GROUP_FIGURES, {"Comparisons"}, "Each is one test of one entity against the cast.", NULL},
    {GROUP_FIGURES, {"Visited"}, "These are the tests of cells and nodes.", NULL},
    {GROUP_FIGURES,
     {"µs"},
     "A time is the lower quartile of the last 60 samples, each a batch of casts near yours.",
     NULL},
    {GROUP_FIGURES, {"~"}, "This time has not settled yet.", NULL},
    {GROUP_FIGURES, {"…"}, "This count is pending.", NULL}};

HelpRows help_rows(bool is_touch) {
    HelpRows rows = {0};
    for (uint32_t i = 0; is_touch && i < COUNT_OF(gestures); i++)
        LIST_PUSH(rows, gestures[i]);
    for (ActionId id = 0; !is_touch && id < ACTIONS; id++) {
        const Action *action = action_of(id);
        const HelpRow row = {action->group, keys_of(action), action->help, action->main_keys};
        if (row.input.text[0])
            LIST_PUSH(rows, row);
    }
    for (uint32_t i = 0; i < COUNT_OF(terms); i++)
        LIST_PUSH(rows, terms[i]);
    return rows;
}

const char *help_group_title(HelpGroup group) {
    static const char *const titles[HELP_GROUPS] = {[GROUP_EXPERIMENT] = "Change the experiment",
                                                    [GROUP_CAST] = "Cast and aim",
                                                    [GROUP_MOTION] = "Make it move",
                                                    [GROUP_WHY] = "See why",
                                                    [GROUP_FIGURES] = "Read the figures",
                                                    [GROUP_TALK] = "Give a talk",
                                                    [GROUP_WRITING] = "Write a talk",
                                                    [GROUP_FILES] = "Save and share",
                                                    [GROUP_WINDOW] = "Use the window"};
    return titles[group];
}
