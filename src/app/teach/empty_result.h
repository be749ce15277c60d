/* Why a search has found nothing. */
#pragma once

#include "app/jobs/query_result.h"

typedef struct {
    const char *reason; /* NULL unless the result on screen is empty */
    bool is_lasting;    /* no other place for the cast would help */
    bool needs_radii;   /* giving the entities a radius would */
} EmptyResult;

EmptyResult why_empty(const QueryResult *result);
