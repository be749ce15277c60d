/* The world of a task, with what has been picked in it. */
#include "app/screens/task/task_map.h"

#include "app/parts/map/tokens.h"
#include "app/screens/task/kinds/search_reasons.h"

static void tint_cells(const TaskMap *map, Picks cells, Colour colour, bool only_leaves) {
    for (; cells; cells &= cells - 1)
        if (!only_leaves || map->task->structure.cells.at[lowest_pick(cells)].cell.is_leaf)
            canvas_rect(map->ui->canvas, area_of_cell(map, lowest_pick(cells)), 0, colour);
}

/* What the earlier steps have settled. */
static void draw_tints(const TaskMap *map) {
    const Task *task = map->task;
    const Theme *theme = map->ui->theme;
    const Colour colour = faded(detector_colour(theme, task->world.detector), 0.2F);
    const TaskStep *end = map->step ? map->step : task->steps;
    if (task->puzzle || (map->is_finished && task->type->operation == OPERATION_QUERY &&
                         !is_sought(&task->world.cast)))
        tint_cells(map, task->search.entered, colour, true);
    for (const TaskStep *step = task->steps; task->type->marks_cells && step < end; step++) {
        tint_cells(map, step->answer, colour, true);
        tint_cells(map, step->options & ~step->answer, faded(theme->entity, 0.16F), false);
    }
    if (map->is_finished && is_sought(&task->world.cast))
        tint_cells(map, task->steps[1].options & ~task->steps[1].answer, colour, true);
    if (map->step && map->step->is_of_cells)
        tint_cells(map, map->exercise->picks, faded(theme->tested, 0.14F), false);
}

static void draw_lines(const TaskMap *map) {
    const Structure *structure = &map->task->structure;
    const Theme *theme = map->ui->theme;
    for (uint32_t i = structure->cells.count; i-- > 0;) {
        const OutlineNode *cell = &structure->cells.at[i];
        if (!has_pick(map->cells, i) || (is_absent(&cell->cell) && cell->cell.depth > 0))
            continue;
        canvas_frame(map->ui->canvas, area_of_cell(map, i),
                     fmaxf(2.6F - 0.5F * (float)cell->cell.depth, 1.2F) *
                         (is_absent(&cell->cell) ? 0.3F : 1),
                     theme->entity);
    }
}

/* To the entity that the step is about, or else to the nearest that is shown. */
static double distance_to_subject(const TaskMap *map, aoe_point at) {
    const TaskStep *step = map->step;
    const Picks subjects =
        step->is_single && step->entity != NO_ID ? pick_of(step->entity) : map->entities;
    double least = INFINITY;
    for (aoe_id id = 0; id < map->task->world.count; id++) {
        const aoe_point entity = on_map(map, place_of_entity(&map->task->world, id));
        if (has_pick(subjects, id))
            least = lesser(least, length_of(minus(vector_of(at), vector_of(entity))));
    }
    return least;
}

/* For one character, a little way inside a cell. Of the corners that no entity covers, it is the
 * furthest from the step's subject. Where all are covered, it lies between them. */
static aoe_point place_for_sign(const TaskMap *map, Rect area) {
    enum { PARTS = 6, COST_OF_COVER = 100000, COST_OF_NO_CORNER = 10000 };
    const float inset = fminf(13, fmaxf(area.w, area.h) / 5);
    const Rect inside = rect_inset(area, fminf(inset, area.w / 2), fminf(inset, area.h / 2));
    aoe_point best = {0};
    double most = -INFINITY;
    for (uint32_t row = 0; row <= PARTS; row++) {
        for (uint32_t column = 0; column <= PARTS; column++) {
            const aoe_point at = {inside.x + inside.w * (float)column / PARTS,
                                  inside.y + inside.h * (float)row / PARTS};
            const bool is_corner = row % PARTS == 0 && column % PARTS == 0;
            const double covered = area_on_entities(map, rect_around(at, TEXT_BODY / 2));
            const double score = distance_to_subject(map, at) - COST_OF_COVER * covered -
                                 (is_corner ? 0 : COST_OF_NO_CORNER);
            best = score > most ? at : best;
            most = greater(most, score);
        }
    }
    return best;
}

static void draw_cell_options(const TaskMap *map) {
    const Theme *theme = map->ui->theme;
    const TaskStep *step = map->step;
    for (Picks rest = step->options; rest; rest &= rest - 1) {
        const uint32_t option = lowest_pick(rest);
        const Cell *cell = &map->task->structure.cells.at[option].cell;
        const Rect area = area_of_cell(map, option);
        const bool is_picked = map->exercise->picks & pick_of(option);
        const Colour colour = is_picked ? theme->tested : theme->shaded;
        if (step->is_single && !step->has_nested_options) {
            if (is_picked)
                canvas_outline(map->ui->canvas, area, 0, 3, colour);
            continue;
        }
        const float gap = map->task->structure.info->has_overlaps ? 0 : 3;
        canvas_outline(map->ui->canvas, rect_inset(area, gap, gap), 4, is_picked ? 3 : 1.4F,
                       colour);
        if (!step->is_single && !is_picked)
            continue;
        const aoe_point place = place_for_sign(map, area);
        canvas_text(map->ui->canvas, place.x, place.y,
                    aligned(bold(TEXT_BODY, colour), ALIGN_CENTRE),
                    step->is_single ? grouped(cell->depth).text : "✓");
    }
}

