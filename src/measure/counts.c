#include "measure/counts.h"

bool same_parameters(const QuerySpec *a, const QuerySpec *b) {
    for (uint32_t i = 0; i < MAX_QUERY_PARAMETERS; i++)
        if (a->parameters[i] != b->parameters[i])
            return false;
    return true;
}

bool queries_alike(const QuerySpec *a, const QuerySpec *b) {
    return a->edition == b->edition && a->workload == b->workload &&
           a->program_edition == b->program_edition && same_parameters(a, b) &&
           index_options_equal(a->index_options, b->index_options) &&
           cast_equal(&a->cast, &b->cast) && volleys_alike(&a->volley, &b->volley);
}

bool queries_equal(const QuerySpec *a, const QuerySpec *b) {
    return a->revision == b->revision && volleys_equal(&a->volley, &b->volley) &&
           queries_alike(a, b);
}

void counts_add_volley(Counts *counts, const VolleyCounts *volley) {
    if (counts->status == AOE_OK)
        counts->status = volley->status;
    counts->hits += volley->hits;
    counts->comparisons += volley->comparisons;
    counts->visited += volley->visited;
    counts->hash += volley->hash;
}

void counts_check(Counts *counts, const Counts *reference) {
    counts->is_checked = counts->query.edition != 0 && counts->status == AOE_OK &&
                         reference->status == AOE_OK &&
                         queries_equal(&counts->query, &reference->query);
    counts->disagrees = counts->is_checked && counts->hash != reference->hash;
}
