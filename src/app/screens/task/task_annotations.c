/* Shows on a task's map what the sentence about a mistake speaks of. */
#include "app/screens/task/task_map.h"

#include "core/box.h"

#define DASH 9.0F
#define STROKE 2.5F
#define CROSS_RADIUS 8.0F
#define RING_WIDTH 6.0F
#define TEXT_HEIGHT 19.0F
#define TEXT_PADDING 4.0F

/* ---- Shapes ---- */

static aoe_point between(aoe_point from, aoe_point to, float share) {
    return (aoe_point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static float distance_between(aoe_point a, aoe_point b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

/* It begins and ends with a dash. */
static void draw_dashed_line(Canvas *canvas, aoe_point from, aoe_point to, float stroke,
                             Colour colour) {
    const uint32_t parts = 2 * (uint32_t)(distance_between(from, to) / (2 * DASH)) + 1;
    for (uint32_t i = 0; i < parts; i += 2)
        canvas_line(canvas, between(from, to, (float)i / (float)parts),
                    between(from, to, (float)(i + 1) / (float)parts), stroke, colour);
}

/* The part of an area that is on the map, with room for a stroke round it. */
static Rect part_in_sight(const TaskMap *map, Rect area) {
    return rect_overlap(area, rect_inset(map->viewport.area, 2, 2));
}

void draw_dashed_box(const TaskMap *map, Rect area, float stroke, Colour colour) {
    const Rect box = part_in_sight(map, area);
    const aoe_point corners[] = {{box.x, box.y},
                                 {box.x + box.w, box.y},
                                 {box.x + box.w, box.y + box.h},
                                 {box.x, box.y + box.h}};
    for (uint32_t i = 0; i < 4; i++)
        draw_dashed_line(map->ui->canvas, corners[i], corners[(i + 1) % 4], stroke, colour);
}

static aoe_point on_circle(aoe_point centre, float radius, float turns) {
    const float angle = 2 * (float)PI * turns;
    return (aoe_point){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
}

static void draw_dashed_circle(Canvas *canvas, aoe_point centre, float radius, Colour colour) {
    const uint32_t parts = 2 * ((uint32_t)((float)PI * radius / DASH) + 4);
    for (uint32_t i = 0; i < parts; i += 2)
        canvas_line(canvas, on_circle(centre, radius, (float)i / (float)parts),
                    on_circle(centre, radius, (float)(i + 1) / (float)parts), STROKE, colour);
}

void draw_task_curve(const TaskMap *map, uint32_t last, float stroke, Colour colour) {
    const Structure *structure = &map->task->structure;
    const FormTasks *tasks = tasks_of(structure->info);
    for (uint32_t cell = 0; tasks->next_on_curve && cell != last;) {
        const uint32_t next = tasks->next_on_curve(structure, cell);
        if (next == NO_CELL)
            return;
        canvas_line(map->ui->canvas, rect_centre(area_of_cell(map, cell)),
                    rect_centre(area_of_cell(map, next)), stroke, colour);
        cell = next;
    }
}

static Rect area_of_annotation(const TaskMap *map, const Annotation *annotation) {
    if (annotation->cell != NO_CELL)
        return area_of_cell(map, annotation->cell);
    return viewport_rect(&map->viewport, (aoe_bounds){annotation->from.x, annotation->from.y,
                                                      annotation->to.x, annotation->to.y});
}

static void draw_shape(const TaskMap *map, const Annotation *annotation) {
    Canvas *canvas = map->ui->canvas;
    const Colour colour = map->ui->theme->text;
    const aoe_point from = on_map(map, annotation->from);
    const aoe_point to = on_map(map, annotation->to);
    switch (annotation->kind) {
    case ANNOTATION_FRAME:
        canvas_frame(canvas, part_in_sight(map, area_of_annotation(map, annotation)), 4, colour);
        break;
    case ANNOTATION_DASHED_BOX:
        draw_dashed_box(map, area_of_annotation(map, annotation), STROKE, colour);
        break;
    case ANNOTATION_DASHED_CIRCLE:
        draw_dashed_circle(canvas, from, distance_between(from, to), colour);
        break;
    case ANNOTATION_LINE:
        canvas_line(canvas, from, to, STROKE, colour);
        break;
    case ANNOTATION_CURVE:
        draw_task_curve(map, annotation->cell, STROKE,
                        detector_colour(map->ui->theme, map->task->world.detector));
        break;
    case ANNOTATION_TEXT:
        break;
    }
}

void draw_annotation_shapes(const TaskMap *map, const Reason *reason) {
    for (uint32_t i = 0; i < reason->annotation_count; i++)
        draw_shape(map, &reason->annotations[i]);
}

/* ---- Texts ---- */

static float shared_area(Rect a, Rect b) {
    const Rect both = rect_overlap(a, b);
    return both.w * both.h;
}

float area_on_entities(const TaskMap *map, Rect area) {
    const TaskWorld *world = &map->task->world;
    float covered = 0;
    for (aoe_id id = 0; id < world->count; id++)
        if (has_pick(map->entities, id))
            covered += shared_area(
                area, rect_around(on_map(map, place_of_entity(world, id)), map->radius));
    return covered;
}

typedef LIST(Rect) Rects;

/* The texts that are on the map already, the cross, and the ring round a wrong entity.
 * The caller frees the list. */
static Rects areas_in_use(const TaskMap *map, uint32_t first) {
    const Canvas *canvas = map->ui->canvas;
    Rects areas = {0};
    for (uint32_t i = first; i < canvas->draws.count; i++) {
        const Draw *draw = &canvas->draws.at[i];
        if (draw->kind != DRAW_TEXT)
            continue;
        const float width = text_width(canvas->fonts, draw->text.face, draw->text.size,
                                       canvas->letters.at + draw->text.first);
        const float height = draw->text.size * CAPITAL_HEIGHT;
        LIST_PUSH(areas, (Rect){draw->text.x - width * align_share(draw->text.align),
                                draw->text.y - height, width, height});
    }
    if (map->task->type->operation == OPERATION_QUERY)
        LIST_PUSH(areas, rect_around(on_map(map, cast_centre(&map->task->world)), CROSS_RADIUS));
    const uint32_t option = map->exercise->mistake.option;
    if (option != NO_OPTION && !map->step->is_of_cells)
        LIST_PUSH(areas, rect_around(on_map(map, place_of_entity(&map->task->world, option)),
                                     map->radius + RING_WIDTH));
    return areas;
}

/* A text that lay on another line would be taken for that line's. */
static void add_other_lines(Rects *areas, const TaskMap *map, const Reason *reason, uint32_t own) {
    for (uint32_t i = 0; i < reason->annotation_count; i++) {
        const Annotation *other = &reason->annotations[i];
        if (i == own || other->kind != ANNOTATION_LINE)
            continue;
        const aoe_point from = on_map(map, other->from);
        const aoe_point to = on_map(map, other->to);
        const float longest = map->viewport.area.w + map->viewport.area.h;
        const uint32_t parts =
            (uint32_t)(fminf(distance_between(from, to), longest) / TEXT_HEIGHT) + 1;
        for (uint32_t part = 0; part <= parts; part++)
            LIST_PUSH(*areas, rect_around(between(from, to, (float)part / (float)parts), 1));
    }
}

typedef struct {
    Rect area;
    aoe_point anchor; /* the point of the annotation that it is nearest to */
    float cost;
} TextPlace;

static aoe_point nearest_in(Rect area, aoe_point point) {
    return (aoe_point){(float)clamped(point.x, area.x, area.x + area.w),
                       (float)clamped(point.y, area.y, area.y + area.h)};
}

static float area_covered(const TaskMap *map, const Rects *in_use, Rect area) {
    float covered = area_on_entities(map, area);
    for (uint32_t i = 0; i < in_use->count; i++)
        covered += shared_area(area, in_use->at[i]);
    return covered;
}

/* Tries places along the annotation, and on ever wider circles round those. To cover something
 * costs most, then to be off the line, and then to be off its middle. */
static TextPlace place_text(const TaskMap *map, const Rects *in_use, const Annotation *annotation,
                            float width) {
    enum {
        CIRCLES = 24,
        CIRCLE_PITCH = 7,
        DIRECTIONS = 16,
        COST_OF_COVER = 1000,
        COST_OF_END = 30
    };
    static const float shares[] = {0.5F, 0.6F, 0.4F, 0.7F, 0.3F, 0.8F, 0.2F};
    const aoe_point from = on_map(map, annotation->from);
    const aoe_point to = on_map(map, annotation->to);
    TextPlace best = {.cost = INFINITY};
    for (uint32_t circle = 0; circle < CIRCLES; circle++) {
        const float offset = (float)(circle * CIRCLE_PITCH);
        for (uint32_t i = 0; i < COUNT_OF(shares) * DIRECTIONS && offset < best.cost; i++) {
            const float share = shares[i / DIRECTIONS];
            const aoe_point anchor = between(from, to, share);
            const aoe_point at = on_circle(anchor, offset, (float)(i % DIRECTIONS) / DIRECTIONS);
            const Rect area =
                rect_kept_in((Rect){at.x - width / 2, at.y - TEXT_HEIGHT / 2, width, TEXT_HEIGHT},
                             map->viewport.area);
            const float cost = offset + COST_OF_END * fabsf(share - 0.5F) +
                               COST_OF_COVER * area_covered(map, in_use, rect_inset(area, -1, -1));
            if (cost < best.cost)
                best = (TextPlace){area, anchor, cost};
        }
    }
    return best;
}

void draw_annotation_texts(const TaskMap *map, const Reason *reason, uint32_t first) {
    Canvas *canvas = map->ui->canvas;
    const Theme *theme = map->ui->theme;
    const TextStyle style = aligned(bold(TEXT_SMALL, theme->world), ALIGN_CENTRE);
    if (reason->annotation_count == 0)
        return;
    Rects in_use = areas_in_use(map, first);
    for (uint32_t i = 0; i < reason->annotation_count; i++) {
        const Annotation *annotation = &reason->annotations[i];
        if (!annotation->text.text[0])
            continue;
        const float width = ui_width(map->ui, style, annotation->text.text) + 2 * TEXT_PADDING;
        const uint32_t lasting = in_use.count;
        add_other_lines(&in_use, map, reason, i);
        const TextPlace place = place_text(map, &in_use, annotation, width);
        in_use.count = lasting;
        const aoe_point middle = rect_centre(place.area);
        if (annotation->kind == ANNOTATION_LINE)
            canvas_line(canvas, place.anchor, nearest_in(place.area, place.anchor), 1, theme->text);
        canvas_rect(canvas, place.area, TEXT_PADDING, theme->text);
        canvas_text(canvas, middle.x, middle.y, style, annotation->text.text);
        LIST_PUSH(in_use, place.area);
    }
    free(in_use.at);
}
