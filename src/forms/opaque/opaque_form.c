/* Cells of which the detector tells only where they are, and not what they hold. So there is a map,
 * but no diagram and no task. */
#include "forms/common/flat_form.h"

const FormType opaque_form = {
    STRETCHES_OF_CELLS,
    .visited = &cells_visited,
};
