/* A detector's data structure, drawn beside the map. */
#pragma once

#include "app/parts/frame.h"

/* It leaves hover targets that the map lights up, so draw it first. */
void draw_diagram(Ui *ui, const Frame *frame, Rect area);
