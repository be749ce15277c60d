/* The help screen: every key, or on a touch screen every gesture. */
#include "app/workbench/overlay.h"

#define COLUMN_WIDTH 520.0F /* at least */

typedef struct {
    Label input;
    const char *effect;
} HelpRow;

typedef struct {
    HelpRow at[ACTIONS];
    uint32_t count;
} HelpRows;

static void list_keys(HelpRows *rows) {
    for (ActionId id = 0; id < ACTIONS; id++)
        if (keys_of(action_of(id)).text[0])
            rows->at[rows->count++] = (HelpRow){keys_of(action_of(id)), action_of(id)->help};
}

static void list_gestures(HelpRows *rows) {
    static const HelpRow gestures[] = {
        {{"Drag on the map"}, "Aim the cast"},
        {{"Tap the map"}, "Cast, and see the search"},
        {{"Two fingers"}, "Zoom and move the map"},
        {{"Tap a card"}, "Choose that detector"},
        {{"Tap a small picture"}, "Choose that distribution"},
        {{"Drag beside the map"}, "Scroll to the rest"},
        {{"Why this one?"}, "Tap that, and then an entity, to learn what the search did with it"},
        {{"The cast's menu"}, "Set its shape and its size"},
        {{"The large arrows"}, "Go to the next slide or step, or back"}};
    for (uint32_t i = 0; i < COUNT_OF(gestures); i++)
        rows->at[rows->count++] = gestures[i];
}

static void draw_row(const Ui *ui, const HelpRow *row, Rect *column) {
    const float size = is_small(ui) ? TEXT_SMALL : 17;
    Rect effect = *column;
    Rect input = cut_left(&effect, fminf(240, column->w * 0.45F));
    input.w -= GAP;
    ui_paragraph(ui, &input, bold(size, ui->theme->text), row->input.text);
    ui_paragraph(ui, &effect, plain(size, ui->theme->muted), row->effect);
    cut_top(column, fmaxf(input.y, effect.y) - column->y + (ui->is_touch ? GAP : 1.5F));
}

void draw_help(Ui *ui, const Frame *frame, Rect *area) {
    HelpRows rows = {0};
    if (frame->appearance->is_touch)
        list_gestures(&rows);
    else
        list_keys(&rows);
    const uint32_t columns = area->w > 2 * COLUMN_WIDTH ? 2 : 1;
    const uint32_t in_column = (rows.count + columns - 1) / columns;
    Rect rest = *area;
    float bottom = area->y;
    for (uint32_t first = 0; first < rows.count; first += in_column) {
        Rect column = cut_left(&rest, area->w / (float)columns);
        for (uint32_t i = first; i < first + in_column && i < rows.count; i++)
            draw_row(ui, &rows.at[i], &column);
        bottom = fmaxf(bottom, column.y);
    }
    cut_top(area, bottom - area->y + GAP);
    ui_paragraph(
        ui, area, plain(TEXT_BODY, ui->theme->muted),
        "A comparison is one test of one entity against the cast. Tests of cells and "
        "nodes count as visited. "
        "A time is the lower quartile of the last 60 samples, each a batch of casts near yours. "
        "A time with ~ has not settled, and a count with … is pending.");
}
