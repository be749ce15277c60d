/* What stands round the tasks of a homework: the student's name, marks and hand-in. */
#pragma once

#include "app/parts/frame.h"

/* Takes its room off the top of the slide. It draws nothing outside a student's homework. */
void draw_homework_bar(const Ui *ui, const Frame *frame, Rect *area);

/* It takes the place of the slide's picture. */
void draw_name_form(Ui *ui, const Frame *frame, Rect area);
