#include "app/jobs/outline.h"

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

void outline_clear(Outline *outline) {
    outline->nodes.count = 0;
    outline->members.count = 0;
    outline->is_whole = true;
    LIST_RESERVE(outline->members, 1);
}

void outline_make(Outline *outline, const aoe_index *index, OutlineRequest request) {
    outline_clear(outline);
    request.walk(outline, index, request);
}

void outline_add_node(Outline *outline, Cell cell) {
    LIST_PUSH(outline->nodes,
              (OutlineNode){.cell = cell, .span = 1, .first_member = outline->members.count});
}

void outline_add_member(Outline *outline, aoe_id id) {
    LIST_PUSH(outline->members, id);
    last_node(outline)->member_count++;
}

void outline_add_cell(Outline *outline, const aoe_index *index, Cell cell, uint32_t most_members) {
    outline_add_node(outline, cell);
    if (cell.own > most_members)
        return;
    for (uint32_t position = 0; position < cell.own; position++) {
        const aoe_id id = aoe_cell_member(index, cell.number, position);
        if (id != NO_ID)
            outline_add_member(outline, id);
    }
    OutlineNode *node = last_node(outline);
    node->cell.own = node->member_count;
    if (cell.is_leaf)
        node->cell.total = node->member_count;
}

const OutlineNode *outline_find(const Outline *outline, const Cell *cell) {
    for (uint32_t at = 0; at < outline->nodes.count; at++) {
        const OutlineNode *node = &outline->nodes.at[at];
        if (node->cell.number == cell->number &&
            boxes_overlap(box_of(node->cell.bounds), box_of(cell->bounds)))
            return node;
    }
    return NULL;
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
