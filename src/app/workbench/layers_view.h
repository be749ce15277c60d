/* What was understood of a map, and the choices that change it. */
#pragma once

#include "app/workbench/overlay.h"

void draw_layers(Ui *ui, const Frame *frame, Rect *area);
