/* The claims of the second lecture and of its homework. */
#include "support/claims.h"

static void check_halves(const aoe_index *index) {
    for (uint32_t number = 0; number < aoe_cell_count(index); number++) {
        const Cell node = aoe_cell(index, number);
        if (!node.is_leaf)
            assert_in_range(aoe_cell_total(index, aoe_cell_child(index, number, 0)), node.total / 2,
                            (node.total + 1) / 2);
    }
}

static void every_cut_halves(App *app) {
    aoe_index *index = index_on_screen(app, "kdtree");
    check_halves(index);
    aoe_destroy(index);
}

static void the_depth_is_log_n_and_a_line_costs_the_root(App *app) {
    (void)app;
    aoe_index *index = even_crowd("kdtree", 64);
    assert_int_equal(home_in(index, 0).depth, 10);
    aoe_destroy(index);
    a_line_costs_the_root_of_n("kdtree");
}

static void the_reach_shrinks(App *app) {
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    float reach = INFINITY;
    uint32_t kept = 0;
    for (const Event *event = record->log.at; event < record->log.at + record->log.count; event++) {
        if (event->kind != EVENT_KEEP)
            continue;
        assert_true(event->reach < reach);
        reach = event->reach;
        kept++;
    }
    assert_true(kept > 1);
}

static void what_is_skipped_is_further_than_the_best(App *app) {
    const Task *task = task_on_screen(app);
    const double best = distance_from_cast(&task->world, lowest_pick(task->search.hits));
    for (Picks rest = task->steps[1].answer; rest; rest &= rest - 1)
        assert_true(distance_to_cell(&task->structure.cells.at[lowest_pick(rest)],
                                     cast_centre(&task->world)) > best);
}

static void on_an_even_crowd_the_nearest_takes_a_few_leaves(App *app) {
    aoe_index *index = even_crowd("kdtree", 256);
    assert_in_range(ask(index, aoe_nearest(100, 77, 1)).comparisons, 1, 20);
    aoe_destroy(index);
    index = index_on_screen(app, "kdtree");
    const aoe_result inside = ask(index, aoe_circle(400, 400, 328)); /* as an earlier note says */
    assert_true(inside.count == 0);
    assert_true(inside.comparisons > 70);
    assert_in_range(ask(index, aoe_nearest(725, 410, 1)).comparisons, 1, 8);
    aoe_destroy(index);
}

static void the_arrow_points_at_the_giant(App *app) {
    const aoe_entity giant = world_of(app)->entities[world_of(app)->count - 1];
    const aoe_point tip = settings_of(app)->arrows.at[0].to;
    assert_true(giant.radius > 400);
    assert_true(hypotf(tip.x - giant.x, tip.y - giant.y) < 40);
}

static void the_giant_is_in_the_buckets(App *app) {
    aoe_index *index = index_on_screen(app, "hash");
    assert_true(home_in(index, world_of(app)->count - 1).has_key);
    aoe_destroy(index);
}

static void two_boxes_overlap(App *app) {
    aoe_index *index = index_on_screen(app, "bvh");
    assert_true(boxes_overlap(box_of(aoe_cell(index, aoe_cell_child(index, 0, 0)).bounds),
                              box_of(aoe_cell(index, aoe_cell_child(index, 0, 1)).bounds)));
    aoe_destroy(index);
}

static void all_leaves_are_children_of_the_root(App *app) {
    aoe_index *index = index_on_screen(app, "rtree");
    for (aoe_id id = 0; id < world_of(app)->count; id++)
        assert_int_equal(home_in(index, id).depth, 1);
    aoe_destroy(index);
}

static uint32_t steps_of_kind(const App *app, EventKind kind) {
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    uint32_t count = 0;
    for (uint32_t i = 0; i < record->log.count; i++)
        count += record->log.at[i].kind == kind;
    return count;
}

