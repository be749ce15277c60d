#include "app/shell/steering.h"

#include "app/state/mode_input.h"

/* `held_arrows` has a bit for each. */
static const struct {
    Key key;
    Vector direction;
} arrows[] = {{KEY_LEFT, {-1, 0}}, {KEY_RIGHT, {1, 0}}, {KEY_UP, {0, -1}}, {KEY_DOWN, {0, 1}}};

static uint32_t bit_of(Key key) {
    for (uint32_t i = 0; i < COUNT_OF(arrows); i++)
        if (arrows[i].key == key)
            return BIT(i);
    return 0;
}

static bool can_steer(const App *app) {
    const LiveScene *live = &app->editor.live;
    return mode_input(&live->setup.settings)->steer && live->slide == 0 && live_is_running(live) &&
           !screen_on_show(&app->slide)->covers_page && !has_top_layer(&app->window) &&
           !app->window.appearance.is_blank;
}

bool steering_press(App *app, Key key) {
    if (!bit_of(key) || !can_steer(app))
        return false;
    app->held_arrows |= bit_of(key);
    return true;
}

void steering_release(App *app, Key key) {
    app->held_arrows &= ~bit_of(key);
}

void steering_update(App *app) {
    const bool has_news = app->held_arrows != 0 || app->was_steered;
    app->was_steered = app->held_arrows != 0;
    if (!has_news || !can_steer(app))
        return;
    Vector direction = {0, 0};
    for (uint32_t i = 0; i < COUNT_OF(arrows); i++)
        if (app->held_arrows & BIT(i))
            direction = plus(direction, arrows[i].direction);
    Context context = app_context(app, &(Message){0});
    mode_input(context.settings)->steer(&context, direction);
}
