/* One array that is sorted by Morton code, so that each square of the map is a range of it. */
#include "forms/curve/curve_form.h"

#include "app/teach/narration.h"
#include "forms/common/flat_form.h"

/* Only the first few hundred cells are looked at, which is more than one search enters. */
static bool lies_in_any(Cells cells, aoe_bounds bounds) {
    enum { MOST_LOOKED_AT = 256 };
    const Vector middle = box_centre(box_of(bounds));
    for (uint32_t i = 0; i < cells.count && i < MOST_LOOKED_AT; i++)
        if (box_holds(box_of(cells.at[i].bounds), middle))
            return true;
    return false;
}

/* Joins the middles of the cells that follow each other on a curve. It is bold where it is read. */
static void draw_curve(const WorldView *view, const CellLines *lines) {
    const Cell *cells = lines->cells.at;
    for (uint32_t i = 0; i < lines->cells.count; i++) {
        const Rect area = viewport_rect(&lines->viewport, cells[i].bounds);
        if (area.w > LEAST_NUMBERED)
            canvas_frame(view->canvas, area, 1, line_colour(view, lines, area, 0.25F));
    }
    for (uint32_t i = 1; i < lines->cells.count; i++) {
        if (morton_code(square_of_cell(&cells[i - 1])) + 1 !=
            morton_code(square_of_cell(&cells[i])))
            continue;
        const bool is_read = lies_in_any(lines->entered, cells[i].bounds) &&
                             lies_in_any(lines->entered, cells[i - 1].bounds);
        const Rect area = viewport_rect(&lines->viewport, cells[i].bounds);
        const Rect before = viewport_rect(&lines->viewport, cells[i - 1].bounds);
        /* Where the cells are large, the curve hides little, and has to show from the back row. */
        const float room = (float)clamped(area.w / LEAST_NUMBERED, 0.5, 1);
        const float stroke = (is_read ? 4.4F : 2.8F) * room;
        canvas_line(view->canvas, rect_centre(before), rect_centre(area), stroke,
                    line_colour(view, lines, area, is_read ? 1 : 0.3F + 0.4F * room));
    }
}

static Label code_of_cell(const Cell *cell) {
    return grouped(morton_code(square_of_cell(cell)));
}

static void draw_codes(const WorldView *view) {
    draw_cell_keys(view, code_of_cell);
}

static Cell smallest_square_at(const Setup *setup, Vector place) {
    const Square square =
        square_at(setup->world.bounds,
                  depth_for(&setup->settings.index_options, setup->world.bounds), place.x, place.y);
    return (Cell){.bounds = bounds_of(box_of_square(setup->world.bounds, square)),
                  .column = (int32_t)square.column,
                  .row = (int32_t)square.row,
                  .level = (uint8_t)square.level,
                  .is_leaf = true,
                  .has_key = true};
}

/* A search may take larger squares than those that the codes are of. */
static Label code_of_entity(const Setup *setup, aoe_id id, const Cell *cell) {
    const Cell smallest = smallest_square_at(setup, centre_of(setup->world.entities[id]));
    const Square square = square_of_cell(has_place(cell) ? cell : &smallest);
    if (square.level == 0)
        return label("Its square is the whole world.");
    return label(square.level < smallest.level
                     ? "Its square has row %s and column %s, so its code begins with %s."
                     : "Row %s and column %s give it the code %s.",
                 in_binary(square.row, square.level).text,
                 in_binary(square.column, square.level).text,
                 in_binary(morton_code(square), 2 * square.level).text);
}

const FormType curve_form = {
    .outline = outline_lists,
    .outline_half_built = outline_half_built_flat,
    .reads_stretches = true,
    .cell_at = smallest_square_at,
    .shaded_events = ON(EVENT_ENTER),
    .draw_lines = draw_curve,
    .draw_entered = frame_entered_cells,
    .draw_under_entities = draw_codes,
    .button = "Show the array",
    .key = "one array, sorted by code",
    .draw_diagram = draw_curve_diagram,
    .visited = &cells_visited,
    .remark_on_entity = code_of_entity,
    .tasks = &curve_tasks,
};
