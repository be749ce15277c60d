/* A task: its map, what is asked, and the feedback. */
#pragma once

#include "app/parts/frame.h"
#include "app/parts/spoken_text.h"
#include "app/screens/task/task_state.h"

void draw_task(Ui *ui, const Frame *frame, Rect area);

/* In task_map.c. On paper, and in the editor, it shows the task as it is first given. */
void draw_task_map(Ui *ui, const Exercise *exercise, Rect area, bool is_on_paper);

/* It takes the place of the scene's text and figures. */
void speak_task(const LiveSlide *slide, SpokenText *spoken);