/* The first corner of the cell where a text of this width is clear of the entities, or else the
 * one where it is covered least. */
static Rect place_for_key(const TaskMap *map, Rect cell, float width) {
    const Rect inside = rect_inset(cell, 4, 4);
    Rect best = {0};
    float least = INFINITY;
    for (uint32_t corner = 0; corner < 4; corner++) {
        const Rect place = {inside.x + (corner & 2 ? inside.w - width : 0),
                            inside.y + (corner & 1 ? inside.h - TEXT_SMALL : 0), width, TEXT_SMALL};
        const float covered = area_on_entities(map, place);
        best = covered < least ? place : best;
        least = fminf(least, covered);
    }
    return best;
}

/* In a corner of each cell. */
static void draw_keys(const TaskMap *map, Label (*key_of)(const Cell *cell)) {
    const Structure *structure = &map->task->structure;
    const TextStyle style = note_style(map->ui);
    for (uint32_t i = 0; i < structure->cells.count && i < MAX_PICKS; i++) {
        const Cell *cell = &structure->cells.at[i].cell;
        const Label key = key_of(cell);
        const Rect place =
            place_for_key(map, area_of_cell(map, i), ui_width(map->ui, style, key.text));
        canvas_text(map->ui->canvas, place.x, rect_centre(place).y, style, key.text);
    }
}

/* In the paper's quadtree, a thread leads from an entity to the inner node that keeps it. */
static void draw_threads(const TaskMap *map) {
    const Structure *structure = &map->task->structure;
    for (uint32_t i = 0; i < structure->cells.count; i++) {
        const aoe_point middle = rect_centre(area_of_cell(map, i));
        const bool is_split = !structure->cells.at[i].cell.is_leaf &&
                              (map->cells == ALL_PICKS || children_of(structure, i) & map->cells);
        Picks kept = is_split ? kept_in(structure, i) & map->entities : 0;
        if (kept)
            canvas_ring(map->ui->canvas, middle, 0, 5, map->ui->theme->muted);
        for (; kept; kept &= kept - 1)
            canvas_line(map->ui->canvas, middle,
                        on_map(map, place_of_entity(&map->task->world, lowest_pick(kept))), 1.2F,
                        map->ui->theme->muted);
    }
}

/* The leaves of the other detector in a puzzle's goal, which are bold where its search enters. */
static void draw_rival(const TaskMap *map) {
    Structure rival = {0};
    uint32_t detector = 0;
    if (build_rival(&rival, map->task, &detector)) {
        for (uint32_t i = 0; i < rival.cells.count; i++) {
            const Cell *cell = &rival.cells.at[i].cell;
            const Rect area = rect_inset(viewport_rect(&map->viewport, cell->bounds), 3, 3);
            if (cell->is_leaf)
                canvas_outline(map->ui->canvas, area, 7,
                               has_pick(map->task->rival_search.entered, i) ? 3 : 1.2F,
                               detector_colour(map->ui->theme, detector));
        }
    }
    structure_free(&rival);
}

static void draw_cast(const TaskMap *map) {
    const TaskWorld *world = &map->task->world;
    const aoe_point centre = on_map(map, cast_centre(world));
    const Colour colour = map->ui->theme->hit;
    double reach = world->cast.radius;
    if (is_sought(&world->cast)) {
        const bool shows_reach = map->is_finished || (map->step && map->step->is_of_cells &&
                                                      map->exercise->mistake.heading.text[0]);
        reach = shows_reach ? distance_from_cast(world, lowest_pick(map->task->search.hits)) : 0;
    }
    const float radius = (float)(reach * map->viewport.transform.scale);
    if (radius > 0)
        canvas_ring(map->ui->canvas, centre, radius - 1.5F, radius + 1.5F, colour);
    canvas_line(map->ui->canvas, (aoe_point){centre.x - 7, centre.y},
                (aoe_point){centre.x + 7, centre.y}, 2.5F, colour);
    canvas_line(map->ui->canvas, (aoe_point){centre.x, centre.y - 7},
                (aoe_point){centre.x, centre.y + 7}, 2.5F, colour);
}

