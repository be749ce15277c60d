#include "app/parts/code_view.h"

#define LEAST_LINE 20.0F

Rect size_of_code(const Ui *ui, const Pseudocode *code) {
    float width = 0;
    for (uint32_t i = 0; i < code->count; i++)
        width = fmaxf(width, ui_width(ui, mono(TEXT_SMALL, 0), code->lines[i].text));
    return (Rect){0, 0, width + 2 * MARGIN, LEAST_LINE * (float)code->count + MARGIN};
}

void draw_code_lines(const Ui *ui, const Pseudocode *code, uint32_t lit, Colour colour, Rect area) {
    const Rect least = size_of_code(ui, code);
    const float scale = (float)clamped(fminf(area.w / least.w, area.h / least.h), 1, 1.3);
    const float line_height = fminf((area.h - MARGIN) / (float)code->count, 26 * scale);
    area = rect_inset(area, MARGIN, (area.h - line_height * (float)code->count) / 2);
    for (uint32_t i = 0; i < code->count; i++) {
        const Rect line = cut_top(&area, line_height);
        if (i == lit)
            canvas_rect(ui->canvas, rect_inset(line, -7, 0), 6,
                        blended(ui->theme->panel, colour, 0.27F));
        ui_text(ui, line, mono(TEXT_SMALL * scale, i == lit ? ui->theme->text : ui->theme->muted),
                code->lines[i].text);
    }
}
