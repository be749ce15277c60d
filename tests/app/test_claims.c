/* The claims of the first lecture and of its homework. */
#include "support/claims.h"

static void most_cells_are_empty(App *app) {
    aoe_index *index = index_on_screen(app, "grid");
    uint32_t empty = 0;
    for (uint32_t cell = 0; cell < aoe_cell_count(index); cell++)
        empty += aoe_cell(index, cell).own == 0;
    assert_true(2 * empty > aoe_cell_count(index));
    aoe_destroy(index);
}

static void it_is_the_horde_by_brute_force(App *app) {
    assert_int_equal(settings_of(app)->mode, MODE_HORDE);
    assert_int_equal(settings_of(app)->detector, reference_detector());
}

static void nobody_has_a_ring(App *app) {
    assert_false(settings_of(app)->shows_work);
}

static void the_grid_has_four_million_cells(App *app) {
    aoe_index *index = index_on_screen(app, "grid");
    assert_int_equal(aoe_cell_count(index), 4000000);
    aoe_destroy(index);
}

static void arrows_have_their_lengths(App *app) {
    const aoe_shape cast = cast_shape(&settings_of(app)->cast);
    const aoe_entity a = world_of(app)->entities[0];
    assert_true(a.x - cast.x == 400);
    assert_true(cast.y - a.y == 300);
    assert_true(cast.radius == 380);
    assert_contains(settings_of(app)->words.body, "400^2 + 300^2 > 380^2");
    const aoe_point rim = settings_of(app)->arrows.at[4].to;
    assert_true(fabsf(hypotf(rim.x - cast.x, rim.y - cast.y) - 380) < 1);
}

static void f_is_in_cell_6(App *app) {
    aoe_index *index = index_on_screen(app, "grid");
    const Cell cell = home_in(index, 5);
    assert_true(world_of(app)->entities[5].x == 560);
    assert_true(world_of(app)->entities[5].y == 235);
    assert_true(cell.number == 6);
    assert_true(cell.column == 2);
    assert_true(cell.row == 1);
    aoe_destroy(index);
}

static void it_is_the_grid_of_the_lab(App *app) {
    assert_true(settings_of(app)->index_options.prunes);
}

static void it_is_the_grid_of_the_paper(App *app) {
    assert_false(settings_of(app)->index_options.prunes);
}

static void one_square_spares_i_j_and_k(App *app) {
    aoe_index *index = index_on_screen(app, "pr-quadtree");
    const Cell square = aoe_cell(index, home_in(index, 8).parent);
    assert_true(home_in(index, 9).parent == square.number);
    assert_true(home_in(index, 10).parent == square.number);
    assert_int_equal(
        tally_of(&record_of(app, settings_of(app)->detector)->tallies, square.number).visit,
        CELL_SKIPPED);
    aoe_destroy(index);
}

static void no_leaf_is_overfull(App *app) {
    aoe_index *index = index_on_screen(app, "pr-quadtree");
    for (aoe_id id = 0; id < world_of(app)->count; id++)
        assert_in_range(home_in(index, id).own, 1, settings_of(app)->index_options.capacity);
    aoe_destroy(index);
}

static void only_overfull_squares_split(App *app) {
    const Task *task = task_on_screen(app);
    for (uint32_t i = 0; i < task->structure.cells.count; i++) {
        const OutlineNode *square = &task->structure.cells.at[i];
        assert_int_equal(!square->cell.is_leaf,
                         count_picks(kept_within(&task->structure, i)) >
                                 task->world.index_options.capacity &&
                             square->cell.depth < task->world.index_options.depth);
    }
}

static void leaves_lie_near_log_4_of_n_by_c(App *app) {
    aoe_index *drawn = index_on_screen(app, "pr-quadtree");
    for (uint32_t number = 0; number < aoe_cell_count(drawn); number++)
        assert_int_equal(aoe_cell_total(drawn, number), 256 >> 2 * aoe_cell(drawn, number).depth);
    aoe_destroy(drawn);
    for (uint32_t side = 32; side <= 256; side *= 2) {
        aoe_index *index = even_crowd("pr-quadtree", side);
        double depths = 0;
        for (aoe_id id = 0; id < side * side; id++)
            depths += home_in(index, id).depth;
        assert_true(fabs(depths / side / side - log2(side * side / 4.0) / 2) < 1);
        aoe_destroy(index);
    }
}

