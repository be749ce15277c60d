#include "app/jobs/outline.h"

#include "base/checkpoint.h"

enum {
    SMALL_TREE = 2000,  /* nodes; it is copied whole, and so is... */
    SMALL_ARRAY = 1024, /* ...an array of so many cells */
    MAX_OUTLINE_NODES = 20000,
    MAX_IN_CELL = 64,    /* more members of a cell are only counted... */
    MAX_IN_LISTS = 4000, /* ...and so are more in all the lists together */
};

Trail trail_to(const aoe_index *index, uint32_t cell) {
    Trail trail = {0};
    if (cell == NO_CELL)
        return trail;
    trail.count = aoe_cell(index, cell).depth + 1U;
    for (uint32_t depth = trail.count; depth-- > 0;) {
        trail.cells[depth] = cell;
        cell = aoe_cell(index, cell).parent;
    }
    return trail;
}

bool trail_has(const Trail *trail, uint32_t cell) {
    for (uint32_t depth = 0; depth < trail->count; depth++)
        if (trail->cells[depth] == cell)
            return true;
    return false;
}

static void add_node(Outline *outline, const aoe_index *index, Cell cell, uint32_t most_members) {
    OutlineNode node = {.cell = cell, .span = 1, .first_member = outline->members.count};
    if (cell.own <= most_members) {
        for (uint32_t position = 0; position < cell.own; position++) {
            const aoe_id id = aoe_cell_member(index, cell.number, position);
            if (id != NO_ID)
                LIST_PUSH(outline->members, id);
        }
        node.member_count = outline->members.count - node.first_member;
        node.cell.own = node.member_count;
        if (cell.is_leaf)
            node.cell.total = node.member_count;
    }
    LIST_PUSH(outline->nodes, node);
}

static uint32_t most_in_cell(OutlineRequest request) {
    return request.wants_all ? UINT32_MAX : MAX_IN_CELL;
}

static void add_up_totals(Outline *outline, const aoe_index *index) {
    for (uint32_t at = outline->nodes.count; at-- > 0 && checkpoint();) {
        OutlineNode *node = &outline->nodes.at[at];
        node->cell.total =
            node->child_count > 0 ? node->cell.own : aoe_cell_total(index, node->cell.number);
        for (uint32_t i = 0; i < node->child_count; i++)
            node->cell.total += outline->nodes.at[node->first_child + i].cell.total;
    }
}

static void outline_tree(Outline *outline, const aoe_index *index, OutlineRequest request) {
    const bool takes_all = request.wants_all || aoe_cell_count(index) <= SMALL_TREE;
    add_node(outline, index, aoe_cell(index, aoe_root_cell(index)), most_in_cell(request));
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
            add_node(outline, index, aoe_cell(index, aoe_cell_child(index, cell.number, i)),
                     most_in_cell(request));
            outline->nodes.at[outline->nodes.count - 1].parent = at;
        }
    }
    add_up_totals(outline, index);
}

static void outline_array(Outline *outline, const aoe_index *index, OutlineRequest request) {
    const uint32_t count = aoe_cell_count(index);
    bool is_in_run = false;
    for (uint32_t number = 0; number < count && checkpoint_at(number, count); number++) {
        const Cell cell = aoe_cell(index, number);
        const bool is_visited = tally_of(request.tallies, number).visit != CELL_UNSEEN;
        const bool stands_alone = count <= SMALL_ARRAY || trail_has(request.trail, number) ||
                                  (request.wants_all && cell.own > 0) ||
                                  (is_visited && outline->nodes.count < MAX_OUTLINE_NODES);
        if (stands_alone || !is_in_run) {
            add_node(outline, index, cell, stands_alone ? most_in_cell(request) : 0);
        } else {
            outline->nodes.at[outline->nodes.count - 1].span++;
            outline->nodes.at[outline->nodes.count - 1].cell.total += cell.own;
            outline->is_whole = false;
        }
        outline->nodes.at[outline->nodes.count - 1].has_visits |= is_visited;
        is_in_run = !stands_alone;
    }
}

static void outline_lists(Outline *outline, const aoe_index *index, OutlineRequest request) {
    uint64_t total = 0;
    for (uint32_t number = 0; number < aoe_cell_count(index); number++)
        total += aoe_cell(index, number).own;
    for (uint32_t number = 0; number < aoe_cell_count(index); number++)
        add_node(outline, index, aoe_cell(index, number),
                 request.wants_all || total <= MAX_IN_LISTS ? UINT32_MAX : 0);
}

void outline_make(Outline *outline, const aoe_index *index, OutlineRequest request) {
    outline->nodes.count = 0;
    outline->members.count = 0;
    outline->is_whole = true;
    LIST_RESERVE(outline->members, 1);
    switch (request.storage) {
    case CELLS_IN_TREE:
        outline_tree(outline, index, request);
        break;
    case CELLS_IN_ARRAY:
        outline_array(outline, index, request);
        break;
    case CELLS_IN_LISTS:
        outline_lists(outline, index, request);
        break;
    }
}

void outline_copy(Outline *to, const Outline *from) {
    to->is_whole = from->is_whole;
    LIST_COPY(to->nodes, from->nodes);
    LIST_COPY(to->members, from->members);
}

void outline_free(Outline *outline) {
    free(outline->nodes.at);
    free(outline->members.at);
}
