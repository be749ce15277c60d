/* The buildings and workers of the RTS. */
#include "modes/rts/town_view.h"

#include "modes/rts/town_sprites.h"
#include "modes/rts/workers.h"

/* A worker's picture is larger than its disc, so that it can be made out. */
#define WORKER_ENLARGEMENT 1.5

static Rect plot_of(const WorldView *view, uint32_t number) {
    return area_of(view, bounds_of(building_box(town_of(view->world)->buildings[number])));
}

static Mark mark_of_building(const WorldView *view, uint32_t number) {
    return view->record ? view->record->marks.at[number] : MARK_UNSEEN;
}

/* Those that the watched probe never looked at recede. */
static void draw_buildings(const WorldView *view) {
    const Town *town = town_of(view->world);
    const uint32_t count = town->building_count;
    Sprite *sheet = canvas_allocate(view->canvas, count, sizeof *sheet);
    Placement *placements = canvas_allocate(view->canvas, count, sizeof *placements);
    for (uint32_t i = 0; i < count; i++) {
        const Rect plot = plot_of(view, i);
        canvas_rect(view->canvas, plot, 0, faded(view->theme->entity, 0.25F));
        canvas_outline(view->canvas, plot, 0, 1, view->theme->entity);
        sheet[i] = building_sprite(town->buildings[i].kind, plot.w / 2);
        sheet[i].fade = mark_of_building(view, i) == MARK_UNSEEN ? 0.25F : 0;
        placements[i] = (Placement){rect_centre(plot), i};
    }
    canvas_sprites(view->canvas, (SpriteBatch){sheet, count, placements, count});
}

/* The index holds a building's centre, so the legend's disc or ring stands there. */
static void draw_mark(const WorldView *view, Rect plot, Mark mark) {
    const bool is_candidate = mark == MARK_HIT;
    const Colour colour = is_candidate ? view->theme->hit : view->theme->tested;
    const float radius = (float)clamped(plot.w * 0.16, 2, 8);
    const float stroke = (float)clamped(plot.w * 0.1, 1.5, 2.5);
    canvas_rect(view->canvas, plot, 0, faded(colour, is_candidate ? 0.45F : 0));
    canvas_outline(view->canvas, rect_inset(plot, -1.5F * stroke, -1.5F * stroke), stroke,
                   1.5F * stroke, faded(colour, 0.4F));
    canvas_outline(view->canvas, plot, 0, stroke, colour);
    canvas_ring(view->canvas, rect_centre(plot), 0, radius * 1.3F, view->theme->world);
    canvas_ring(view->canvas, rect_centre(plot), is_candidate ? 0 : radius * (float)HOLLOW_SHARE,
                radius, colour);
}

static void draw_marks(const WorldView *view) {
    for (uint32_t i = 0; i < town_of(view->world)->building_count; i++)
        if (mark_of_building(view, i) != MARK_UNSEEN)
            draw_mark(view, plot_of(view, i), mark_of_building(view, i));
}

static uint32_t place_in_sheet(uint32_t pose, bool carries_gold, bool faces_left) {
    return pose * 4 + (carries_gold ? 2 : 0) + (faces_left ? 1 : 0);
}

static void draw_workers(const WorldView *view, float radius) {
    const World *world = view->world;
    const uint32_t sheet_size = place_in_sheet(WALK_POSES, false, false);
    Sprite *sheet = canvas_allocate(view->canvas, sheet_size, sizeof *sheet);
    for (uint32_t i = 0; i < sheet_size; i++) {
        sheet[i] = worker_sprite(i & 2, i / 4, radius);
        sheet[i].is_mirrored = i & 1;
    }
    Placement *placements = canvas_allocate(view->canvas, world->count, sizeof *placements);
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_point velocity = world->velocities[id];
        const bool walks =
            !view->frame->appearance->reduces_motion && !same_point(velocity, (aoe_point){0, 0});
        placements[id] =
            (Placement){place_of(view, id),
                        place_in_sheet(walks ? walk_pose(world->tick, id) : 0,
                                       world->vitals[id].work & WORKER_CARRIES, velocity.x < 0)};
    }
    canvas_sprites(view->canvas, (SpriteBatch){sheet, sheet_size, placements, world->count});
    for (aoe_id id = 0; id < world->count; id++) {
        if (!(world->vitals[id].work & WORKER_TRESPASSES))
            continue;
        canvas_ring(view->canvas, placements[id].at, radius + 1, radius + 9, view->theme->world);
        canvas_ring(view->canvas, placements[id].at, radius + 2.5F, radius + 7.5F,
                    view->theme->hit);
    }
}

static void draw_probe(const WorldView *view, float worker_radius) {
    const aoe_shape probe = watched_probe(view->frame->result->setup);
    const aoe_point centre = place_at(view, probe.x, probe.y);
    const float reach = (float)(probe.radius * view->viewport.transform.scale);
    canvas_ring(view->canvas, centre, 0, reach, faded(view->theme->hit, 0.12F));
    canvas_ring(view->canvas, centre, reach - 1, reach + 1, view->theme->hit);
    for (uint32_t i = 0; i < PROBES; i++) {
        const Vector way = direction_of(i * 360.0 / PROBES);
        canvas_line(view->canvas,
                    point_of(plus(vector_of(centre), times(way, worker_radius * 1.2 + 2))),
                    point_of(plus(vector_of(centre), times(way, worker_radius * 1.6 + 5))), 1.5F,
                    view->theme->text);
    }
}

void draw_town_map(const WorldView *view) {
    const float worker_radius =
        (float)greater(WORKER_ENLARGEMENT * WORKER_RADIUS * view->viewport.transform.scale, 3);
    draw_under_entities(view, true);
    draw_buildings(view);
    draw_marks(view);
    draw_workers(view, worker_radius);
    draw_probe(view, worker_radius);
    draw_highlighted_cells(view);
    draw_over_entities(view);
}
