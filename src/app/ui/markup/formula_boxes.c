#include "app/ui/markup/formula_boxes.h"

Piece piece_begin(const Formula *formula) {
    return (Piece){formula->parts.count, formula->parts.count, {0, 0, 0}};
}

void piece_add(Formula *formula, Piece *whole, Piece added, float x, float y) {
    for (uint32_t i = added.first; i < added.end; i++) {
        FormulaPart *part = &formula->parts.at[i];
        part->at = (aoe_point){part->at.x + x, part->at.y + y};
        part->end = (aoe_point){part->end.x + x, part->end.y + y};
    }
    whole->end = added.end > whole->end ? added.end : whole->end;
    whole->extent = (Extent){fmaxf(whole->extent.width, x + added.extent.width),
                             fmaxf(whole->extent.ascent, added.extent.ascent - y),
                             fmaxf(whole->extent.descent, added.extent.descent + y)};
}

static void add_strokes(Formula *formula, Piece *piece, const aoe_point *points, uint32_t count,
                        float size) {
    for (uint32_t i = 0; i + 1 < count; i++)
        LIST_PUSH(formula->parts,
                  (FormulaPart){.size = RULE_WIDTH * size, .at = points[i], .end = points[i + 1]});
    piece->end = formula->parts.count;
}

Piece piece_of_character(Formula *formula, Fonts *fonts, uint32_t character, Face face,
                         float size) {
    const char byte = (char)(character < 0x80 ? character : '?');
    const bool is_low = strchr("acegmnopqrsuvwxyz.,", byte) != NULL;
    const bool descends = strchr("gjpqy()[]{}|,;/", byte) != NULL;
    Piece piece = piece_begin(formula);
    LIST_PUSH(formula->parts, (FormulaPart){.character = character, .face = face, .size = size});
    piece.end++;
    piece.extent = (Extent){size * glyph_advance(fonts, face, character),
                            size * (is_low ? 0.55F : CAPITAL_HEIGHT), descends ? 0.2F * size : 0};
    return piece;
}

/* The strokes of an opening bracket, across from 0 to 1 and down from -1 to 1. */
typedef struct {
    uint32_t opening, closing;
    float width; /* as a share of the size */
    uint32_t count;
    aoe_point points[9];
} BracketShape;

static const BracketShape *shape_of(uint32_t character) {
    static const BracketShape shapes[] = {{'[', ']', 0.2F, 4, {{1, -1}, {0, -1}, {0, 1}, {1, 1}}},
                                          {U'⌈', U'⌉', 0.22F, 3, {{1, -1}, {0, -1}, {0, 1}}},
                                          {U'⌊', U'⌋', 0.22F, 3, {{0, -1}, {0, 1}, {1, 1}}},
                                          {U'⟨', U'⟩', 0.22F, 3, {{1, -1}, {0, 0}, {1, 1}}},
                                          {'|', '|', 0.04F, 2, {{0.5F, -1}, {0.5F, 1}}},
                                          {'(',
                                           ')',
                                           0.28F,
                                           9,
                                           {{1, -1},
                                            {0.55F, -0.78F},
                                            {0.25F, -0.53F},
                                            {0.06F, -0.27F},
                                            {0, 0},
                                            {0.06F, 0.27F},
                                            {0.25F, 0.53F},
                                            {0.55F, 0.78F},
                                            {1, 1}}},
                                          {'{',
                                           '}',
                                           0.4F,
                                           9,
                                           {{1, -1},
                                            {0.65F, -0.95F},
                                            {0.5F, -0.82F},
                                            {0.5F, -0.14F},
                                            {0, 0},
                                            {0.5F, 0.14F},
                                            {0.5F, 0.82F},
                                            {0.65F, 0.95F},
                                            {1, 1}}}};
    for (uint32_t i = 0; i < COUNT_OF(shapes); i++)
        if (shapes[i].opening == character || shapes[i].closing == character)
            return &shapes[i];
    return NULL;
}

Piece piece_of_bracket(Formula *formula, Fonts *fonts, uint32_t character, float size,
                       float reach) {
    const float least_reach = 0.54F * size;
    const float margin = 0.12F * size;
    const BracketShape *shape = shape_of(character);
    Piece piece = piece_begin(formula);
    if (character == '.')
        return piece;
    if (!shape || (character < 0x80 && reach <= least_reach))
        return piece_of_character(formula, fonts, character, FACE_REGULAR, size);
    reach = fmaxf(reach, least_reach);
    aoe_point points[COUNT_OF(shape->points)];
    for (uint32_t i = 0; i < shape->count; i++) {
        const float across =
            character == shape->opening ? shape->points[i].x : 1 - shape->points[i].x;
        points[i] = (aoe_point){margin + across * shape->width * size,
                                shape->points[i].y * reach - AXIS_HEIGHT * size};
    }
    add_strokes(formula, &piece, points, shape->count, size);
    piece.extent = (Extent){shape->width * size + 2 * margin, reach + AXIS_HEIGHT * size,
                            reach - AXIS_HEIGHT * size};
    return piece;
}

