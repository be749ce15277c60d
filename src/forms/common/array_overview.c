#include "forms/common/array_overview.h"

#define LEAST_TILE 3.0F
#define LARGEST_TILE 34.0F
#define LINE_HEIGHT 22.0F

typedef enum { TILE_PLAIN, TILE_USED, TILE_READ_EMPTY, TILE_READ, TILE_STATES } TileState;

typedef struct {
    uint32_t cells, line_length, lines;
    uint32_t across, down;  /* cells that share a tile */
    uint32_t columns, rows; /* of tiles */
    Rect area;
    uint8_t *states;              /* a TileState for each tile */
    uint32_t counts[TILE_STATES]; /* of cells */
    bool knows_use;               /* of every cell */
} Overview;

static uint32_t shares_of(uint32_t count, uint32_t share) {
    return (count + share - 1) / share;
}

/* A line is one row, as on the map, unless that would make the picture far taller than wide. */
static uint32_t line_length_of(ArrayShape shape) {
    if (shape.cells / shape.row_length <= 3 * shape.row_length)
        return shape.row_length;
    return shape.row_length * (uint32_t)ceil(sqrt(1.5 * shape.cells) / shape.row_length);
}

static Overview lay_out(ArrayShape shape, Rect room) {
    Overview overview = {.cells = shape.cells, .line_length = line_length_of(shape)};
    overview.lines = shares_of(shape.cells, overview.line_length);
    const float across = fminf(room.w / (float)overview.line_length, LARGEST_TILE);
    const float down = fminf(room.h / (float)overview.lines, LARGEST_TILE);
    const float width = fminf(across, 2 * down) * (float)overview.line_length;
    const float height = fmaxf(fminf(down, 1.2F * across) * (float)overview.lines, LEAST_TILE);
    overview.area = (Rect){room.x, room.y, width, height};
    overview.across = shares_of(overview.line_length, (uint32_t)greater(width / LEAST_TILE, 1));
    overview.down = shares_of(overview.lines, (uint32_t)(height / LEAST_TILE));
    overview.columns = shares_of(overview.line_length, overview.across);
    overview.rows = shares_of(overview.lines, overview.down);
    return overview;
}

static uint32_t tile_of(const Overview *overview, uint32_t cell) {
    const uint32_t row = cell / overview->line_length / overview->down;
    return row * overview->columns + cell % overview->line_length / overview->across;
}

/* Of `count` tiles in one line. */
static Rect area_of_tiles(const Overview *overview, uint32_t first, uint32_t count) {
    const div_t place = div((int)first, (int)overview->columns);
    const float width = overview->area.w / (float)overview->columns;
    const float height = overview->area.h / (float)overview->rows;
    return (Rect){overview->area.x + width * (float)place.rem,
                  overview->area.y + height * (float)place.quot, width * (float)count, height};
}

static void note_cell(Overview *overview, uint32_t cell, bool is_read, bool is_used) {
    if (cell >= overview->cells)
        return;
    const TileState if_read = is_used ? TILE_READ : TILE_READ_EMPTY;
    const TileState if_not = is_used && overview->knows_use ? TILE_USED : TILE_PLAIN;
    const TileState state = is_read ? if_read : if_not;
    uint8_t *tile = &overview->states[tile_of(overview, cell)];
    /* Of cells that share a tile, the first that is read stands for all. That keeps the share of
     * empty ones true. */
    if (*tile == TILE_PLAIN || (*tile == TILE_USED && is_read))
        *tile = (uint8_t)state;
    overview->counts[state]++;
}

static void note_cells(Overview *overview, const QueryRecord *record) {
    const OutlineNode *nodes = record->outline.nodes.at;
    const OutlineNode *end = nodes + record->outline.nodes.count;
    overview->knows_use = true;
    for (const OutlineNode *node = nodes; node < end; node++)
        overview->knows_use &= node->span == 1 || node->cell.total == 0;
    for (const OutlineNode *node = nodes; node < end; node++) {
        for (uint32_t i = 0; i < (node->has_visits ? node->span : 1); i++) {
            const Tally tally = tally_of(&record->tallies, node->cell.number + i);
            const bool is_used =
                node->span == 1 ? node->cell.total > 0 : tally.compared + tally.hits > 0;
            note_cell(overview, node->cell.number + i, tally.visit == CELL_ENTERED, is_used);
        }
    }
}

static Colour colour_of_tile(const Diagram *diagram, TileState state) {
    const Theme *theme = diagram->ui->theme;
    if (state == TILE_READ || state == TILE_READ_EMPTY)
        return blended(theme->panel, diagram->colour, state == TILE_READ ? 1 : 0.45F);
    const float used = is_search(diagram->record->operation) ? 0.3F : 0.6F;
    return blended(theme->panel, theme->entity, state == TILE_USED ? used : 0.13F);
}

