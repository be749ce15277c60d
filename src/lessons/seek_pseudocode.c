#include "lessons/seek_pseudocode.h"

const Code tree_seek_code = {
    {"seek(node):", 0},
    {"  if it can't do better: return", ON(EVENT_SKIP)},
    {"  test its own entities", ON_TEST},
    {"    keep the best, and shrink", ON(EVENT_KEEP)},
    {"  seek children, nearest first", ON(EVENT_ENTER) | ON(EVENT_SCAN) | ON(EVENT_LEAVE)},
};

const Code lattice_seek_code = {
    {"for each cell, near to far:", ON(EVENT_ENTER) | ON(EVENT_SCAN)},
    {"  if it can't do better: skip", ON(EVENT_SKIP)},
    {"  test its entities", ON_TEST},
    {"    keep the best, and shrink", ON(EVENT_KEEP)},
    {"stop when none can do better", ON(EVENT_LEAVE) | ON(EVENT_OMIT)},
};
