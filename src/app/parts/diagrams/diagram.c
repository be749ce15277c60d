#include "app/parts/diagrams/diagram.h"

#include "app/parts/diagrams/diagram_parts.h"
#include "app/parts/mode_view.h"

static Diagram diagram_of(const Ui *ui, const Frame *frame, const QueryRecord *record) {
    const Pointed *pointed = &record->pointed;
    const Replay *replay = chosen_replay(frame);
    const bool is_pointing = points_at_cell(frame, record, replay);
    const Cast *cast = &frame->settings->cast;
    const bool has_kernel = cast_has_size(cast) || corner_count(cast) > 0;
    Diagram diagram = {.ui = ui,
                       .world = frame->world,
                       .settings = frame->settings,
                       .record = record,
                       .growth = frame->growth,
                       .colour = chosen_colour(ui, frame),
                       .has_names = shows_names(frame),
                       .highlight = highlight_of(frame, record, replay),
                       .focus = pointed->focus,
                       .lit = is_pointing ? pointed->cell.number : NO_CELL,
                       .lit_entities = {pointed->entity, NO_ID},
                       .is_in_step = replay && is_in_mid_step(replay),
                       .has_lanes = has_kernel || !mode_has(frame->settings->mode, FEATURE_AIMING)};
    if (shows_change(frame->settings))
        diagram.lit_entities[1] = record->subject;
    if (!diagram.is_in_step)
        return diagram;
    const EventKind kind = replay->current.kind;
    const uint32_t cell = kind == EVENT_TURN || kind == EVENT_JUMP || kind == EVENT_REBUILD
                              ? NO_CELL
                              : cell_of_step(replay)->number;
    if (replay->turn != NO_ID)
        diagram.lit_entities[1] = replay->turn;
    if (is_pointing && pointed->focus == pointed->cell.number)
        return diagram;
    diagram.focus = cell;
    if (!is_pointing) {
        diagram.lit = cell;
        diagram.lit_entities[0] = replay->current.id;
    }
    return diagram;
}

static void draw_heading(const Ui *ui, const Frame *frame, Rect *area) {
    const DetectorInfo *info = detector_info(frame->settings->detector);
    Rect strip = cut_top(area, 30);
    cut_left(&strip, ui_text(ui, strip, bold(18, chosen_colour(ui, frame)), info->title) + MARGIN);
    const TextStyle style = aligned(note_style(ui), ALIGN_RIGHT);
    if (ui_width(ui, style, form_of(info)->key) < strip.w)
        ui_text(ui, strip, style, form_of(info)->key);
    cut_top(area, 4);
}

void draw_diagram(Ui *ui, const Frame *frame, Rect area) {
    if (area.w < 120 || area.h < 100)
        return;
    ui_card(ui, area);
    const Rect outer = ui_clip_further(ui, area);
    area = rect_inset(area, MARGIN, GAP);
    draw_heading(ui, frame, &area);
    const QueryRecord *record =
        shown_record(frame->playback, frame->result, frame->settings->detector);
    if (record && record->outline.nodes.count > 0) {
        const Diagram diagram = diagram_of(ui, frame, record);
        form_of(record->info)->draw_diagram(&diagram, area);
    }
    ui_clip(ui, outer);
}
