/* The explanation of a mistake lights the line of pseudocode that decides the matter, and speaks
 * only of what the map shows. Both are read from what is really drawn. */
#include "support/apps.h"

#include "app/parts/detector_colour.h"
#include "app/screens/task/exercise.h"
#include "core/box.h"

#include <ctype.h>

/* ---- The right lines ---- */

typedef enum {
    /* Of a circle */
    COMPARED,
    ENTERED,
    MISSED,  /* the cell is under the cast's box, but is not entered */
    TO_LEFT, /* of the cast's box */
    OFF_BOX, /* on any other side */
    /* Of the nearest */
    NEAREST,
    LEAF_TESTED,
    LEAF_UNTESTED,
    /* Of a build */
    EXTRA,
    MISSING,
    TOO_EARLY, /* a square above the right one, or an entity of a later slice */
    SORTS
} Sort;

typedef struct {
    const char *detector;
    bool prunes;
    const char *lines[SORTS];
} LineRule;

#define IN_TREE(test, skip)                                                                        \
    [COMPARED] = (test), [ENTERED] = (skip), [MISSED] = (skip), [TO_LEFT] = (skip),                \
    [OFF_BOX] = (skip)
#define IN_LATTICE(test, skip, loop)                                                               \
    [COMPARED] = (test), [ENTERED] = (skip), [MISSED] = (skip), [TO_LEFT] = (loop),                \
    [OFF_BOX] = (loop)
#define SEEK_BY_DESCENT                                                                            \
    [NEAREST] = "keep the best, and shrink", [LEAF_TESTED] = "if it can't do better: return",      \
    [LEAF_UNTESTED] = "if it can't do better: return"
#define SEEK_BY_RINGS                                                                              \
    [NEAREST] = "keep the best, and shrink", [LEAF_TESTED] = "if it can't do better: skip",        \
    [LEAF_UNTESTED] = "stop when none can do better"
#define BUILD(line) [EXTRA] = (line), [MISSING] = (line)

static const LineRule rows[] = {
    {"brute", false, {[COMPARED] = "test it against the cast"}},
    {"grid",
     false,
     {[COMPARED] = "test it against the cast",
      [ENTERED] = "for each cell under box:",
      [TO_LEFT] = "for each cell under box:",
      [OFF_BOX] = "for each cell under box:",
      SEEK_BY_RINGS,
      BUILD("cell = floor(centre / size)")}},
    {"grid",
     true,
     {IN_LATTICE("test it against the cast", "if cast misses it: go on",
                 "for each cell under box:"),
      SEEK_BY_RINGS, BUILD("cell = floor(centre / size)")}},
    {"hash",
     false,
     {IN_LATTICE("test it against the cast", "if cast misses it: go on",
                 "for each key under cast's box:"),
      SEEK_BY_RINGS, BUILD("for each key under the entity:")}},
    {"zorder",
     false,
     {IN_LATTICE("test each entity", "if cast misses it: go on", "take squares under cast's box"),
      SEEK_BY_DESCENT, BUILD("sort the entities by code")}},
    {"sweep",
     false,
     {[COMPARED] = "test each entity",
      [TO_LEFT] = "binary search for cast's left",
      [OFF_BOX] = "scan on to the cast's right:",
      BUILD("sort the entities by left edge")}},
    {"quadtree",
     false,
     {IN_TREE("test the node's own entities", "if cast misses node: return"), SEEK_BY_DESCENT,
      BUILD("if node has room: keep it"), [TOO_EARLY] = "insert(quadrant, entity)"}},
    {"pr-quadtree",
     false,
     {IN_TREE("if leaf: test its entities", "if cast misses it: return"), SEEK_BY_DESCENT,
      [EXTRA] = "if it is not too full: return", [MISSING] = "split it, and hand all down"}},
    {"compressed",
     false,
     {IN_TREE("test its lone entities", "if cast misses box: return"), SEEK_BY_DESCENT}},
    {"kdtree",
     false,
     {IN_TREE("if leaf: test its entities", "if cast misses it: return"), SEEK_BY_DESCENT,
      BUILD("cut at the median of x or y")}},
    {"bvh",
     false,
     {IN_TREE("if leaf: test its entities", "if cast misses box: return"), SEEK_BY_DESCENT,
      BUILD("cut its longest axis in two")}},
    {"rtree",
     false,
     {IN_TREE("if leaf: test its entities", "else: test every child's box"),
      SEEK_BY_DESCENT, [EXTRA] = "sort each slice by y", [MISSING] = "pack each run into a box",
      [TOO_EARLY] = "sort by x, cut into slices"}}};

