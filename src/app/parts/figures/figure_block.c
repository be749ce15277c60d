#include "app/parts/figures/figure_block.h"

#define KEY_SIDE 24.0F
#define UNIT_GAP 4.0F
#define NUMBER_GAP 0.8F /* between two amounts, as a share of the size of their digits */

#define LARGEST_LEAD 92.0F
#define LARGEST_IN_PAIR 48.0F

/* In a block that is lower and wider than these, the lead stands beside the other amounts. */
#define LOW_HEIGHT 140.0F
#define WIDTH_FOR_TWO_COLUMNS 290.0F

/* ---- Amounts ---- */

static TextStyle unit_style(const Ui *ui, float size) {
    return plain((float)clamped(size * 0.36F, TEXT_SMALL, 22), ui->theme->muted);
}

static float number_width(const Ui *ui, const Amount *amount, float size) {
    return ui_width(ui, bold(size, 0), amount->number.text);
}

static float unit_width(const Ui *ui, const Amount *amount, float size) {
    return ui_width(ui, unit_style(ui, size), amount->unit.text);
}

static float amount_width(const Ui *ui, const Amount *amount, float size) {
    return number_width(ui, amount, size) +
           (amount->unit.text[0] ? UNIT_GAP + unit_width(ui, amount, size) : 0);
}

/* The unit follows the number, on the same baseline. */
static void draw_amount(const Ui *ui, Rect row, const Amount *amount, float size) {
    const TextStyle unit = unit_style(ui, size);
    cut_left(&row, ui_text(ui, row, bold(size, amount->colour), amount->number.text) + UNIT_GAP);
    row.y += (size - unit.size) * CAPITAL_HEIGHT / 2;
    ui_text(ui, row, unit, amount->unit.text);
}

static float pair_width(const Ui *ui, const Amount pair[2], float size) {
    const float right = amount_width(ui, &pair[1], size);
    return amount_width(ui, &pair[0], size) +
           (right > 0 ? fmaxf(size * NUMBER_GAP, GAP) + right : 0);
}

/* The largest size, up to the one that is given, at which both stand in one line. Below
 * TEXT_SMALL, there is none. */
static float size_in_line(const Ui *ui, const Amount pair[2], float size, float width) {
    while (size >= TEXT_SMALL && pair_width(ui, pair, size) > width)
        size -= 1;
    return size;
}

/* The left unit gives way first, since the bar under it says the same. */
static void draw_pair_in_line(const Ui *ui, Rect row, Amount pair[2], float size) {
    size = floorf(fmaxf(size, TEXT_SMALL));
    for (uint32_t i = 0; i < 2 && pair_width(ui, pair, TEXT_SMALL) > row.w; i++)
        pair[i].unit = pair[i].short_unit;
    if (pair_width(ui, pair, TEXT_SMALL) > row.w)
        pair[0].unit = (Label){""};
    size = fmaxf(size_in_line(ui, pair, size, row.w), TEXT_SMALL);
    draw_amount(ui, row, &pair[0], size);
    draw_amount(ui, cut_right(&row, amount_width(ui, &pair[1], size)), &pair[1], size);
}

void draw_amount_within(const Ui *ui, Rect row, const Amount *amount, float size) {
    draw_pair_in_line(ui, row, (Amount[]){*amount, {.colour = 0}}, size);
}

/* Of a unit that stands under its number. */
static float unit_height(const Ui *ui, float size) {
    return unit_style(ui, size).size * 1.25F;
}

/* As size_in_line, with each unit under its number. */
static float size_over_units(const Ui *ui, const Amount pair[2], Rect area, float size) {
    const float gap = pair[1].number.text[0] ? NUMBER_GAP : 0;
    const float numbers = number_width(ui, &pair[0], 1) + gap + number_width(ui, &pair[1], 1);
    size = floorf(fminf(size, area.w / numbers));
    while (size >= TEXT_SMALL &&
           (size * 1.1F + unit_height(ui, size) > area.h ||
            unit_width(ui, &pair[0], size) + GAP + unit_width(ui, &pair[1], size) > area.w))
        size -= 1;
    return size;
}

