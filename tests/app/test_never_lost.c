/* Two windows edit one talk while its file is changed, deleted and refused room, and while they are
 * killed. After every step each window's newest state must be in some file on the disk. */
#include "support/apps.h"

#include "app/state/question.h"
#include "world/random.h"

#include <signal.h>
#include <sys/resource.h>

enum { WINDOWS = 2, STEPS = 70 };

typedef LIST(uint64_t) States;

typedef struct {
    App *windows[WINDOWS];
    States seen[WINDOWS]; /* all that each window has shown */
    States owed;          /* work that has left the screen unsaved */
    bool is_disk_full;
    uint32_t seed, draws, serial;
} Model;

static uint32_t below(Model *model, uint32_t end) {
    return (uint32_t)(scramble((uint64_t)model->seed << 32 | ++model->draws) % end);
}

static bool has(const States *states, uint64_t state) {
    for (uint32_t i = 0; i < states->count; i++)
        if (states->at[i] == state)
            return true;
    return false;
}

static void drop(States *states, uint64_t state) {
    for (uint32_t i = states->count; i-- > 0;)
        if (states->at[i] == state)
            LIST_REMOVE(*states, i);
}

/* A state is known by its text in a file, without the slide that it opens on. */
static uint64_t state_of_scene(Scene scene) {
    Bytes text = {0};
    FILE *stream = open_memstream(&text.data, &text.size);
    scene.is_snapshot = false;
    scene.edited_slide = 0;
    assert_true(scene_write(stream, &scene, &(Error){0}));
    assert_int_equal(fclose(stream), 0);
    const uint64_t state = digest_of(&text);
    free(text.data);
    scene_free(&scene);
    return state;
}

static uint64_t state_of(const App *app) {
    return state_of_scene(scene_of_document(&app->editor.document));
}

/* 0 if it cannot be read. */
static uint64_t state_in(const char *path) {
    Scene scene;
    if (!scene_load(path, &(ReadOptions){0}, &scene, &(Warnings){0}, &(Error){0}))
        return 0;
    return state_of_scene(scene);
}

static bool add_state(void *states, const char *name) {
    require(!has_extension(name, "tmp"), "%s is left", name);
    if (has_extension(name, "json"))
        LIST_PUSH(*(States *)states, state_in(name));
    return true;
}

static void limit_files(bool is_full) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void write_talk(Model *model, const char *path) {
    limit_files(false);
    write_text(path, label("{\"format\": 1, \"generator\": {\"count\": 20}, \"slides\": "
                           "[{\"title\": \"%u\"}, {\"title\": \"second\"}]}",
                           1000 + model->serial++)
                         .text);
    limit_files(model->is_disk_full);
}

static App *open_window(void) {
    App *app = app_for("talk.json");
    backups_use_folder(&app->disk.backups, "./");
    backups_offer_next(&app->disk.backups, editor_file(&app->editor));
    editor_set_presenting(&app->editor, false);
    return app;
}

static void owe_if_unsaved(Model *model, const App *app) {
    if (state_of(app) != state_in(editor_file(&app->editor)->path))
        LIST_PUSH(model->owed, state_of(app));
}

static void edit(Model *model, App *app) {
    editor_set_presenting(&app->editor, false);
    switch (below(model, 6)) {
    case 0:
        set(app, FIELD_MODE, below(model, MODES));
        break;
    case 1:
        act(app, ACTION_SET_TOOL, TOOL_ADD);
        click(app, (float)below(model, 1000), (float)below(model, 700));
        break;
    case 2:
        act(app, app->editor.document.slide_count > 2 ? ACTION_DELETE_SLIDE : ACTION_ADD_SLIDE, 0);
        break;
    case 3:
        act(app, ACTION_SLIDE, 1 + below(model, 2));
        break;
    default:
        set(app, FIELD_SEED, model->serial++);
    }
}

static void answer(Model *model, App *app) {
    const bool is_yes = below(model, 3) > 0;
    const QuestionKind kind = question_of(&app->disk, &app->editor).kind;
    if (kind == QUESTION_RESTORE && !is_yes)
        drop(&model->owed, state_in(label("unsaved-%u.json", app->disk.backups.offer.slot).text));
    if (kind == QUESTION_NONE || (kind == QUESTION_CONFLICT && !is_yes))
        return;
    if (is_yes)
        owe_if_unsaved(model, app);
    act(app, ACTION_ANSWER, is_yes);
}