/* ---- The sort of a mistake ---- */

typedef struct {
    TaskKind kind;
    const Task *task;
    const TaskStep *step;
    uint32_t option;
    Label where;
} Case;

static aoe_bounds bounds_of_option(const Case *given) {
    const Task *task = given->task;
    if (given->step->is_of_cells)
        return task->structure.cells.at[given->option].cell.bounds;
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (has_pick(kept_in(&task->structure, i), given->option))
            return task->structure.cells.at[i].cell.bounds;
    const aoe_point at = place_of_entity(&task->world, given->option);
    return (aoe_bounds){at.x, at.y, at.x, at.y};
}

static Sort sort_in_search(const Case *given) {
    const Search *search = &given->task->search;
    if (has_pick(given->step->is_of_cells ? search->entered : search->compared, given->option))
        return given->step->is_of_cells ? ENTERED : COMPARED;
    const aoe_shape cast = given->task->world.cast;
    const Box box = box_grown((Box){cast.x, cast.y, cast.x, cast.y}, cast.radius);
    const Box own = box_of(bounds_of_option(given));
    if (boxes_overlap(box, own))
        return MISSED;
    return own.max_x < box.min_x ? TO_LEFT : OFF_BOX;
}

typedef struct {
    aoe_bounds bounds;
    bool was_tested;
} Leaf;

static void note_test(void *context, const Event *event) {
    Leaf *leaf = context;
    if (event->kind == EVENT_ENTER || event->kind == EVENT_SKIP)
        leaf->was_tested |= bounds_equal(event->cell.bounds, leaf->bounds);
}

static Sort sort_in_nearest(const Case *given) {
    if (!given->step->is_of_cells)
        return NEAREST;
    aoe_index *index = given->task->structure.index;
    Leaf leaf = {.bounds = bounds_of_option(given)};
    const Tracer tracer = {note_test, &leaf, false};
    aoe_result result;
    aoe_trace(index, &tracer);
    assert_ok(aoe_query(index, &given->task->world.cast, &result));
    aoe_trace(index, NULL);
    return leaf.was_tested ? LEAF_TESTED : LEAF_UNTESTED;
}

/* A made world that is packed has two slices. */
static bool is_in_right_half(const TaskWorld *world, aoe_id id) {
    uint32_t before = 0;
    for (aoe_id other = 0; other < world->count; other++)
        before += world->entities[other].x < world->entities[id].x;
    return before >= world->count / 2;
}

static Sort sort_in_build(const Case *given, const LineRule *row) {
    const Task *task = given->task;
    const OutlineNode *cells = task->structure.cells.at;
    if (has_pick(given->step->answer, given->option))
        return MISSING;
    if (!row->lines[TOO_EARLY])
        return EXTRA;
    const uint32_t right = lowest_pick(given->step->answer);
    if (given->step->is_of_cells)
        return cells[given->option].cell.depth < cells[right].cell.depth ? TOO_EARLY : EXTRA;
    return is_in_right_half(&task->world, given->option) == is_in_right_half(&task->world, right)
               ? EXTRA
               : TOO_EARLY;
}

static Sort sort_of(const Case *given, const LineRule *row) {
    if (given->kind == TASK_BUILD)
        return sort_in_build(given, row);
    return given->kind == TASK_NEAREST ? sort_in_nearest(given) : sort_in_search(given);
}

/* ---- What is drawn ---- */

static App *app;
static Canvas canvas;

static const char *text_of_draw(const Draw *draw) {
    return canvas.letters.at + draw->text.first;
}

