#include "app/ui/markup/rich_text.h"

#include "app/ui/markup/rich_lines.h"

/* As shares of the size of the text. */
#define BLOCK_GAP_SHARE 0.4F
#define PADDING_SHARE 0.5F /* inside a listing, and beside a cell */

#define PICTURES_SHARE 0.45F /* of the area's height, which the text shrinks to leave them */

/* The same pass, but it only measures, and has no end. */
static Typesetter trial_of_setter(const Typesetter *setter) {
    Typesetter trial = *setter;
    trial.draws = false;
    trial.bottom = INFINITY;
    return trial;
}

static float height_of_lines(const Typesetter *setter, const Block *block, TextStyle style,
                             float width) {
    Typesetter trial = trial_of_setter(setter);
    (void)set_lines(&trial, block, style, 0, width);
    return trial.y - setter->y;
}

static void draw_marker(const Typesetter *setter, const Block *block, aoe_point start) {
    const float size = setter->style.text.size;
    Canvas *canvas = setter->ui->canvas;
    if (block->marker == MARKER_BULLET)
        canvas_ring(canvas, (aoe_point){start.x - size * 0.7F, start.y + size * 0.05F},
                    block->depth > 1 ? size * 0.08F : 0, size * 0.15F, setter->style.accent);
    if (block->marker == MARKER_NUMBER)
        canvas_text(canvas, start.x - size * 0.35F, start.y,
                    aligned(bold(size, setter->style.accent), ALIGN_RIGHT),
                    label("%u.", block->number).text);
}

static float set_listing(Typesetter *setter, const Block *block, float x, float width) {
    const float size = setter->style.text.size;
    const float padding = size * PADDING_SHARE;
    const TextStyle style =
        mono(fminf(fmaxf(size * 0.82F, TEXT_SMALL), size), setter->style.text.colour);
    const float height = height_of_lines(setter, block, style, width - 2 * padding) + 2 * padding;
    const bool is_broken = unbroken_width(setter, block, style) > width - 2 * padding;
    setter->extent.is_cramped |= is_broken;
    if (setter->draws && is_broken)
        ui_problem(setter->ui, "A line of a listing is too long for the slide, and is broken.");

    if (setter->draws)
        canvas_rect(setter->ui->canvas,
                    (Rect){x, setter->y, width, fminf(height, setter->bottom - setter->y)}, CORNER,
                    setter->ui->theme->panel);
    setter->y += padding;
    const float middle = set_lines(setter, block, style, x + padding, width - 2 * padding);
    setter->y += padding;
    return middle;
}

static void draw_missing_picture(const Typesetter *setter, const char *address, Rect area) {
    const Ui *ui = setter->ui;
    canvas_outline(ui->canvas, area, CORNER, 1.5F, ui->theme->line);
    ui_text_within(ui, rect_inset(area, GAP, 0), aligned(note_style(ui), ALIGN_CENTRE),
                   label("Missing: %s", address).text);
    ui_missing_picture(ui, address);
}

static float aspect_of_picture(const Markup *markup, const Block *block) {
    const StoredImage *image = stored_image(markup->strings.at[block->number]);
    return image ? aspect_of_image(image) : 2;
}

/* The pictures of one paragraph stand side by side, at one height. */
static void set_pictures(Typesetter *setter, const Block *blocks, uint32_t count, float x,
                         float width) {
    const float gaps = GAP * (float)(count - 1);
    float aspect = 0;
    for (uint32_t i = 0; i < count; i++)
        aspect += aspect_of_picture(setter->markup, &blocks[i]);
    const float height = fmaxf(fminf(setter->style.picture_height, (width - gaps) / aspect), 0);
    Rect row = {x + (width - gaps - aspect * height) / 2, setter->y, width, height};
    setter->extent.picture_rows++;
    if (!take_room(setter, height))
        return;
    for (uint32_t i = 0; i < count; i++) {
        const char *address = setter->markup->strings.at[blocks[i].number];
        const Rect area = cut_left(&row, aspect_of_picture(setter->markup, &blocks[i]) * height);
        if (stored_image(address))
            canvas_image(setter->ui->canvas, area, stored_image(address), 1);
        else
            draw_missing_picture(setter, address, area);
        cut_left(&row, GAP);
    }
}

static TextStyle cell_style(const Typesetter *setter, const Block *cells, uint32_t number) {
    TextStyle style = aligned(setter->style.text, cells[number].align);
    if (number < cells->columns)
        style.face = FACE_BOLD;
    return style;
}

/* Narrows the widest columns until all fit, but none below its least width, if those are given. */
static bool narrow_columns(float *widths, const float *least, uint32_t columns, float room) {
    float limit = 0;
    for (uint32_t column = 0; column < columns; column++)
        limit = fmaxf(limit, widths[column]);
    while (limit > 1) {
        float sum = 0;
        for (uint32_t column = 0; column < columns; column++) {
            widths[column] = fmaxf(fminf(widths[column], limit), least ? least[column] : 0);
            sum += widths[column];
        }
        if (sum <= room)
            return true;
        limit *= 0.96F;
    }
    return false;
}

