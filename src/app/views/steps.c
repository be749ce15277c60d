#include "app/views/steps.h"

#include "app/teach/narration.h"
#include "app/views/figures.h"
#include "app/views/setting_widgets.h"
#include "app/views/toolbars.h"
#include "app/views/world_view.h"

#define NODE_HEIGHT 21.0F

typedef struct {
    const DetectorInfo *info;
    const Replay *replay;
    uint32_t length;
    bool is_build;
    Colour colour;
} Walk;

static void draw_phases(const Ui *ui, Rect *area, const Walk *walk) {
    static const char *const names[] = {"Divide", "Conquer", "Combine"};
    const EventKind kind = walk->replay->current.kind;
    const uint32_t phase = kind == EVENT_ENTER || kind == EVENT_SKIP ? 0 : is_test(kind) ? 1 : 2;
    Rect row = rect_inset(cut_top(area, 32), 0, 3);
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        const Rect chip = rect_inset(cut_left(&row, area->w / 3), 2, 0);
        const bool is_lit = walk->replay->done > 0 && i == phase;
        canvas_rect(ui->canvas, chip, 13, is_lit ? walk->colour : ui->theme->button);
        ui_text(
            ui, chip,
            aligned(bold(TEXT_SMALL, is_lit ? ui->theme->panel : ui->theme->muted), ALIGN_CENTRE),
            names[i]);
    }
}

static void draw_pseudocode(const Ui *ui, Rect *area, const Walk *walk, float line_height) {
    const CodeLine *code = pseudocode_of(walk->info, walk->is_build);
    const bool is_over = walk->replay->done == walk->length && !walk->is_build;
    const EventKind kind = is_over ? EVENT_LEAVE : walk->replay->current.kind;
    for (uint32_t i = 0; code[i].text; i++) {
        const bool is_lit = walk->replay->done > 0 && code[i].events & ON(kind);
        const Rect line = cut_top(area, line_height);
        if (is_lit)
            canvas_rect(ui->canvas, rect_inset(line, -6, 0), 5, faded(walk->colour, 0.25F));
        ui_text(ui, line,
                mono(area->w > 340 ? 17 : TEXT_SMALL, is_lit ? ui->theme->text : ui->theme->muted),
                code[i].text);
    }
}

static Rect node_area(Rect row, uint32_t depth, uint32_t position, uint32_t siblings) {
    const float pitch = row.w / MAX_SIBLINGS;
    const float left = row.x + (row.w - pitch * (float)(depth ? siblings : 1)) / 2;
    return (Rect){left + pitch * (float)position + 5, row.y + row.h - NODE_HEIGHT, pitch - 10,
                  NODE_HEIGHT};
}

static void draw_node(const Ui *ui, Rect box, const Event *visit, bool is_on_path, Colour colour) {
    const Theme *theme = ui->theme;
    const bool is_skipped = visit->kind == EVENT_SKIP;
    canvas_rect(ui->canvas, box, 6, is_on_path && !is_skipped ? colour : theme->button);
    canvas_outline(ui->canvas, box, 6, 1.5F,
                   !is_skipped  ? colour
                   : is_on_path ? theme->text
                                : theme->line);
    const Label count = visit->cell.total || !visit->cell.has_key ? grouped(visit->cell.total)
                                                                  : label("L%u", visit->cell.level);
    ui_text(ui, box,
            aligned(bold(TEXT_SMALL, is_skipped   ? theme->muted
                                     : is_on_path ? theme->panel
                                                  : theme->text),
                    ALIGN_CENTRE),
            label("%s%s", is_skipped ? "× " : "", count.text).text);
}

/* The path from the root, with the siblings visited so far. The deepest levels that fit are shown.
 */
