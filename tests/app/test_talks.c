/* Random talks are played with, edited, undone, saved and reopened, beside a plain model. */
#include "modes/rts/town.h"
#include "support/apps.h"

enum { MOST_PAGES = 16, STEPS = 60, BYTES_A_PAGE = 900, BYTES_AN_ENTITY = 100 };

/* What a page means. */
typedef struct {
    Settings settings;
    uint64_t entities;
    uint32_t count, buildings;
    bool is_listed;
} Meaning;

typedef struct {
    Meaning pages[MOST_PAGES];
    uint32_t slides;
} Model;

static Random dice;
static Model models[STEPS + 1]; /* the edits so far */
static uint32_t now, latest, seed;

static uint32_t roll(uint32_t sides) {
    return random_below(&dice, sides);
}

static Meaning meaning_of(const Setup *stored) {
    Setup setup = setup_stored(stored);
    setup_realise(&setup);
    const Meaning meaning = {setup.settings, world_hash(&setup.world), setup.world.count,
                             count_buildings(&setup.world), !stored->world.is_generated};
    setup_free(&setup);
    return meaning;
}

static bool mean_the_same(const Meaning *a, const Meaning *b) {
    return settings_equal(&a->settings, &b->settings) && a->entities == b->entities &&
           a->buildings == b->buildings;
}

static const char *difference(const Meaning *a, const Meaning *b) {
    for (FieldId id = 0; id < FIELDS; id++)
        if (field_get(&a->settings, id) != field_get(&b->settings, id))
            return field_of(id)->path;
    if (!same_casts(&a->settings, &b->settings))
        return "casts";
    return a->entities != b->entities ? "entities" : "its words, bounds or path";
}

static void put_fields(FILE *stream, uint32_t page) {
    static const char *const choices[] = {
        "\"detector\":\"grid\"",
        "\"options\":{\"cell\":20}",
        "\"motion\":\"wander\"",
        "\"view\":\"steps\"",
        "\"casts\":[\"cone:5,5,90,0,40\",\"donut:300,300,50,90\"]",
        "\"path\":[[1,2],[300,400]]",
        "\"caption\":\"\\u03a9 \\\"{hits}\\\"\"",
        "\"linger\":true",
        "\"panel\":\"casts\""};
    (void)fprintf(stream, "\"title\":\"Page %u\"", page);
    for (uint32_t i = 0; i < COUNT_OF(choices); i++)
        if (roll(4) == 0)
            (void)fprintf(stream, ",%s", choices[i]);
    const uint32_t kind = page == 0 ? roll(3) : roll(7);
    if (kind == 0)
        (void)fprintf(stream, ",\"generator\":{\"count\":%u,\"distribution\":\"%s\"}", roll(60),
                      distribution_name(roll(DISTRIBUTIONS)));
    if (kind == 1) {
        (void)fprintf(stream, ",\"generator\":{\"count\":9}%s,\"entities\":[[1,2]",
                      roll(2) ? ",\"world\":[1200,800]" : "");
        for (uint32_t i = 0; i < 300; i++)
            (void)fprintf(stream, ",[%u,%u,%u]", roll(1200), roll(800), roll(9));
        (void)fputs("]", stream);
    }
    if (kind == 2)
        (void)fprintf(stream, ",\"generator\":{\"count\":40},\"extra\":[[%u,7,30]]", roll(99));
    if (kind == 3)
        (void)fputs(",\"mode\":\"rts\",\"rts\":{\"workers\":3,\"buildings\":5}", stream);
}

static void make_talk(void) {
    FILE *stream = fopen("talk.json", "w");
    require(stream, "cannot write");
    (void)fputs("{\"format\":1,", stream);
    put_fields(stream, 0);
    for (uint32_t slide = 1, count = 1 + roll(6); slide <= count; slide++) {
        (void)fputs(slide == 1 ? ",\"slides\":[{" : "},{", stream);
        put_fields(stream, slide);
    }
    assert_true(fputs("}]}", stream) >= 0);
    assert_true(fclose(stream) == 0);
}

static void read_model(Model *model) {
    static Scene scene;
    Warnings warnings = {0};
    Error error;
    require(scene_load("talk.json", &(ReadOptions){0}, &scene, &warnings, &error) &&
                warnings.count == 0,
            "seed %u: %s%s", seed, error.text, warnings.text);
    model->slides = scene.slides.count;
    model->pages[0] = meaning_of(&scene.setup);
    for (uint32_t i = 0; i < scene.slides.count; i++)
        model->pages[i + 1] = meaning_of(&scene.slides.at[i]);
    assert_false(scene.is_snapshot);
    scene_free(&scene);
}

