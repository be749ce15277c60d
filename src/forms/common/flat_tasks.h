/* The tasks of forms whose cells do not lie inside each other. */
#pragma once

#include "app/teach/tasks/form_tasks.h"

/* A flat structure's cells are told apart by where they lie. */
bool holds_middle_of(const Cell *known, const Cell *reported);
bool holds_centre_of(const Structure *structure, const Cell *cell, const TaskWorld *world,
                     aoe_id id);

/* One step picks all the cells that are read. */
extern const SearchMethod search_in_one_step;

/* For a BuildMethod in which the entities are picked in the order of the structure's one list. */
void ask_for_order(Task *task);
Label request_next(const Task *task, const TaskStep *step);
Label key_of_order(const Task *task);
