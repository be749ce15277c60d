/* The help screen: the main keys large, and under them the rest by what people want to do. */
#include "app/ui/bar.h"
#include "app/workbench/help_content.h"
#include "app/workbench/overlay.h"

#include <string.h>

#define TILE_WIDTH 200.0F     /* at least... */
#define LOW_TILE_WIDTH 330.0F /* ...and where the effect stands beside the keys */
#define TILE_PADDING 12.0F
#define TABS_WIDTH 250.0F
#define INPUT_WIDTH 270.0F /* at most */
#define WIDE_HELP 860.0F   /* at least, for the groups to be tabs */

enum { FEW_ROWS = 20 }; /* so many need no tabs */

void show_help_group(Context *context) {
    context->window->top.number = (uint32_t)clamped(context->value, 0, UINT32_MAX);
}

/* ---- The main keys ---- */

/* Each of the keys that commas part gets a cap, as high as the row. */
static void draw_key_caps(const Ui *ui, Rect row, const char *keys) {
    const TextStyle style = aligned(bold(row.h * 0.56F, ui->theme->panel), ALIGN_CENTRE);
    while (*keys) {
        const size_t length = strcspn(keys, ",");
        const Label key = label("%.*s", (int)length, keys);
        const Rect cap = cut_left(&row, fmaxf(ui_width(ui, style, key.text) + 2 * GAP, row.h));
        canvas_rect(ui->canvas, cap, CORNER, ui->theme->text);
        ui_text(ui, cap, style, key.text);
        cut_left(&row, GAP);
        keys += length + strspn(keys + length, ", ");
    }
}

/* The effect stands under the keys if two lines of tiles then hold them all, and else beside. */
typedef struct {
    uint32_t columns;
    float cap_height;
    float indent; /* of the effect; 0 where it stands under the keys */
    TextStyle style;
    float width; /* of a tile */
} TileLayout;

static float tile_width(float width, uint32_t columns) {
    return (width + GAP) / (float)columns - GAP;
}

static TileLayout tile_layout(const Ui *ui, uint32_t count, float width) {
    const uint32_t most = (uint32_t)(width / TILE_WIDTH);
    if (most > 1 && count <= 2 * most) {
        const uint32_t columns = count <= most ? count : (count + 1) / 2;
        return (TileLayout){columns, ui->is_touch ? 38 : 46, 0, plain(19, ui->theme->text),
                            tile_width(width, columns)};
    }
    const uint32_t columns = (uint32_t)greater(width / LOW_TILE_WIDTH, 1);
    return (TileLayout){columns, 30, ui->is_touch ? 168 : 92, plain(17, ui->theme->text),
                        tile_width(width, columns)};
}

static float effect_height(const Ui *ui, const TileLayout *layout, const HelpRow *row) {
    const float width = layout->width - 2 * TILE_PADDING - layout->indent;
    return ui_paragraph_height(ui, width, layout->style, row->effect);
}

static float tile_height(const Ui *ui, const TileLayout *layout, const HelpRow *row) {
    const float effect = effect_height(ui, layout, row);
    if (layout->indent > 0)
        return fmaxf(layout->cap_height, effect) + 2 * GAP;
    return layout->cap_height + GAP + effect + 2 * TILE_PADDING;
}

static void draw_tile(const Ui *ui, const TileLayout *layout, const HelpRow *row, Rect tile) {
    canvas_rect(ui->canvas, tile, CORNER + 2, ui->theme->background);
    Rect effect = rect_inset(tile, TILE_PADDING, TILE_PADDING);
    Rect keys;
    if (layout->indent > 0) {
        keys =
            rect_inset(cut_left(&effect, layout->indent), 0, (effect.h - layout->cap_height) / 2);
        effect.y += (effect.h - effect_height(ui, layout, row)) / 2;
    } else {
        keys = cut_top(&effect, layout->cap_height);
        cut_top(&effect, GAP);
    }
    draw_key_caps(ui, keys, row->main_input);
    ui_paragraph(ui, &effect, layout->style, row->effect);
}

