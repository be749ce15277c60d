/* What a sentence speaks of is marked, over the crowd. All is read from the drawing commands. */
#include "support/apps.h"

#include "app/parts/highlight.h"
#include "app/teach/narration.h"

enum { WIDTH = 1600, HEIGHT = 900 };

static Canvas canvas;

static App *crowd_with(const char *detector, uint32_t count) {
    App *app = app_for("uniform");
    set(app, FIELD_COUNT, count);
    set(app, FIELD_DETECTOR, detector_named(detector));
    return app;
}

static const Replay *replay_at(App *app, uint32_t step) {
    act(app, ACTION_SEEK, step);
    app_draw(app, &canvas, WIDTH, HEIGHT);
    return replay_of(&app->slide.playback, settings_of(app)->detector);
}

static const Viewport *map_of(const App *app) {
    return &app->window.layout.viewports.at[0];
}

/* The first of this kind and colour after the map's crowd, or NULL. */
static const Draw *over_crowd(DrawKind kind, Colour colour) {
    bool is_over = false;
    for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count; draw++) {
        if (is_over && draw->kind == kind && draw->colour == colour)
            return draw;
        is_over |= draw->kind == DRAW_CROWD;
    }
    return NULL;
}

static bool is_near(Rect a, Rect b, float slack) {
    return fabsf(a.x - b.x) <= slack && fabsf(a.y - b.y) <= slack &&
           fabsf(a.w - b.w) <= 2 * slack && fabsf(a.h - b.h) <= 2 * slack;
}

static bool is_framed(const App *app, aoe_bounds bounds, Colour colour) {
    const Rect area = rect_overlap(viewport_rect(map_of(app), bounds), map_of(app)->area);
    const Draw *frame = over_crowd(DRAW_FRAME, colour);
    for (; frame && frame < canvas.draws.at + canvas.draws.count; frame++)
        if (frame->kind == DRAW_FRAME && frame->colour == colour &&
            is_near(frame->rect.area, area, 6))
            return true;
    return false;
}

/* Whether a disc lies on the entity's place, later than the crowd. */
static bool is_drawn_again(const App *app, aoe_id id) {
    const aoe_point place = viewport_place(map_of(app), spot_of(world_of(app), id));
    const Draw *ring = over_crowd(DRAW_RING, dark_theme.world);
    for (; ring && ring < canvas.draws.at + canvas.draws.count; ring++)
        if (ring->kind == DRAW_RING && ring->ring.inner == 0 && ring->ring.centre.x == place.x &&
            ring->ring.centre.y == place.y)
            return true;
    return false;
}

static void check_step(App *app, uint32_t step) {
    const Replay *replay = replay_at(app, step);
    const Cell *cell = cell_of_step(replay);
    const Event *event = &replay->current;
    const char *name = replay->record.info->name;
    const Label sentence = narrate_step(replay, world_of(app));
    if (has_place(cell) && event->sibling == 0)
        require(is_framed(app, cell->bounds, dark_theme.text), "%s hides the cell of '%s'", name,
                sentence.text);
    if (event->id != NO_ID && !replay->has_arrived)
        require(is_drawn_again(app, event->id), "%s hides the entity of '%s'", name, sentence.text);
}

TEST(each_step_is_marked_over_the_crowd) {
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        App *app = crowd_with(detector_name_2d(detector), 300);
        for (Operation operation = 0; operation < OPERATIONS; operation++) {
            act(app, ACTION_SHOW_STEPS, operation);
            const uint32_t length = (uint32_t)app->slide.playback.length;
            for (uint32_t step = 1; step < length; step += 1 + length / 12)
                check_step(app, step);
        }
        app_destroy(app);
    }
}

TEST(the_cell_of_why_this_one_is_marked_over_the_crowd) {
    static const char *const detectors[] = {"grid", "hash", "quadtree", "rtree", "kdtree"};
    for (uint32_t i = 0; i < COUNT_OF(detectors); i++) {
        App *app = crowd_with(detectors[i], 2000);
        set(app, FIELD_EXPLAIN, true);
        for (aoe_id id = 0; id < 12; id++) {
            set(app, FIELD_ENTITY, id);
            app_draw(app, &canvas, WIDTH, HEIGHT);
            const Cell *cell = deciding_cell(record_of(app, settings_of(app)->detector));
            require(is_framed(app, cell->bounds, dark_theme.text), "%s hides the cell of %u",
                    detectors[i], id);
            require(is_drawn_again(app, id), "%s hides %u", detectors[i], id);
        }
        app_destroy(app);
    }
}

