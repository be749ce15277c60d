/* What the program says of a student's detector, be it a program or linked into aoe-lab. */
#pragma once

#include "lessons/lesson.h"

extern const DetectorInfo own_lesson;
