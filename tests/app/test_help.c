/* The help: the main keys come first, and every other is one click away. */
#include "support/events.h"

#include "app/workbench/help_content.h"

TEST(it_opens_on_the_main_keys_and_one_group) {
    Session session = session_for("uniform", 1024, 768);
    send_key(&session, SDLK_h, 0);
    uint32_t main_keys = 0;
    for (ActionId id = 0; id < ACTIONS; id++) {
        const Action *action = action_of(id);
        main_keys += action->main_keys != NULL;
        require(!action->main_keys ||
                    canvas_says(&session.canvas, label("%.8s", action->help).text),
                "no '%s'", action->help);
    }
    assert_in_range(main_keys, 8, MAX_MAIN_KEYS);
    assert_false(canvas_says(&session.canvas, action_of(ACTION_SAVE)->help));
    end_session(&session);
}

TEST(a_click_on_a_group_shows_all_its_keys_without_scrolling) {
    Session session = session_for("uniform", 1024, 768);
    send_key(&session, SDLK_h, 0);
    for (ActionId id = 0; id < ACTIONS; id++) {
        const Action *action = action_of(id);
        if (!action->help)
            continue;
        click_control(&session, help_group_title(action->group));
        require(canvas_says(&session.canvas, action->help), "no '%s'", action->help);
        require(canvas_says(&session.canvas, keys_of(action).text), "no keys for '%s'",
                action->help);
        require(session.app->window.layout.max_scroll == 0, "'%s' scrolls",
                help_group_title(action->group));
    }
    end_session(&session);
}

TEST(a_narrow_window_lists_every_group) {
    Session session = session_for("uniform", 360, 640);
    send_key(&session, SDLK_h, 0);
    for (HelpGroup group = 0; group < HELP_GROUPS; group++)
        require(canvas_says(&session.canvas, help_group_title(group)), "no '%s'",
                help_group_title(group));
    assert_true(canvas_says(&session.canvas, action_of(ACTION_SAVE)->help));
    end_session(&session);
}

TEST(every_key_is_bound_once) {
    for (ActionId id = 0; id < ACTIONS; id++) {
        const Action *action = action_of(id);
        for (const Binding *binding = action->bindings;
             binding < action->bindings + MAX_BINDINGS && binding->key; binding++)
            assert_int_equal(command_for_key(binding->key, binding->modifiers).action, id);
    }
}

RUN(T(every_key_is_bound_once), T(it_opens_on_the_main_keys_and_one_group),
    T(a_click_on_a_group_shows_all_its_keys_without_scrolling),
    T(a_narrow_window_lists_every_group))
