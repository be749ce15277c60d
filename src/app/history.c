#include "app/history.h"

#include <string.h>

enum { MAX_COPIES = 100, MAX_KEPT_ENTITIES = 2000000 };

static void empty(Setups *setups) {
    while (setups->count > 0)
        setup_free(&setups->at[--setups->count]);
}

void history_remember(History *history, const Setup *setup) {
    Setups *past = &history->past;
    empty(&history->future);
    LIST_PUSH(*past, setup_stored(setup));
    uint64_t entities = 0;
    for (uint32_t i = 0; i < past->count; i++)
        entities += past->at[i].world.count;
    while (past->count > MAX_COPIES || (past->count > 1 && entities > MAX_KEPT_ENTITIES)) {
        entities -= past->at[0].world.count;
        setup_free(past->at);
        memmove(past->at, past->at + 1, --past->count * sizeof *past->at);
    }
}

bool history_travel(History *history, Setup *setup, bool forward) {
    Setups *from = forward ? &history->future : &history->past;
    Setups *to = forward ? &history->past : &history->future;
    if (from->count == 0)
        return false;
    LIST_PUSH(*to, *setup);
    const Setup *restored = &from->at[--from->count];
    if (setup->settings.mode != restored->settings.mode ||
        !bounds_equal(setup->settings.recipe.bounds, restored->settings.recipe.bounds))
        setup->settings = restored->settings;
    setup->world = restored->world;
    setup->settings.recipe = restored->settings.recipe;
    setup->settings.town = restored->settings.town;
    setup->settings.combat = restored->settings.combat;
    setup_realise(setup);
    return true;
}

void history_free(History *history) {
    empty(&history->past);
    empty(&history->future);
    free(history->past.at);
    free(history->future.at);
}