static Mark mark_in_task(const TaskMap *map, aoe_id id) {
    const Task *task = map->task;
    const bool shows_search =
        task->puzzle || (map->is_finished && task->type->operation == OPERATION_QUERY);
    if (shows_search && has_pick(task->search.hits, id))
        return MARK_HIT;
    if (shows_search)
        return has_pick(task->search.compared, id) && !is_sought(&task->world.cast) ? MARK_TESTED
                                                                                    : MARK_UNSEEN;
    if (!map->step)
        return MARK_UNSEEN;
    if (id == map->step->entity)
        return MARK_FLASHING;
    if (map->step->is_of_cells)
        return MARK_UNSEEN;
    if (!has_pick(map->step->options, id))
        return MARK_ABSENT;
    return map->exercise->picks & pick_of(id) ? MARK_TESTED : MARK_UNSEEN;
}

static void draw_entities_of_task(const TaskMap *map) {
    const TaskWorld *world = &map->task->world;
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_point at = on_map(map, place_of_entity(world, id));
        const float own = (float)(world->entities[id].radius * map->viewport.transform.scale);
        if (!has_pick(map->entities, id))
            continue;
        if (own > 0)
            canvas_ring(map->ui->canvas, at, fmaxf(own - 1, 0), own, map->ui->theme->entity);
        (void)draw_token(map->ui, at, map->radius, mark_in_task(map, id),
                         name_in(map->task, id).text);
    }
}

/* Frames one option, or one piece of a puzzle. */
static void frame_choice(const TaskMap *map, uint32_t choice, float gap, Colour colour) {
    if (choice == NO_OPTION)
        return;
    if (map->step->is_of_cells) {
        canvas_outline(map->ui->canvas, rect_inset(area_of_cell(map, choice), gap - 4, gap - 4), 4,
                       3.5F, colour);
        return;
    }
    const aoe_point place = map->task->puzzle ? piece_at(map->task, choice)
                                              : place_of_entity(&map->task->world, choice);
    canvas_ring(map->ui->canvas, on_map(map, place), map->radius + gap - 2,
                map->radius + gap + 1.5F, colour);
}

static void draw_pointers(const TaskMap *map) {
    const Mistake *mistake = &map->exercise->mistake;
    const Theme *theme = map->ui->theme;
    frame_choice(map, mistake->option, 4, theme->hit);
    draw_annotation_shapes(map, &mistake->reason);
    frame_choice(map, map->exercise->cursor, 9, theme->text);
}

void draw_task_map(Ui *ui, const Exercise *exercise, Rect area, bool is_on_paper) {
    const Task *task = exercise->task;
    const DetectorInfo *info = task->structure.info;
    const bool is_build = task->type->operation == OPERATION_BUILD;
    const BuildMethod *method = is_build ? build_method_of(info) : NULL;
    TaskMap map = {ui,
                   exercise,
                   task,
                   is_on_paper ? NULL : step_on_screen(exercise),
                   .is_finished = is_on_paper ? exercise->shows_key : !step_on_screen(exercise),
                   .entities = ALL_PICKS,
                   .cells = ALL_PICKS,
                   .viewport = viewport_make(area, task->world.bounds, (Camera){.zoom = 1})};
    const Rect world = viewport_rect(&map.viewport, task->world.bounds);
    map.radius = (float)clamped(fmaxf(world.w, world.h) / 36, 12, 22);
    if (map.step) {
        map.entities = map.step->shown_entities;
        map.cells = map.step->shown_cells;
    } else if (method && !map.is_finished) {
        map.cells = method->cells_on_paper;
    }
    ui->layout->task_map = map.viewport;
    const Rect outer = ui_clip_further(ui, area);
    const uint32_t first_draw = ui->canvas->draws.count;
    canvas_rect(ui->canvas, world, 0, ui->theme->world);
    draw_tints(&map);
    draw_lines(&map);
    canvas_outline(ui->canvas, world, 0, 1.5F, ui->theme->entity);
    if (!is_build || map.is_finished)
        draw_task_curve(&map, NO_CELL, 1.5F,
                        faded(detector_colour(ui->theme, task->world.detector), 0.45F));
    if (method && method->cell_label)
        draw_keys(&map, method->cell_label);
    if (map.step && map.step->cell != NO_CELL)
        canvas_frame(ui->canvas, area_of_cell(&map, map.step->cell), 4,
                     detector_colour(ui->theme, task->world.detector));
    if (map.step && map.step->is_of_cells)
        draw_cell_options(&map);
    draw_threads(&map);
    draw_rival(&map);
    if (task->puzzle && reads_whole_box(&task->structure))
        draw_dashed_box(&map, viewport_rect(&map.viewport, cast_box(&task->world)), 1.5F,
                        ui->theme->hit);
    if (!is_build)
        draw_cast(&map);
    if (map.step)
        draw_pointers(&map);
    draw_entities_of_task(&map);
    if (map.step)
        draw_annotation_texts(&map, &exercise->mistake.reason, first_draw);
    ui_clip(ui, outer);
    if (!is_on_paper)
        ui_hotspot(ui, area, do_action(ACTION_TASK_POINT, 0));
}
