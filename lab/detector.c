/* Your detector. It starts as brute force, and docs/lab.md leads on from here.
 *
 *     ./run.sh lab          builds it and opens the window
 *     ./run.sh lab check    tries it against brute force */
#include "lab.h"

struct Structure {
    const Level *level;
};

Structure *build_structure(const Level *level) {
    Structure *structure = take_memory(level, 1, sizeof *structure);
    structure->level = level;
    return structure;
}

void search_structure(const Structure *structure, Search *search) {
    for (aoe_id id = 0; id < structure->level->count; id++)
        compare(search, id);
}
