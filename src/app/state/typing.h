/* The text that is being typed, if there is one. */
#pragma once

#include "app/ui/command.h"
#include "app/ui/text_edit.h"

typedef enum {
    TYPING_NOTHING,
    TYPING_TITLE,
    TYPING_CAPTION,
    TYPING_BODY,
    TYPING_NOTES,
    TYPING_LABEL,
    TYPING_ARROW,
    TYPING_FILE_NAME,
    TYPING_SEARCH,
    TYPING_FORM, /* a field of a screen's own */
    TYPING_KINDS
} TypingSubject;

enum { SEARCH_ROOM = 64 };

typedef struct {
    aoe_id entity; /* or the arrow, whose label it is */
    TextEdit edit;
    bool awaits_carets; /* it was begun by a click, which can be placed only once it has been drawn
                         */
    aoe_point click;
    Command on_enter; /* in a form */
} Typing;

/* What the Insert menu offers. */
typedef struct {
    const char *title;
    const char *text; /* NULL for a heading */
    bool is_block;    /* it goes into the slide's text, on lines of its own */
} Snippet;

/* NULL past the last. */
const Snippet *snippet_of(uint32_t position);
