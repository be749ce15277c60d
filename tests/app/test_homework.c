/* Homework by attempts. An App is a tab, and a folder for its backups is a browser. */
#include "app/screens/task/homework/hand_in_file.h"
#include "app/screens/task/homework/homework_store.h"
#include "app/shell/tab.h"
#include "support/solving.h"

#define FAULTS TESTS_FOLDER "/faults/homework/"

static App *page_in(const char *browser, const char *talk) {
    App *app = app_for(talk);
    app->window.is_live = true;
    app->editor.locks_first = true;
    app->editor.is_for_students = true;
    backups_use_folder(&app->disk.backups, browser);
    homework_begin(homework_of(&app->slide), &app->editor.document, &(Student){""});
    pass(app, 0);
    return app;
}

static void type_name(App *app, const char *name) {
    command(app, do_with_text(ACTION_TYPE, name));
    act(app, ACTION_GIVE_NAME, 0);
}

static App *doing_homework(const char *talk, const char *name) {
    App *app = page_in("./", talk);
    type_name(app, name);
    draw(app);
    return app;
}

static uint64_t world_on_screen(const App *app) {
    return world_hash(&exercise_of(&app->slide)->task->setup.world);
}

static double points_of(const App *app) {
    return homework_of(&app->slide)->marks.total;
}

static void look_at_store(App *app) {
    (void)homework_sync(homework_of(&app->slide), &app->disk.backups, &(Message){0});
    pass(app, 0);
}

/* A wrong answer differs from the right one in its first option. */
static void answer_step(App *app, bool is_right_one) {
    const TaskStep *step = step_on_screen(exercise_of(&app->slide));
    Picks picks = step->answer;
    if (!is_right_one && step->is_single)
        picks = pick_of(lowest_pick(step->options & ~step->answer));
    else if (!is_right_one)
        picks ^= pick_of(lowest_pick(step->options));
    for (Picks rest = picks ^ exercise_of(&app->slide)->picks; rest; rest &= rest - 1)
        if (!step->is_single || has_pick(picks, lowest_pick(rest)))
            act(app, ACTION_TASK_PICK, lowest_pick(rest));
    if (!picks && !exercise_of(&app->slide)->picks_none)
        act(app, ACTION_TASK_NONE, 0);
    act(app, ACTION_TASK_ANSWER, 0);
}

static void submit(App *app, bool is_right_one) {
    while (is_open_for_moves(exercise_of(&app->slide)))
        answer_step(app, is_right_one);
}

static void save_as(const App *app, const char *path) {
    char *text = hand_in_text(&homework_of(&app->slide)->hand_in);
    write_text(path, text);
    free(text);
}

static bool shows(App *app, const char *words) {
    draw(app);
    return canvas_says(&canvas, words);
}

TEST(each_attempt_has_a_fresh_world_and_the_best_counts) {
    enter_folder();
    App *app = doing_homework("exercises", "Ada");
    const uint64_t first = world_on_screen(app);
    act(app, ACTION_OTHER_WORLD, 0);
    act(app, ACTION_TASK_WATCH, 0);
    assert_int_equal(world_on_screen(app), first);
    submit(app, false);
    assert_true(shows(app, exercise_of(&app->slide)->mistake.heading.text));
    assert_true(shows(app, "1: 0/1"));
    key(app, 'r');
    assert_int_not_equal(world_on_screen(app), first);
    solve_by_mouse(app);
    act(app, ACTION_OTHER_WORLD, 0);
    submit(app, false);
    assert_true(shows(app, "Ada: 1 of 8 submitted, 1 of 12 points"));
    assert_int_equal(homework_of(&app->slide)->marks.attempts, 3);
    app_destroy(app);
    leave_folder();
}

TEST(a_double_click_and_watching_lead_back_to_the_explanation) {
    enter_folder();
    App *app = doing_homework("exercises", "Ada");
    act(app, ACTION_SLIDE, 2);
    submit(app, false);
    app->window.pointer.clicks = 2;
    act(app, ACTION_TASK_REVIEW, 0);
    act(app, ACTION_TASK_WATCH, 0);
    assert_contains(tab_view(app).text, "slide=2&");
    act(app, ACTION_PRACTISE, 0);
    assert_int_equal(app->editor.live.slide, 2);
    assert_string_not_equal(exercise_of(&app->slide)->mistake.heading.text, "");
    app_destroy(app);
    leave_folder();
}

