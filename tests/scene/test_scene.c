#include "support/parse.h"

#include "modes/rts/town.h"
#include "scene/fields.h"

static void assert_same(Setup *a, Setup *b) {
    setup_realise(a);
    setup_realise(b);
    assert_true(worlds_equal(&a->world, &b->world));
    assert_true(bounds_equal(a->world.bounds, b->world.bounds));
    for (FieldId id = 0; id < FIELDS; id++)
        require(field_get(&a->settings, id) == field_get(&b->settings, id), "%s",
                field_of(id)->path);
    assert_string_equal(a->settings.words.caption, b->settings.words.caption);
    assert_true(cast_equal(&a->settings.cast, &b->settings.cast));
}

static void save_and_load(const Scene *saved) {
    Bytes bytes;
    FILE *stream = open_memstream(&bytes.data, &bytes.size);
    assert_true(scene_write(stream, saved, &error));
    assert_int_equal(fclose(stream), 0);
    require(parse_bytes(bytes.data, bytes.size, true), "%s", error.text);
    require(warnings.count == 0, "%s", warnings.text);
    free(bytes.data);
}

static void play(Setup *setup) {
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, 1, index_options_default(), setup->world.bounds));
    for (int tick = 0; tick < 35; tick++)
        assert_ok(setup_step(setup, &tracker));
    tracker_close(&tracker);
}

TEST(bundled_scenes_survive_saving_also_in_mid_play) {
    static Scene original;
    for (uint32_t i = 0; bundled_name(i); i++) {
        warnings = (Warnings){0};
        require(scene_load_bundled(i, &original, &warnings, &error), "%s", error.text);
        require(warnings.count == 0, "%s", warnings.text);
        assert_true(original.setup.settings.words.title[0]);
        assert_true(original.setup.settings.words.caption[0]);
        save_and_load(&original);
        assert_same(&original.setup, &scene.setup);
        combat_add_zone(&original.setup.settings.combat, &original.setup.world,
                        &original.setup.settings.cast);
        play(&original.setup);
        save_and_load(&original);
        play(&original.setup);
        play(&scene.setup);
        assert_same(&original.setup, &scene.setup);
        assert_int_equal(original.slides.count, scene.slides.count);
        for (uint32_t slide = 0; slide < scene.slides.count; slide++)
            assert_same(&original.slides.at[slide], &scene.slides.at[slide]);
        scene_free(&original);
    }
}

static void check_format_1(void) {
    static const struct {
        FieldId id;
        double value;
    } fields[] = {{FIELD_DISTRIBUTION, DISTRIBUTION_RING},
                  {FIELD_COUNT, 30},
                  {FIELD_SEED, 4e9},
                  {FIELD_SIZES, SIZES_MIXED},
                  {FIELD_RADIUS, 2.5},
                  {FIELD_DETECTOR, 5},
                  {FIELD_CELL, 33.5},
                  {FIELD_CAPACITY, 3},
                  {FIELD_DEPTH, 7},
                  {FIELD_MODE, MODE_PAIRS},
                  {FIELD_TILES, 20},
                  {FIELD_WORKERS, 3},
                  {FIELD_BUILDINGS, 4},
                  {FIELD_PROBE_RADIUS, 60},
                  {FIELD_DAMAGE, 0},
                  {FIELD_BARRAGE, 5},
                  {FIELD_LINGER, 1},
                  {FIELD_BUDGET, 1.5},
                  {FIELD_MOTION, MOTION_FLOCK},
                  {FIELD_PAUSED, 1},
                  {FIELD_SLOW, 1},
                  {FIELD_CAMERA_X, 5},
                  {FIELD_CAMERA_Y, -6},
                  {FIELD_ZOOM, 2},
                  {FIELD_VIEW, VIEW_COMPARE},
                  {FIELD_COMPARE, 66},
                  {FIELD_RACE, 1},
                  {FIELD_RACE_SPEED, 99},
                  {FIELD_STEPS_OF, OPERATION_BUILD},
                  {FIELD_STEP_SPEED, 2},
                  {FIELD_STOPS, 3},
                  {FIELD_CHART, CHART_BREAK_EVEN},
                  {FIELD_CHART_CASTS, 12},
                  {FIELD_CHART_MOVING, 25},
                  {FIELD_CONTROLS, 34},
                  {FIELD_PANEL, PANEL_WORLD},
                  {FIELD_STRUCTURE, 0},
                  {FIELD_WORK, 0}};
    const Settings *settings = &scene.setup.settings;
    const World *world = &scene.setup.world;
    for (uint32_t i = 0; i < COUNT_OF(fields); i++)
        require(field_get(settings, fields[i].id) == fields[i].value, "%s",
                field_of(fields[i].id)->path);
    assert_int_equal(world->count, 3);
    assert_true(world->entities[1].radius == 12.25F);
    assert_true(world->velocities[0].y == -4);
    assert_true(world->vitals[0].wounds == 40);
    assert_int_equal(world->tick, 77);
    assert_false(world->is_custom);
    assert_true(world->bounds.min_y == -50);
    assert_int_equal(settings->cast.kind, CAST_POINT_BLANK);
    assert_int_equal(settings->combat.zone_count, 2);
    assert_int_equal(settings->combat.zones[1].until, 500);
    assert_true(settings->target.y == 60);
    assert_int_equal(settings->path.count, 2);
    assert_int_equal(scene.slides.count, 3);
    assert_int_equal(scene.slide, 1);
    Setup *slides = scene.slides.at;
    assert_true(worlds_equal(&slides[0].world, world));
    assert_int_equal(slides[0].settings.view, VIEW_STEPS);
    assert_int_equal(count_buildings(&slides[2].world), 2);
    assert_int_equal(slides[2].world.count, 3);
    assert_int_equal(town_of(&slides[2].world)->missed, 2);
    setup_realise(&slides[1]);
    assert_int_equal(world_hash(&slides[1].world),
                     0xABC7F37D2AEEEAD8); /* a seed must give the same world for good */
}

