/* Folding a tree. It starts with the root alone, and opens nodes for as long as there is room:
 * first the way to the focus, then what the cast enters, level by level, and then the rest. */
#include "forms/tree/tree_form.h"

typedef enum {
    CLOSED,
    OPEN_TO_FOCUS, /* its children beside the way to the focus share one mark */
    OPEN_TO_CAST,  /* those that the cast does not enter share one */
    OPEN,
} NodeOpening;

typedef struct {
    const OutlineNode *nodes;
    uint32_t count;
    const Tallies *tallies;
    FoldLimits limits;
    uint8_t *openings; /* an NodeOpening for each part */
    bool *leads_to_focus;
    uint32_t columns;
    Folding folding;
} Folder;

static bool is_entered(const Folder *folder, uint32_t at) {
    return tally_of(folder->tallies, folder->nodes[at].cell.number).visit == CELL_ENTERED;
}

static bool has_own_mark(const Folder *folder, uint32_t child, NodeOpening opening) {
    return opening == OPEN || folder->leads_to_focus[child] ||
           (opening == OPEN_TO_CAST && is_entered(folder, child));
}

static bool is_shown(const Folder *folder, uint32_t at) {
    const NodeOpening above = folder->openings[folder->nodes[at].parent];
    return at == 0 || (above != CLOSED && has_own_mark(folder, at, above));
}

static uint32_t width_of(const Folder *folder, const OutlineNode *node, NodeOpening opening) {
    if (opening == CLOSED)
        return 1;
    uint32_t alone = 0;
    for (uint32_t i = 0; i < node->child_count; i++)
        alone += has_own_mark(folder, node->first_child + i, opening);
    const uint32_t width = alone + (alone < node->child_count) +
                           (folder->limits.own_need_column && node->cell.own > 0);
    return width == 1 && node->cell.own > 0 ? 2 : width; /* its own entities stand beside it */
}

static void open_if_room(Folder *folder, uint32_t at, NodeOpening opening) {
    const OutlineNode *node = &folder->nodes[at];
    if (node->child_count == 0 || !is_shown(folder, at))
        return;
    const uint32_t columns = folder->columns + width_of(folder, node, opening) -
                             width_of(folder, node, folder->openings[at]);
    const bool is_deep =
        node->cell.depth + 1U >= folder->limits.levels && folder->openings[at] == CLOSED;
    if (columns > folder->limits.columns || is_deep)
        return;
    folder->openings[at] = (uint8_t)opening;
    folder->columns = columns;
}

static bool is_in_focus(const Folder *folder, uint32_t at) {
    const uint32_t number = folder->nodes[at].cell.number;
    for (uint32_t i = 0; i < folder->limits.part_count; i++)
        if (folder->limits.parts[i].number == number)
            return true;
    return number == folder->limits.focus;
}

static bool is_above_focus(const Folder *folder, uint32_t at) {
    for (uint32_t i = 0; i < folder->nodes[at].child_count; i++)
        if (folder->leads_to_focus[folder->nodes[at].first_child + i])
            return true;
    return false;
}

/* Each pass opens nodes at least as wide as the passes before it. */
static void choose_openings(Folder *folder) {
    const OutlineNode *nodes = folder->nodes;
    for (uint32_t at = folder->count; at-- > 0;) {
        folder->leads_to_focus[at] |= is_in_focus(folder, at);
        folder->leads_to_focus[nodes[at].parent] |= folder->leads_to_focus[at];
    }
    for (uint32_t at = 0; at < folder->count; at++)
        if (is_above_focus(folder, at))
            open_if_room(folder, at, OPEN_TO_FOCUS);
    for (uint32_t at = 0; at < folder->count; at++)
        if (is_entered(folder, at) || folder->leads_to_focus[at])
            open_if_room(folder, at, OPEN_TO_CAST);
    for (uint32_t at = 0; at < folder->count; at++)
        if (folder->openings[at] != CLOSED)
            open_if_room(folder, at, OPEN);
    /* A crowd's unvisited branches would only distract from the visited ones. */
    const bool wants_rest = nodes[0].cell.total <= MAX_NAMED || folder->tallies->touched.count == 0;
    for (uint32_t at = 0; wants_rest && at < folder->count; at++)
        open_if_room(folder, at, OPEN);
}

static uint32_t add_mark(Folder *folder, const OutlineNode *node, uint32_t parent) {
    DiagramMark mark = mark_for_node(folder->tallies, node);
    mark.is_fold = !node->cell.is_leaf;
    mark.parent = parent;
    LIST_PUSH(folder->folding.marks, mark);
    if (node->cell.depth >= folder->folding.levels)
        folder->folding.levels = node->cell.depth + 1U;
    return folder->folding.marks.count - 1;
}

static float next_column(Folder *folder) {
    return (float)folder->folding.columns++;
}

static void lay_out(Folder *folder, uint32_t at, uint32_t parent) {
    const OutlineNode *node = &folder->nodes[at];
    const uint32_t own = add_mark(folder, node, parent);
    const NodeOpening opening = folder->openings[at];
    if (opening == CLOSED) {
        folder->folding.marks.at[own].column = next_column(folder);
        return;
    }
    const uint32_t first_free = folder->folding.columns;
    const bool has_own_column = folder->limits.own_need_column && node->cell.own > 0;
    const float own_column = has_own_column ? next_column(folder) : -1;
    float first = own_column;
    float last = 0;
    uint32_t shared = 0;
    for (uint32_t child = node->first_child; child < node->first_child + node->child_count;
         child++) {
        const uint32_t next = folder->folding.marks.count;
        if (shared > 0 && !has_own_mark(folder, child, opening)) {
            const DiagramMark mark = mark_for_node(folder->tallies, &folder->nodes[child]);
            add_to_fold(&folder->folding.marks.at[shared], &mark);
            continue;
        }
        lay_out(folder, child, own);
        shared = has_own_mark(folder, child, opening) ? shared : next;
        last = folder->folding.marks.at[next].column;
        first = first < 0 ? last : first;
    }
    if (folder->folding.columns == first_free + 1 && node->cell.own > 0)
        (void)next_column(folder);
    DiagramMark *mark = &folder->folding.marks.at[own];
    mark->is_open = true;
    mark->is_fold = false;
    mark->column = (first + last) / 2;
    mark->own_column = own_column;
}

Folding fold_tree(const QueryRecord *record, FoldLimits limits) {
    const uint32_t count = record->outline.nodes.count;
    Folder folder = {.nodes = record->outline.nodes.at,
                     .count = count,
                     .tallies = &record->tallies,
                     .limits = limits,
                     .openings = allocate(count, 1),
                     .leads_to_focus = allocate(count, sizeof(bool)),
                     .columns = 1};
    if (count > 0) {
        choose_openings(&folder);
        lay_out(&folder, 0, 0);
    }
    free(folder.openings);
    free(folder.leads_to_focus);
    return folder.folding;
}
