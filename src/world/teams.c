#include "world/teams.h"

#include <stdio.h>
#include <string.h>

bool teams_include(const Teams *teams, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = teams->names; *at; at += strcspn(at, "\n") + 1)
        if (strncmp(at, name, length) == 0 && at[length] == '\n')
            return true;
    return !teams->names[0];
}

bool teams_add(Teams *teams, const char *name, size_t length, Error *error) {
    const size_t used = strlen(teams->names);
    if (length == 0 || memchr(name, '\n', length))
        return FAIL(error, "a team's name must be one line, and not empty");
    if (used + length + 1 >= sizeof teams->names)
        return FAIL(error, "together the names are longer than the limit of 250 bytes");
    (void)snprintf(teams->names + used, sizeof teams->names - used, "%.*s\n", (int)length, name);
    return true;
}

bool teams_parse(const char *text, Teams *teams, Error *error) {
    *teams = (Teams){""};
    for (;; text += strcspn(text, ",") + 1) {
        if (!teams_add(teams, text, strcspn(text, ","), error))
            return false;
        if (!strchr(text, ','))
            return true;
    }
}

bool teams_next(const char **at, Label *name) {
    if (!**at)
        return false;
    const size_t length = strcspn(*at, "\n");
    *name = label("%.*s", (int)length, *at);
    *at += length + 1;
    return true;
}
