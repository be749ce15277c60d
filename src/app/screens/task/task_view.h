/* A task: its map, what is asked, and the feedback. */
#pragma once

#include "app/parts/frame.h"

void draw_task(Ui *ui, const Frame *frame, Rect area);

/* For a task of the homework that has been submitted. */
Colour colour_of_points(const Theme *theme, const Homework *homework, uint32_t position);

/* In task_map.c. On paper, and in the editor, it shows the task as it is first given. */
void draw_task_map(Ui *ui, const Exercise *exercise, Rect area, bool is_on_paper);
