#include "app/workbench/layers_view.h"

#include "app/ui/bar.h"

#include <string.h>

static void draw_levels(const Ui *ui, const MapLayers *report, Rect *area) {
    for (uint32_t first = 0; report->level_count > 1 && first < report->level_count;
         first += MAX_BUTTONS) {
        Bar bar = {0};
        for (uint32_t i = first; i < report->level_count && i < first + MAX_BUTTONS; i++)
            bar_add(&bar, report->levels[i].text, do_action(ACTION_OPEN_LEVEL, i),
                    strcmp(report->levels[i].text, short_name(report->level.text).text) == 0);
        bar_draw(ui, &bar, area);
    }
}

static void draw_layer(const Ui *ui, const MapLayer *layer, uint32_t number, Rect *area) {
    static const char *const uses[LAYER_USES] = {[USE_NOTHING] = "Nothing",
                                                 [USE_MARKED] = "Marked",
                                                 [USE_WALLS] = "Walls",
                                                 [USE_ENTITIES] = "Entities"};
    Rect row = cut_top(area, area->w < 700 ? 28 : 0);
    Rect buttons = rect_inset(cut_top(area, ui->control_height + GAP), 0, GAP / 2);
    const float width = fminf(104, buttons.w / LAYER_USES);
    for (uint32_t use = LAYER_USES; use-- > 0;) {
        const Command command = {.action = ACTION_USE_LAYER, .value = use, .field = number};
        ui_plain_button(ui, rect_inset(cut_right(&buttons, width), 3, 0), uses[use], command,
                        use == layer->use);
    }
    if (row.h == 0) /* the name has room beside the buttons */
        row = buttons;
    const Label size = layer->has_tiles ? counted(layer->size, "tile", "tiles")
                                        : counted(layer->size, "object", "objects");
    ui_text(ui, cut_right(&row, 150), plain(TEXT_BODY, ui->theme->muted), size.text);
    ui_text_within(ui, cut_left(&row, row.w - GAP), bold(17, ui->theme->text),
                   layer->name.text[0] ? layer->name.text : "(no name)");
}

static void draw_marks(const Ui *ui, const MapLayers *report, Rect *area) {
    if (report->mark_count == 0)
        return;
    ui_paragraph(ui, area, bold(17, ui->theme->text), "Properties and values that mark a wall");
    cut_top(area, GAP);
    for (uint32_t first = 0; first < report->mark_count; first += MAX_BUTTONS) {
        Bar bar = {0};
        for (uint32_t i = first; i < report->mark_count && i < first + MAX_BUTTONS; i++)
            bar_add(&bar, report->marks[i].name.text, do_action(ACTION_USE_MARK, i),
                    report->marks[i].is_wall);
        bar_draw(ui, &bar, area);
    }
}

static void draw_choices(const Ui *ui, const MapLayers *report, Rect *area) {
    Bar bar = {0};
    if (report->has_largest)
        bar_add(&bar, "Bring the giants back", do_action(ACTION_GIANTS, 0), false);
    else if (report->giants > 0)
        bar_add(&bar, "Leave the giants out", do_action(ACTION_GIANTS, 1), false);
    bar_add(&bar, "Scatter a crowd on the open floor", do_action(ACTION_SCATTER, 0), false);
    bar_draw(ui, &bar, area);
}

void draw_layers(Ui *ui, const Frame *frame, Rect *area) {
    const MapLayers *report = frame->layers;
    if (!report) {
        const char *name =
            frame->settings->map ? path_name(map_link_path(frame->settings->map)) : "";
        ui_paragraph(ui, area, plain(TEXT_BODY, ui->theme->text),
                     IS_IN_BROWSER
                         ? label("The layers are in %.100s. Drop that file here.", name).text
                         : label("The layers are in %.100s, which has not been read. If it has "
                                 "moved, put it beside this scene, and open the scene again.",
                                 name)
                               .text);
        return;
    }
    draw_levels(ui, report, area);
    for (uint32_t i = 0; i < report->count; i++)
        draw_layer(ui, &report->at[i], i, area);
    cut_top(area, MARGIN);
    draw_marks(ui, report, area);
    for (const char *line = report->notes.text; *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        ui_paragraph(ui, area, plain(TEXT_BODY, ui->theme->text),
                     label("%.*s", (int)length, line).text);
        line += length;
    }
    cut_top(area, GAP);
    draw_choices(ui, report, area);
    const TextStyle muted = plain(TEXT_BODY, ui->theme->muted);
    ui_paragraph(
        ui, area, muted,
        "Marked makes walls only of collision shapes, of the properties and values that are "
        "switched on, and of objects that have wall, colli, solid or block in their class.");
    if (frame->talk.origin->file.is_map)
        ui_paragraph(
            ui, area, muted,
            IS_IN_BROWSER
                ? label("After %s has saved the map, open it again.", report->editor).text
                : label("The map is read again whenever %s saves it.", report->editor).text);
}