static void draw_pair_over_units(const Ui *ui, Rect area, const Amount pair[2], float size) {
    cut_top(&area, (area.h - size * 1.1F - unit_height(ui, size)) / 2);
    const Rect numbers = cut_top(&area, size * 1.1F);
    const Rect units = cut_top(&area, unit_height(ui, size));
    for (uint32_t i = 0; i < 2; i++) {
        const Align side = i == 0 ? ALIGN_LEFT : ALIGN_RIGHT;
        ui_text(ui, numbers, aligned(bold(size, pair[i].colour), side), pair[i].number.text);
        ui_text(ui, units, aligned(unit_style(ui, size), side), pair[i].unit.text);
    }
}

/* The units stand wherever that makes the digits clearly larger. */
static void draw_pair(const Ui *ui, Rect area, Amount pair[2], float size) {
    const float in_line = size_in_line(ui, pair, floorf(fminf(size, area.h * 0.9F)), area.w);
    const float over_units = size_over_units(ui, pair, area, size);
    if (over_units >= TEXT_SMALL && over_units > in_line * 1.3F)
        draw_pair_over_units(ui, area, pair, over_units);
    else
        draw_pair_in_line(ui, area, pair, fminf(size, area.h * 0.9F));
}

/* ---- The other parts ---- */

/* The hits are thicker than the rest of the bar. */
static void draw_bar(const Ui *ui, const WorkBar *bar, Rect area) {
    if (!bar->colour)
        return;
    ui_meter(ui, rect_inset(area, 0, area.h / 6), bar->share, bar->colour);
    const float hits = area.w * (float)clamped(bar->hit_share, 0, 1);
    if (hits > 0)
        canvas_rect(ui->canvas, (Rect){area.x, area.y, fmaxf(hits, 2), area.h},
                    fminf(area.h, hits) / 2, ui->theme->hit);
    if (bar->limit > 0)
        canvas_rect(ui->canvas,
                    (Rect){area.x + area.w * (float)bar->limit - 1, area.y - 2, 2, area.h + 4}, 0,
                    ui->theme->text);
}

/* Takes its room off the left of the row. */
static void draw_key(const Ui *ui, const FigureBlock *block, Rect *row) {
    const TextStyle style = aligned(mono(TEXT_SMALL, block->colour), ALIGN_CENTRE);
    const Rect place = cut_left(row, fmaxf(KEY_SIDE, ui_width(ui, style, block->key.text) + 10));
    const Rect cap = rect_inset(place, 1, fmaxf(place.h - KEY_SIDE, 0) / 2 + 1);
    canvas_outline(ui->canvas, cap, 6, 1.4F, block->colour);
    ui_text(ui, cap, style, block->key.text);
    cut_left(row, GAP);
}

static void draw_name(const Ui *ui, const FigureBlock *block, Rect row) {
    TextStyle name = bold(floorf((float)clamped(row.h * 0.72F, TEXT_SMALL, 28)), block->colour);
    TextStyle mark =
        aligned(bold(fmaxf(name.size * 0.75F, TEXT_SMALL), ui->theme->good), ALIGN_RIGHT);
    if (block->key.text[0])
        draw_key(ui, block, &row);
    while (name.size > TEXT_SMALL &&
           ui_width(ui, name, block->name) + GAP + ui_width(ui, mark, block->mark.text) > row.w) {
        name.size -= 1;
        mark.size = fmaxf(mark.size - 1, TEXT_SMALL);
    }
    cut_left(&row, ui_text(ui, row, name, block->name) + UNIT_GAP);
    if (ui_width(ui, mark, block->mark.text) <= row.w)
        ui_text(ui, row, mark, block->mark.text);
}

/* ---- The block ---- */

