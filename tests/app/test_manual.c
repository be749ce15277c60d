/* The manual covers every field of a scene. */
#include "support/apps.h"

static char *page(const char *name) {
    Bytes bytes;
    Error error;
    char path[PATH_ROOM];
    (void)snprintf(path, sizeof path, "%s/../docs/%s", TESTS_FOLDER, name);
    require(file_read(path, &bytes, &error), "%s", error.text);
    return bytes.data;
}

TEST(every_field_is_in_the_manual) {
    char *text = page("formats.md");
    for (FieldId id = 0; id < FIELDS; id++)
        require(strstr(text, label("`%s`", field_of(id)->path).text), "no %s", field_of(id)->path);
    free(text);
}

RUN(T(every_field_is_in_the_manual))
