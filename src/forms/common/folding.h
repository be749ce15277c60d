/* Folds an outline until it fits: what the cast never enters becomes one mark with a count, and if
 * that is not enough, so does some of what it enters. Every entity stays in exactly one mark. */
#pragma once

#include "app/jobs/query_record.h"

/* One thing that a diagram draws. */
typedef struct {
    const OutlineNode *node; /* the first that it stands for */
    uint32_t cells;          /* side by side that it stands for */
    bool is_fold;            /* it stands for several cells, or for a node with all below it */
    bool is_scattered;       /* its cells are not neighbours */
    uint32_t total;          /* entities in it, and in a tree below it */
    Tally tally;
    /* In a tree: */
    uint32_t parent;  /* a place in the list of marks */
    bool is_open;     /* its children have marks of their own */
    float column;     /* of its middle, from 0 */
    float own_column; /* of its own entities, if it is open and they have one */
} DiagramMark;

static inline DiagramMark mark_for_node(const Tallies *tallies, const OutlineNode *node) {
    DiagramMark mark = {
        .node = node, .cells = node->span, .is_fold = node->span > 1, .total = node->cell.total};
    for (uint32_t i = 0; i < (node->has_visits ? node->span : 1); i++)
        mark.tally = tally_sum(mark.tally, tally_of(tallies, node->cell.number + i));
    return mark;
}

static inline void add_to_fold(DiagramMark *fold, const DiagramMark *mark) {
    fold->cells += mark->cells;
    fold->is_fold = true;
    fold->total += mark->total;
    fold->tally = tally_sum(fold->tally, mark->tally);
}

typedef struct {
    LIST(DiagramMark) marks;  /* a tree's parents come before their children */
    uint32_t columns, levels; /* that a tree takes */
} Folding;

typedef struct {
    uint32_t columns; /* for a tree; for an array, the most marks */
    uint32_t levels;
    bool own_need_column;     /* an inner node's own entities are drawn as wide as a child */
    uint32_t focus;           /* a cell that must keep its own mark, or NO_CELL */
    bool keeps_entered_apart; /* in an array, neighbours that were entered do not share a mark */
    const Cell *parts;        /* of a split in a tree; they keep their own marks too */
    uint32_t part_count;
} FoldLimits;

/* The caller frees `marks.at`. */

Folding fold_array(const QueryRecord *record, FoldLimits limits);
