#include "base/array.h"

#include <stdio.h>

static void *checked(void *block) {
    if (block)
        return block;
    (void)fputs("aoe: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *reallocate(void *block, size_t count, size_t size) {
    return checked(realloc(block, (count ? count : 1) * size));
}

void *grow_array(void *block, uint32_t *room, uint32_t count, size_t size) {
    if (block && count <= *room)
        return block;
    *room = count > *room * 2 ? count : *room * 2;
    return reallocate(block, *room, size);
}
