/* All that "Find a command" searches: the menus, the settings, the keys' actions and the gallery.
 */
#pragma once

#include "app/parts/menu_entries.h"

typedef struct {
    MenuEntry entry;         /* its text is its name */
    Label heading;           /* that it stands under; may be empty */
    const char *other_names; /* beside those in other_names.h, parted by commas; may be NULL */
    bool is_scene;           /* it comes after the commands, unless its whole name is typed */
} Findable;

typedef LIST(Findable) Findables;

/* Those that are not offered now are among them. A command may be there under several names. The
 * caller frees `at`. */
Findables findables_of(const Frame *frame);
