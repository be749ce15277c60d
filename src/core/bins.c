/* The counting sort that the grid and the quadtree share. */
#include "core/detector.h"

bool aoe_sort_into_bins(aoe_index *index, const uint32_t *bin_of, uint32_t *starts, uint32_t bins,
                        Item *items) {
    uint32_t end = 0;
    for (uint32_t bin = 0; bin < bins; bin++) {
        end += starts[bin];
        starts[bin] = end;
    }
    starts[bins] = end;
    for (aoe_id id = index->slots; id-- > 0;) {
        if (!build_goes_on(index, id))
            return false;
        if (!is_hole(index->entities[id]))
            items[--starts[bin_of[id]]] = (Item){index->entities[id], id};
    }
    return true;
}
