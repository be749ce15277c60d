#include "app/document/history.h"

#include <string.h>

enum { MAX_COPIES = 100, MAX_KEPT_ENTITIES = 2000000 };

static void forget(Moment *moment) {
    setup_free(&moment->setup);
    setups_free(&moment->slides);
}

static void empty(Moments *moments) {
    while (moments->count > 0)
        forget(&moments->at[--moments->count]);
}

static uint64_t entities_in(const Moment *moment) {
    uint64_t count = moment->setup.world.count;
    for (uint32_t i = 0; i < moment->slides.count; i++)
        count += moment->slides.at[i].world.count;
    return count;
}

void history_push(History *history, const Moment *moment) {
    Moments *past = &history->past;
    empty(&history->future);
    LIST_PUSH(*past, *moment);
    uint64_t entities = 0;
    for (uint32_t i = 0; i < past->count; i++)
        entities += entities_in(&past->at[i]);
    while (past->count > MAX_COPIES || (past->count > 1 && entities > MAX_KEPT_ENTITIES)) {
        entities -= entities_in(past->at);
        forget(past->at);
        memmove(past->at, past->at + 1, --past->count * sizeof *past->at);
    }
}

bool history_travel(History *history, Moment *now, bool forward) {
    Moments *from = forward ? &history->future : &history->past;
    Moments *to = forward ? &history->past : &history->future;
    if (from->count == 0)
        return false;
    Moment then = from->at[--from->count];
    const Settings *present = &now->setup.settings;
    const Settings stored = then.setup.settings;
    if (!then.has_slides && then.slide == now->slide && stored.mode == present->mode &&
        bounds_equal(stored.recipe.bounds, present->recipe.bounds)) {
        then.setup.settings = *present;
        then.setup.settings.recipe = stored.recipe;
        then.setup.settings.town = stored.town;
        then.setup.settings.combat = stored.combat;
    }
    now->has_slides = then.has_slides;
    now->is_other_file = then.is_other_file;
    if (!then.has_slides) {
        then.slides = now->slides;
        now->slides = (Setups){0};
    }
    LIST_PUSH(*to, *now);
    *now = then;
    setup_realise(&now->setup);
    return true;
}

void history_free(History *history) {
    empty(&history->past);
    empty(&history->future);
    free(history->past.at);
    free(history->future.at);
}
