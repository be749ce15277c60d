/* libFuzzer targets for the CSV, cast, scene, Tiled and LDtk readers; FUZZ_READER picks one.
 * What a reader accepts must be valid, and must survive being written and read again. */
#include "lessons/lesson.h"
#include "scene/scene.h"

#include <string.h>

enum { READER_CSV, READER_CAST, READER_SCENE, READER_MAP, READER_LDTK };

static void insist(bool condition) {
    if (!condition)
        abort();
}

static void fuzz_cast(const char *text) {
    Cast cast, again;
    Error error;
    if (cast_parse(text, &cast, &error))
        insist(cast_parse(cast_text(&cast).text, &again, &error) && cast_equal(&cast, &again));
}

static void fuzz_file(Bytes *bytes, bool is_json) {
    static Scene scene, again;
    Warnings warnings = {0};
    Error error;
    if (!scene_parse(bytes, is_json, &scene, &warnings, &error))
        return;
    const World *world = &scene.setup.world;
    for (aoe_id id = 0; id < world->count; id++)
        insist(aoe_check_entity(world->entities[id]) == AOE_OK);
    if (world->count < 5000) {
        Bytes written;
        FILE *stream = open_memstream(&written.data, &written.size);
        insist(scene_write(stream, &scene, &error) && fclose(stream) == 0);
        if (!scene_parse(&written, true, &again, &warnings, &error)) {
            (void)fprintf(stderr, "%s\n", error.text);
            abort();
        }
        insist(walls_equal(again.setup.world.walls, world->walls));
        insist(again.setup.world.count == world->count && again.slides.count == scene.slides.count);
        scene_free(&again);
        free(written.data);
    }
    scene_free(&scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes bytes = {memcpy(allocate(size + 1, 1), data, size), size};
    const int reader = FUZZ_READER;
    if (reader == READER_CAST)
        fuzz_cast(bytes.data);
    else
        fuzz_file(&bytes, reader == READER_SCENE);
    free(bytes.data);
    return 0;
}
