#include "app/actions/world_edits.h"

#include <string.h>

static bool is_name_taken(const World *world, const char *name) {
    for (aoe_id id = 0; id + 1 < world->count; id++)
        if (strcmp(entity_name(world, id).text, name) == 0)
            return true;
    return false;
}

/* After a removal, the letter that the last entity has by its id may be another's label. */
static void give_free_letter(World *world) {
    const aoe_id id = world->count - 1;
    for (char letter = 'A'; letter <= 'Z' && is_name_taken(world, entity_name(world, id).text);
         letter++)
        tags_set(&world->tags, id, TAG_LABEL, &letter, 1);
}

bool brush_add(Setup *setup, aoe_point centre, double radius, uint32_t count, uint32_t dab,
               const char *team, Message *message) {
    World *world = &setup->world;
    const Generator *generator = &setup->settings.generator;
    char *own_team = team ? copy_of_bytes(team, strlen(team)) : NULL; /* the tags may move */
    Random random = random_stream(generator->seed, FOR_BRUSH, dab);
    const uint32_t before = world->count;
    for (uint32_t i = 0; i < count; i++) {
        const Vector direction = direction_of(random_between(&random, 0, 360));
        const double distance = radius * sqrt(random_between(&random, 0, 1));
        const aoe_point at = point_of(plus(vector_of(centre), times(direction, distance)));
        if (!world_add(world,
                       (aoe_entity){at.x, at.y, generator_radius(generator, world->count)})) {
            tell_error(message, "The world is full: 5,000,000 entities.");
            break;
        }
        if (own_team)
            tags_set(&world->tags, world->count - 1, TAG_TEAM, own_team, strlen(own_team));
        if (world->count <= MAX_NAMED)
            give_free_letter(world);
    }
    free(own_team);
    if (world->count > before)
        world_edited(world);
    return world->count > before;
}

void remove_entity(World *world, aoe_id id) {
    for (aoe_id later = id + 1; world->count <= MAX_NAMED && later < world->count; later++) {
        const Label name = entity_name(world, later);
        if (!*tag_of(world->tags, later, TAG_LABEL))
            tags_set(&world->tags, later, TAG_LABEL, name.text, strlen(name.text));
    }
    world_remove(world, id);
    world_edited(world);
}