static Colour colour_of_text(void) {
    return theme_of(&app->window.appearance)->text;
}

static const char *lit_line(void) {
    for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count; draw++)
        if (draw->kind == DRAW_TEXT && draw->text.face == FACE_MONO &&
            draw->colour == colour_of_text())
            return text_of_draw(draw) + strspn(text_of_draw(draw), " ");
    return "nothing";
}

typedef struct {
    const Draw *first, *end;
} DrawRange;

static bool are_alike(Rect a, Rect b, float tolerance) {
    return fabsf(a.x - b.x) <= tolerance && fabsf(a.y - b.y) <= tolerance &&
           fabsf(a.x + a.w - b.x - b.w) <= tolerance && fabsf(a.y + a.h - b.y - b.h) <= tolerance;
}

static DrawRange draws_of_map(void) {
    const Draw *last = canvas.draws.at + canvas.draws.count;
    const Draw *first = canvas.draws.at;
    while (first < last && (first->kind != DRAW_CLIP ||
                            !are_alike(first->rect.area, app->window.layout.task_map.area, 0.1F)))
        first++;
    require(first < last, "there is no map");
    const Draw *end = ++first;
    while (end < last && end->kind != DRAW_CLIP)
        end++;
    return (DrawRange){first, end};
}

/* The next word or number, without the punctuation round it. It is empty after the last. */
static Label next_word(const char **text) {
    const char *start = *text + strspn(*text, " .,:=");
    const char *end = start;
    while (*end && (!strchr(" .,:=", *end) || (strchr(".,", *end) && isdigit((uint8_t)end[1]))))
        end++;
    *text = end;
    return label("%.*s", (int)(end - start), start);
}

static bool map_says(const char *wanted) {
    const DrawRange map = draws_of_map();
    for (const Draw *draw = map.first; draw < map.end; draw++)
        for (const char *text = draw->kind == DRAW_TEXT ? text_of_draw(draw) : ""; *text;)
            if (strcmp(next_word(&text).text, wanted) == 0)
                return true;
    return false;
}

static bool is_name(const Task *task, const char *word) {
    for (aoe_id id = 0; id < task->world.count; id++)
        if (strcmp(name_in(task, id).text, word) == 0)
            return strcmp(word, "a") != 0;
    return false;
}

static const Draw *frame_on_map(void) {
    const DrawRange map = draws_of_map();
    for (const Draw *draw = map.first; draw < map.end; draw++)
        if (draw->kind == DRAW_FRAME && draw->colour == colour_of_text())
            return draw;
    return NULL;
}

static uint32_t count_lines(Colour colour) {
    const DrawRange map = draws_of_map();
    uint32_t count = 0;
    for (const Draw *draw = map.first; draw < map.end; draw++)
        count += draw->kind == DRAW_LINE && draw->colour == colour;
    return count;
}

static Rect box_of_text(const Draw *draw) {
    const float width =
        text_width(canvas.fonts, draw->text.face, draw->text.size, text_of_draw(draw));
    const float height = draw->text.size * CAPITAL_HEIGHT;
    return (Rect){draw->text.x - width * align_share(draw->text.align), draw->text.y - height,
                  width, height};
}

/* ---- The claims ---- */

static const char *sentence_on_screen(void) {
    return exercise_of(&app->slide)->mistake.reason.sentence.text;
}

static void check_line(const Case *given, const LineRule *row) {
    const char *right = row->lines[sort_of(given, row)];
    require(right, "%s: no such mistake is expected", given->where.text);
    require(strcmp(lit_line(), right) == 0, "%s: '%s' lights '%s', and not '%s'", given->where.text,
            sentence_on_screen(), lit_line(), right);
}

static void check_numbers_and_names(const Case *given, const LineRule *row) {
    (void)row;
    for (const char *rest = sentence_on_screen(); *rest;) {
        const Label word = next_word(&rest);
        if (isdigit((uint8_t)word.text[0]) || is_name(given->task, word.text))
            require(map_says(word.text), "%s: the map lacks the %s of '%s'", given->where.text,
                    word.text, sentence_on_screen());
    }
}

