/* What the files of the curve's form share. */
#pragma once

#include "app/parts/diagrams/diagram_parts.h"
#include "app/teach/tasks/form_tasks.h"

void draw_curve_diagram(const Diagram *diagram, Rect area);

extern const FormTasks curve_tasks;