/* Sixteen times the hits is about sixteen times the work, and four times the misses. */
static void a_circle_costs_k_and_its_rim_the_root_of_k(App *app) {
    (void)app;
    aoe_index *index = even_crowd("pr-quadtree", 256);
    const aoe_result small = ask(index, aoe_circle(131, 123, 25));
    const aoe_result large = ask(index, aoe_circle(131, 123, 100));
    assert_in_range(large.count / small.count, 14, 17);
    assert_in_range((large.comparisons + large.visited) / (small.comparisons + small.visited), 13,
                    17);
    assert_in_range(10 * (large.comparisons - large.count) / (small.comparisons - small.count), 30,
                    50);
    aoe_destroy(index);
}

static void visits_grow_by_a_few_and_the_grid_is_flat(App *app) {
    const Series *tree = &chart_timing_of(&app->slide)->data.few_hits[settings_of(app)->detector];
    const Series *grid = &chart_timing_of(&app->slide)->data.few_hits[detector_named("grid")];
    assert_int_equal(tree->count, SCALING_STEPS);
    for (uint32_t step = 2; step < tree->count; step++) {
        const double more = tree->points[step].visited - tree->points[step - 2].visited;
        assert_true(more > 2);
        assert_true(more < 15);
        assert_true(fabs(grid->points[step].visited - grid->points[step - 2].visited) < 0.6);
    }
}

static void a_beam_crosses_two_of_four(App *app) {
    uint32_t entered[4] = {0};
    const Cells cells = record_of(app, settings_of(app)->detector)->entered;
    for (uint32_t i = 0; i < cells.count; i++)
        entered[cells.at[i].depth] += 1;
    assert_true(entered[1] == 2);
    assert_true(entered[2] == 4);
    assert_true(entered[3] == 8);
    a_line_costs_the_root_of_n("pr-quadtree");
    a_line_costs_the_root_of_n("grid");
}

static void the_root_keeps_a_and_b(App *app) {
    aoe_index *index = index_on_screen(app, "quadtree");
    assert_true(home_in(index, 0).depth == 0);
    assert_true(home_in(index, 1).depth == 0);
    assert_true(home_in(index, 2).depth > 0);
    aoe_destroy(index);
}

static const Slide lecture[] = {
    {"Who is inside the blast?"},
    {"Why does this game stutter?", {"{comparisons} = 64,000,000"}, it_is_the_horde_by_brute_force},
    {"A spell lands", {"0 < {hits}", "0 < {blocked}"}},
    {"Who is hit?", {"{hit_names} = F, G and H"}, nobody_has_a_ring},
    {"One test decides a hit", {"{hit_names} = B"}, arrows_have_their_lengths},
    {"Brute force: ask everyone", {"{comparisons} = {count}"}},
    {"Most of that work is wasted",
     {"{hits} << {comparisons}", "{comparisons} = {count}", "{hits} = 207"}},
    {"The grid: put each entity in a cell",
     {"{comparisons} < {count}", "{cell} = 200"},
     f_is_in_cell_6},
    {"The grid in code", {0}, it_is_the_grid_of_the_lab},
    {"Try it: whom does the grid compare?", {0}, compares_touched_leaves_whole},
    {"The grid on a crowd", {"{grid.hits} = 207", "{grid.comparisons} << {brute.comparisons}"}},
    {"What if it read every cell under the AABB?",
     {"{comparisons} = 1,500"},
     it_is_the_grid_of_the_paper},
    {"Cells that are too large", {"{hits} << {comparisons}"}},
    {"Cells that are too small", {"{comparisons} << {visited}"}, most_cells_are_empty},
    {"Clusters: help this grid",
     {"{hits} << {comparisons}", "{comparisons} = 374"},
     most_cells_are_empty},
    {"Divide: an overfull square splits in four", {0}, no_leaf_is_overfull},
    {"The tree is the map",
     {"{compared_names} = C, D, E, F, G and H"},
     one_square_spares_i_j_and_k},
    {"Try it: build the tree", {0}, only_overfull_squares_split},
    {"Conquer: the search, step by step", {"{comparisons} < {count}"}},
    {"The clusters again: the grid wins",
     {"{grid.hits} = 70", "{grid.visited} < {pr-quadtree.visited}"},
     no_leaf_is_overfull},
    {"In a vast world the tree beats an array of cells",
     {"{grid.comparisons} = {count}"},
     the_grid_has_four_million_cells},
    {"What does the build cost?", {"{count} = 256"}, leaves_lie_near_log_4_of_n_by_c},
    {"What does a cast cost?", {0}, a_circle_costs_k_and_its_rim_the_root_of_k},
    {"Your turn"},
    {"The same game, with a grid", {"{count} = 8,000", "{comparisons} < 640,000"}},
    {"Extra slides"},
    {"The beam again, with pruning", {"{comparisons} << 1000"}},
    {"Whom does the tree compare now?", {"{compared_names} = A, B, I, J and L", "{hit_names} = J"}},
    {"Can a cast cost only log n?", {"1000 < {hits}"}},
    {"With few hits, the logarithm shows", {0}, visits_grow_by_a_few_and_the_grid_is_flat},
    {"A long, thin cast costs more", {"{hits} << {comparisons}"}, a_beam_crosses_two_of_four},
    {"An uneven crowd makes a deep tree", {"{count} << {visited}", "{hit_names} = A, B and C"}},
    {"A published experiment",
     {"{compared_names} = A, B, C, D, E, F, G and H", "{hit_names} = F, G and H"},
     the_root_keeps_a_and_b},
    {"The paper's experiment on clusters",
     {"{quadtree.comparisons} < {grid.comparisons}"},
     it_is_the_grid_of_the_paper},
    {"The same cast, with today's grid",
     {"{grid.comparisons} < {quadtree.comparisons}"},
     it_is_the_grid_of_the_lab}};

