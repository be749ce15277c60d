#include "core/query/seek.h"

/* The ray ends at the first wall, so it needs no sight tests afterwards. */
static void aim_ray(Seek *seek, Vector end) {
    HitFilter *filter = seek->filter;
    const Vector direction = minus(end, seek->from);
    seek->direction = direction;
    seek->per_direction =
        (Vector){direction.x != 0 ? 1 / direction.x : 0, direction.y != 0 ? 1 / direction.y : 0};
    seek->best.ceiling.key = 1;
    if (!filter->walls)
        return;
    seek->best.ceiling.key = aoe_first_contact(&filter->eye, end).share;
    if (is_walled_in(&filter->eye))
        seek->best.room = 0;
    filter->walls = NULL;
    filter->query->sight_tests++;
}

void aoe_seek(const aoe_shape *shape, HitFilter *filter, Shortlist *list) {
    const aoe_index *index = filter->index;
    Query *query = filter->query;
    Seek seek; /* clearing its keys would cost as much as a small search */
    seek.is_ray = shape->kind == AOE_RAY;
    seek.from = filter->origin;
    seek.filter = filter;
    const uint32_t wanted = seek.is_ray ? 1 : shape->count;
    shortlist_begin(&seek.best, list->ids, wanted < list->room ? wanted : list->room,
                    index->entities, seek.from);
    seek.best.floor = list->floor;
    if (seek.is_ray)
        aim_ray(&seek, (Vector){shape->end_x, shape->end_y});
    else if (shape->has_range)
        seek.best.ceiling.key = (double)shape->radius * shape->radius;
    query->seek = &seek;
    if (seek.best.room > 0 && index->count > 0 && index->detector->seek) {
        index->detector->seek(index, query);
    } else if (seek.best.room > 0) {
        trace(index, EVENT_SCAN, NO_ID, 0);
        aoe_test_entities(query, index->entities, index->slots);
    }
    query->seek = NULL;
    aoe_shortlist_sort(&seek.best);
    list->count = seek.best.count;
}
