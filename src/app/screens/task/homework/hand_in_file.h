/* A hand-in as one line of JSON. docs/formats.md describes it. */
#pragma once

#include "app/screens/task/homework/hand_in.h"
#include "base/file.h"

enum { HAND_IN_FORMAT = 2, MAX_HAND_IN_BYTES = 1 << 20 };

/* The caller frees these texts. The file has no drafts, since a copy of it would lead back to a
 * world whose feedback has been seen. */
char *hand_in_text(const HandIn *hand_in);
/* A hand-in with only this attempt, which may be a draft. */
char *attempt_text(const HandIn *hand_in, const Attempt *attempt);

/* After a failure there is nothing to free. Errors do not name the file. */
bool hand_in_parse(const char *text, HandIn *hand_in, Error *error);
/* The same for a file's bytes, which it decodes in place. */
bool hand_in_decode(Bytes *bytes, HandIn *hand_in, Error *error);
bool hand_in_read(const char *path, HandIn *hand_in, Error *error);
