/* The texts of a slide, parsed, with their live figures filled in. */
#pragma once

#include "app/teach/live_figures.h"
#include "app/ui/markup/rich_text.h"

static inline void fill_from_result(const void *result, const char *text, char *filled,
                                    size_t room) {
    fill_in_figures(result, text, filled, room);
}

/* With NULL each figure is a wide stand-in, so that the layout does not jump as figures change. */
static inline FigureFiller figures_from(const QueryResult *result) {
    return (FigureFiller){fill_from_result, result};
}

static inline RichStyle words_style(const Ui *ui, TextStyle text) {
    return rich_style(text, ui->theme->good);
}