static void save_and_check(App *app) {
    static Model stored;
    const Model *model = &models[now];
    act(app, ACTION_SAVE, 0);
    read_model(&stored);
    assert_int_equal(stored.slides, model->slides);
    uint64_t allowed = 0;
    for (uint32_t page = 0; page <= model->slides; page++) {
        const Meaning *meaning = &model->pages[page];
        require(mean_the_same(&stored.pages[page], meaning), "seed %u: page %u differs in %s", seed,
                page, difference(&stored.pages[page], meaning));
        bool is_new_list = meaning->is_listed;
        for (uint32_t earlier = 0; earlier < page; earlier++)
            is_new_list &= !model->pages[earlier].is_listed ||
                           model->pages[earlier].entities != meaning->entities ||
                           meaning->buildings > 0;
        allowed += BYTES_A_PAGE +
                   (is_new_list ? (meaning->count + meaning->buildings) * BYTES_AN_ENTITY : 0);
    }
    assert_in_range(path_info("talk.json").size, 1, allowed);
}

static void change_something(App *app) {
    static const ActionId keys[] = {ACTION_SEED,      ACTION_DISTRIBUTION, ACTION_SHAPE,
                                    ACTION_MOTION,    ACTION_VIEW,         ACTION_MODE,
                                    ACTION_STRUCTURE, ACTION_ZOOM_STEP,    ACTION_DAMAGE};
    const uint32_t kind = roll(6);
    if (kind == 0)
        set(app, FIELD_DETECTOR, roll(detector_count_2d()));
    else if (kind == 1)
        set(app, FIELD_COUNT, roll(80));
    else if (kind < 4)
        act(app, keys[roll(COUNT_OF(keys))], 1);
    else
        click(app, (float)roll(1200), (float)roll(800));
}

static Model *new_edit(void) {
    models[now + 1] = models[now];
    latest = ++now;
    return &models[now];
}

/* An edit stores the settings on screen, and the entities only if it changed them. */
static void edit(App *app) {
    const uint32_t slide = app->editor.live.slide;
    const uint32_t edition = world_of(app)->edition;
    change_something(app);
    Meaning after = meaning_of(app_setup(app));
    const Meaning *before = &models[now].pages[slide];
    if (world_of(app)->edition == edition) {
        after = *before;
        after.settings = *settings_of(app);
    }
    if (!mean_the_same(&after, before) || after.is_listed != before->is_listed)
        new_edit()->pages[slide] = after;
}

static void add_slide(App *app) {
    const uint32_t slide = app->editor.live.slide;
    act(app, ACTION_ADD_SLIDE, 0);
    Model *model = new_edit();
    memmove(&model->pages[slide + 1], &model->pages[slide],
            (++model->slides - slide) * sizeof(Meaning));
}

static void take_a_turn(App *app) {
    const bool is_presenting = app->editor.live.is_presenting;
    const uint32_t kind = roll(16);
    if (kind < 5 && is_presenting) {
        change_something(app);
    } else if (kind < 5) {
        edit(app);
    } else if (kind < 7) {
        act(app, ACTION_SLIDE, 1 + roll(models[now].slides));
    } else if (kind == 7) {
        act(app, is_presenting ? ACTION_CLOSE : ACTION_PRESENT, 0);
    } else if (kind == 8) {
        pass(app, 0.05);
    } else if (kind == 9) {
        act(app, ACTION_SET_TOOL, roll(2) ? TOOL_ADD : TOOL_CAST);
    } else if (kind == 10) {
        save_and_check(app);
    } else if (is_presenting) {
        act(app, roll(2) ? ACTION_PAGE : ACTION_CLOSE, 1);
    } else if (kind < 13) {
        act(app, ACTION_UNDO, -1);
        now -= now > 0;
    } else if (kind == 13) {
        act(app, ACTION_UNDO, 1);
        now += now < latest;
    } else if (models[now].slides + 1 < MOST_PAGES) {
        add_slide(app);
    }
}

TEST(what_was_edited_is_stored_and_nothing_else) {
    const char *seeds = getenv("AOE_SEEDS");
    enter_folder();
    for (seed = 0; seed < (seeds ? strtoul(seeds, NULL, 10) : 60); seed++) {
        dice = random_stream(seed, FOR_PLACES, 0);
        make_talk();
        for (uint32_t sitting = 0; sitting < 2; sitting++) {
            now = latest = 0;
            read_model(&models[0]);
            App *app = app_for("talk.json");
            for (uint32_t step = 0; step < STEPS; step++)
                take_a_turn(app);
            save_and_check(app);
            app_destroy(app);
        }
    }
    leave_folder();
}

RUN(T(what_was_edited_is_stored_and_nothing_else))
