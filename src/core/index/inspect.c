/* Looking into an index from outside. */
#include "core/index/detector.h"

void aoe_watch(aoe_index *index, Watch watch) {
    index->watch = watch;
}

void aoe_trace(aoe_index *index, const Tracer *tracer) {
    index->tracer = tracer;
}

uint32_t aoe_cell_count(const aoe_index *index) {
    return index->detector->cell_count ? index->detector->cell_count(index) : 1;
}

uint32_t aoe_root_cell(const aoe_index *index) {
    return index->detector->root ? index->detector->root(index) : 0;
}

Cell aoe_cell(const aoe_index *index, uint32_t number) {
    Cell cell = {.own = index->slots};
    if (index->detector->describe)
        cell = index->detector->describe(index, number);
    cell.number = number;
    cell.is_leaf = cell.child_count == 0;
    if (!index->detector->child)
        cell.total = cell.own;
    return cell;
}

uint32_t aoe_cell_child(const aoe_index *index, uint32_t number, uint32_t position) {
    return index->detector->child(index, number, position);
}

uint32_t aoe_cell_total(const aoe_index *index, uint32_t number) {
    const Cell cell = aoe_cell(index, number);
    if (cell.total > 0)
        return cell.total;
    uint32_t total = cell.own;
    for (uint32_t i = 0; i < cell.child_count; i++)
        total += aoe_cell_total(index, aoe_cell_child(index, number, i));
    return total;
}

aoe_id aoe_cell_member(const aoe_index *index, uint32_t number, uint32_t position) {
    if (index->detector->member)
        return index->detector->member(index, number, position);
    return is_hole(index->entities[position]) ? NO_ID : position;
}

uint32_t aoe_locate(const aoe_index *index, aoe_id id, aoe_point point) {
    if (id != NO_ID) {
        if (!exists(index, id))
            return NO_CELL;
        point = (aoe_point){index->entities[id].x, index->entities[id].y};
    }
    return index->detector->locate ? index->detector->locate(index, id, point) : 0;
}

void aoe_report(const aoe_index *index, EventKind kind, aoe_id id, uint32_t number) {
    Cell cell = aoe_cell(index, number);
    if (kind == EVENT_SKIP && index->tracer->wants_detail)
        cell.total = aoe_cell_total(index, number);
    trace_cell(index->tracer, kind, id, cell);
}

static void survey_tree(const aoe_index *index, const Survey *survey, uint32_t number) {
    const Cell cell = aoe_cell(index, number);
    if (!survey_wants(survey, box_of(cell.bounds)))
        return;
    survey->report(survey->context, &cell);
    for (uint32_t i = 0; i < cell.child_count; i++)
        survey_tree(index, survey, aoe_cell_child(index, number, i));
}

aoe_status aoe_survey(aoe_index *index, const Survey *survey) {
    const aoe_status status = aoe_catch_up(index, 0);
    if (status != AOE_OK)
        return status;
    if (index->detector->survey)
        index->detector->survey(index, survey);
    else if (index->detector->child)
        survey_tree(index, survey, aoe_root_cell(index));
    return AOE_OK;
}
