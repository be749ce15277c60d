/* What a student's detector is like, whether it is a program of its own or linked into aoe-lab. */
#pragma once

#include "core/index/detector.h"
#include "lessons/own_lesson.h"

/* The world, widened to hold every centre. */
static inline Box area_of_level(const aoe_index *index) {
    const Box world = box_of(index->options.world);
    return index->count > 0 ? box_union(world, box_of(index->extent.centres)) : world;
}

/* Reports the cell if it is wanted, and says whether it was. */
static inline bool survey_own_cell(const Survey *survey, Box box) {
    const bool is_wanted = survey_wants(survey, box);
    if (is_wanted)
        survey->report(survey->context, &(Cell){.bounds = bounds_of(box)});
    return is_wanted;
}
