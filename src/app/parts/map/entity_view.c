/* The entities on the map, and what joins them. */
#include "app/parts/map/tokens.h"
#include "app/parts/map/world_parts.h"
#include "app/ui/text_field.h"

enum {
    DENSE_COUNT = 30000, /* entities in view */
    MAX_LABELLED = 20000,
    MAX_THREADED = 200
};

/* On the canvas, for each entity. */
static double room_of(const WorldView *view) {
    const Rect all =
        view->viewport.projection.is_on ? view->viewport.area : area_of(view, view->world->bounds);
    return (double)all.w * all.h / (view->world->count + 1);
}

static float dot_size(double room) {
    return (float)clamped(lesser(sqrt(sqrt(room)) / 4.4, sqrt(room) / 14), 0.4, 1.9);
}

float mark_radius(const WorldView *view) {
    const double room = room_of(view);
    return shows_names(view->frame) ? (float)clamped(sqrt(room) / 9, 12, 19)
                                    : 3.7F * dot_size(room);
}

Mark mark_of(const WorldView *view, aoe_id id) {
    const Mark mark = view->record ? view->record->marks.at[id] : MARK_UNSEEN;
    return mark == MARK_TESTED && hides_figures(view->ui, view->settings) ? MARK_UNSEEN : mark;
}

/* In a dense crowd each entity is one pixel. So a few of those that were missed get their ring. */
static void draw_some_rings(const WorldView *view) {
    enum { RINGS = 240 };
    const QueryRecord *record = view->record;
    const uint64_t comparisons = record->comparisons + record->volley.comparisons;
    const uint64_t hits = record->hits + record->volley.hits;
    const double missed = lesser((double)comparisons - (double)hits, view->world->count);
    const uint32_t stride = stride_among_clusters((uint32_t)greater(missed, 0), RINGS);
    for (aoe_id id = 0; missed > 0 && id < record->marks.count; id += stride) {
        if (record->marks.at[id] != MARK_TESTED)
            continue;
        canvas_ring(view->canvas, place_of(view, id), 0, 3, view->theme->world);
        draw_dot(view->ui, place_of(view, id), 4, MARK_TESTED);
    }
}

static const aoe_entity *entities_by_now(const WorldView *view) {
    const World *world = view->world;
    if (!transition_moves(view->frame->transition, world))
        return world->entities;
    aoe_entity *moved = canvas_allocate(view->canvas, world->count, sizeof *moved);
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_point place = transition_place(view->frame->transition, world, id);
        moved[id] = (aoe_entity){place.x, place.y, world->entities[id].radius};
    }
    return moved;
}

static void draw_dots(const WorldView *view) {
    const double room = room_of(view);
    const float size = dot_size(room);
    const Theme *theme = view->theme;
    const bool is_searching = is_search(operation_of(view->settings));
    const Marker unseen = is_searching ? (Marker){2.1F * size, theme->entity, false, false}
                                       : (Marker){2.6F * size, theme->text, false, false};
    const bool is_dense =
        view->world->count > DENSE_COUNT &&
        (double)view->viewport.area.w * view->viewport.area.h > room * DENSE_COUNT;
    const bool shows_missed = view->record && !hides_figures(view->ui, view->settings);
    const Colour missed = is_dense ? blended(theme->world, theme->tested, 0.6F) : theme->tested;
    Crowd crowd = {
        .entities = entities_by_now(view),
        .marks = view->record ? view->record->marks.at : NULL,
        .count = view->world->count,
        .transform = view->viewport.transform,
        .markers = {[MARK_UNSEEN] = unseen,
                    [MARK_TESTED] =
                        shows_missed ? (Marker){3.7F * size, missed, true, false} : unseen,
                    [MARK_HIT] = {3.5F * size, theme->hit, false, false},
                    [MARK_DEAD] = {2.6F * size, theme->line, true, false},
                    [MARK_FLASHING] = {5 * size, theme->text, false, false},
                    [MARK_ALLY] = {2.7F * size, theme->good, false, true},
                    [MARK_BLOCKED] = {3.3F * size, theme->shaded, true, true},
                    [MARK_ABSENT] = {1.5F * size, faded(theme->entity, 0.49F), false, false}},
        .is_dense = is_dense};
    if (shows_missed)
        stage_markers(view, crowd.markers);
    canvas_crowd(view->canvas, &crowd);
    if (is_dense && shows_missed)
        draw_some_rings(view);
}

static void draw_label(const WorldView *view, aoe_point at, float radius, const char *name) {
    TextStyle style = plain(TEXT_SMALL, view->theme->text);
    const bool fits_right = at.x + radius + 5 + ui_width(view->ui, style, name) <
                            view->viewport.area.x + view->viewport.area.w;
    style.align = fits_right ? ALIGN_LEFT : ALIGN_RIGHT;
    canvas_text(view->canvas, at.x + (radius + 5) * (fits_right ? 1.0F : -1.0F), at.y, style, name);
}

