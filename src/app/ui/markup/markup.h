/* A text in CommonMark with formulas, as a flat list of blocks of letters. */
#pragma once

#include "base/text.h"
#include "base/text_buffer.h"
#include "canvas/canvas.h"

enum { MAX_LIST_DEPTH = 8 };

/* Replaces the names of live figures in a text. A zeroed one leaves them. */
typedef struct {
    void (*fill)(const void *source, const char *text, char *filled, size_t room);
    const void *source;
} FigureFiller;

typedef enum {
    IS_STRONG = 1,
    IS_EMPHASISED = 2,
    IS_CODE = 4,
    IS_FORMULA = 8,
    IS_DISPLAYED = 16
} LetterFlag;

typedef struct {
    uint32_t character; /* of a formula: its number among the strings */
    uint32_t flags;     /* of LetterFlag */
    uint32_t link;      /* the number of its address among the strings, or 0 */
} Letter;

typedef enum {
    BLOCK_TEXT,
    BLOCK_HEADING,
    BLOCK_CODE,
    BLOCK_GAP,
    BLOCK_RULE,
    BLOCK_PICTURE,
    BLOCK_CELL
} BlockKind;
typedef enum { MARKER_NONE, MARKER_BULLET, MARKER_NUMBER } ListMarker;

typedef struct {
    BlockKind kind;
    uint32_t first, count; /* its letters; a picture's are its description */
    uint32_t step;         /* from 1: when it comes, if the blocks come one by one */
    float indent;          /* as a multiple of the size of the text */
    uint32_t depth;        /* of the lists and quotations that it is in */
    bool is_quoted;
    ListMarker marker;
    uint32_t
        number; /* of an item, the level of a heading, or a picture's address among the strings */
    bool joins_last;  /* it is a further cell of a table, or a further picture of a row */
    uint32_t columns; /* of a cell's table */
    Align align;      /* of a cell */
} Block;

typedef struct {
    LIST(Letter) letters;
    LIST(Block) blocks;
    LIST(char *) strings; /* the first is empty */
    uint32_t steps;
    Label problem; /* the last that was found, as a sentence; may be empty */
    FigureFiller figures;
} Markup;

/* Raw HTML stays text, and so does a link that is not http or https. */
Markup markup_of_blocks(const char *text, FigureFiller figures);
/* One paragraph that keeps its lines, whatever they start with. A picture is its description. */
Markup markup_of_lines(const char *text, FigureFiller figures);
void markup_free(Markup *markup);

/* How many times PageDown shows more of this text. */
uint32_t steps_in(const char *text);

/* The words alone, as far as the blocks of this step. */
void markup_to_plain(const Markup *markup, uint32_t steps, TextBuffer *plain);
/* The same for a title, on one line. */
Label plain_title(const char *title);