TEST(a_format_1_file_opens_whole_and_saves_whole) {
    scene_free(&scene);
    warnings = (Warnings){0};
    require(scene_load(TESTS_FOLDER "/scene/format-1.json", &(ReadOptions){0}, &scene, &warnings,
                       &error),
            "%s", error.text);
    require(warnings.count == 0, "%s", warnings.text);
    check_format_1();
    save_and_load(&scene);
    check_format_1();
}

TEST(errors_give_the_place) {
    static const char *const cases[][2] = {
        {"{\"format\": 1,\n  \"detector\" \"grid\"}", "line 2, column"},
        {"{}", "format: it is missing"},
        {"{\"format\": 7, \"world\": \"round\"}", "has format 7"},
        {"[1]", "expected an object"},
        {"{\"format\":1,\"options\":{\"cell\":0}}", "options.cell: 0 is out of range"},
        {"{\"format\":1,\"options\":5}", "options: expected an object"},
        {"{\"format\":1,\"generator\":{\"count\":5000001}}",
         "generator.count: 5000001 is out of range"},
        {"{\"format\":1,\"detector\":\"oak\"}", "detector: unknown name 'oak'; choose from brute"},
        {"{\"format\":1,\"entities\":[[1,2],[1,\"2\"]]}", "entities[1][1]: expected a number"},
        {"{\"format\":1,\"entities\":[[1,2,-1]]}", "entities[0]: the radius is negative"},
        {"{\"format\":1,\"world\":[1,2,3]}", "world: expected [width, height]"},
        {"{\"format\":1,\"slides\":[{},{\"casts\":[\"cone:1\"]}]}",
         "slides[1].casts[0]: expected cone:X,Y,R"},
        {"{\"format\":1,\"mode\":\"rts\",\"rts\":{\"buildings\":[[1,1,3],[2,2,1]]}}",
         "rts.buildings[1]: another building"},
    };
    for (uint32_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], true, cases[i][1]);
}

TEST(unknown_fields_name_the_nearest) {
    const char *text = "\xEF\xBB\xBF{\"format\":1,\"detecter\":0,\"count\":5,\"options\":{\"dept\":"
                       "1},\"camra\":{}}";
    assert_true(parse_bytes(text, strlen(text), false));
    assert_contains(warnings.text, "'detecter' is ignored; the nearest is 'detector'");
    assert_contains(warnings.text, "'count' is ignored; the nearest is 'generator.count'");
    assert_contains(warnings.text, "'options.dept' is ignored; the nearest is 'options.depth'");
    assert_contains(warnings.text, "the nearest is 'camera'");
}

TEST(a_list_of_entities_stands_in_the_file_once) {
    const char *text = "{\"format\":1,\"entities\":[[11,12]],\"slides\":[{},"
                       "{\"entities\":[[21,22]]},{\"entities\":[[21,22]]},{\"generator\":{\"seed\":"
                       "9},\"entities\":[[11,12]]},"
                       "{\"generator\":{\"count\":50000},\"extra\":[[31,32]]},{\"generator\":{}}]}";
    assert_true(parse_bytes(text, strlen(text), true));
    Bytes bytes;
    FILE *stream = open_memstream(&bytes.data, &bytes.size);
    assert_true(scene_write(stream, &scene, &error));
    assert_int_equal(fclose(stream), 0);
    assert_in_range(bytes.size, 1, 2000);
    require(parse_bytes(bytes.data, bytes.size, true), "%s", error.text);
    const Setup *slides = scene.slides.at;
    assert_ptr_equal(slides[0].world.entities, scene.setup.world.entities);
    assert_ptr_equal(slides[2].world.entities, slides[1].world.entities);
    assert_ptr_equal(slides[3].world.entities, scene.setup.world.entities);
    assert_int_equal(slides[4].world.count, 50001);
    assert_true(slides[5].world.is_generated);
    free(bytes.data);
    assert_refused("{\"format\":1,\"slides\":[{\"entities_of\":1}]}", true,
                   "slides[0].entities_of: 1 is out of range");
    assert_refused("{\"format\":1,\"slides\":[{\"entities_of\":0}]}", true, "lists no entities");
}

RUN(T(a_format_1_file_opens_whole_and_saves_whole),
    T(bundled_scenes_survive_saving_also_in_mid_play), T(errors_give_the_place),
    T(unknown_fields_name_the_nearest), T(a_list_of_entities_stands_in_the_file_once))