/* A save may replace only what this window has shown. */
static void save(Model *model, uint32_t window) {
    const uint64_t before = state_in("talk.json");
    act(model->windows[window], ACTION_SAVE, 0);
    if (before != 0 && state_in("talk.json") != before)
        assert_true(has(&model->seen[window], before));
}

static void end_window(Model *model, uint32_t window, bool is_killed) {
    App *app = model->windows[window];
    if (is_killed && model->is_disk_full)
        return;
    if (!is_killed)
        act(app, ACTION_QUIT, 0);
    if (!is_killed && !app->window.wants_quit) {
        assert_true(model->is_disk_full);
        assert_int_equal(question_of(&app->disk, &app->editor).kind, QUESTION_QUIT);
        act(app, ACTION_CLOSE, 0);
        return;
    }
    owe_if_unsaved(model, app);
    if (is_killed) {
        disk_free(&app->disk);
        app->disk = (Disk){0};
    }
    app_destroy(app);
    if (state_in("talk.json") == 0)
        write_talk(model, "talk.json");
    model->windows[window] = open_window();
    model->seen[window].count = 0;
}

static void change_outside(Model *model, const App *app) {
    const Backups *backups = &app->disk.backups;
    switch (below(model, 5)) {
    case 0:
        (void)remove("talk.json");
        break;
    case 1:
        limit_files(false);
        write_text("talk.json", "{\"format\": 1, \"sli");
        break;
    case 2:
        if (backups->kept.count > 0)
            (void)remove(label("unsaved-%u.json", backups->kept.at[0].slot).text);
        break;
    default:
        write_talk(model, "talk.json");
    }
}

static void take_step(Model *model) {
    const uint32_t window = below(model, WINDOWS);
    App *app = model->windows[window];
    const uint32_t choice = below(model, 20);
    if (choice < 7) {
        edit(model, app);
    } else if (choice < 10) {
        act(app, ACTION_UNDO, choice == 9 ? 1 : -1);
    } else if (choice < 12) {
        save(model, window);
    } else if (choice < 14) {
        change_outside(model, app);
    } else if (choice < 16) {
        answer(model, app);
    } else if (choice < 18) {
        end_window(model, window, choice == 16);
    } else if (choice == 18) {
        owe_if_unsaved(model, app);
        command(app, (Command){.action = ACTION_OPEN_PATH, .text = "other.json"});
    } else {
        model->is_disk_full = !model->is_disk_full;
    }
    limit_files(model->is_disk_full);
}

static void check(Model *model, uint32_t step) {
    States on_disk = {0};
    assert_true(folder_list(".", add_state, &on_disk));
    bool has_warned = false;
    for (uint32_t window = 0; window < WINDOWS; window++) {
        const App *app = model->windows[window];
        const bool warns = model->is_disk_full && app->disk.backups.is_failing;
        require(warns || has(&on_disk, state_of(app)), "seed %u, step %u: window %u's work is lost",
                model->seed, step, window);
        has_warned |= warns;
        drop(&model->owed, state_of(app));
        LIST_PUSH(model->seen[window], state_of(app));
    }
    for (uint32_t i = 0; i < model->owed.count; i++)
        require(has_warned || has(&on_disk, model->owed.at[i]),
                "seed %u, step %u: earlier work is lost", model->seed, step);
    free(on_disk.at);
}

static void run_model(uint32_t seed) {
    enter_folder();
    Model model = {.seed = seed};
    write_talk(&model, "talk.json");
    write_talk(&model, "other.json");
    for (uint32_t window = 0; window < WINDOWS; window++)
        model.windows[window] = open_window();
    for (uint32_t step = 0; step < STEPS; step++) {
        check(&model, step);
        take_step(&model);
        for (uint32_t tick = 0; tick < 5 * WINDOWS; tick++) {
            App *app = model.windows[tick % WINDOWS];
            disk_update(&app->disk, &app->editor, 1, &(Message){0});
            app_advance(app, 0, 0);
        }
    }
    limit_files(false);
    for (uint32_t window = 0; window < WINDOWS; window++) {
        app_destroy(model.windows[window]);
        free(model.seen[window].at);
    }
    free(model.owed.at);
    leave_folder();
}

TEST(the_newest_state_can_always_be_recovered) {
    (void)signal(SIGXFSZ, SIG_IGN);
    for (uint32_t seed = 1; seed <= seed_count(10); seed++)
        run_model(seed);
}

RUN(T(the_newest_state_can_always_be_recovered))
