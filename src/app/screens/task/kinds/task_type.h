/* A task is a list of questions, each of which is answered by picking entities or cells. Each kind
 * of task is a file with a TaskType, which makes the questions from what the real detector does. */
#pragma once

#include "app/teach/tasks/reason.h"
#include "app/teach/tasks/task_world.h"
#include "scene/puzzles.h"
#include "scene/setup.h"
#include "world/random.h"

enum { MAX_STEPS = MAX_NAMED };

typedef struct {
    bool is_of_cells;  /* and else of entities */
    bool is_single;    /* exactly one is picked */
    bool accepts_rest; /* the other options together are right as well */
    Picks options, answer;
    aoe_id entity; /* that it is about, or NO_ID */
    uint32_t cell; /* likewise, or NO_CELL */
    Picks shown_entities, shown_cells;
} TaskStep;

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

typedef struct {
    Label heading, request;
} Prompt;

struct TaskType {
    const char *title;
    Operation operation; /* whose steps are watched */
    bool marks_cells;    /* its picked cells are entered, and the others skipped */
    bool has_goal;       /* it is a puzzle, which brings its own detector and world */
    bool seeks_nearest;  /* its cast is a point, and not a circle */
    bool (*suits)(const DetectorInfo *info);

    /* For a made world. The first changes the usual count and options, and may be NULL. */
    void (*plan)(TaskWorld *world);
    /* It places the cast, if there is one, and says whether the task is then fair. */
    bool (*tries)(Task *task, Random *random);

    /* For a listed world: an entity whose answer hangs on less than the margin, or NO_ID. A kind
     * that has this goes by centres alone. */
    aoe_id (*find_tie)(const Task *task, double margin);

    void (*ask)(Task *task);
    /* With a NULL step, for the whole task on paper. */
    Prompt (*prompt)(const Task *task, const TaskStep *step);
    /* NULL for a puzzle, which has nothing to pick. */
    Reason (*reason)(const Task *task, const TaskStep *step, uint32_t option);
    Label (*key)(const Task *task);
};

extern const TaskType hit_task, compared_task, search_task, build_task, nearest_task, beat_task;

/* Builds the structure of the other detector in a puzzle's goal. False if there is none. */
bool build_rival(Structure *rival, const Task *task, uint32_t *detector);
/* Why a puzzle's goal does not hold, and whose line of pseudocode decides that. */
typedef struct {
    const char *sentence; /* NULL if it holds */
    EventKind event;
} UnmetPart;

UnmetPart unmet_part(const Task *task);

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

/* "A, C and F", or "nobody". */
static inline Label names_of(const Task *task, Picks entities) {
    Label names = label("%s", entities ? "" : "nobody");
    for (; entities; entities &= entities - 1) {
        const char *joint = count_picks(entities) == 1 ? " and " : ", ";
        names = label("%s%s%s", names.text, names.text[0] ? joint : "",
                      name_in(task, lowest_pick(entities)).text);
    }
    return names;
}

/* The map draws a thread for each entity that an inner node keeps, which a request then explains.
 */
static inline Label with_thread_note(const Task *task, Label request) {
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (!task->structure.cells.at[i].cell.is_leaf && task->structure.cells.at[i].own)
            return label(
                "%s A thin line leads from an entity to the middle of the %s that keeps it.",
                request.text, cell_word_of(&task->structure));
    return request;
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