static void nothing_is_rebuilt(App *app) {
    assert_int_equal(steps_of_kind(app, EVENT_REBUILD), 0);
    assert_int_equal(steps_of_kind(app, EVENT_REFIT), 3);
}

static void two_slices_make_three_leaves_and_a_root(App *app) {
    assert_int_equal(steps_of_kind(app, EVENT_SCAN), 2);
    assert_int_equal(steps_of_kind(app, EVENT_PACK), 4);
}

static void a_leaf_splits_and_the_root_has_four(App *app) {
    assert_int_equal(steps_of_kind(app, EVENT_DESCEND), 1);
    assert_int_equal(steps_of_kind(app, EVENT_SPLIT), 1);
    assert_int_equal(record_of(app, settings_of(app)->detector)->outline.nodes.at[0].child_count,
                     4);
}

static void the_cast_is_in_square_13(App *app) {
    const Cells entered = record_of(app, settings_of(app)->detector)->entered;
    assert_true(entered.count == 1);
    assert_true(entered.at[0].row == 2);
    assert_true(entered.at[0].column == 3);
    assert_int_equal(morton_code(square_of_cell(entered.at)), 13);
}

static void i_j_and_k_stand_side_by_side(App *app) {
    aoe_index *index = index_on_screen(app, "zorder");
    for (aoe_id id = 8; id <= 10; id++)
        assert_int_equal(aoe_cell_member(index, 0, id), id);
    aoe_destroy(index);
}

static void quadrants_come_in_order(App *app) {
    const Task *task = task_on_screen(app);
    uint64_t last = 0;
    for (const TaskStep *step = task->steps; step < task->steps + task->step_count; step++) {
        const aoe_point place = place_of_entity(&task->world, lowest_pick(step->answer));
        const uint64_t quadrant = morton_code(square_at(task->world.bounds, 1, place.x, place.y));
        assert_true(quadrant >= last);
        last = quadrant;
    }
}

static void it_reads_several_ranges(App *app) {
    const Tallies *tallies = &record_of(app, settings_of(app)->detector)->tallies;
    uint32_t ranges = 0;
    uint32_t end = UINT32_MAX;
    for (const Stretch *read = tallies->stretches.at;
         read < tallies->stretches.at + tallies->stretches.count; read++) {
        if (read->tally.visit != CELL_ENTERED || read->count == 0)
            continue;
        ranges += read->first != end;
        end = read->first + read->count;
    }
    assert_in_range(ranges, 3, 12);
}

static void it_reads_a_stretch_of_each_row(App *app) {
    assert_int_equal(record_of(app, settings_of(app)->detector)->tallies.stretches.count, 3);
    aoe_index *index = even_crowd("packed", 256);
    const aoe_result large = ask(index, aoe_circle(128, 128, 100));
    assert_true(large.comparisons < large.count);
    aoe_destroy(index);
}

static void there_are_twelve_detectors(App *app) {
    assert_contains(settings_of(app)->words.notes, "twelve detectors");
    assert_int_equal(detector_count_2d(), 12);
}

