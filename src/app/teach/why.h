/* "Why this one?": what the search did about one entity, in a sentence. */
#pragma once

#include "app/jobs/query_record.h"

typedef struct {
    Mark mark; /* hit, tested or unseen */
    Label heading, sentence;
    bool blames_cell; /* the sentence speaks of `cell` */
    Cell cell;
} Explanation;

/* For the entity that the record points at, which must be one. `is_final` is false in the middle
 * of a replay. */
Explanation explain(const QueryRecord *record, const Setup *setup, bool is_final);
