/* The bundled tasks, from brute force to the k-d tree. */
#pragma once

#include "app/screens/task/kinds/task.h"

typedef struct {
    TaskChoice choice;
    uint32_t detector;
} PathTask;

uint32_t path_length(void); /* at most 32 */
PathTask path_task(uint32_t place);

/* Its place in the path, or the path's length if it has none. */
uint32_t place_in_path(PathTask task);

/* "Grid: Run the search" */
Label path_title(PathTask task);

/* A set of places as lines of names, which keep their meaning if the path changes. The caller frees
 * the text. */
char *path_text(uint32_t places);
uint32_t path_places(const char *text);