static bool speaks_of(const char *adjective, const char *noun) {
    return strstr(sentence_on_screen(), label("%s %s", adjective, noun).text) != NULL;
}

static void check_marks(const Case *given, const LineRule *row) {
    enum { GROWTH = 8, LEAST_DASHES = 8 }; /* a box is drawn a little larger than it is */
    const char *word = cell_word_of(&given->task->structure);
    const char *sentence = sentence_on_screen();
    const Viewport *viewport = &app->window.layout.task_map;
    const Draw *frame = frame_on_map();
    (void)row;
    if (speaks_of("his", word) || speaks_of("framed", word) || speaks_of("ts", word))
        require(frame, "%s: nothing is framed for '%s'", given->where.text, sentence);
    if (speaks_of("his", word) && given->step->is_of_cells)
        require(
            are_alike(frame->rect.area, viewport_rect(viewport, bounds_of_option(given)), GROWTH),
            "%s: another is framed for '%s'", given->where.text, sentence);
    if (speaks_of("belongs to the framed", word) || speaks_of("The framed", word) ||
        speaks_of("in the framed", word)) {
        const aoe_point at = place_of_entity(&given->task->world, given->option);
        const float reach = 1 + (float)(given->task->world.entities[given->option].radius *
                                        viewport->transform.scale);
        require(rect_contains(rect_inset(frame->rect.area, -reach, -reach),
                              transformed(viewport->transform, at.x, at.y)),
                "%s: the frame is elsewhere for '%s'", given->where.text, sentence);
    }
    if (strstr(sentence, "dashed") || strstr(sentence, "cast's box") || strstr(sentence, "slice"))
        require(count_lines(colour_of_text()) >= LEAST_DASHES, "%s: nothing is dashed for '%s'",
                given->where.text, sentence);
    if (strstr(sentence, " line"))
        require(count_lines(colour_of_text()) > 0, "%s: there is no line for '%s'",
                given->where.text, sentence);
}

static void check_texts_apart(const Case *given, const LineRule *row) {
    const DrawRange map = draws_of_map();
    (void)row;
    for (const Draw *draw = map.first; draw < map.end; draw++) {
        if (draw->kind != DRAW_TEXT)
            continue;
        const Rect box = box_of_text(draw);
        require(are_alike(box, rect_overlap(box, app->window.layout.task_map.area), 0.1F),
                "%s: '%s' is cut off", given->where.text, text_of_draw(draw));
        for (const Draw *other = map.first; other < draw; other++) {
            const Rect both =
                other->kind == DRAW_TEXT ? rect_overlap(box, box_of_text(other)) : (Rect){0};
            require(both.w * both.h == 0, "%s: '%s' overlaps '%s'", given->where.text,
                    text_of_draw(draw), text_of_draw(other));
        }
    }
}

/* ---- Making every mistake ---- */

typedef void (*Check)(const Case *given, const LineRule *row);

typedef struct {
    uint32_t width, height;
    bool is_touch;
} Device;

static const Device laptop = {1024, 768, false};
static const Device phone = {360, 640, true};

static void draw_on(Device device) {
    app->window.appearance.density = 1;
    app->window.appearance.is_touch = device.is_touch;
    app_draw(app, &canvas, device.width, device.height);
}

/* Without a listed world, it is made from the seed. */
static Exercise *open_task(TaskChoice choice, const LineRule *row, uint32_t seed,
                           const Setup *listed) {
    const uint32_t detector = detector_named(row->detector);
    practice_of(&app->slide)->task = (PathTask){choice, detector};
    practice_of(&app->slide)->seed = seed;
    act(app, ACTION_PRACTISE, 0);
    TaskSpec spec = task_spec_for(choice, detector, seed);
    spec.prunes = row->prunes;
    spec.listed = listed;
    Exercise *exercise = exercise_of(&app->slide);
    exercise_begin(exercise, &spec);
    require(exercise->task, "%s: %s", row->detector, exercise->error.text);
    return exercise;
}

