#include "base/checkpoint.h"
#include "scene/json/world_lists.h"

static bool read_wall(const json_t *entry, WallDraft *draft, Error *error) {
    const char *form = "[x1, y1, x2, y2, ...]";
    if (!check_list(entry, 4, SIZE_MAX, form, error))
        return false;
    const size_t size = json_array_size(entry);
    if (size % 2)
        return FAIL(error, "expected %s, found an odd list of %zu", form, size);
    double corner[2] = {0};
    for (size_t i = 0; i < size; i++) {
        if (!get_number(json_array_get(entry, i), -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE,
                        &corner[i % 2], error))
            return at_index(i, error);
        if (i % 2 && !draft_corner(draft, (Vector){corner[0], corner[1]}, error))
            return false;
    }
    draft_end_wall(draft);
    return true;
}

static bool read_list(const json_t *list, Walls **walls, Error *error) {
    WallDraft draft = {0};
    bool is_read = check_list(list, 0, SIZE_MAX, "a list of walls", error);
    for (size_t i = 0; is_read && i < json_array_size(list); i++) {
        if (checkpoint_at(i, json_array_size(list)))
            is_read = read_wall(json_array_get(list, i), &draft, error) || at_index(i, error);
        else
            is_read = FAIL_CANCELLED(error);
    }
    if (is_read)
        draft_finish(&draft, walls);
    draft_free(&draft);
    return is_read;
}

bool read_walls(const json_t *object, const SharedWorlds *shared, Walls **walls, Error *error) {
    const json_t *list = json_object_get(object, "walls");
    const json_t *name = json_object_get(object, "walls_of");
    if (name && (list || !shared))
        return FAIL(error, "walls_of: only a slide without walls of its own can have it");
    if (list)
        return read_list(list, walls, error) || at_path("walls", error);
    if (!shared)
        return true;
    const Setup *source = name ? find_shared_world(shared, name, error) : &shared->scene->setup;
    if (!source)
        return at_path("walls_of", error);
    walls_share(walls, source->world.walls);
    return true;
}

void put_walls(Out *out, const Walls *walls) {
    open_list(out, "walls");
    for (uint32_t i = 0; i < wall_count(walls) && checkpoint_at(i, wall_count(walls)); i++) {
        const aoe_wall wall = wall_at(walls->index, i);
        next_entry(out, i);
        for (uint32_t corner = 0; corner < wall.count; corner++)
            (void)fprintf(out->stream, "%s%s, %s", corner ? ", " : "[",
                          exact_float(wall.corners[corner].x).text,
                          exact_float(wall.corners[corner].y).text);
        close_list(out);
    }
    close_list(out);
}