/* There is no room for the mark, so a line under the number stands for it. */
static void draw_column(const Ui *ui, Rect column, const Amount *amount) {
    const Label text = label("%s %s", amount->number.text, amount->short_unit.text);
    const float width = ui_text(ui, column, aligned(bold(TEXT_SMALL, amount->colour), ALIGN_RIGHT),
                                amount->short_unit.text[0] ? text.text : amount->number.text);
    if (amount->is_best)
        canvas_rect(ui->canvas,
                    (Rect){column.x + column.w - width, column.y + column.h / 2 + 8, width, 1.5F},
                    0, amount->colour);
}

static void draw_in_one_line(const Ui *ui, const FigureBlock *block, Rect area) {
    draw_bar(ui, &block->bar, cut_bottom(&area, 5));
    ui_text(ui, area, bold(TEXT_SMALL, block->colour), block->name);
    if (block->failure) {
        ui_text(ui, area, aligned(note_style(ui), ALIGN_RIGHT), "no answer");
        return;
    }
    draw_column(ui, area, &block->right);
    cut_right(&area, fmaxf(number_width(ui, &block->right, TEXT_SMALL) + 30, 72));
    draw_column(ui, area, &block->left);
}

static void draw_lead(const Ui *ui, const FigureBlock *block, Rect area) {
    draw_pair(ui, area, (Amount[]){block->lead, {.colour = 0}}, LARGEST_LEAD);
}

static void draw_lead_over_pair(const Ui *ui, const FigureBlock *block, Rect area) {
    const float size = (float)clamped(area.h * 0.24F, 19, 40);
    Amount pair[] = {block->left, block->right};
    if (pair[0].short_unit.text[0] && size_in_line(ui, pair, size, area.w) < fminf(size, 24))
        pair[0].unit = pair[0].short_unit;
    draw_pair_in_line(ui, cut_bottom(&area, size * 1.3F), pair, size);
    draw_lead(ui, block, area);
}

static void draw_lead_beside_pair(const Ui *ui, const FigureBlock *block, Rect area) {
    const Amount pair[] = {block->left, block->right};
    const float size = floorf((float)clamped(area.h * 0.36F, TEXT_SMALL, 24));
    Rect column =
        cut_right(&area, fmaxf(amount_width(ui, &pair[0], size), amount_width(ui, &pair[1], size)));
    cut_right(&area, MARGIN);
    draw_lead(ui, block, area);
    for (uint32_t i = 0; i < 2; i++) {
        Rect row = cut_top(&column, area.h / 2);
        draw_amount(ui, cut_right(&row, amount_width(ui, &pair[i], size)), &pair[i], size);
    }
}

void draw_figure_block(const Ui *ui, const FigureBlock *block, Rect area) {
    const bool has_lead = block->lead.number.text[0] != '\0';
    if (block->details.text[0])
        ui_text_within(ui, cut_bottom(&area, DETAILS_HEIGHT), note_style(ui), block->details.text);
    if (!has_lead && area.h < BLOCK_IN_TWO_LINES - 0.01F) {
        draw_in_one_line(ui, block, area);
        return;
    }
    const float most = BLOCK_AT_MOST + (has_lead ? LEAD_AT_MOST : 0);
    area = rect_inset(area, 0, fmaxf(area.h - most, 0) / 2);
    const float without_lead = has_lead ? fmaxf(area.h / 2, 64) : area.h;
    const bool is_low = area.h < LOW_HEIGHT && area.w > WIDTH_FOR_TWO_COLUMNS;
    draw_name(ui, block, cut_top(&area, fmaxf(without_lead * 0.3F, 19)));
    if (block->failure) {
        ui_paragraph_within(ui, &area, note_style(ui), block->failure, area.h);
        return;
    }
    draw_bar(ui, &block->bar, cut_bottom(&area, (float)clamped(without_lead * 0.11F, 6, 11)));
    cut_bottom(&area, without_lead * 0.03F);
    if (!has_lead)
        draw_pair(ui, area, (Amount[]){block->left, block->right}, LARGEST_IN_PAIR);
    else if (is_low)
        draw_lead_beside_pair(ui, block, area);
    else
        draw_lead_over_pair(ui, block, area);
}
