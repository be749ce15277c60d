/* A click in a bundled scene shows its search, and leaves the experiment as it was. */
#include "support/apps.h"

/* Enough to kill, where casts hurt. */
static void cast_three_times(App *app) {
    for (uint32_t i = 0; i < 3; i++)
        act(app, ACTION_CAST, 0);
}

static void check_page(App *app, const char *name, uint32_t number) {
    editor_show(&app->editor, number);
    app->editor.live.is_revealed = true;
    pass(app, 0);
    World before = {0};
    world_copy(&before, world_of(app));
    cast_three_times(app);
    require(!settings_of(app)->combat.damages, "%s, page %u: casts hurt", name, number);
    require(worlds_equal(&before, world_of(app)), "%s, page %u has changed", name, number);
    world_free(&before);
}

TEST(three_clicks_change_no_bundled_page) {
    for (uint32_t position = 0; bundled_name(position); position++) {
        App *app = app_for(bundled_name(position));
        for (uint32_t number = 0; number <= app->editor.document.slide_count; number++)
            check_page(app, bundled_name(position), number);
        app_destroy(app);
    }
}

TEST(a_harmless_click_is_still_shown) {
    App *app = app_for("uniform");
    click(app, 300, 300);
    assert_true(bursts_left(&app->window.bursts) > 0);
    assert_true(record_of(app, settings_of(app)->detector)->hits > 0);
    app_destroy(app);
}

TEST(damage_can_be_switched_on) {
    App *app = app_for("uniform");
    act(app, ACTION_DAMAGE, 1);
    cast_three_times(app);
    assert_true(world_of(app)->hurt > 0);
    app_destroy(app);
}

RUN(T(three_clicks_change_no_bundled_page), T(a_harmless_click_is_still_shown),
    T(damage_can_be_switched_on))
