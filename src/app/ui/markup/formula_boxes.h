/* The pieces that a formula is built from. Each is made at the origin, and then moved into place.
 */
#pragma once

#include "app/ui/markup/formula.h"

/* As shares of the size. */
#define AXIS_HEIGHT 0.32F /* where a minus sign and a fraction's bar lie */
#define RULE_WIDTH 0.065F

/* The formula's parts from `first` to just before `end`. */
typedef struct {
    uint32_t first, end;
    Extent extent;
} Piece;

/* An empty piece, after all that exist. */
Piece piece_begin(const Formula *formula);

/* Makes `added`, whose origin goes to this place, a part of `whole`. It must have been made next.
 */
void piece_add(Formula *formula, Piece *whole, Piece added, float x, float y);

Piece piece_of_character(Formula *formula, Fonts *fonts, uint32_t character, Face face, float size);

/* A bracket that reaches this far above and below the axis. The character '.' makes none. */
Piece piece_of_bracket(Formula *formula, Fonts *fonts, uint32_t character, float size, float reach);

/* How far the piece reaches from the axis. */
float reach_of_piece(Piece piece, float size);

Piece piece_of_fraction(Formula *formula, Piece top, Piece bottom, float size, bool has_bar);
/* The index was made first, and may be empty. */
Piece piece_of_root(Formula *formula, Piece index, Piece inside, float size);

typedef enum { ACCENT_BAR, ACCENT_HAT, ACCENT_TILDE, ACCENT_ARROW } Accent;

Piece piece_accented(Formula *formula, Piece inside, Accent accent, float size);

Piece piece_enclosed(Formula *formula, Fonts *fonts, Piece inside, uint32_t opening,
                     uint32_t closing, float size);

/* Either script may be empty. Limits stand above and below the base. */
Piece piece_with_limits(Formula *formula, Piece base, Piece raised, Piece lowered, float size);
/* Scripts stand to its right, and were set at the size `script_size`. */
Piece piece_with_scripts(Formula *formula, Piece base, Piece raised, Piece lowered, float size,
                         float script_size);

enum { MAX_TABLE_ROWS = 8, MAX_TABLE_COLUMNS = 6 };

typedef struct {
    Piece start;                                    /* an empty piece, made before the cells */
    Piece cells[MAX_TABLE_ROWS][MAX_TABLE_COLUMNS]; /* zeroed where a row is short */
    uint32_t rows;
} PieceTable;

typedef struct {
    float gap;              /* between columns, as a share of the size */
    float first_side, side; /* of the first column and the others: 0 is left, and 1 is right */
} ColumnStyle;

/* It is centred on the axis. */
Piece piece_of_table(Formula *formula, const PieceTable *table, ColumnStyle columns, float size);
