/* All that depends on how a detector lays out its memory. The rows are in forms/. */
#pragma once

#include "app/jobs/outline.h"
#include "canvas/canvas.h"
#include "scene/setup.h"

struct CellLines;
struct Diagram;
struct FormTasks;
struct QueryRecord;
struct Replay;
struct WorldView;

typedef struct {
    /* ---- Its outline ---- */

    OutlineWalk outline;
    /* Fills the replay's empty outline with a build so far, given the finished one, which lists
     * every entity. Those that the replay marks as absent are left out. */
    void (*outline_half_built)(struct Replay *replay, const Outline *whole);
    /* Whether a number below aoe_cell_count() names a cell. NULL if each does. */
    bool (*is_in_use)(const aoe_index *index, uint32_t number);
    /* An event may speak of a stretch of a cell's entities, and not of the whole cell. */
    bool reads_stretches;
    /* The part of the map that stands for a place, where the list that holds it has no place of its
     * own. May be NULL. */
    Cell (*cell_at)(const Setup *setup, Vector place);

    /* ---- Its map, from the bottom layer up ---- */

    /* ON(kind) for EVENT_ENTER and EVENT_SCAN, if their cells are shaded. */
    uint32_t shaded_events;
    /* Whether the map shows this node while a build or a change is replayed. NULL if those leave
     * the map's cells as they are. */
    bool (*is_on_map)(const OutlineNode *node);
    void (*draw_ground)(const struct WorldView *view); /* may be NULL */
    void (*draw_lines)(const struct WorldView *view, const struct CellLines *lines);
    void (*draw_entered)(const struct WorldView *view);
    void (*draw_under_entities)(const struct WorldView *view); /* may be NULL */
    void (*draw_over_entities)(const struct WorldView *view);  /* may be NULL */

    /* ---- Its diagram. All are NULL if it is not known what a cell holds. ---- */

    const char *button; /* that shows it */
    const char *key;    /* how to read it */
    void (*draw_diagram)(const struct Diagram *diagram, Rect area);

    /* ---- Its sentences. Each function may be NULL. ---- */

    const Plural *visited; /* after the number of visits */
    /* Beside the count of a build or a change. */
    Label (*remark_on_change)(const struct Replay *replay);
    /* Why the search never came to an entity in this cell, with the blanks of `Sentences`.
     * `own` is what the detector says, or NULL. */
    const char *(*why_spared)(const Cell *cell, const char *own);
    /* Whether the search may still come to an entity whose cell it has skipped. */
    bool (*may_meet_again)(const struct QueryRecord *record);
    /* A further sentence for "Why this one?", given the deciding_cell(). */
    Label (*remark_on_entity)(const Setup *setup, aoe_id id, const Cell *cell);

    /* ---- Its tasks ---- */

    const struct FormTasks *tasks; /* NULL if its search cannot be followed by hand */
} FormType;

#define AS_FORM_DECLARATION(enumerator, variable) extern const FormType variable;
EACH_FORM(AS_FORM_DECLARATION)

const FormType *form_of(const DetectorInfo *info);

/* Whether the detector tells which entities each cell holds, as a diagram needs. */
static inline bool shows_members(const DetectorInfo *info) {
    return form_of(info)->draw_diagram != NULL;
}
