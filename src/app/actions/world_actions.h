/* For the functions that set a field, and for a mode's own actions. */
#pragma once

#include "app/actions/context.h"

/* Stores the command's value in its field, within the field's limits. Returns whether it is new. */
bool store_field(const Context *context);

/* Lets the settings' generator stand for the world. */
void regenerate(Context *context);
