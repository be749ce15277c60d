#include "app/workbench/findables.h"

#include "app/state/detector_options.h"

/* It frees the menu. */
static void take_entries(Findables *all, Menu *menu, const char *heading, const char *other_names) {
    for (uint32_t i = 0; i < menu->entries.count; i++) {
        const MenuEntry *entry = &menu->entries.at[i];
        if (entry->kind == ENTRY_HEADING)
            heading = entry->text;
        else
            LIST_PUSH(*all, (Findable){*entry, label("%s", heading), other_names, false});
    }
    menu_free(menu);
}

static void add_menu(Findables *all, const Frame *frame, MenuId id) {
    Menu menu = {0};
    menu_type(id)->fill(&menu, frame);
    take_entries(all, &menu, menu_type(id)->name, NULL);
}

/* These have another name with each mode and each shape. */
static void add_main_slider(Findables *all, const Frame *frame, Control control,
                            const char *other_names) {
    Menu menu = {0};
    add_sliders(&menu, main_sliders(frame, 1U << control));
    take_entries(all, &menu, "", other_names);
}

/* The menus have these only while they apply. */
static void add_other_sliders(Findables *all, const Frame *frame) {
    Menu menu = {0};
    for (uint32_t i = 0; option_type(i); i++)
        menu_add_slider(&menu, option_slider(frame, option_type(i)->field));
    menu_add_slider(&menu, speed_slider(frame->settings, true));
    take_entries(all, &menu, "", NULL);
}

static void add_keys(Findables *all) {
    Menu menu = {0};
    for (ActionId id = 0; id < ACTIONS; id++) {
        const Action *action = action_of(id);
        if (action->help && action->bindings[0].key && id != ACTION_FIND && id != ACTION_CLOSE)
            add_action(&menu, action->help, id, action->bindings[0].value);
    }
    take_entries(all, &menu, "", NULL);
}

static void add_gallery(Findables *all, const Gallery *gallery) {
    for (uint32_t i = 0; i < gallery->count; i++) {
        Findable scene = {
            .entry = {.kind = ENTRY_CHOICE,
                      .command = do_action(ACTION_OPEN_BUNDLED, gallery->at[i].bundled)},
            .heading = {"Open"},
            .is_scene = true};
        copy_characters(scene.entry.text, sizeof scene.entry.text, gallery->at[i].title.text);
        LIST_PUSH(*all, scene);
    }
}

Findables findables_of(const Frame *frame) {
    Findables all = {0};
    add_main_slider(&all, frame, CONTROL_COUNT,
                    "count, entity count, number of entities, crowd, n");
    add_main_slider(&all, frame, CONTROL_SIZE, "size, cast size, size of the cast, radius");
    for (MenuId id = 0; id < MENUS; id++)
        if (id != MENU_NONE && menu_type(id)->is_searched)
            add_menu(&all, frame, id);
    if (is_presented(frame))
        add_menu(&all, frame, MENU_TALK);
    add_other_sliders(&all, frame);
    add_keys(&all);
    add_gallery(&all, &frame->window->gallery);
    return all;
}