/* ---- Splits ---- */

static const Replay *first_split(App *app) {
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    for (uint32_t at = 0; at < record->log.count; at++)
        if (record->log.at[at].kind == EVENT_SPLIT)
            return replay_at(app, at + 1);
    return NULL;
}

TEST(a_split_shows_each_new_child) {
    static const struct {
        const char *detector;
        uint32_t children;
    } cases[] = {{"kdtree", 2}, {"bvh", 2}, {"quadtree", 4}, {"pr-quadtree", 4}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = crowd_with(cases[i].detector, 300);
        act(app, ACTION_SHOW_STEPS, OPERATION_BUILD);
        const OutlineNode *nodes = first_split(app)->record.outline.nodes.at;
        assert_int_equal(nodes[0].child_count, cases[i].children);
        for (uint32_t child = 0; child < cases[i].children; child++)
            require(
                is_framed(app, nodes[1 + child].cell.bounds, colour_of_part(&dark_theme, child)),
                "%s hides child %u", cases[i].detector, child);
        app_destroy(app);
    }
}

TEST(a_split_of_an_r_tree_shows_both_halves) {
    App *app = crowd_with("rtree", 300);
    act(app, ACTION_SHOW_STEPS, OPERATION_INSERT);
    click(app, 500, 300);
    const Replay *replay = first_split(app);
    assert_non_null(replay);
    const Outline *outline = &replay->record.outline;
    uint32_t shown = 0;
    for (const OutlineNode *node = outline->nodes.at;
         node < outline->nodes.at + outline->nodes.count; node++)
        for (uint32_t half = 0; half < 2; half++)
            shown += is_framed(app, node->cell.bounds, colour_of_part(&dark_theme, half))
                         ? node->cell.own
                         : 0;
    assert_int_equal(shown, settings_of(app)->index_options.capacity + 1);
    app_destroy(app);
}

TEST(pointing_takes_no_mark_from_the_steps_of_a_change) {
    App *app = crowd_with("rtree", 2000);
    act(app, ACTION_SHOW_STEPS, OPERATION_INSERT);
    click(app, 330, 220);
    set(app, FIELD_EXPLAIN, true);
    set(app, FIELD_ENTITY, 0);
    assert_true(record_of(app, settings_of(app)->detector)->pointed.is_lit);
    assert_non_null(first_split(app));
    assert_true(over_crowd(DRAW_FRAME, dark_theme.text)->rect.stroke > 2);
    app_destroy(app);
}

/* ---- The bits of the Z-order curve ---- */

/* The line that begins with these words, and the digits that follow it. */
static Label bits_after(Label words) {
    const char *end = canvas.letters.at + canvas.letters.count;
    const char *text = canvas.letters.at;
    while (text < end && strcmp(text, words.text) != 0)
        text += strlen(text) + 1;
    require(text < end, "the diagram does not say '%s'", words.text);
    Label bits = {""};
    for (text += strlen(text) + 1; text < end && strlen(text) == 1; text += 2)
        bits = label("%s%s", bits.text, text);
    return bits;
}

/* The square is worked out from the frame on the map alone. */
static void check_bits(const App *app) {
    const Draw *frame = over_crowd(DRAW_FRAME, dark_theme.text);
    assert_non_null(frame);
    const Rect world = viewport_rect(map_of(app), world_of(app)->bounds);
    const aoe_point middle = rect_centre(frame->rect.area);
    const uint32_t level =
        (uint32_t)lroundf(log2f(world.w / (frame->rect.area.w - frame->rect.stroke)));
    const uint32_t column = (uint32_t)ldexpf((middle.x - world.x) / world.w, (int)level);
    const uint32_t row = (uint32_t)ldexpf((middle.y - world.y) / world.h, (int)level);
    Label row_bits = {""};
    Label column_bits = {""};
    Label code_bits = {""};
    for (uint32_t bit = level; bit-- > 0;) {
        row_bits = label("%s%u", row_bits.text, row >> bit & 1);
        column_bits = label("%s%u", column_bits.text, column >> bit & 1);
        code_bits = label("%s%u%u", code_bits.text, row >> bit & 1, column >> bit & 1);
    }
    const Label code = grouped(strtoul(code_bits.text, NULL, 2));
    assert_string_equal(bits_after(label("row %u", row)).text, row_bits.text);
    assert_string_equal(bits_after(label("column %u", column)).text, column_bits.text);
    assert_string_equal(bits_after(label("code %s", code.text)).text, code_bits.text);
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    if (record->pointed.entity != NO_ID)
        assert_contains(explain(record, app_setup(app), true).sentence.text,
                        label(" %s.", code_bits.text).text);
}

