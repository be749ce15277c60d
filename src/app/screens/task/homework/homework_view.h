/* What stands round the tasks of a homework: the student's name, marks and hand-in. */
#pragma once

#include "app/parts/frame.h"
#include "app/screens/task/task_state.h"

/* Takes its room off the top of the slide. It draws nothing outside a student's homework. */
void draw_homework_bar(const Ui *ui, const Frame *frame, Rect *area);

/* It takes the place of the slide's picture. */
void draw_name_form(Ui *ui, const Frame *frame, Rect area);

/* For a task that has been submitted. */
Colour colour_of_points(const Theme *theme, const Homework *homework, uint32_t position);
