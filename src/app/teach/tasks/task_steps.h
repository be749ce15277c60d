/* A task's world and its steps, and what the kinds of task and the forms write them with. */
#pragma once

#include "app/teach/tasks/reason.h"
#include "app/teach/tasks/task_world.h"
#include "scene/puzzles.h"

enum { FAIR_MARGIN = 29 }; /* just over 3% of the side of a made world */

enum { MAX_STEPS = MAX_NAMED };

typedef struct {
    bool is_of_cells;        /* and else of entities */
    bool is_single;          /* exactly one is picked */
    bool has_nested_options; /* they lie inside each other, and are told apart by depth */
    bool accepts_rest;       /* the other options together are right as well */
    Picks options, answer;
    aoe_id entity; /* that it is about, or NO_ID */
    uint32_t cell; /* likewise, or NO_CELL */
    Picks shown_entities, shown_cells;
} TaskStep;

typedef struct {
    Picks hits, compared;   /* entities */
    Picks entered, skipped; /* cells; the search never came to the rest */
    uint64_t comparisons, visited;
    uint64_t digest; /* of every cell that was entered or skipped */
} Search;

typedef struct TaskType TaskType;

typedef struct {
    const TaskType *type;
    const Puzzle *puzzle; /* NULL unless it is one */
    TaskWorld world;
    Structure structure;
    Search search;
    Search rival_search;           /* of a puzzle's other detector */
    aoe_point solution[MAX_NAMED]; /* where its pieces could go, if it `has_solution` */
    bool has_solution;
    TaskStep steps[MAX_STEPS];
    uint32_t step_count;
    Setup setup; /* the same world, for its names and to be watched */
} Task;

/* "A, C and F", or "nobody". */
Label names_of(const Task *task, Picks entities);

/* The cell that keeps the entity, or NO_CELL if it is kept beside the structure. */
uint32_t home_of(const Task *task, aoe_id id);

/* NO_ID if every entity is this far from every line. */
aoe_id entity_near_line(const Task *task, double margin);

static inline bool differ_clearly(double a, double b) {
    return fabs(a - b) >= FAIR_MARGIN;
}

static inline const OutlineNode *cell_in(const Task *task, uint32_t cell) {
    return &task->structure.cells.at[cell];
}

static inline aoe_point place_of_entity(const TaskWorld *world, aoe_id id) {
    return (aoe_point){world->entities[id].x, world->entities[id].y};
}

static inline aoe_point cast_centre(const TaskWorld *world) {
    return (aoe_point){world->cast.x, world->cast.y};
}

static inline aoe_bounds cast_box(const TaskWorld *world) {
    const aoe_shape *cast = &world->cast;
    return (aoe_bounds){cast->x - cast->radius, cast->y - cast->radius, cast->x + cast->radius,
                        cast->y + cast->radius};
}

static inline double distance_from_cast(const TaskWorld *world, aoe_id id) {
    return length_of(minus(centre_of(world->entities[id]), vector_of(cast_centre(world))));
}

/* It shows everything, and is about nothing in particular. */
static inline TaskStep *add_step(Task *task, Picks options, Picks answer) {
    TaskStep *step =
        &task->steps[task->step_count < MAX_STEPS ? task->step_count++ : MAX_STEPS - 1];
    *step = (TaskStep){.options = options,
                       .answer = answer,
                       .entity = NO_ID,
                       .cell = NO_CELL,
                       .shown_entities = ALL_PICKS,
                       .shown_cells = ALL_PICKS};
    return step;
}

static inline Label name_in(const Task *task, aoe_id id) {
    return entity_name(&task->setup.world, id);
}

static inline Annotation cell_annotation(const Task *task, AnnotationKind kind, uint32_t cell) {
    Annotation annotation = box_annotation(kind, task->structure.cells.at[cell].cell.bounds);
    annotation.cell = cell;
    return annotation;
}

/* A line from the cast's centre, with its length. */
static inline Annotation distance_annotation(const Task *task, aoe_point to) {
    const aoe_point from = cast_centre(&task->world);
    return line_annotation(from, to,
                           short_number(length_of(minus(vector_of(to), vector_of(from)))));
}

/* It frames the cell. */
static inline Reason reason_at(const Task *task, uint32_t cell, EventKind event, Label sentence) {
    Reason reason = {.sentence = sentence, .event = event};
    annotate(&reason, cell_annotation(task, ANNOTATION_FRAME, cell));
    return reason;
}