/* Each column is as wide as its longest cell. If they do not fit, the widest wrap first. */
static float *column_widths(Typesetter *setter, const Block *cells, uint32_t count, float room) {
    float *widths = allocate(cells->columns, sizeof *widths);
    float *words = allocate(cells->columns, sizeof *words);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t column = i % cells->columns;
        const TextStyle style = cell_style(setter, cells, i);
        widths[column] = fmaxf(widths[column], unbroken_width(setter, &cells[i], style) + 1);
        words[column] = fmaxf(words[column], longest_word_width(setter, &cells[i], style) + 1);
    }
    if (!narrow_columns(widths, words, cells->columns, room)) {
        setter->extent.is_cramped = true;
        (void)narrow_columns(widths, NULL, cells->columns, room);
    }
    free(words);
    return widths;
}

static void set_table(Typesetter *setter, const Block *cells, uint32_t count, float x,
                      float width) {
    const uint32_t columns = cells->columns;
    const float padding = setter->style.text.size * PADDING_SHARE;
    float *widths = column_widths(setter, cells, count, width - 2 * padding * (float)columns);
    for (uint32_t first = 0; first + columns <= count; first += columns) {
        float height = 0;
        for (uint32_t i = first; i < first + columns; i++)
            height = fmaxf(height, height_of_lines(setter, &cells[i], cell_style(setter, cells, i),
                                                   widths[i - first]));
        const Typesetter at_top = *setter;
        if (!take_room(setter, height + padding / 2))
            continue;
        float left = x;
        for (uint32_t i = first; i < first + columns; i++) {
            Typesetter cell = at_top;
            cell.y += padding / 4;
            (void)set_lines(&cell, &cells[i], cell_style(setter, cells, i), left + padding,
                            widths[i - first]);
            left += widths[i - first] + 2 * padding;
        }
        canvas_rect(setter->ui->canvas,
                    (Rect){x, setter->y - 1, left - x, first == 0 ? 1.6F : 0.8F}, 0,
                    first == 0 ? setter->style.accent : setter->ui->theme->line);
    }
    free(widths);
}

/* Sets one block with those that join it. Returns where its marker would stand. */
static float set_group(Typesetter *setter, const Block *block, uint32_t count, float x,
                       float width) {
    TextStyle style =
        aligned(setter->style.text, block->depth > 0 ? ALIGN_LEFT : setter->style.text.align);
    const float first_middle = setter->y + style.size * LINE_SPACING / 2;
    switch (block->kind) {
    case BLOCK_HEADING:
        style.face = FACE_BOLD;
        style.size *= block->number <= 2 ? 1.2F : 1;
        return set_lines(setter, block, style, x, width);
    case BLOCK_TEXT:
        return set_lines(setter, block, style, x, width);
    case BLOCK_CODE:
        return set_listing(setter, block, x, width);
    case BLOCK_GAP:
        setter->y += style.size * LINE_SPACING * BLOCK_GAP_SHARE;
        break;
    case BLOCK_RULE:
        if (take_room(setter, style.size / 2))
            canvas_rect(setter->ui->canvas, (Rect){x, setter->y - style.size / 4, width, 1.2F}, 0,
                        setter->ui->theme->line);
        break;
    case BLOCK_PICTURE:
        set_pictures(setter, block, count, x, width);
        break;
    case BLOCK_CELL:
        set_table(setter, block, count, x, width);
        break;
    }
    return first_middle;
}

static RichExtent set_blocks(Typesetter setter, float x, float width) {
    const Markup *markup = setter.markup;
    const float size = setter.style.text.size;
    const bool draws = setter.draws;
    for (uint32_t first = 0, end = 0; first < markup->blocks.count; first = end) {
        const Block *block = &markup->blocks.at[first];
        const float indent = fminf(block->indent * size, width * 0.7F);
        end = first + 1;
        while (end < markup->blocks.count && markup->blocks.at[end].joins_last)
            end++;
        setter.y += first > 0 ? size * BLOCK_GAP_SHARE : 0;
        setter.draws = draws && block->step <= setter.style.steps;
        const float top = setter.y;
        const float middle = set_group(&setter, block, end - first, x + indent, width - indent);
        const float drawn = setter.top + setter.extent.drawn_height - top;
        if (setter.draws && drawn > 0)
            draw_marker(&setter, block, (aoe_point){x + indent, middle});
        if (setter.draws && block->is_quoted)
            canvas_rect(setter.ui->canvas, (Rect){x + size * 0.3F, top, size * 0.14F, drawn}, 1,
                        setter.style.accent);
    }
    setter.extent.height = setter.y - setter.top;
    return setter.extent;
}

RichExtent rich_measure(const Ui *ui, const Markup *markup, float width, RichStyle style) {
    return set_blocks((Typesetter){.ui = ui, .markup = markup, .style = style, .bottom = INFINITY},
                      0, width);
}

RichStyle rich_fit(const Ui *ui, const Markup *markup, Rect area, RichStyle style) {
    style.picture_height = 0;
    RichExtent words = rich_measure(ui, markup, area.w, style);
    const float room = area.h * (words.picture_rows > 0 ? 1 - PICTURES_SHARE : 1);
    while (style.text.size > TEXT_SMALL && (words.height > room || words.is_cramped)) {
        style.text.size--;
        words = rich_measure(ui, markup, area.w, style);
    }
    style.picture_height =
        fmaxf((area.h - words.height) / fmaxf((float)words.picture_rows, 1), 2 * style.text.size);
    return style;
}

RichExtent rich_draw(const Ui *ui, const Markup *markup, Rect area, RichStyle style) {
    ui_problem(ui, markup->problem.text);
    const Typesetter setter = {ui, markup, style, area.y, area.y, area.y + area.h, .draws = true};
    return set_blocks(setter, area.x, area.w);
}