TEST(the_lecture_says_what_its_worlds_show) {
    check_talk("lecture", lecture, COUNT_OF(lecture), 43);
}

static void everyone_is_compared(App *app) {
    assert_int_equal(task_on_screen(app)->search.comparisons, task_on_screen(app)->world.count);
}

static void each_is_in_the_cell_of_its_centre(App *app) {
    const Task *task = task_on_screen(app);
    for (const TaskStep *step = task->steps; step < task->steps + task->step_count; step++)
        assert_true(distance_to_cell(&task->structure.cells.at[lowest_pick(step->answer)],
                                     place_of_entity(&task->world, step->entity)) == 0);
}

static void the_root_is_compared(App *app) {
    const Task *task = task_on_screen(app);
    const Picks kept = kept_in(&task->structure, 0);
    assert_true(kept);
    assert_true((task->search.compared & kept) == kept);
}

static void the_rival_is_the_tree(App *app) {
    assert_string_equal(task_on_screen(app)->puzzle->goal.rival, "pr-quadtree");
}

TEST(the_homework_says_what_its_worlds_show) {
    static const Slide slides[] = {
        {"1. Brute force", {0}, everyone_is_compared},
        {"2. Whom the grid compares", {0}, compares_touched_leaves_whole},
        {"3. Building a grid", {0}, each_is_in_the_cell_of_its_centre},
        {"4. Searching a grid", {0}, compares_touched_leaves_whole},
        {"5. Building a PR quadtree", {0}, only_overfull_squares_split},
        {"6. Searching a PR quadtree", {0}, compares_touched_leaves_whole},
        {"7. The paper's quadtree", {0}, the_root_is_compared},
        {"8. A puzzle", {0}, the_rival_is_the_tree}};
    check_talk("exercises", slides, COUNT_OF(slides), 0);
}

TEST(the_meetup_talk_says_what_its_worlds_show) {
    static const Slide slides[] = {
        {"Why your horde stutters"},
        {"The horde", {"{comparisons} = 64,000,000"}, it_is_the_horde_by_brute_force},
        {"Why it stutters",
         {"{grid.comparisons} << {brute.comparisons}"},
         it_is_the_grid_of_the_paper},
        {"The grid in forty lines: two arrays"},
        {"The grid in forty lines: build it in every frame"},
        {"The grid in forty lines: ask it"},
        {"The same horde, with a grid", {"{count} = 8,000", "{comparisons} < 640,000"}},
        {"When is a tree worth it?", {"{bvh.comparisons} << {grid.comparisons}"}},
        {"Measure your own level"},
        {"What to use"}};
    check_talk("meetup", slides, COUNT_OF(slides), 10);
}

TEST(the_speaker_has_the_answer_while_the_room_is_asked) {
    App *app = app_for("lecture");
    act(app, ACTION_SLIDE, 4);
    assert_string_equal(filled(app, "{hit_names}"), "____");
    char text[1000];
    const QueryResult *answers = slide_answers(&app->slide);
    fill_in_figures(answers, "{hit_names}", text, sizeof text);
    assert_string_equal(text, "F, G and H");
    app_destroy(app);
}

RUN(T(the_lecture_says_what_its_worlds_show), T(the_homework_says_what_its_worlds_show),
    T(the_meetup_talk_says_what_its_worlds_show),
    T(the_speaker_has_the_answer_while_the_room_is_asked))