static void draw_path(const Ui *ui, Rect area, const Walk *walk, uint32_t siblings) {
    const Replay *replay = walk->replay;
    const float pitch = (float)clamped(area.h / 6, NODE_HEIGHT + 7, 44);
    const uint32_t fitting = (uint32_t)greater((area.h + pitch - NODE_HEIGHT) / pitch, 0);
    const uint32_t first = replay->level_count > fitting ? replay->level_count - fitting : 0;
    area.y -= pitch - NODE_HEIGHT;
    Rect parent = {0};
    for (uint32_t depth = first; depth < replay->level_count; depth++) {
        const Level *level = &replay->levels[depth];
        const Rect row = cut_top(&area, pitch);
        const bool is_combined =
            replay->current.kind == EVENT_LEAVE && depth + 1 == replay->level_count;
        for (uint32_t i = 0; i < level->count; i++) {
            const Rect box = node_area(row, depth, i, siblings);
            const bool is_on_path = i + 1 == level->count && !is_combined;
            if (depth > first)
                canvas_line(ui->canvas, (aoe_point){parent.x + parent.w / 2, parent.y + parent.h},
                            (aoe_point){box.x + box.w / 2, box.y}, is_on_path ? 2 : 1,
                            is_on_path ? walk->colour : ui->theme->line);
            draw_node(ui, box, &level->visits[i], is_on_path, walk->colour);
        }
        for (uint32_t i = level->count; depth > 0 && !level->visits[0].cell.has_key && i < siblings;
             i++) /* still to come */
            canvas_outline(ui->canvas, node_area(row, depth, i, siblings), 6, 1, ui->theme->line);
        parent = node_area(row, depth, level->count - 1, siblings);
    }
}

static void draw_walk(const Ui *ui, const Map *map, Rect area, const Walk *walk) {
    const DetectorInfo *info = aoe_detector_info(map->settings->detector);
    const Replay *replay = walk->replay;
    const bool is_roomy = area.h > 520;
    const Counter query_counters[] = {{grouped(replay->record.comparisons), "comparisons"},
                                      {grouped(replay->record.visited), "visited"},
                                      {grouped(replay->record.hits), "hits"}};
    const Counter build_counters[] = {{grouped(replay->placed), "placed"},
                                      {grouped(replay->splits), "splits"},
                                      {grouped(map->world->count - replay->placed), "waiting"}};
    if ((walk->length > 0 || !walk->is_build) && !hides_figures(ui, map->settings))
        draw_numbers(ui, &area, walk->is_build ? build_counters : query_counters,
                     is_roomy ? 36 : 28, false);
    if (walk->info->fills_inner_nodes && !walk->is_build)
        draw_phases(ui, &area, walk);
    cut_top(&area, is_roomy ? GAP : 2);
    draw_pseudocode(ui, &area, walk, is_roomy ? 26 : 20);
    cut_top(&area, is_roomy ? MARGIN : 4);
    const TextStyle style = plain(is_roomy ? 19 : TEXT_BODY, ui->theme->text);
    Rect words = cut_top(&area, 4 * style.size * LINE_SPACING + 4);
    ui_paragraph(ui, &words, style,
                 narrate_step(walk->info, replay, walk->length, walk->is_build).text);
    if (!is_tree(info) || walk->is_build)
        return;
    if (is_roomy)
        ui_text(ui, cut_top(&area, 32), plain(TEXT_SMALL, ui->theme->muted),
                "The path, and the entities under each node");
    draw_path(ui, area, walk, MAX_SIBLINGS);
}

void draw_steps(Ui *ui, const Map *map, Rect area, Rect side) {
    const uint32_t detector = map->settings->detector;
    const bool is_presenting = ui->is_presenting;
    if (is_replaying(map->settings))
        draw_transport(ui, map->settings, map->playback, &area);
    draw_world(ui, map, area, detector);
    canvas_rect(ui->canvas, side, 12, ui->theme->panel);
    const Rect outer = ui_clip(ui, side);
    side = rect_inset(side, side.w < 380 ? 14 : 20, GAP);
    const Colour colour = series_colour(ui->theme, detector);
    if (!is_presenting || !map->settings->title[0])
        ui_text(ui, cut_top(&side, 40), bold(TEXT_TITLE, colour),
                aoe_detector_info(detector)->title);
    Bar bar = {0};
    if (map->settings->mode != MODE_CASTS) {
        draw_needs_casts(ui, side,
                         "The steps view walks through one cast. Pairs and the RTS are thousands "
                         "of such queries.");
    } else if (!is_presenting) {
        bar_add_choices(&bar, map->settings, FIELD_STEPS_OF);
        ui_text(ui, cut_bottom(&side, 24), plain(TEXT_SMALL, ui->theme->muted),
                "Click the world to place the cast.");
    }
    bar_draw(ui, &bar, &side);
    const Replay *replay = replay_of(map->playback, detector);
    if (replay)
        draw_walk(ui, map, side,
                  &(Walk){aoe_detector_info(detector), replay, replay->length,
                          shows_build(map->settings), colour});
    ui_clip(ui, outer);
}
