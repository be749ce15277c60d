/* Folding an array or a table. Neighbours of a kind share a mark, ever more kinds until it fits. */
#include "forms/common/folding.h"

/* Which neighbours may share a mark. */
typedef struct {
    bool empty_unseen, empty, passed_over, entered;
} Folds;

static bool may_share(const DiagramMark *a, const DiagramMark *b, Folds folds) {
    const bool is_entered = a->tally.visit == CELL_ENTERED;
    if (is_entered != (b->tally.visit == CELL_ENTERED))
        return false;
    const bool are_unseen = a->tally.visit == CELL_UNSEEN && b->tally.visit == CELL_UNSEEN;
    if (a->total == 0 && b->total == 0 && (are_unseen ? folds.empty_unseen : folds.empty))
        return true;
    return is_entered ? folds.entered : folds.passed_over;
}

static bool is_focus(const DiagramMark *mark, FoldLimits limits) {
    return mark->cells == 1 && mark->node->cell.number == limits.focus;
}

static void fold_neighbours(Folding *folding, const QueryRecord *record, FoldLimits limits,
                            Folds folds) {
    folding->marks.count = 0;
    for (uint32_t at = 0; at < record->outline.nodes.count; at++) {
        const DiagramMark mark = mark_for_node(&record->tallies, &record->outline.nodes.at[at]);
        DiagramMark *last = at > 0 ? &folding->marks.at[folding->marks.count - 1] : NULL;
        if (last && !is_focus(last, limits) && !is_focus(&mark, limits) &&
            may_share(last, &mark, folds))
            add_to_fold(last, &mark);
        else
            LIST_PUSH(folding->marks, mark);
    }
}

/* The last resort: the first few that matter, one mark for the others that do, one for the rest. */
static void fold_scattered(Folding *folding, const QueryRecord *record, FoldLimits limits) {
    enum { KEPT_FREE = 3 }; /* for those two, and for the focus */
    const bool has_search = record->tallies.touched.count > 0;
    DiagramMark folds[2] = {0};
    folding->marks.count = 0;
    for (uint32_t at = 0; at < record->outline.nodes.count; at++) {
        const DiagramMark mark = mark_for_node(&record->tallies, &record->outline.nodes.at[at]);
        const bool matters = has_search ? mark.tally.visit == CELL_ENTERED : mark.total > 0;
        DiagramMark *fold = &folds[matters ? 0 : 1];
        if (is_focus(&mark, limits) ||
            (matters && mark.cells == 1 && folding->marks.count + KEPT_FREE < limits.columns)) {
            LIST_PUSH(folding->marks, mark);
            continue;
        }
        add_to_fold(fold, &mark);
        fold->node = fold->node ? fold->node : mark.node;
        fold->is_scattered = true;
    }
    for (uint32_t i = 0; i < COUNT_OF(folds); i++)
        if (folds[i].node)
            LIST_PUSH(folding->marks, folds[i]);
}

Folding fold_array(const QueryRecord *record, FoldLimits limits) {
    /* Without a search no cell is passed over. */
    const bool has_search = record->tallies.touched.count > 0;
    const bool folds_entered = has_search && !limits.keeps_entered_apart;
    const Folds attempts[] = {{0},
                              {.empty_unseen = true},
                              {.empty_unseen = true, .empty = true},
                              {true, true, has_search, false},
                              {true, true, has_search, folds_entered}};
    Folding folding = {0};
    for (uint32_t i = 0; i < COUNT_OF(attempts); i++) {
        fold_neighbours(&folding, record, limits, attempts[i]);
        if (folding.marks.count <= limits.columns)
            return folding;
    }
    fold_scattered(&folding, record, limits);
    return folding;
}