static const Slide lecture[] = {
    {"Beyond the quadtree"},
    {"Today's problem", {"{comparisons} = {all_pairs}", "{count} = 1,000"}},
    {"The k-d tree: cut the crowd in half", {0}, every_cut_halves},
    {"Who is nearest? The search shrinks as it goes",
     {"{comparisons} << {count}"},
     the_reach_shrinks},
    {"Entities have sizes: one giant",
     {"1000 < {comparisons}", "{hits} < 50"},
     the_arrow_points_at_the_giant},
    {"The BVH: put boxes round the entities", {"{comparisons} < {count}"}, two_boxes_overlap},
    {"Building a BVH", {0}, two_boxes_overlap},
    {"Whom does the BVH compare?", {"{compared_names} = U, V, W, X and Y", "{hit_names} = V"}},
    {"An insert changes only the boxes above it", {0}, nothing_is_rebuilt},
    {"The giant again: the BVH beats a grid of centres", {"{bvh.hits} = {grid.hits}"}},
    {"The R-tree: a wide BVH for databases",
     {"{count} = 12"},
     two_slices_make_three_leaves_and_a_root},
    {"What if a database can sort by only one number?", {0}, the_cast_is_in_square_13},
    {"A quadtree without pointers", {0}, i_j_and_k_stand_side_by_side},
    {"All pairs: sweep and prune", {"{comparisons} << {all_pairs}"}},
    {"SIMD: one instruction, eight comparisons", {0}, it_reads_a_stretch_of_each_row},
    {"Today's problem, solved",
     {"{bvh.hits} = {sweep.hits}", "{packed.hits} = {sweep.hits}",
      "{sweep.comparisons} << {all_pairs}", "{count} = 1,000"}},
    {"What real engines use"},
    {"How to choose", {0}, there_are_twelve_detectors},
    {"Your turn"},
    {"Extra slides"},
    {"Try it: find the nearest", {0}, what_is_skipped_is_further_than_the_best},
    {"What does the k-d tree cost?",
     {"{count} = 64", "{comparisons} = 16"},
     the_depth_is_log_n_and_a_line_costs_the_root},
    {"A bad case for the nearest: all at one distance",
     {"{comparisons} = {count}", "{hits} = 1"},
     on_an_even_crowd_the_nearest_takes_a_few_leaves},
    {"The spatial hash: store it in every cell that it overlaps",
     {"{comparisons} << 1000"},
     the_giant_is_in_the_buckets},
    {"An R-tree is wide and shallow", {"{count} = 100"}, all_leaves_are_children_of_the_root},
    {"An insert can split a node", {"{count} = 13"}, a_leaf_splits_and_the_root_has_four},
    {"Try it: sort along the curve", {0}, quadrants_come_in_order},
    {"A cast is a few ranges", {"{comparisons} << {count}"}, it_reads_several_ranges},
    {"When is an index worth its update?"},
    {"SIMD in code"},
    {"The same idea, another layout", {"{grid.hits} = {packed.hits}"}}};

TEST(the_lecture_says_what_its_worlds_show) {
    check_talk("lecture-2", lecture, COUNT_OF(lecture), 43);
}

static void the_task_halves_at_every_cut(App *app) {
    check_halves(task_on_screen(app)->structure.index);
}

static void sixteen_make_four_full_leaves(App *app) {
    const Task *task = task_on_screen(app);
    assert_int_equal(task->world.count, 16);
    for (aoe_id id = 0; id < 16; id++)
        assert_int_equal(home_in(task->structure.index, id).own, 4);
}

static void only_x_prunes(App *app) {
    const Task *task = task_on_screen(app);
    for (aoe_id id = 0; id < task->world.count; id++)
        assert_int_equal(has_pick(task->search.compared, id),
                         fabsf(task->world.entities[id].x - task->world.cast.x) <
                             task->world.cast.radius);
}

static void it_is_the_puzzle_of_the_kdtree(App *app) {
    assert_string_equal(task_on_screen(app)->puzzle->name, "no-waste");
}

TEST(the_homework_says_what_its_worlds_show) {
    static const Slide slides[] = {
        {"1. Building a k-d tree", {0}, the_task_halves_at_every_cut},
        {"2. The nearest neighbour", {0}, what_is_skipped_is_further_than_the_best},
        {"3. Searching a BVH", {0}, compares_touched_leaves_whole},
        {"4. Packing an R-tree", {0}, sixteen_make_four_full_leaves},
        {"5. Sorting along the Z-order curve", {0}, quadrants_come_in_order},
        {"6. Searching along the curve", {0}, compares_touched_leaves_whole},
        {"7. The sweep", {0}, only_x_prunes},
        {"8. A puzzle", {0}, it_is_the_puzzle_of_the_kdtree}};
    check_talk("exercises-2", slides, COUNT_OF(slides), 0);
}

RUN(T(the_lecture_says_what_its_worlds_show), T(the_homework_says_what_its_worlds_show))