TEST(no_file_and_no_other_tab_leads_back_to_a_world_whose_answer_was_seen) {
    enter_folder();
    App *app = doing_homework("exercises", "Ada");
    submit(app, true);
    act(app, ACTION_SLIDE, 4);
    answer_step(app, false);
    const uint64_t seen = world_on_screen(app);
    save_as(app, "early.handin");
    App *tab = doing_homework("exercises", "Ada");
    act(tab, ACTION_SLIDE, 4);
    assert_int_equal(world_on_screen(tab), seen);
    submit(app, false);
    look_at_store(tab);
    assert_false(is_open_for_moves(exercise_of(&tab->slide)));

    App *fresh_profile = page_in("", "exercises");
    command(fresh_profile, do_with_text(ACTION_OPEN_PATH, "early.handin"));
    act(fresh_profile, ACTION_SLIDE, 4);
    assert_true(points_of(fresh_profile) == 1);
    assert_int_not_equal(world_on_screen(fresh_profile), seen);
    app_destroy(fresh_profile);
    app_destroy(tab);
    app_destroy(app);
    leave_folder();
}

TEST(the_page_asks_for_the_name_first_and_takes_typing_at_once) {
    enter_folder();
    write_text("talk.json",
               "{\"format\": 2, \"slides\": [{\"title\": \"Week 1\", \"view\": \"text\"},"
               "{\"detector\": \"brute\", \"task\": {\"kind\": \"hit\"}}]}");
    App *app = page_in("./", "talk.json");
    assert_true(shows(app, "Who are you?"));
    key(app, 'q');
    key(app, SDLK_F2);
    assert_true(shows(app, "Type your name"));
    key(app, SDLK_ESCAPE);
    key(app, SDLK_ESCAPE);
    assert_int_equal(typed_subject(&app->window), TYPING_FORM);
    type_name(app, "Émilie");
    key(app, SDLK_PAGEDOWN);
    key(app, 'q');
    assert_false(holds_pen(&app->window));
    submit(app, true);
    act(app, ACTION_HAND_IN, 0);
    assert_int_equal(path_info("Émilie - Week 1.handin").kind, PATH_FILE);

    act(app, ACTION_ASK_NAME, 0);
    type_name(app, "Grace");
    assert_true(points_of(app) == 0);
    App *next = page_in("./", "talk.json");
    assert_false(shows(next, "Grace"));
    type_name(next, " E\u0301MILIE ");
    assert_true(points_of(next) == 1);
    app_destroy(next);
    app_destroy(app);

    app = page_in("./", "lecture");
    assert_false(shows(app, "Who are you?"));
    app_destroy(app);
    leave_folder();
}

TEST(the_page_says_whether_the_last_hand_in_holds_everything) {
    enter_folder();
    App *app = doing_homework("exercises", "Ada");
    submit(app, true);
    assert_true(shows(app, "not handed in yet"));
    act(app, ACTION_HAND_IN, 0);
    assert_true(shows(app, "holds all of your work"));
    app_destroy(app);
    app = doing_homework("exercises", "ada");
    assert_true(shows(app, "holds all of your work"));
    act(app, ACTION_SLIDE, 2);
    submit(app, false);
    command(app, do_with_text(ACTION_OPEN_PATH, "Ada - Homework 1.handin"));
    assert_true(shows(app, "2 of 8 submitted"));
    assert_true(shows(app, "not handed in yet"));
    app_destroy(app);
    leave_folder();
}

TEST(no_second_press_and_no_held_key_submits_an_empty_step) {
    static const char *const talks[] = {"exercises", "exercises-2"};
    const SDL_Event held = {.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.sym = SDLK_RETURN}};
    enter_folder();
    for (uint32_t talk = 0; talk < COUNT_OF(talks); talk++) {
        App *app = doing_homework(talks[talk], "Grace");
        const Exercise *exercise = exercise_of(&app->slide);
        for (uint32_t slide = 1; slide <= app->editor.document.slide_count; slide++) {
            act(app, ACTION_SLIDE, slide);
            for (uint32_t step = 0; is_open_for_moves(exercise); step++) {
                act(app, ACTION_TASK_ANSWER, 0);
                assert_int_equal(exercise->moves.answered, step);
                if (exercise->task->puzzle)
                    solve_by_mouse(app);
                else
                    answer_step(app, true);
                input_handle(app, &held, "", 1);
                assert_int_equal(app->editor.live.slide, slide);
            }
        }
        assert_true(points_of(app) == homework_of(&app->slide)->marks.out_of);
        app_destroy(app);
    }
    leave_folder();
}

