/* Cells of which the detector tells only where they are, and not what they hold. So there is a map,
 * but no diagram and no task. */
#include "forms/common/flat_form.h"

const FormType opaque_form = {
    .outline = outline_lists,
    .outline_half_built = outline_half_built_flat,
    .reads_stretches = true,
    .shaded_events = ON(EVENT_ENTER),
    .draw_lines = draw_rows_of_cells,
    .draw_entered = frame_entered_cells,
    .visited = &cells_visited,
};