static void draw_main_keys(const Ui *ui, const HelpRows *rows, Rect *area) {
    const HelpRow *tiles[MAX_MAIN_KEYS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < rows->count && count < MAX_MAIN_KEYS; i++)
        if (rows->at[i].main_input)
            tiles[count++] = &rows->at[i];
    if (count == 0)
        return;
    const TileLayout layout = tile_layout(ui, count, area->w);
    for (uint32_t first = 0; first < count; first += layout.columns) {
        const uint32_t end = first + layout.columns < count ? first + layout.columns : count;
        float height = 0;
        for (uint32_t i = first; i < end; i++)
            height = fmaxf(height, tile_height(ui, &layout, tiles[i]));
        Rect line = cut_top(area, height);
        for (uint32_t i = first; i < end; i++) {
            draw_tile(ui, &layout, tiles[i], cut_left(&line, layout.width));
            cut_left(&line, GAP);
        }
        cut_top(area, GAP);
    }
}

/* ---- The groups ---- */

static bool has_rows(const HelpRows *rows, HelpGroup group) {
    for (uint32_t i = 0; i < rows->count; i++)
        if (rows->at[i].group == group)
            return true;
    return false;
}

static void draw_row(const Ui *ui, const HelpRow *row, Rect *area) {
    const float size = is_small(ui) ? TEXT_SMALL : 18;
    Rect effect = *area;
    Rect input = cut_left(&effect, fminf(INPUT_WIDTH, area->w * 0.42F));
    input.w -= GAP;
    ui_paragraph(ui, &input, bold(size, ui->theme->text), row->input.text);
    ui_paragraph(ui, &effect, plain(size, ui->theme->muted), row->effect);
    cut_top(area, fmaxf(input.y, effect.y) - area->y + (is_small(ui) ? 6 : GAP));
}

static void draw_group(const Ui *ui, const HelpRows *rows, HelpGroup group, Rect *area) {
    ui_text(ui, cut_top(area, 40), bold(is_small(ui) ? 20 : 23, ui->theme->text),
            help_group_title(group));
    for (uint32_t i = 0; i < rows->count; i++)
        if (rows->at[i].group == group)
            draw_row(ui, &rows->at[i], area);
}

static void draw_chosen_group(const Ui *ui, const HelpRows *rows, uint32_t chosen, Rect *area) {
    const HelpGroup shown = has_rows(rows, chosen) ? chosen : rows->at[0].group;
    Rect rest = *area;
    Rect tabs = cut_left(&rest, TABS_WIDTH);
    cut_left(&rest, 3 * MARGIN);
    for (HelpGroup group = 0; group < HELP_GROUPS; group++) {
        if (!has_rows(rows, group))
            continue;
        ui_plain_button(ui, cut_top(&tabs, pressable_height(ui, 40)), help_group_title(group),
                        do_action(ACTION_HELP_GROUP, group), group == shown);
        cut_top(&tabs, 5);
    }
    draw_group(ui, rows, shown, &rest);
    cut_top(area, fmaxf(tabs.y, rest.y) - area->y);
}

static void draw_every_group(const Ui *ui, const HelpRows *rows, Rect *area) {
    for (HelpGroup group = 0; group < HELP_GROUPS; group++) {
        if (!has_rows(rows, group))
            continue;
        draw_group(ui, rows, group, area);
        cut_top(area, GAP);
    }
}

void draw_help(Ui *ui, const Frame *frame, Rect *area) {
    const HelpRows rows = help_rows(ui->is_touch);
    draw_main_keys(ui, &rows, area);
    cut_top(area, MARGIN);
    if (rows.count > FEW_ROWS && area->w >= WIDE_HELP && !ui->is_short)
        draw_chosen_group(ui, &rows, frame->window->top.number, area);
    else
        draw_every_group(ui, &rows, area);
    free(rows.at);
}