TEST(picks_and_pieces_stay_over_a_turn_of_the_page_and_a_reload) {
    enter_folder();
    App *app = doing_homework("exercises", "Ada");
    act(app, ACTION_TASK_PICK, 3);
    act(app, ACTION_SLIDE, 8);
    draw(app);
    drag(app, piece_at(exercise_of(&app->slide)->task, 0), (aoe_point){500, 400});
    const uint64_t moved = world_on_screen(app);
    for (uint32_t load = 0; load < 2; load++) {
        act(app, ACTION_SLIDE, 1);
        assert_int_equal(exercise_of(&app->slide)->picks, pick_of(3));
        act(app, ACTION_SLIDE, 8);
        assert_int_equal(world_on_screen(app), moved);
        app_destroy(app);
        app = doing_homework("exercises", "Ada");
    }
    app_destroy(app);
    leave_folder();
}

static double points_in(const char *talk) {
    App *app = doing_homework(talk, "Ada");
    const double points = points_of(app);
    app_destroy(app);
    return points;
}

TEST(progress_follows_its_talk_through_changes_and_stays_out_of_another) {
    enter_folder();
    App *app = doing_homework(FAULTS "week1.json", "Ada");
    submit(app, true);
    save_as(app, "week1.handin");
    app_destroy(app);
    assert_true(points_in(FAULTS "week2.json") == 0);
    assert_true(points_in(FAULTS "week1-reordered.json") == 1);
    write_text("mended.json",
               "{\"format\": 2, \"title\": \"week1r\", \"slides\": ["
               "{\"detector\": \"brute\", \"task\": {\"kind\": \"hit\", \"points\": 5}},"
               "{\"detector\": \"grid\", \"task\": {\"kind\": \"compared\"}},"
               "{\"detector\": \"bvh\", \"task\": {\"kind\": \"nearest\"}}]}");
    assert_true(points_in("mended.json") == 5);
    app = doing_homework(FAULTS "week2.json", "Ada");
    command(app, do_with_text(ACTION_OPEN_PATH, "week1.handin"));
    assert_contains(app->window.notice.message.words.text, "another talk, \"week1\"");
    app_destroy(app);
    leave_folder();
}

TEST(a_listed_world_gives_no_feedback_and_its_latest_answer_counts) {
    enter_folder();
    App *app = doing_homework(TESTS_FOLDER "/faults/figures.json", "Ada");
    act(app, ACTION_SLIDE, 2);
    submit(app, true);
    act(app, ACTION_TASK_WATCH, 0);
    act(app, ACTION_TASK_REVIEW, 0);
    assert_true(shows(app, "0 of 1 points, 1 hidden."));
    assert_false(shows(app, "Right"));
    assert_false(shows(app, "B and C"));
    assert_true(points_of(app) == 1);
    act(app, ACTION_OTHER_WORLD, 0);
    submit(app, false);
    assert_string_equal(exercise_of(&app->slide)->mistake.heading.text, "");
    assert_true(points_of(app) == 0);
    save_as(app, "Ada.handin");
    app_destroy(app);

    app = app_with_folder(TESTS_FOLDER "/faults/figures.json");
    command(app, do_with_text(ACTION_OPEN_PATH, "Ada.handin"));
    act(app, ACTION_SLIDE, 2);
    assert_true(shows(app, "Not A"));
    app_destroy(app);
    leave_folder();
}

TEST(a_radius_makes_another_task) {
    enter_folder();
    App *app = doing_homework(FAULTS "listed/out.json", "Ada");
    submit(app, true);
    save_as(app, "Ada.handin");
    app_destroy(app);
    app = app_with_folder(FAULTS "listed/edited.json");
    command(app, do_with_text(ACTION_OPEN_PATH, "Ada.handin"));
    assert_contains(app->window.notice.message.words.text, "tasks have been changed");
    app_destroy(app);
    leave_folder();
}

