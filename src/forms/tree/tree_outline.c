/* Reading a tree from its index. */
#include "base/checkpoint.h"
#include "forms/tree/tree_form.h"

enum { SMALL_TREE = 2000 }; /* nodes; it is copied whole */

static void add_up_totals(Outline *outline, const aoe_index *index) {
    for (uint32_t at = outline->nodes.count; at-- > 0 && checkpoint();) {
        OutlineNode *node = &outline->nodes.at[at];
        node->cell.total =
            node->child_count > 0 ? node->cell.own : aoe_cell_total(index, node->cell.number);
        for (uint32_t i = 0; i < node->child_count; i++)
            node->cell.total += outline->nodes.at[node->first_child + i].cell.total;
    }
}

void outline_tree(Outline *outline, const aoe_index *index, OutlineRequest request) {
    const bool takes_all = request.wants_all || aoe_cell_count(index) <= SMALL_TREE;
    outline_add_cell(outline, index, aoe_cell(index, aoe_root_cell(index)), most_in_cell(request));
    for (uint32_t at = 0; at < outline->nodes.count; at++) {
        const Cell cell = outline->nodes.at[at].cell;
        const bool is_entered = tally_of(request.tallies, cell.number).visit == CELL_ENTERED;
        if (!takes_all && !trail_has(request.trail, cell.number) &&
            !(is_entered && outline->nodes.count < MAX_OUTLINE_NODES)) {
            outline->is_whole &= cell.is_leaf;
            continue;
        }
        outline->nodes.at[at].first_child = outline->nodes.count;
        outline->nodes.at[at].child_count = cell.child_count;
        for (uint32_t i = 0; i < cell.child_count; i++) {
            outline_add_cell(outline, index, aoe_cell(index, aoe_cell_child(index, cell.number, i)),
                             most_in_cell(request));
            last_node(outline)->parent = at;
        }
    }
    add_up_totals(outline, index);
}

bool hangs_from_root(const aoe_index *index, uint32_t number) {
    for (uint32_t depth = 0; number != aoe_root_cell(index); depth++) {
        const uint32_t above = aoe_cell(index, number).parent;
        const Cell parent = aoe_cell(index, above);
        bool is_child = false;
        for (uint32_t i = 0; i < parent.child_count; i++)
            is_child |= aoe_cell_child(index, above, i) == number;
        if (!is_child || depth == MAX_TREE_DEPTH)
            return false;
        number = above;
    }
    return true;
}
