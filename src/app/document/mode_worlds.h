/* Each mode of a page has a world of its own. A mode first gets one that is derived from the flat
 * world: the same entities if they can stand there, and else generated ones. */
#pragma once

#include "app/document/editor.h"

/* Keeps the world on screen for its mode, and shows that of the other.  */
void editor_change_mode(Editor *editor, Mode mode, Message *message);