/* Tiles that are too small for a gap between them are drawn in runs. */
static void draw_tiles(const Diagram *diagram, const Overview *overview) {
    const Rect one = area_of_tiles(overview, 0, 1);
    const bool are_apart = one.w >= 8 && one.h >= 6;
    const uint32_t count = overview->down == 1 ? tile_of(overview, overview->cells - 1) + 1
                                               : overview->columns * overview->rows;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        const uint8_t state = overview->states[first];
        end = first + 1;
        while (!are_apart && end < count && end % overview->columns != 0 &&
               overview->states[end] == state)
            end++;
        const Rect area = area_of_tiles(overview, first, end - first);
        canvas_rect(diagram->ui->canvas,
                    rect_inset(area, are_apart ? 0.8F : 0, are_apart ? 0.8F : 0.4F), 0,
                    colour_of_tile(diagram, state));
    }
    for (uint32_t cell = 0; overview->across * overview->down == 1 && cell < overview->cells;
         cell++)
        add_hover_target(diagram, area_of_tiles(overview, cell, 1), POINTS_AT_CELL, cell, 1);
}

/* The number of a line's first cell stands before it, as often as there is room. */
static void draw_line_numbers(const Ui *ui, const Overview *overview) {
    const float height = overview->area.h / (float)overview->rows;
    const uint32_t stride = (uint32_t)ceilf(2 * LINE_HEIGHT / height);
    for (uint32_t row = 0; row < overview->rows; row += stride) {
        const float y = overview->area.y + height * ((float)row + 0.5F);
        canvas_text(ui->canvas, overview->area.x - 6, y, aligned(note_style(ui), ALIGN_RIGHT),
                    grouped((uint64_t)row * overview->down * overview->line_length).text);
    }
}

static void draw_key(const Diagram *diagram, Rect line, TileState state, Label words) {
    const Ui *ui = diagram->ui;
    canvas_rect(ui->canvas, rect_around(rect_centre(cut_left(&line, 14)), 7), 1,
                colour_of_tile(diagram, state));
    cut_left(&line, GAP);
    ui_text_within(ui, line, plain(line.h > LINE_HEIGHT ? 18 : TEXT_SMALL, ui->theme->text),
                   words.text);
}

static void draw_keys(const Diagram *diagram, Rect area, const Overview *overview,
                      ArrayShape shape) {
    const uint32_t *counts = overview->counts;
    const Rect line = cut_top(&area, area.h / 2);
    const Label all = grouped(shape.cells);
    if (is_search(diagram->record->operation))
        draw_key(diagram, line, TILE_READ,
                 label(shape.are_read, grouped(counts[TILE_READ] + counts[TILE_READ_EMPTY]).text,
                       all.text));
    else if (overview->knows_use)
        draw_key(
            diagram, line, TILE_USED,
            label(shape.are_used, grouped(counts[TILE_USED] + counts[TILE_READ]).text, all.text));
    if (counts[TILE_READ_EMPTY] > 0)
        draw_key(diagram, area, TILE_READ_EMPTY,
                 label("It finds nobody in %s of those.", grouped(counts[TILE_READ_EMPTY]).text));
}

Rect draw_array_overview(const Diagram *diagram, Rect *area, ArrayShape shape, uint32_t focus) {
    const Ui *ui = diagram->ui;
    const Rect keys = cut_top(area, area->h > 300 ? 2 * LINE_HEIGHT + 10 : 2 * LINE_HEIGHT);
    cut_top(area, GAP);
    Rect room = *area;
    cut_left(&room, ui_width(ui, note_style(ui), grouped(shape.cells).text) + 8);
    Overview overview = lay_out(shape, room);
    overview.area.x += (room.w - overview.area.w) / 2;
    overview.states = allocate((size_t)overview.columns * overview.rows, 1);
    note_cells(&overview, diagram->record);
    draw_keys(diagram, keys, &overview, shape);
    draw_tiles(diagram, &overview);
    draw_line_numbers(ui, &overview);
    free(overview.states);
    if (diagram->lit < shape.cells) {
        const Rect lit =
            rect_inset(area_of_tiles(&overview, tile_of(&overview, diagram->lit), 1), -3, -3);
        canvas_outline(ui->canvas, lit, 0, 3, ui->theme->text);
    }
    cut_top(area, overview.area.h);
    return area_of_tiles(&overview,
                         tile_of(&overview, focus < shape.cells ? focus : shape.cells - 1), 1);
}