TEST(the_bits_are_those_of_the_square_that_a_step_frames) {
    App *app = crowd_with("zorder", 300);
    for (Operation operation = 0; operation < OPERATIONS; operation++) {
        act(app, ACTION_SHOW_STEPS, operation);
        const uint32_t length = (uint32_t)app->slide.playback.length;
        for (uint32_t step = 1; step < length; step += 1 + length / 60)
            if (replay_at(app, step)->current.kind != EVENT_TURN)
                check_bits(app);
    }
    app_destroy(app);
}

TEST(the_bits_are_those_of_the_square_of_the_cast_or_of_the_entity_in_question) {
    App *app = crowd_with("zorder", 300);
    set(app, FIELD_DIAGRAM, true);
    app_draw(app, &canvas, WIDTH, HEIGHT);
    check_bits(app);
    set(app, FIELD_EXPLAIN, true);
    for (aoe_id id = 0; id < 40; id++) {
        set(app, FIELD_ENTITY, id);
        app_draw(app, &canvas, WIDTH, HEIGHT);
        check_bits(app);
    }
    app_destroy(app);
}

/* ---- Large arrays ---- */

TEST(the_overview_of_a_large_grid_counts_what_is_read) {
    App *app = crowd_with("grid", 2000);
    set(app, FIELD_DIAGRAM, true);
    set(app, FIELD_CELL, 10);
    app_draw(app, &canvas, WIDTH, HEIGHT);
    /* The cast's box reaches from 400 to 800 across, and from 200 to 600 down. */
    enum { SIDE = 41 };
    bool is_used[SIDE][SIDE] = {0};
    uint32_t empty = SIDE * SIDE;
    for (aoe_id id = 0; id < world_of(app)->count; id++) {
        const int32_t column = (int32_t)(world_of(app)->entities[id].x / 10) - 40;
        const int32_t row = (int32_t)(world_of(app)->entities[id].y / 10) - 20;
        if (column < 0 || column >= SIDE || row < 0 || row >= SIDE)
            continue;
        empty -= !is_used[row][column];
        is_used[row][column] = true;
    }
    assert_true(canvas_says(&canvas, "The search reads 1,681 of 9,600 cells."));
    assert_true(
        canvas_says(&canvas, label("It finds nobody in %s of those.", grouped(empty).text).text));
    app_destroy(app);
}

/* ---- 3D ---- */

TEST(the_entered_boxes_lie_over_the_balls) {
    App *app = app_for("space");
    app_draw(app, &canvas, WIDTH, HEIGHT);
    pass(app, 0); /* the boxes are recorded for what was in view */
    app_draw(app, &canvas, WIDTH, HEIGHT);
    const Colour of_boxes = detector_colour(&dark_theme, settings_of(app)->detector);
    uint32_t balls_under = 0;
    uint32_t edges = 0;
    for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count; draw++) {
        edges += draw->kind == DRAW_LINE && draw->colour == of_boxes;
        balls_under += draw->kind == DRAW_RING && edges == 0;
    }
    assert_true(edges >= 9);
    assert_true(balls_under >= world_of(app)->count);
    app_destroy(app);
}

RUN(T(each_step_is_marked_over_the_crowd), T(the_cell_of_why_this_one_is_marked_over_the_crowd),
    T(a_split_shows_each_new_child), T(a_split_of_an_r_tree_shows_both_halves),
    T(pointing_takes_no_mark_from_the_steps_of_a_change),
    T(the_bits_are_those_of_the_square_that_a_step_frames),
    T(the_bits_are_those_of_the_square_of_the_cast_or_of_the_entity_in_question),
    T(the_overview_of_a_large_grid_counts_what_is_read), T(the_entered_boxes_lie_over_the_balls))