static void give_answer(Exercise *exercise, Picks picks) {
    exercise->picks = picks;
    exercise_answer(exercise);
}

/* Each option is wrongly picked, or wrongly left out. */
static void make_each_mistake(TaskKind kind, const LineRule *row, uint32_t seed,
                              const Setup *listed, Device device, Check check) {
    Exercise *exercise = open_task((TaskChoice){kind, 1, 0}, row, seed, listed);
    const Task *task = exercise->task;
    for (uint32_t i = 0; i < task->step_count; i++) {
        const TaskStep *step = &task->steps[i];
        for (Picks rest = step->options; rest; rest &= rest - 1) {
            const uint32_t option = lowest_pick(rest);
            give_answer(exercise, step->is_single ? pick_of(option) & ~step->answer
                                                  : step->answer ^ pick_of(option));
            assert_int_equal(exercise->mistake.option, option);
            draw_on(device);
            check(&(Case){kind, task, step, option,
                          label("%s, %s, seed %u, step %u, option %u", task_name(kind),
                                row->detector, seed, i + 1, option)},
                  row);
        }
        give_answer(exercise, step->answer);
    }
}

static void open_app(void) {
    app = app_for("dozen");
    app->window.is_live = true;
}

static void check_every_mistake(Device device, Check check) {
    open_app();
    for (TaskKind kind = 0; kind < TASK_KINDS; kind++)
        for (const LineRule *row = rows; row < rows + COUNT_OF(rows); row++)
            if (kind != TASK_BEAT && task_suits(kind, detector_named(row->detector)))
                for (uint32_t seed = 1; seed <= seed_count(3); seed++)
                    make_each_mistake(kind, row, seed, NULL, device, check);
    app_destroy(app);
}

/* The cast misses the corner cells under its box, which it seldom does in a made world. */
static void check_listed_mistakes(float radius, Check check) {
    static const aoe_point places[] = {{100, 100}, {600, 130}, {350, 330}, {420, 420},
                                       {130, 610}, {560, 560}, {850, 200}, {760, 400},
                                       {300, 760}, {880, 880}, {60, 380},  {330, 90}};
    static const TaskKind kinds[] = {TASK_HIT, TASK_COMPARED, TASK_SEARCH};
    Setup setup = {.settings = settings_default(), .world.bounds = {0, 0, 960, 960}};
    for (uint32_t i = 0; i < COUNT_OF(places); i++)
        (void)world_add(&setup.world, (aoe_entity){places[i].x, places[i].y, radius});
    settings_set_cast(&setup.settings,
                      &(Cast){.kind = CAST_CIRCLE, .shape = aoe_circle(360, 360, 140)});
    open_app();
    for (const LineRule *row = rows; row < rows + COUNT_OF(rows); row++) {
        setup.settings.index_options =
            (IndexOptions){.cell_size = 240, .capacity = 2, .depth = 2, .prunes = row->prunes};
        for (uint32_t i = 0; i < COUNT_OF(kinds); i++)
            if (task_suits(kinds[i], detector_named(row->detector)))
                make_each_mistake(kinds[i], row, 1, &setup, laptop, check);
    }
    app_destroy(app);
    setup_free(&setup);
}

TEST(each_detector_that_has_tasks_has_a_row) {
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        uint32_t count = 0;
        for (const LineRule *row = rows; row < rows + COUNT_OF(rows); row++)
            count += detector_named(row->detector) == detector;
        const uint32_t variants = detector_info(detector)->pruning ? 2 : 1;
        assert_int_equal(count, task_suits(TASK_HIT, detector) ? variants : 0);
    }
}

TEST(the_line_that_decides_is_lit) {
    check_every_mistake(laptop, check_line);
    check_listed_mistakes(0, check_line);
}

TEST(each_number_and_name_is_on_the_map) {
    check_every_mistake(phone, check_numbers_and_names);
    check_listed_mistakes(40, check_numbers_and_names);
}

TEST(what_a_sentence_points_at_is_marked) {
    check_every_mistake(laptop, check_marks);
    check_listed_mistakes(0, check_marks);
    check_listed_mistakes(40, check_marks);
}

