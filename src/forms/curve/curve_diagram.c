/* An array that is sorted by Morton code, and below it how one code is made. */
#include "forms/curve/curve_form.h"

#include "app/teach/narration.h"
#include "forms/common/list_diagram.h"

#define LINE_HEIGHT 30.0F
#define BITS_HEIGHT (4 * LINE_HEIGHT + 8)
#define NAMES_WIDTH 126.0F

enum { ROW_BITS = 1, COLUMN_BITS = 2 };

/* Each bit stands above its place in the code. */
static void draw_bits(const Diagram *diagram, Rect line, const char *code, uint32_t shown) {
    const Ui *ui = diagram->ui;
    const float pitch = fminf(line.w / (float)strlen(code), 32);
    for (uint32_t i = 0; code[i]; i++) {
        const bool is_of_row = i % 2 == 0;
        const Rect slot = cut_left(&line, pitch);
        if (!(shown & (is_of_row ? ROW_BITS : COLUMN_BITS)))
            continue;
        const Colour colour = is_of_row ? ui->theme->shaded : ui->theme->text;
        const float size = (float)clamped(pitch, TEXT_SMALL, 21);
        canvas_rect(ui->canvas, rect_inset(slot, 1, 2), 4,
                    blended(ui->theme->panel, colour, is_of_row ? 0.18F : 0.08F));
        ui_text(ui, slot, aligned(mono(size, colour), ALIGN_CENTRE), label("%c", code[i]).text);
    }
}

static void draw_code(const Diagram *diagram, Rect area, Square square) {
    const Ui *ui = diagram->ui;
    const uint32_t room = (uint32_t)greater((area.w - NAMES_WIDTH) / 22, 1); /* in levels */
    Label code = in_binary(morton_code(square), 2 * square.level);
    if (square.level > room)
        code.text[2 * (size_t)room] = '\0';
    ui_text_within(ui, cut_top(&area, LINE_HEIGHT), bold(TEXT_SMALL, ui->theme->text),
                   square.level > room ? "The first bits of the framed square"
                                       : "The bits of the framed square");
    const struct {
        const char *name;
        uint64_t value;
        uint32_t bits;
    } lines[] = {{"row", square.row, ROW_BITS},
                 {"column", square.column, COLUMN_BITS},
                 {"code", morton_code(square), ROW_BITS | COLUMN_BITS}};
    for (uint32_t i = 0; i < COUNT_OF(lines); i++) {
        Rect line = cut_top(&area, LINE_HEIGHT);
        ui_text_within(ui, cut_left(&line, NAMES_WIDTH), note_style(ui),
                       label("%s %s", lines[i].name, grouped(lines[i].value).text).text);
        draw_bits(diagram, line, code.text, lines[i].bits);
    }
}

/* The room for the bits stays free at a step without a square, so that the array holds still. */
void draw_curve_diagram(const Diagram *diagram, Rect area) {
    const Cell *cell = main_cell(&diagram->highlight);
    if (area.h > 2 * BITS_HEIGHT && area.w > 2 * NAMES_WIDTH) {
        const Rect bits = cut_bottom(&area, BITS_HEIGHT);
        if (cell->level > 0)
            draw_code(diagram, bits, square_of_cell(cell));
    }
    draw_list_diagram(diagram, area);
}