float reach_of_piece(Piece piece, float size) {
    return fmaxf(piece.extent.ascent - AXIS_HEIGHT * size,
                 piece.extent.descent + AXIS_HEIGHT * size);
}

Piece piece_of_fraction(Formula *formula, Piece top, Piece bottom, float size, bool has_bar) {
    const float margin = 0.1F * size;
    const float gap = 0.17F * size;
    const float bar = -AXIS_HEIGHT * size;
    const float width = fmaxf(top.extent.width, bottom.extent.width) + 4 * margin;
    Piece whole = {top.first, top.first, {width, 0, 0}};
    /* Letters of different heights keep one baseline. */
    piece_add(formula, &whole, top, (width - top.extent.width) / 2,
              bar - gap - fmaxf(top.extent.descent, 0.08F * size));
    piece_add(formula, &whole, bottom, (width - bottom.extent.width) / 2,
              bar + gap + fmaxf(bottom.extent.ascent, 0.55F * size));
    if (has_bar)
        add_strokes(formula, &whole, (aoe_point[]){{margin, bar}, {width - margin, bar}}, 2, size);
    return whole;
}

Piece piece_of_root(Formula *formula, Piece index, Piece inside, float size) {
    const float top = -fmaxf(inside.extent.ascent, 0.6F * size) - 0.18F * size;
    const float bottom = fmaxf(inside.extent.descent, 0.06F * size);
    const float hook = bottom - fminf(0.45F * (bottom - top), 0.7F * size);
    const float left = fmaxf(index.extent.width - 0.3F * size, 0.05F * size);
    const float right = left + 0.72F * size + inside.extent.width;
    Piece whole = {
        index.first, index.first, {right + 0.08F * size, -top + RULE_WIDTH * size, bottom}};
    piece_add(formula, &whole, index, 0, hook - 0.15F * size);
    piece_add(formula, &whole, inside, left + 0.64F * size, 0);
    const aoe_point points[] = {{left, hook + 0.08F * size},
                                {left + 0.13F * size, hook},
                                {left + 0.33F * size, bottom},
                                {left + 0.58F * size, top},
                                {right, top}};
    add_strokes(formula, &whole, points, COUNT_OF(points), size);
    return whole;
}

Piece piece_accented(Formula *formula, Piece inside, Accent accent, float size) {
    /* Across from 0 to 1, and up as a share of the size. */
    static const struct {
        uint32_t count;
        aoe_point points[5];
    } shapes[] = {[ACCENT_BAR] = {2, {{0, 0}, {1, 0}}},
                  [ACCENT_HAT] = {3, {{0.1F, 0}, {0.5F, 0.16F}, {0.9F, 0}}},
                  [ACCENT_TILDE] = {4, {{0, 0}, {0.3F, 0.1F}, {0.7F, 0}, {1, 0.1F}}},
                  [ACCENT_ARROW] = {5, {{0, 0.1F}, {1, 0.1F}, {0.7F, 0.2F}, {1, 0.1F}, {0.7F, 0}}}};
    const float base = inside.extent.ascent + 0.14F * size;
    const float left = 0.1F * size;
    aoe_point points[COUNT_OF(shapes->points)];
    for (uint32_t i = 0; i < shapes[accent].count; i++) {
        const aoe_point point = shapes[accent].points[i];
        points[i] =
            (aoe_point){left + point.x * (inside.extent.width - left), -base - point.y * size};
        inside.extent.ascent = fmaxf(inside.extent.ascent, RULE_WIDTH * size - points[i].y);
    }
    add_strokes(formula, &inside, points, shapes[accent].count, size);
    return inside;
}

/* Letters that follow each other become one text, which a reader of the PDF can search for. */
void formula_draw(Canvas *canvas, const Formula *formula, aoe_point start, Colour colour) {
    const FormulaPart *parts = formula->parts.at;
    for (uint32_t first = 0, end = 0; first < formula->parts.count; first = end) {
        const FormulaPart part = parts[first];
        const aoe_point at = {start.x + part.at.x, start.y + part.at.y};
        if (part.character == 0) {
            canvas_line(canvas, at, (aoe_point){start.x + part.end.x, start.y + part.end.y},
                        part.size, colour);
            end++;
            continue;
        }
        Label run = {""};
        size_t used = 0;
        for (float x = part.at.x; end < formula->parts.count && used + 5 < sizeof run.text; end++) {
            const FormulaPart *next = &parts[end];
            if (end > first &&
                (next->character == 0 || next->face != part.face || next->size != part.size ||
                 next->at.y != part.at.y || fabsf(next->at.x - x) > 0.01F))
                break;
            used += put_character(run.text + used, next->character);
            x += part.size * glyph_advance(canvas->fonts, part.face, next->character);
        }
        canvas_text(canvas, at.x, at.y - part.size * CAPITAL_HEIGHT / 2,
                    (TextStyle){part.face, part.size, colour, ALIGN_LEFT}, run.text);
    }
}