TEST(the_texts_on_the_map_are_whole_and_apart) {
    check_every_mistake(laptop, check_texts_apart);
    check_every_mistake(phone, check_texts_apart);
}

TEST(a_step_of_the_hash_tells_a_missing_bucket_from_a_missed_one) {
    const DetectorInfo *info = detector_info(detector_named("hash"));
    const Pseudocode code = pseudocode_of(info, OPERATION_QUERY, false);
    Replay replay = {.record.info = info, .current.kind = EVENT_SKIP, .done = 1, .length = 2};
    assert_string_equal(code.lines[line_of_step(&code, &replay)].text,
                        "  if no bucket there: go on");
    replay.current.cell.total = 1;
    assert_string_equal(code.lines[line_of_step(&code, &replay)].text,
                        "  if cast misses it: go on");
}

/* ---- Puzzles ---- */

static Exercise *open_puzzle(const char *name) {
    uint32_t goal = 0;
    assert_true(find_name(goal_name, "", name, &goal, &(Error){0}));
    return open_task((TaskChoice){TASK_BEAT, 1, goal}, rows, 1, NULL);
}

TEST(a_goal_that_does_not_hold_lights_the_line_that_decides) {
    /* The first piece goes so far from where it belongs, along x. */
    static const struct {
        const char *goal;
        bool starts_solved;
        float shift;
        const char *line;
    } cases[] = {{"for-nothing", false, 0, "test it against the cast"},
                 {"five-to-one", false, 0, "test it against the cast"},
                 {"single-file", false, 0, "test each entity"},
                 {"single-file", true, 300, "scan on to the cast's right:"},
                 {"huddle", false, 0, "else: search 4 children"},
                 {"on-the-lines", false, 0, "if cast misses node: return"},
                 {"no-waste", false, 0, "if leaf: test its entities"}};
    open_app();
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        Exercise *exercise = open_puzzle(cases[i].goal);
        const Task *task = exercise->task;
        for (uint32_t piece = 0; cases[i].starts_solved && piece < piece_count(task); piece++)
            exercise_move_piece(exercise, piece, task->solution[piece]);
        const aoe_point first = piece_at(task, 0);
        exercise_move_piece(exercise, 0, (aoe_point){first.x + cases[i].shift, first.y});
        exercise_answer(exercise);
        draw_on(laptop);
        assert_string_equal(lit_line(), cases[i].line);
    }
    app_destroy(app);
}

TEST(a_puzzle_draws_the_tree_that_it_speaks_of) {
    open_app();
    const Task *task = open_puzzle("five-to-one")->task;
    TaskWorld world = task->world;
    world.detector = detector_named("pr-quadtree");
    Structure tree = {0};
    assert_true(structure_build(&tree, &world));
    draw_on(laptop);
    const DrawRange map = draws_of_map();
    const Colour colour = detector_colour(theme_of(&app->window.appearance), world.detector);
    for (uint32_t i = 0; i < tree.cells.count; i++) {
        const Cell *cell = &tree.cells.at[i].cell;
        const Rect area = viewport_rect(&app->window.layout.task_map, cell->bounds);
        uint32_t frames = 0;
        for (const Draw *draw = map.first; draw < map.end; draw++)
            frames += draw->kind == DRAW_RECT && draw->colour == colour &&
                      are_alike(draw->rect.area, area, 4);
        assert_int_equal(frames, cell->is_leaf);
    }
    structure_free(&tree);
    app_destroy(app);
}

RUN(T(each_detector_that_has_tasks_has_a_row), T(the_line_that_decides_is_lit),
    T(each_number_and_name_is_on_the_map), T(what_a_sentence_points_at_is_marked),
    T(the_texts_on_the_map_are_whole_and_apart),
    T(a_step_of_the_hash_tells_a_missing_bucket_from_a_missed_one),
    T(a_goal_that_does_not_hold_lights_the_line_that_decides),
    T(a_puzzle_draws_the_tree_that_it_speaks_of))