TEST(work_of_format_1_goes_on_in_its_own_worlds) {
    enter_folder();
    App *app = doing_homework(TESTS_FOLDER "/scene/homework/talk.json", "lovelace, ADA");
    command(app,
            do_with_text(ACTION_OPEN_PATH, TESTS_FOLDER "/scene/homework/Ada Lovelace.handin"));
    assert_true(points_of(app) == 3.5);
    save_as(app, "again.handin");
    app_destroy(app);
    app = page_in("", TESTS_FOLDER "/scene/homework/talk.json");
    command(app, do_with_text(ACTION_OPEN_PATH, "again.handin"));
    assert_true(points_of(app) == 3.5);
    act(app, ACTION_SLIDE, homework_of(&app->slide)->tasks.at[2].slide);
    act(app, ACTION_OTHER_WORLD, 0);
    submit(app, true);
    assert_true(points_of(app) == 4);
    app_destroy(app);
    leave_folder();
}

static bool tasks_differ(const App *app) {
    return check_tasks_differ(&app->editor.document, &(Error){0});
}

TEST(the_editor_never_makes_two_tasks_alike) {
    App *app = app_for(FAULTS "week1.json");
    editor_set_presenting(&app->editor, false);
    act(app, ACTION_ADD_SLIDE, 0);
    assert_int_equal(app->editor.document.slide_count, 4);
    assert_true(tasks_differ(app));
    set(app, FIELD_SEED, 1);
    assert_true(tasks_differ(app));
    command(app, do_with_text(ACTION_PASTE_SLIDE,
                              "{\"format\": 2, \"slides\": ["
                              "{\"detector\": \"grid\", \"task\": {\"kind\": \"compared\"}},"
                              "{\"detector\": \"grid\", \"task\": {\"kind\": \"compared\"}}]}"));
    assert_int_equal(app->editor.document.slide_count, 6);
    assert_true(tasks_differ(app));
    assert_int_equal(document_page(&app->editor.document, 5)->settings.generator.seed, 1);
    app_destroy(app);

    app = app_for(FAULTS "twins/out.json");
    editor_set_presenting(&app->editor, false);
    set(app, FIELD_POINTS, 3);
    act(app, ACTION_DELETE_SLIDE, 0);
    act(app, ACTION_UNDO, -1);
    assert_false(tasks_differ(app));
    app_destroy(app);
}

/* ---- No order of events lowers a mark ---- */

enum { TABS = 3, BROWSERS = 2, TASKS = 4, ORDERS = 3, FILES = 4, EVENTS = 60 };

/* Each task is worth its number, by which it is known in any order. */
static void write_talk(const char *path, uint32_t spec) {
    static const char *const tasks[TASKS][2] = {
        {"brute", "hit"}, {"grid", "search"}, {"kdtree", "nearest"}, {"sweep", "build"}};
    FILE *stream = fopen(path, "wb");
    (void)fprintf(stream, "{\"format\": 2, \"title\": \"Version %u\", \"slides\": [", spec);
    for (uint32_t i = 0; i < TASKS; i++) {
        const uint32_t task = (i + spec) % TASKS;
        (void)fprintf(stream,
                      "%s{\"detector\": \"%s\", \"task\": {\"kind\": \"%s\", \"points\": %u}}",
                      i > 0 ? "," : "", tasks[task][0], tasks[task][1], task + 1);
    }
    (void)fputs("]}", stream);
    assert_int_equal(fclose(stream), 0);
}

typedef struct {
    double of[TASKS];
} Shares;

static Shares shares_in(const App *app) {
    const Homework *homework = homework_of(&app->slide);
    Shares shares;
    for (uint32_t i = 0; i < TASKS; i++)
        shares.of[homework->tasks.at[i].spec.choice.points - 1] = homework->marks.of[i].share;
    return shares;
}

static void raise_to(Shares *shares, Shares other) {
    for (uint32_t i = 0; i < TASKS; i++)
        shares->of[i] = fmax(shares->of[i], other.of[i]);
}

static App *open_tab(uint32_t tab, Random *random) {
    static const char *const names[] = {"Ada Lovelace", "ada  lovelace", "Lovelace, Ada"};
    App *app = page_in(label("browser-%u/", tab % BROWSERS).text,
                       label("talk-%u.json", random_below(random, ORDERS)).text);
    type_name(app, names[random_below(random, COUNT_OF(names))]);
    return app;
}

