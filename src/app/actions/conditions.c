#include "app/actions/conditions.h"

#include "app/jobs/form_type.h"
#include "app/state/editions.h"
#include "base/platform.h"

bool when_presenting(const ActionScope *scope) {
    return scope->slide->scene->is_presenting;
}

bool when_editing(const ActionScope *scope) {
    return !when_presenting(scope);
}

bool when_unlocked(const ActionScope *scope) {
    return !editor_is_locked(scope->editor);
}

bool when_author(const ActionScope *scope) {
    return when_unlocked(scope) && !scope->editor->is_for_students;
}

bool when_typable(const ActionScope *scope) {
    return live_is_slide_in_edit(scope->slide->scene) || typed_subject(scope->slide->window);
}

bool when_file_dialog(const ActionScope *scope) {
    return has_file_dialog(scope->slide->window);
}

bool when_map(const ActionScope *scope) {
    return settings_in(scope)->map != NULL;
}

bool when_backdrop(const ActionScope *scope) {
    return settings_in(scope)->backdrop[0] != '\0';
}

bool when_walls(const ActionScope *scope) {
    return scope->slide->scene->setup.world.walls != NULL;
}

bool when_polygons(const ActionScope *scope) {
    return mode_allows(settings_in(scope)->mode, FEATURE_CAST, CAST_POLYGON, NULL);
}

bool when_zones(const ActionScope *scope) {
    return settings_in(scope)->combat.zone_count > 0;
}

bool when_diagram(const ActionScope *scope) {
    return shows_members(detector_info(settings_in(scope)->detector));
}

bool when_editions(const ActionScope *scope) {
    return has_editions(settings_in(scope));
}

bool when_exporting(const ActionScope *scope) {
    return scope->is_exporting;
}

bool when_desktop(const ActionScope *scope) {
    return !when_browser(scope);
}

bool when_browser(const ActionScope *scope) {
    (void)scope;
    return IS_IN_BROWSER;
}
