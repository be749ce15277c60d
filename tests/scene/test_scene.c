#include "support/parse.h"

#include "scene/fields.h"

static void assert_same(Setup *a, Setup *b) {
    setup_realise(a);
    setup_realise(b);
    assert_true(worlds_equal(&a->world, &b->world) &&
                bounds_equal(a->world.bounds, b->world.bounds));
    for (FieldId id = 0; id < FIELDS; id++)
        require(field_get(&a->settings, id) == field_get(&b->settings, id), "%s",
                field_of(id)->path);
    assert_string_equal(a->settings.caption, b->settings.caption);
    assert_true(cast_equal(&a->settings.cast, &b->settings.cast));
}

static void save_and_load(const Scene *saved) {
    Bytes bytes;
    FILE *stream = open_memstream(&bytes.data, &bytes.size);
    assert_true(scene_write(stream, saved, &error));
    assert_int_equal(fclose(stream), 0);
    require(parse_bytes(bytes.data, bytes.size, true) && warnings.count == 0, "%s%s", error.text,
            warnings.text);
    free(bytes.data);
}

static void play(Setup *setup) {
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, 1, tuning_default(), setup->world.bounds));
    for (int tick = 0; tick < 35; tick++)
        assert_ok(setup_step(setup, &tracker));
    tracker_close(&tracker);
}

TEST(bundled_scenes_survive_saving_also_in_mid_play) {
    static Scene original;
    for (uint32_t i = 0; bundled_name(i); i++) {
        warnings = (Warnings){0};
        require(scene_load_bundled(i, &original, &warnings, &error) && warnings.count == 0, "%s%s",
                error.text, warnings.text);
        assert_true(original.setup.settings.title[0] && original.setup.settings.caption[0]);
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

RUN(T(bundled_scenes_survive_saving_also_in_mid_play), T(errors_give_the_place),
    T(unknown_fields_name_the_nearest))
