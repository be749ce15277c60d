#include "scene/level/level.h"

#include "scene/level/level_reading.h"

typedef struct {
    const char *name;
    bool (*has_written)(const char *path, const char *text);
    bool (*read)(LevelReading *level, const char *text, Error *error);
} MapEditor;

static const MapEditor editors[] = {{"LDtk", is_ldtk_project, read_ldtk},
                                    {"Tiled", is_tiled_map, read_tiled}};

static const MapEditor *editor_of(const char *path, const char *text) {
    for (uint32_t i = 0; i < COUNT_OF(editors); i++)
        if (editors[i].has_written(path, text))
            return &editors[i];
    return NULL;
}

bool is_map_file(const char *path, const char *text) {
    return editor_of(path, text) != NULL;
}

Label giants_text(const MapLayers *report) {
    return label("%.40s a radius over two tiles (%.40s)",
                 counted(report->giants, "entity has", "entities have").text,
                 short_number(giant_radius(report)).text);
}

Error notes_in_a_line(const MapLayers *report) {
    Error line;
    error_set(&line, "%.1000s", report->notes.text);
    for (char *at = strchr(line.text, '\n'); at; at = strchr(at, '\n'))
        *at = ' ';
    return line;
}

/* A world that is fitted round its entities keeps its margin, if that holds the whole map. */
static void fit_to_map(const LevelReading *level) {
    World *world = level->world;
    world_fit(world);
    if (!level->has_area || (world->count > 0 && box_encloses(box_of(world->bounds), level->area)))
        return;
    const bool is_empty = world->count == 0 && !world->walls;
    const Box box = is_empty ? level->area : box_union(level->area, world_extent(world));
    const aoe_point first = point_of((Vector){box.min_x, box.min_y});
    const aoe_point last = point_of((Vector){box.max_x, box.max_y});
    if (first.x < last.x && first.y < last.y)
        world->bounds = (aoe_bounds){first.x, first.y, last.x, last.y};
}

static void note_left_out(const LevelReading *level, Warnings *notes) {
    Phrases left_out = {0};
    if (level->too_large > 0)
        phrases_add(&left_out, label("%.40s with a radius over %.40s",
                                     counted(level->too_large, "entity", "entities").text,
                                     short_number(level->options->largest).text));
    if (level->texts > 0)
        phrases_add(&left_out, counted(level->texts, "text object", "text objects"));
    if (level->points > 0)
        phrases_add(&left_out,
                    counted(level->points, "wall without a size", "walls without a size"));
    if (left_out.count > 0)
        warn(notes, "Left out: %s.", phrases_text(&left_out).text);
    if (level->unused_layers.count > 0)
        warn(notes, "No walls or entities came from %s.", phrases_text(&level->unused_layers).text);
}

static void note_uses(const LevelReading *level, Warnings *notes) {
    const Phrases *marked = &level->marked_tiles;
    if (level->wall_layers.count > 0)
        warn(notes, "Walls: %s.", phrases_text(&level->wall_layers).text);
    else
        warn(notes, "Nothing became a wall.");
    if (marked->count > 0)
        warn(notes, "Marked as walls: %s%s.", marked->text,
             marked->unlisted > 0 ? " and more" : "");
    if (level->entity_layers.count > 0)
        warn(notes, "Entities: %s.", phrases_text(&level->entity_layers).text);
    note_left_out(level, notes);
}

static void finish_art(LevelReading *level, Settings *settings, Warnings *notes) {
    const Phrases *missing = &level->files.missing_images;
    Error error = {"it has more than the limit of 16,000,000 tiles, or of 200,000 different ones"};
    level->report->lacks_images = missing->count + level->files.broken_images.count > 0;
    if (missing->count > 0)
        warn(notes,
             IS_IN_BROWSER ? "To see the art, drop these here too: %s."
                           : "Images that are missing, and not drawn: %s.",
             phrases_text(missing).text);
    if (level->files.broken_images.count > 0)
        warn(notes, "Images that cannot be read: %s.",
             phrases_text(&level->files.broken_images).text);
    if (level->art.art.sprites.count == 0)
        return;
    const StoredImage *image = level->art.is_too_large ? NULL : store_art(&level->art.art, &error);
    if (image)
        memcpy(settings->backdrop, image->address, sizeof image->address);
    else
        warn(notes, "The art is not drawn: %.200s.", error.text);
}

bool map_read(const char *text, const char *path, const MapLayers *options, Setup *setup,
              MapLayers *report, Error *error) {
    const MapEditor *editor = editor_of(path, text);
    *report = (MapLayers){
        .has_largest = options->has_largest, .largest = options->largest, .editor = editor->name};
    memcpy(report->names, options->names, sizeof report->names);
    LevelReading level = {
        .path = path,
        .options = options,
        .files = {.report = report, .by_path = json_object(), .images = json_object()},
        .world = &setup->world,
        .art = {.numbers = json_object()},
        .report = report};
    const bool is_read = editor->read(&level, text, error) &&
                         check_names(options, text_of(&level.names), text_of(&level.marks), error);
    if (is_read) {
        draft_finish(&level.walls, &setup->world.walls);
        fit_to_map(&level);
        note_uses(&level, &report->notes);
        finish_art(&level, &setup->settings, &report->notes);
        setup->settings.map = path_info(path).kind == PATH_FILE ? map_link_of(path, report) : NULL;
    }
    json_decref(level.files.by_path);
    json_decref(level.files.images);
    json_decref(level.art.numbers);
    art_free(&level.art.art);
    draft_free(&level.walls);
    free(level.names.at);
    free(level.marks.at);
    return is_read;
}
