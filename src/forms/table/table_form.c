/* A hash table of buckets. Only those with entities exist, and their order means nothing. */
#include "core/box.h"
#include "forms/common/flat_form.h"
#include "forms/common/flat_tasks.h"
#include "forms/common/slot_diagram.h"

/* A slot has no bucket until its first entity comes. */
static void outline_half_built_table(Replay *replay, const Outline *whole) {
    outline_half_built_flat(replay, whole);
    const Outline *half = &replay->record.outline;
    for (uint32_t at = 0; at < half->nodes.count; at++) {
        Cell *cell = &half->nodes.at[at].cell;
        if (cell->own == 0)
            *cell = (Cell){.number = cell->number, .first = cell->number, .is_leaf = true};
    }
}

static bool is_bucket(const OutlineNode *node) {
    return node->cell.has_key;
}

static void tint_buckets(const WorldView *view) {
    const Cells cells = view->record->cells;
    const uint32_t stride = stride_of_cells(view, cells, false);
    for (uint32_t i = 0; i < cells.count; i += stride)
        canvas_rect(view->canvas, area_of(view, cells.at[i].bounds), 0,
                    tint_of(view, view->theme->line, 0.2F));
}

static void draw_bucket_keys(const WorldView *view) {
    draw_cell_keys(view, column_and_row);
}

/* Neighbours in the table are not near on the map. */
static void draw_table_diagram(const Diagram *diagram, Rect area) {
    enum { SLOTS_A_ROW = 8 };
    /* The slots are a power of two, and a list of giants may follow them. */
    const uint32_t slots = (last_node(&diagram->record->outline)->cell.number + 1) / 2 * 2;
    const ArrayShape shape = {slots, SLOTS_A_ROW, "Buckets are read in %s of %s slots.",
                              "Buckets are in %s of %s slots."};
    draw_slot_diagram(diagram, area, (SlotStyle){.shape = shape, .keeps_entered_apart = true});
}

/* A disc is in each bucket that it overlaps. */
static bool may_meet_again(const QueryRecord *record) {
    return !record->is_sought;
}

/* ---- Tasks ---- */

/* The square of one key, which is absent if it has no bucket. A disc counts only where its centre
 * is. */
static void add_square(Outline *outline, const aoe_index *index, const TaskWorld *world,
                       Cell square) {
    square.number = aoe_locate(index, NO_ID, point_of(box_centre(box_of(square.bounds))));
    outline_add_node(outline, square);
    for (aoe_id id = 0; id < world->count && !is_absent(&square); id++)
        if (aoe_locate(index, id, place_of_entity(world, id)) == square.number)
            outline_add_member(outline, id);
}

/* A student may pick any square of the map, whether or not it has a bucket. */
static bool outline_for_task(Outline *outline, aoe_index *index, const TaskWorld *world) {
    const double size = world->index_options.cell_size;
    const double first_column = floor(world->bounds.min_x / size);
    const double first_row = floor(world->bounds.min_y / size);
    const double left = first_column * size;
    const double top = first_row * size;
    const double columns = ceil((world->bounds.max_x - left) / size);
    const double rows = ceil((world->bounds.max_y - top) / size);
    if (columns * rows > MAX_TASK_CELLS || fabs(first_column) + fabs(first_row) > 1e9)
        return false;
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            const Box box = {left + column * size, top + row * size, left + (column + 1) * size,
                             top + (row + 1) * size};
            const Cell square = {.bounds = bounds_of(box),
                                 .column = (int32_t)first_column + column,
                                 .row = (int32_t)first_row + row,
                                 .is_leaf = true};
            add_square(outline, index, world, square);
        }
    }
    return true;
}

static const FormTasks tasks = {
    .depth = USUAL_TASK_DEPTH,
    .outline = outline_for_task,
    .stands_for = holds_middle_of,
    .holds = holds_centre_of,
    .search = &search_in_one_step,
};

const FormType table_form = {
    .outline = outline_array,
    .outline_half_built = outline_half_built_table,
    .shaded_events = ON(EVENT_ENTER),
    .is_on_map = is_bucket,
    .draw_ground = tint_buckets,
    .draw_lines = draw_rows_of_cells,
    .draw_entered = frame_entered_cells,
    .draw_under_entities = draw_bucket_keys,
    .button = "Show the table",
    .key = "a table of buckets; 5←3 found slot 3 taken",
    .draw_diagram = draw_table_diagram,
    .visited = &cells_visited,
    .may_meet_again = may_meet_again,
    .tasks = &tasks,
};
