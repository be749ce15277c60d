/* The side panel. */
#pragma once

#include "app/teach/findings.h"
#include "app/views/controls.h"

void draw_panel(Ui *ui, const Controls *controls, const Findings *findings, Rect area);
