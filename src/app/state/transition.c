#include "app/state/transition.h"

float transition_progress(const Transition *transition) {
    const double done = 1 - transition->seconds_left / TRANSITION_SECONDS;
    return (float)(done * done * (3 - 2 * done));
}

static Vector place_by_now(const Transition *transition, aoe_id id) {
    const Vector to = vector_of(transition->places.at[id]);
    if (id >= transition->old_places.count)
        return to;
    const Vector from = vector_of(transition->old_places.at[id]);
    return plus(from, times(minus(to, from), transition_progress(transition)));
}

/* Entities that are still on their way set off again from where they are. */
static void set_off(Transition *transition) {
    LIST_RESERVE(transition->old_places, transition->places.count);
    for (aoe_id id = 0; id < transition->places.count; id++)
        transition->old_places.at[id] = point_of(place_by_now(transition, id));
    transition->old_places.count = transition->places.count;
}

void transition_notice_change(Transition *transition, const LiveScene *live,
                              const QueryResult *result) {
    const Settings *settings = &live->setup.settings;
    const Subject old = transition->present;
    transition->present = (Subject){live->showing, settings->mode, settings->detector,
                                    settings->generator.distribution, settings_bounds(settings)};
    if (old.showing != live->showing || old.mode != settings->mode) {
        transition->seconds_left = 0;
        return;
    }
    if (old.detector == settings->detector && old.distribution == settings->generator.distribution)
        return;
    if (old.distribution != settings->generator.distribution || transition->old_places.count > 0)
        set_off(transition);
    transition->old = old;
    transition->old_cells.count = 0;
    if (result->records[old.detector].edition != 0)
        LIST_COPY(transition->old_cells, result->records[old.detector].cells);
    transition->seconds_left = TRANSITION_SECONDS;
}

static void note_places(Transition *transition, const World *world) {
    const Box box = box_of(world->bounds);
    transition->edition = world->edition;
    transition->revision = world->revision;
    transition->places.count = world->count <= MAX_MOVED_ENTITIES ? world->count : 0;
    LIST_RESERVE(transition->places, transition->places.count);
    for (aoe_id id = 0; id < transition->places.count; id++) {
        const aoe_entity entity = world->entities[id];
        transition->places.at[id] =
            point_of((Vector){(entity.x - box.min_x) / (box.max_x - box.min_x),
                              (entity.y - box.min_y) / (box.max_y - box.min_y)});
    }
}

void transition_advance(Transition *transition, const Setup *setup, double seconds) {
    if (setup_lacks_entities(setup))
        return;
    if (transition->edition != setup->world.edition ||
        transition->revision != setup->world.revision)
        note_places(transition, &setup->world);
    transition->seconds_left = greater(transition->seconds_left - seconds, 0);
    if (transition->seconds_left == 0)
        transition->old_places.count = 0;
}

bool transition_moves(const Transition *transition, const World *world) {
    return transition->old_places.count > 0 && transition->places.count == world->count;
}

aoe_point transition_place(const Transition *transition, const World *world, aoe_id id) {
    const Box box = box_of(world->bounds);
    const Vector share = place_by_now(transition, id);
    return point_of((Vector){box.min_x + share.x * (box.max_x - box.min_x),
                             box.min_y + share.y * (box.max_y - box.min_y)});
}

void transition_free(Transition *transition) {
    free(transition->old_cells.at);
    free(transition->old_places.at);
    free(transition->places.at);
}