static void draw_tokens(const WorldView *view) {
    const float radius = mark_radius(view);
    for (aoe_id id = 0; id < view->world->count; id++) {
        const aoe_point at = place_of(view, id);
        const Label name = entity_name(view->world, id);
        const Mark mark = mark_of(view, id);
        if (!draw_token(view->ui, at, radius * swelling_of(view, mark), mark, name.text))
            draw_label(view, at, radius, name.text);
    }
}

/* In a larger world, labels show once few enough are in view. */
static void draw_labels_in_view(const WorldView *view) {
    aoe_id ids[MAX_NAMED];
    uint32_t count = 0;
    for (aoe_id id = 0; id < view->world->count; id++) {
        if (!tag_of(view->world->tags, id, TAG_LABEL)[0] ||
            !rect_contains(view->viewport.area, place_of(view, id)))
            continue;
        if (count == MAX_NAMED)
            return;
        ids[count++] = id;
    }
    for (uint32_t i = 0; i < count; i++)
        draw_label(view, place_of(view, ids[i]), mark_radius(view),
                   entity_name(view->world, ids[i]).text);
}

void draw_thread(const WorldView *view, InnerEntity kept, float width, Colour colour) {
    const aoe_point node = place_at(view, kept.node.x, kept.node.y);
    canvas_line(view->canvas, node, place_of(view, kept.id), width, colour);
    canvas_rect(view->canvas, rect_around(node, 2.3F + width), 1, colour | 0xFF000000);
}

/* An entity that is compared far from the cast is tied to the inner node that keeps it. In a larger
 * world the threads would hide the tree, so only an entity that is spoken of has one. */
static void draw_inner_entities(const WorldView *view) {
    for (uint32_t i = 0;
         view->world->count <= MAX_THREADED && i < view->record->inner_entities.count; i++)
        draw_thread(view, view->record->inner_entities.at[i], 1.2F,
                    faded(view->theme->tested, 0.5F));
}

void draw_entities(const WorldView *view) {
    if (view->record && view->settings->shows_structure && !hides_figures(view->ui, view->settings))
        draw_inner_entities(view);
    draw_dots(view); /* under a token this is the entity's true disc */
    if (shows_names(view->frame))
        draw_tokens(view);
    else if (view->settings->shows_labels && view->world->count <= MAX_LABELLED &&
             tags_have(view->world->tags, TAG_LABEL))
        draw_labels_in_view(view);
}

void draw_label_field(const WorldView *view) {
    if (!view->frame->is_editable || typed_subject(view->window) != TYPING_LABEL ||
        view->window->typing.entity >= view->world->count)
        return;
    const aoe_point at = place_of(view, view->window->typing.entity);
    const Rect within = rect_inset(view->viewport.area, 10, 6);
    const float y = at.y + 52 < within.y + within.h ? at.y + 26 : at.y - 52;
    const Rect field = {fmaxf(within.x, fminf(at.x - 90, within.x + within.w - 180)), y, 180, 26};
    canvas_rect(view->canvas, rect_inset(field, -7, -3), 6, view->theme->panel);
    ui_hotspot(view->ui, rect_inset(field, -7, -3),
               do_action(ACTION_EDIT_LABEL, view->window->typing.entity));
    ui_text_field(view->ui, field, plain(18, view->theme->text), &view->window->typing.edit);
}

void draw_health(const WorldView *view) {
    if (view->world->hurt == 0 || view->world->hurt > MAX_HEALTH_BARS)
        return;
    const float lift = fmaxf(9, mark_radius(view) + 5);
    for (aoe_id id = 0; id < view->world->count; id++) {
        const Vitals vitals = view->world->vitals[id];
        if (vitals.wounds == 0)
            continue;
        const aoe_point at = place_of(view, id);
        if (is_dead(vitals)) {
            canvas_line(view->canvas, (aoe_point){at.x - 4, at.y - 4},
                        (aoe_point){at.x + 4, at.y + 4}, 1.8F, view->theme->muted);
            canvas_line(view->canvas, (aoe_point){at.x - 4, at.y + 4},
                        (aoe_point){at.x + 4, at.y - 4}, 1.8F, view->theme->muted);
        } else {
            canvas_rect(view->canvas, (Rect){at.x - 6, at.y - lift, 12, 2.5F}, 0,
                        view->theme->line);
            canvas_rect(
                view->canvas,
                (Rect){at.x - 6, at.y - lift, 12 * (1 - (float)vitals.wounds / FULL_HEALTH), 2.5F},
                0, view->theme->good);
        }
    }
}

void draw_links(const WorldView *view) {
    const aoe_id *ends = view->record->links.at;
    double cost = 0;
    for (uint32_t i = 0; i < view->record->links.count; i += 2)
        cost += cost_of_line(view, place_of(view, ends[i]), place_of(view, ends[i + 1]));
    for (uint32_t i = 0; i < view->record->links.count; i += 2 * stride_for(cost))
        canvas_line(view->canvas, place_of(view, ends[i]), place_of(view, ends[i + 1]), 1.6F,
                    faded(view->theme->text, view->record->hits > 3000 ? 0.3F : 1));
}
