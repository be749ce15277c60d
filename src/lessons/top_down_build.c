/* What the lessons of trees that are built from the root down share. */
#include "lessons/lesson.h"

static const Plural splits = {"split", "splits"};

const BulkBuild top_down_build = {.at_start = "Everyone starts in the root.", .made = &splits};
