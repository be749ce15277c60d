#include "app/jobs/pointing.h"

#include "app/jobs/form_type.h"

bool pointing_equal(Pointing a, Pointing b) {
    return a.kind == b.kind && a.number == b.number && a.span == b.span &&
           a.is_in_diagram == b.is_in_diagram && a.falls_back == b.falls_back &&
           a.place.x == b.place.x && a.place.y == b.place.y;
}

/* The number comes from the last frame, and may since have fallen out of use. */
static bool is_in_use(const aoe_index *index, const FormType *form, uint32_t number) {
    return number < aoe_cell_count(index) && (!form->is_in_use || form->is_in_use(index, number));
}

Pointed find_pointed(const aoe_index *index, const DetectorInfo *info, const World *world,
                     Pointing pointing, aoe_point target) {
    const FormType *form = form_of(info);
    Pointed pointed = {.entity = NO_ID,
                       .place = pointing.kind == POINTS_AT_PLACE ? pointing.place : target};
    if (world && pointing.kind == POINTS_AT_PLACE)
        (void)world_pick(world, pointing.place, pointing.reach, &pointed.entity);
    const bool is_named =
        pointing.kind == POINTS_AT_ENTITY || (pointing.falls_back && pointed.entity == NO_ID);
    if (world && is_named && pointing.number < world->count)
        pointed.entity = pointing.number;
    uint32_t number = aoe_locate(index, pointed.entity, pointed.place);
    pointed.is_lit = pointed.entity != NO_ID || pointing.kind == POINTS_AT_PLACE;
    if (pointing.kind == POINTS_AT_CELL && is_in_use(index, form, pointing.number)) {
        number = pointing.number;
        pointed.is_lit = true;
    }
    pointed.focus = pointing.is_in_diagram ? aoe_locate(index, NO_ID, target) : number;
    if (number == NO_CELL)
        return pointed;
    pointed.trail = trail_to(index, number);
    pointed.cell = aoe_cell(index, number);
    pointed.cell.total = aoe_cell_total(index, number);
    if (form->reads_stretches && pointed.entity != NO_ID)
        while (pointed.position < pointed.cell.own &&
               aoe_cell_member(index, number, pointed.position) != pointed.entity)
            pointed.position++;
    return pointed;
}
