/* The detector `mine`, whose builds and searches are those of the student's program. */
#pragma once

#include "base/text.h"
#include "lessons/lesson.h"

/* Lists the detector, and gives its position. The command is as for student_program_open. */
uint32_t use_student_program(const char *command);

/* Why a detector's work ended with this status: "out of memory" and so on. */
Error why_it_failed(uint32_t detector, aoe_status status);
