/* Keeps each student's attempts from one run to the next, and shares them between tabs.
 *
 * Each submitted attempt is stored under a key of its own, and is never replaced. So no tab can
 * take away what another has stored. */
#pragma once

#include "app/shell/app.h"

/* Stores what is new, and adds what the store has and the homework lacks. Returns whether that has
 * changed the homework. */
bool homework_sync(App *app, Message *message);

/* Names the student without the name itself, for a tab to go on after a reload. It may be empty. */
Label student_token(const Homework *homework);
void homework_resume(App *app, const char *token);
