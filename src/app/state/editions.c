#include "app/state/editions.h"

#include "app/screens/screen_plan.h"

const EditionType *edition_type(Edition edition) {
    static const EditionType types[EDITIONS] = {
        [EDITION_TEXTBOOK] = {"Textbook",
                              "The grid skips cells that the cast misses, and the tree keeps "
                              "entities only in its leaves.",
                              "pr-quadtree", true},
        [EDITION_PAPER] = {"As in the paper",
                           "The grid reads all cells under the cast's box, and the tree keeps "
                           "entities in inner nodes too.",
                           "quadtree", false}};
    return &types[edition];
}

static uint32_t quadtree_of(Edition edition) {
    uint32_t detector = 0;
    (void)find_name(detector_name_2d, "", edition_type(edition)->quadtree, &detector, &(Error){0});
    return detector;
}

static uint32_t all_quadtrees(void) {
    uint32_t set = 0;
    for (Edition edition = 0; edition < EDITIONS; edition++)
        set |= 1U << quadtree_of(edition);
    return set;
}

bool has_editions(const Settings *settings) {
    return (mode_choices(settings->mode, FEATURE_DETECTOR) & all_quadtrees()) == all_quadtrees();
}

Edition edition_of(const Settings *settings) {
    const uint32_t in_sight =
        shown_detectors(settings) | (settings->shows_table ? settings->compared : 0);
    for (Edition edition = 0; edition < EDITIONS; edition++) {
        const uint32_t foreign = all_quadtrees() & ~(1U << quadtree_of(edition));
        if (settings->index_options.prunes == edition_type(edition)->prunes &&
            !(in_sight & foreign))
            return edition;
    }
    return EDITIONS;
}

/* Most stand for themselves in both. */
static uint32_t detector_in_edition(uint32_t detector, Edition edition) {
    return all_quadtrees() >> detector & 1 ? quadtree_of(edition) : detector;
}

void settings_set_edition(Settings *settings, Edition edition) {
    settings->index_options.prunes = edition_type(edition)->prunes;
    settings->detector = detector_in_edition(settings->detector, edition);
    if (settings->compared & all_quadtrees())
        settings->compared = (settings->compared & ~all_quadtrees()) | 1U << quadtree_of(edition);
}
