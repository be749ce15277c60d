/* Takes a map that has been read again into the document, in every mode. */
#pragma once

#include "app/document/editor.h"
#include "app/document/opening.h"

/* With other choices it changes the page on screen. With the same, as after a missing image has
 * been supplied, it changes every page that has them. Gives whether anything has changed. */
bool editor_merge_map(Editor *editor, const Opened *opened);
