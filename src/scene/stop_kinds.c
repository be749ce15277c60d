#include "scene/stop_kinds.h"

#include "base/array.h"
#include "lessons/lesson.h"

static const StopKind kinds[] = {
    {"skip", "Skips", ON(EVENT_SKIP)},
    {"scan", "Scans", ON(EVENT_SCAN)},
    {"hit", "Hits", ON(EVENT_HIT) | ON(EVENT_ACCEPT) | ON(EVENT_KEEP) | ON(EVENT_JUMP)},
    {"place", "Placings", ON(EVENT_PLACE)},
    {"split", "Splits", ON(EVENT_SPLIT)},
    {"pack", "Packings", ON(EVENT_PACK)},
    {"refit", "Refits", ON(EVENT_REFIT)},
};

const StopKind *stop_kind(uint32_t position) {
    return position < COUNT_OF(kinds) ? &kinds[position] : NULL;
}

const char *stop_kind_name(uint32_t position) {
    return stop_kind(position) ? stop_kind(position)->name : NULL;
}

uint32_t events_of_stop_kinds(uint32_t set) {
    uint32_t events = 0;
    for (uint32_t i = 0; stop_kind(i); i++)
        if (set >> i & 1)
            events |= stop_kind(i)->events;
    return events;
}
