#include "modes/horde/horde_view.h"

#include "app/parts/menu_entries.h"
#include "modes/horde/art/horde_art.h"

/* The arena is drawn at least this wide, or a phone's monsters would be dots. */
#define LEAST_WIDTH 760.0

/* Where the map is too small for the arena, the hero stands as far across the one as across the
 * other. */
static Viewport viewport(const Frame *frame, Rect area) {
    const World *world = frame->world;
    Camera camera = frame->settings->camera;
    const double whole_scale =
        viewport_make(area, world->bounds, (Camera){.zoom = 1}).transform.scale;
    const double zoom = LEAST_WIDTH / (whole_scale * world_side(world));
    if (zoom < 1.6 || frame->shows_only_map || setup_lacks_entities(frame->result->setup))
        return flat_viewport(frame, area);
    camera.zoom *= (float)zoom;
    const double scale = whole_scale * camera.zoom;
    const Box arena = box_of(world->bounds);
    const Vector hero = minus(vector_of(game_of(world)->hero.place), box_centre(arena));
    camera.x += (float)(hero.x * greater(1 - area.w / (scale * arena.max_x), 0));
    camera.y += (float)(hero.y * greater(1 - area.h / (scale * arena.max_y), 0));
    return viewport_make(area, world->bounds, camera);
}

static void draw_structure(const WorldView *view) {
    WorldView over_sprites = *view;
    over_sprites.least_line_strength = 0.7F;
    if (view->record && view->settings->shows_structure)
        draw_cell_lines(&over_sprites);
}

static void draw_map(const WorldView *view) {
    draw_arena(view);
    if (setup_lacks_entities(view->frame->result->setup))
        return;
    draw_monsters(view);
    draw_structure(view);
    draw_spells(view);
    draw_hero(view);
    if (!view->frame->shows_only_map && !compares_several(view->settings))
        draw_scoreboard(view);
    draw_neighbour_query(view);
    draw_over_entities(view);
}

static Label world_title(const Setup *setup) {
    return counted(setup_count(setup), "monster", "monsters");
}

static Label window_title(const Setup *setup) {
    return label(setup->settings.is_paused ? "horde - %s - paused" : "horde - %s",
                 world_title(setup).text);
}

static Slider count_slider(const Setup *setup) {
    const uint32_t count = setup_count(setup);
    return slider_of("Monsters", grouped(count).text, count, (Range){100, 500000, true, true},
                     do_set(FIELD_COUNT, 0));
}

/* A spell has one size. */
static bool size_slider(const Setup *setup, Slider *slider) {
    (void)setup;
    (void)slider;
    return false;
}

static void fill_world_menu(Menu *menu, const Frame *frame) {
    add_sliders(menu, main_sliders(frame, 1U << CONTROL_COUNT));
    add_action(menu, "More monsters", ACTION_COUNT, 1)->stays_open = true;
    add_action(menu, "Fewer monsters", ACTION_COUNT, -1)->stays_open = true;
    add_field_switch(menu, frame->settings, "Play by itself", FIELD_AUTOPLAY);
}

const ModeView horde_view = {
    .viewport = viewport,
    .aspect = flat_aspect,
    .draw = draw_map,
    .window_title = window_title,
    .world_title = world_title,
    .count_slider = count_slider,
    .size_slider = size_slider,
    .fill_world_menu = fill_world_menu,
};
