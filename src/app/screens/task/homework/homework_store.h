/* Keeps each student's attempts from one run to the next, and shares them between tabs.
 *
 * Each submitted attempt is stored under a key of its own, and is never replaced. So no tab can
 * take away what another has stored. */
#pragma once

#include "app/host/host.h"
#include "app/screens/task/homework/homework.h"

/* Stores what is new, and adds what the store has and the homework lacks. Returns whether that has
 * changed the homework. */
bool homework_sync(Homework *homework, const Backups *backups, Message *message);

/* Names the student without the name itself, for a tab to go on after a reload. It may be empty. */
Label student_token(const Homework *homework);

/* Begins the homework of the student with this token. False if there is none. */
bool homework_resume(Homework *homework, const Backups *backups, const Document *talk,
                     const char *token);
