#include "app/screens/screen.h"

#define SCREEN(id, row) extern const ScreenType row;
#include "app/screens/screen_list.h"

static const ScreenType *const screens[SCREENS] = {
#define SCREEN(id, row) [id] = &(row),
#include "app/screens/screen_list.h"
};

const ScreenType *screen_type(ScreenId id) {
    return screens[id];
}

#define AS_SCREEN(enumerator, name, screen) &(screen),

const ScreenType *screen_of_view(View view) {
    static const ScreenType *const of_view[VIEWS] = {EACH_VIEW(AS_SCREEN)};
    return of_view[view];
}

#define AS_SCREEN_OF_MODE(enumerator, row, screen) &(screen),

const ScreenType *screen_of_tab(const Settings *settings) {
    static const ScreenType *const of_mode[MODES] = {EACH_MODE(AS_SCREEN_OF_MODE)};
    return settings->view == USUAL_VIEW ? of_mode[settings->mode] : screen_of_view(settings->view);
}

const ScreenType *screen_of(const Settings *settings) {
    if (has_task(settings))
        return &task_screen;
    return settings->layout == LAYOUT_TITLE ? &title_screen : screen_of_tab(settings);
}
