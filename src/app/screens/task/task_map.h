/* What the files that draw a task's map share. */
#pragma once

#include "app/screens/task/task_view.h"
#include "app/state/viewport.h"

typedef struct {
    const Ui *ui;
    const Exercise *exercise;
    const Task *task;
    const TaskStep *step;  /* NULL on paper, and in the finished picture */
    bool is_finished;      /* it shows the right answer */
    Picks entities, cells; /* that are shown */
    Viewport viewport;
    float radius; /* of an entity's mark */
} TaskMap;

static inline aoe_point on_map(const TaskMap *map, aoe_point point) {
    return transformed(map->viewport.transform, point.x, point.y);
}

/* Boxes are grown by less than a fair world's margin, so that a parent is seen round its children.
 */
static inline Rect area_of_cell(const TaskMap *map, uint32_t cell) {
    const Cell *known = &map->task->structure.cells.at[cell].cell;
    const float growth =
        map->task->structure.info->has_overlaps ? fmaxf(7 - 2.5F * (float)known->depth, 0) : 0;
    return rect_inset(viewport_rect(&map->viewport, known->bounds), -growth, -growth);
}

/* All of these are in task_annotations.c. */

/* The shapes go under the entities. */
void draw_annotation_shapes(const TaskMap *map, const Reason *reason);
/* The texts keep clear of the entities, and of each text from the canvas's command `first` on. */
void draw_annotation_texts(const TaskMap *map, const Reason *reason, uint32_t first);

void draw_dashed_box(const TaskMap *map, Rect area, float stroke, Colour colour);

/* The line that joins the cells, if their form has one, up to `last` or with NO_CELL to its end. */
void draw_task_curve(const TaskMap *map, uint32_t last, float stroke, Colour colour);

/* How much of the area is covered by the marks of the entities that are shown. */
float area_on_entities(const TaskMap *map, Rect area);
