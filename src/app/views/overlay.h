/* What opens over everything else, until Esc or a click beside it. */
#pragma once

#include "app/ui/widgets.h"
#include "app/views/look.h"

void draw_overlay(Ui *ui, const Overlay *overlay);
