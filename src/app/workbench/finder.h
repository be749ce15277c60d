/* "Find a command": a menu of whatever matches the search that is being typed. */
#pragma once

#include "app/parts/menu_entries.h"

/* Adds what is offered and matches, the best first. A setting's name with a number, such as
 * "cell 25", gives an entry that sets it. */
void find_commands(Menu *found, const Frame *frame, const char *search);
