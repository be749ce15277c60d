/* What must be so for an action to be offered, beside what the mode allows. */
#pragma once

#include "app/state/live_slide.h"

/* What a condition may look at. */
typedef struct ActionScope {
    const LiveSlide *slide;
    const Editor *editor; /* NULL in a picture, which has no menus */
    bool is_exporting;
} ActionScope;

static inline const Settings *settings_in(const ActionScope *scope) {
    return &scope->slide->scene->setup.settings;
}

bool when_presenting(const ActionScope *scope);
bool when_editing(const ActionScope *scope);
bool when_unlocked(const ActionScope *scope);
bool when_author(const ActionScope *scope); /* talks can be made and opened */
bool when_typable(const ActionScope *scope);
bool when_file_dialog(const ActionScope *scope);
bool when_map(const ActionScope *scope);
bool when_backdrop(const ActionScope *scope);
bool when_walls(const ActionScope *scope);
bool when_polygons(const ActionScope *scope);
bool when_zones(const ActionScope *scope);
bool when_diagram(const ActionScope *scope);
bool when_editions(const ActionScope *scope);
bool when_exporting(const ActionScope *scope);
bool when_desktop(const ActionScope *scope);
bool when_browser(const ActionScope *scope);
