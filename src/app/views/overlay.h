/* What opens over everything else, until Esc or a click beside it. */
#pragma once

#include "app/ui/widgets.h"

void draw_overlay(Ui *ui);