/* `earned` is worked out apart from the homework: from each finished task on screen, and from what
 * each file held when it was saved. */
static void take_turn(App **app, uint32_t tab, Random *random, Shares *earned, Shares *files) {
    const Exercise *exercise = exercise_of(&(*app)->slide);
    const uint32_t file = random_below(random, FILES);
    const Label path = label("%u.handin", file);
    switch (random_below(random, 10)) {
    case 0:
        app_destroy(*app);
        *app = open_tab(tab, random);
        break;
    case 1:
        save_as(*app, path.text);
        files[file] = shares_in(*app);
        break;
    case 2:
        command(*app, do_with_text(ACTION_OPEN_PATH, path.text));
        raise_to(earned, files[file]);
        break;
    case 3:
    case 4:
        act(*app, ACTION_SLIDE, 1 + random_below(random, TASKS));
        break;
    default:
        act(*app, ACTION_OTHER_WORLD, 0);
        for (uint32_t steps = 1 + random_below(random, 4); steps > 0; steps--)
            if (is_open_for_moves(exercise))
                answer_step(*app, random_below(random, 2));
        double *share = &earned->of[settings_of(*app)->task.points - 1];
        *share = fmax(*share, exercise->share);
    }
}

static bool remove_from_folder(void *folder, const char *name) {
    (void)path_remove(path_join(folder, name).text);
    return true;
}

static void play(uint32_t seed) {
    Random random = {seed};
    App *tabs[TABS];
    Shares earned[BROWSERS] = {0};
    Shares files[FILES] = {0};
    for (uint32_t spec = 0; spec < ORDERS; spec++)
        write_talk(label("talk-%u.json", spec).text, spec);
    for (uint32_t browser = 0; browser < BROWSERS; browser++)
        assert_true(folder_make(label("browser-%u", browser).text));
    for (uint32_t tab = 0; tab < TABS; tab++)
        tabs[tab] = open_tab(tab, &random);
    for (uint32_t event = 0; event < EVENTS; event++) {
        const uint32_t tab = random_below(&random, TABS);
        homework_of(&tabs[tab]->slide)->random = random_bits(&random);
        take_turn(&tabs[tab], tab, &random, &earned[tab % BROWSERS], files);
        look_at_store(tabs[tab]);
        const Shares shown = shares_in(tabs[tab]);
        for (uint32_t task = 0; task < TASKS; task++)
            require(shown.of[task] == earned[tab % BROWSERS].of[task],
                    "seed %u, event %u: task %u has %g, and has earned %g", seed, event, task + 1,
                    shown.of[task], earned[tab % BROWSERS].of[task]);
    }
    for (uint32_t tab = 0; tab < TABS; tab++)
        app_destroy(tabs[tab]);
    for (uint32_t browser = 0; browser < BROWSERS; browser++) {
        Label folder = label("browser-%u", browser);
        (void)folder_list(folder.text, remove_from_folder, folder.text);
        assert_int_equal(rmdir(folder.text), 0);
    }
}

TEST(no_order_of_reloads_tabs_opened_hand_ins_and_reordered_slides_lowers_a_mark) {
    for (uint32_t seed = 1; seed <= seed_count(6); seed++) {
        enter_folder();
        play(seed);
        leave_folder();
    }
}

RUN(T(a_double_click_and_watching_lead_back_to_the_explanation),
    T(each_attempt_has_a_fresh_world_and_the_best_counts),
    T(no_file_and_no_other_tab_leads_back_to_a_world_whose_answer_was_seen),
    T(the_page_asks_for_the_name_first_and_takes_typing_at_once),
    T(the_page_says_whether_the_last_hand_in_holds_everything),
    T(no_second_press_and_no_held_key_submits_an_empty_step),
    T(picks_and_pieces_stay_over_a_turn_of_the_page_and_a_reload),
    T(progress_follows_its_talk_through_changes_and_stays_out_of_another),
    T(a_listed_world_gives_no_feedback_and_its_latest_answer_counts),
    T(a_radius_makes_another_task), T(work_of_format_1_goes_on_in_its_own_worlds),
    T(the_editor_never_makes_two_tasks_alike),
    T(no_order_of_reloads_tabs_opened_hand_ins_and_reordered_slides_lowers_a_mark))