Piece piece_enclosed(Formula *formula, Fonts *fonts, Piece inside, uint32_t opening,
                     uint32_t closing, float size) {
    const float reach = reach_of_piece(inside, size);
    const Piece left = piece_of_bracket(formula, fonts, opening, size, reach);
    Piece whole = {inside.first, inside.first, {0, 0, 0}};
    piece_add(formula, &whole, left, whole.extent.width, 0);
    piece_add(formula, &whole, inside, whole.extent.width, 0);
    const Piece right = piece_of_bracket(formula, fonts, closing, size, reach);
    piece_add(formula, &whole, right, whole.extent.width, 0);
    return whole;
}

Piece piece_with_limits(Formula *formula, Piece base, Piece raised, Piece lowered, float size) {
    const float width = fmaxf(base.extent.width, fmaxf(raised.extent.width, lowered.extent.width));
    const float gap = 0.18F * size;
    Piece whole = {base.first, base.first, {width, 0, 0}};
    piece_add(formula, &whole, base, (width - base.extent.width) / 2, 0);
    if (raised.end > raised.first)
        piece_add(formula, &whole, raised, (width - raised.extent.width) / 2,
                  -base.extent.ascent - gap - raised.extent.descent);
    if (lowered.end > lowered.first)
        piece_add(formula, &whole, lowered, (width - lowered.extent.width) / 2,
                  base.extent.descent + gap + lowered.extent.ascent);
    return whole;
}

Piece piece_with_scripts(Formula *formula, Piece base, Piece raised, Piece lowered, float size,
                         float script_size) {
    const float centring = (size - script_size) * CAPITAL_HEIGHT / 2;
    const bool has_both = raised.end > raised.first && lowered.end > lowered.first;
    float up = fmaxf(0.3F * size + centring, base.extent.ascent - 0.6F * script_size);
    float down = fmaxf(0.33F * size - centring,
                       base.extent.descent > 0.21F * size ? base.extent.descent : 0);
    const float overlap = raised.extent.descent + lowered.extent.ascent + 0.15F * size - up - down;
    if (has_both && overlap > 0) {
        up += overlap / 2;
        down += overlap / 2;
    }
    const bool leans = formula->parts.at && base.end > base.first &&
                       formula->parts.at[base.end - 1].face == FACE_ITALIC;
    const float x = base.extent.width;
    if (raised.end > raised.first)
        piece_add(formula, &base, raised, x + (leans ? 0.08F * size : 0), -up);
    if (lowered.end > lowered.first)
        piece_add(formula, &base, lowered, x, down);
    return base;
}

Piece piece_of_table(Formula *formula, const PieceTable *table, ColumnStyle columns, float size) {
    float widths[MAX_TABLE_COLUMNS] = {0};
    for (uint32_t row = 0; row < table->rows; row++)
        for (uint32_t column = 0; column < MAX_TABLE_COLUMNS; column++)
            widths[column] = fmaxf(widths[column], table->cells[row][column].extent.width);
    Piece whole = table->start;
    float y = 0;
    for (uint32_t row = 0; row < table->rows; row++) {
        Extent tallest = {0, 0.8F * size, 0.2F * size};
        for (uint32_t column = 0; column < MAX_TABLE_COLUMNS; column++) {
            tallest.ascent = fmaxf(tallest.ascent, table->cells[row][column].extent.ascent);
            tallest.descent = fmaxf(tallest.descent, table->cells[row][column].extent.descent);
        }
        y += tallest.ascent;
        float x = 0.1F * size;
        for (uint32_t column = 0; column < MAX_TABLE_COLUMNS; column++) {
            const Piece cell = table->cells[row][column];
            const float side = column == 0 ? columns.first_side : columns.side;
            if (cell.end > cell.first)
                piece_add(formula, &whole, cell, x + side * (widths[column] - cell.extent.width),
                          y);
            x += widths[column] + columns.gap * size;
        }
        y += tallest.descent + 0.3F * size;
    }
    whole.extent.descent = y - 0.3F * size;
    Piece centred = {whole.first, whole.first, {0, 0, 0}};
    piece_add(formula, &centred, whole, 0, -whole.extent.descent / 2 - AXIS_HEIGHT * size);
    return centred;
}
