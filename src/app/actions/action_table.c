#include "app/actions/action_table.h"

#include "base/platform.h"

#include <ctype.h>

#define KEY_SECONDS 1.5 /* for which a pressed key is shown */

bool is_offered(Command command, const ActionScope *scope, Message *refusal) {
    const Action *action = action_of(command.action);
    const Feature feature =
        command.action == ACTION_SET ? field_of(command.field)->feature : action->feature;
    Error why;
    const bool is_allowed = mode_allows(settings_in(scope)->mode, feature,
                                        (uint32_t)clamped(command.value, 0, UINT32_MAX), &why);
    const bool holds = !action->when || action->when(scope);
    if (refusal && !is_allowed)
        tell(refusal, "%s. A changes the mode.", capitalised(why.text).text);
    else if (refusal && !holds && action->refusal)
        tell(refusal, "%s", action->refusal);
    return is_allowed && holds;
}

/* A browser keeps its own shortcuts. */
static bool works_here(const Binding *binding) {
    if (!IS_IN_BROWSER)
        return true;
    const Key key = binding->key;
    if (!(binding->modifiers & WITH_CTRL))
        return key != KEY_F1 && key != KEY_F5 && key != KEY_F11;
    return key == 'z' || key == 'k' || key == 'y' || key == KEY_ENTER || key == KEY_UP ||
           key == KEY_DOWN || (key == 's' && binding->modifiers == WITH_CTRL);
}

/* A detector whose key is a capital letter is chosen with Shift. */
static Binding binding_of_detector(uint32_t detector) {
    const char key = detector_info(detector)->key;
    return (Binding){(Key)tolower(key), 0, isupper(key) ? WITH_SHIFT : WITH_NOTHING};
}

Command command_for_key(Key key, Modifiers modifiers) {
    for (ActionId id = 0; key != KEY_NONE && id < ACTIONS; id++) {
        for (uint32_t i = 0; i < MAX_BINDINGS; i++) {
            const Binding *binding = &action_of(id)->bindings[i];
            if (binding->key == key && binding->modifiers == modifiers && works_here(binding))
                return do_action(id, binding->value);
        }
    }
    for (uint32_t detector = 0; key != KEY_NONE && detector < detector_count(); detector++) {
        const Binding binding = binding_of_detector(detector);
        if (binding.key == key && binding.modifiers == modifiers)
            return do_action(ACTION_DETECTOR, detector);
    }
    /* Some layouts need Shift for digits and signs. */
    return modifiers & WITH_SHIFT ? command_for_key(key, modifiers & WITH_CTRL) : do_nothing();
}

static Label key_name(Key key) {
    static const struct {
        Key key;
        const char *name;
    } names[] = {{' ', "Space"},
                 {KEY_ENTER, "Enter"},
                 {KEY_ESCAPE, "Esc"},
                 {KEY_TAB, "Tab"},
                 {KEY_PAGE_UP, "PageUp"},
                 {KEY_PAGE_DOWN, "PageDown"},
                 {KEY_LEFT, "←"},
                 {KEY_RIGHT, "→"},
                 {KEY_UP, "↑"},
                 {KEY_DOWN, "↓"},
                 {KEY_HOME, "Home"},
                 {KEY_END, "End"},
                 {KEY_F1, "F1"},
                 {KEY_F2, "F2"},
                 {KEY_F5, "F5"},
                 {KEY_F11, "F11"},
                 {KEY_BACKSPACE, "Backspace"},
                 {KEY_DELETE, "Delete"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].key == key)
            return label("%s", names[i].name);
    return capitalised((char[]){(char)key, '\0'});
}

static Label binding_name(const Binding *binding) {
    return label("%s%s%s", binding->modifiers & WITH_CTRL ? "Ctrl+" : "",
                 binding->modifiers & WITH_SHIFT ? "Shift+" : "", key_name(binding->key).text);
}

Command key_press(Appearance *appearance, Key key, Modifiers modifiers, bool is_repeat) {
    const Command command = command_for_key(key, modifiers);
    if (command.action == ACTION_NONE || (is_repeat && !action_of(command.action)->repeats))
        return do_nothing();
    appearance->last_key = binding_name(&(Binding){key, 0, modifiers});
    appearance->key_seconds_left = appearance->shows_keys ? KEY_SECONDS : 0;
    /* On a blank screen a key only brings the picture back, so that no slide passes unseen. */
    return appearance->is_blank && command.action != ACTION_QUIT ? do_action(ACTION_BLANK, 0)
                                                                 : command;
}

Label keys_for(Command command) {
    if (command.action == ACTION_DETECTOR) {
        const Binding binding = binding_of_detector((uint32_t)command.value);
        return binding_name(&binding);
    }
    const Binding *bindings = action_of(command.action)->bindings;
    for (const Binding *binding = bindings; binding < bindings + MAX_BINDINGS && binding->key;
         binding++)
        if (binding->value == command.value && works_here(binding))
            return binding_name(binding);
    return (Label){""};
}

Label keys_of(const Action *action) {
    Label working = {""};
    bool all_work = true;
    for (const Binding *binding = action->bindings;
         binding < action->bindings + MAX_BINDINGS && binding->key; binding++) {
        all_work &= works_here(binding);
        if (works_here(binding))
            working = label("%s%s%s", working.text, working.text[0] ? ", " : "",
                            binding_name(binding).text);
    }
    return all_work && action->keys ? label("%s", action->keys) : working;
}
