/* The crowd of monsters: as sprites, or as dots where they are too small for that. */
#include "modes/horde/art/horde_art.h"
#include "modes/horde/art/monster_sprites.h"
#include "world/combat.h"

/* The theme's colour of a hit suits a text, and may be too dark for a face. */
#define HIT_RED 0xFFFF5C4DU

#define MONSTER_RADIUS 10.5 /* of a picture, which is a little larger than the monster's disc */
#define OGRE_RADIUS 25.0
#define LEAST_SPRITE_RADIUS 1.65 /* pixels */
#define DOT_SHARE 0.75           /* of a picture's width */

/* A monster in a jam is pushed to and fro. Only beyond this speed does it turn from the hero. */
#define TURNING_SPEED 120.0F

/* The sheet has for each kind and each way of facing the poses of a walk, a wince and a fall. */
enum {
    WINCE_POSE = WALK_POSES,
    FIRST_FALL_POSE = WALK_POSES + 1,
    FALL_POSES = 13,
    POSES_A_KIND = FIRST_FALL_POSE + FALL_POSES,
    DEPTH_ROWS = 1024
};

static uint32_t place_in_sheet(uint32_t kind, uint32_t pose, bool faces_left) {
    return (kind * POSES_A_KIND + pose) * 2 + faces_left;
}

/* On a light ground, strong colours and black outlines would make the crowd louder than the spells.
 */
static Pose pose_in(const WorldView *view, Colour colour, Mood mood) {
    const bool is_light = view->frame->appearance->is_light;
    return (Pose){.colour = mood == MOOD_KEEN
                                ? blended(colour, view->theme->world, is_light ? 0.24F : 0.14F)
                                : colour,
                  .variant = mood,
                  .ink = darker(colour, is_light ? 0.52F : 0.92F)};
}

/* The crowd recedes under the index's cells, whose thin lines would else be lost in it. */
static float crowd_fade(const WorldView *view) {
    const bool has_cells = view->record && view->record->cells.count > 0;
    return has_cells && view->settings->shows_structure ? 0.45F : 0;
}

static float picture_radius(const WorldView *view, MonsterKind kind) {
    const double radius = kind == MONSTER_OGRE ? OGRE_RADIUS : MONSTER_RADIUS;
    return (float)(radius * view->viewport.transform.scale);
}

static Sprite monster_sprite(const WorldView *view, MonsterKind kind, uint32_t pose) {
    const MonsterLook *look = monster_look(kind);
    Sprite sprite = {look->art, pose_in(view, HIT_RED, MOOD_HURT),
                     .radius = picture_radius(view, kind)};
    if (pose < WALK_POSES) {
        sprite.pose = pose_in(view, look->colour, MOOD_KEEN);
        sprite.pose.phase = (float)pose / WALK_POSES;
        sprite.fade = crowd_fade(view);
    }
    if (pose < FIRST_FALL_POSE)
        return sprite;
    const float fall = (float)(pose - FIRST_FALL_POSE) / FALL_POSES;
    sprite.pose.variant = MOOD_DEAD;
    sprite.fade = fall * fall * fall;
    if (!view->frame->appearance->reduces_motion) {
        sprite.turn = -90 * fminf(fall * 1.8F, 1);
        sprite.radius *= 1.1F - 0.7F * fall * fall;
    }
    return sprite;
}

static SpriteBatch empty_batch(const WorldView *view) {
    const uint32_t size = place_in_sheet(MONSTER_KINDS, 0, false);
    Sprite *sheet = canvas_allocate(view->canvas, size, sizeof *sheet);
    for (uint32_t i = 0; i < size; i++) {
        sheet[i] = monster_sprite(view, (MonsterKind)(i / 2 / POSES_A_KIND), i / 2 % POSES_A_KIND);
        sheet[i].is_mirrored = i % 2;
    }
    return (SpriteBatch){.sheet = sheet, .sheet_size = size};
}

static uint32_t pose_of(const World *world, aoe_id id, bool walks) {
    const Vitals vitals = world->vitals[id];
    if (is_dead(vitals)) {
        const uint32_t fallen =
            vitals.timer < FALL_TICKS ? (uint32_t)(FALL_TICKS - vitals.timer) : 0;
        return FIRST_FALL_POSE + fallen * FALL_POSES / (FALL_TICKS + 1);
    }
    if (vitals.timer > 0)
        return WINCE_POSE;
    return walks ? walk_pose(world->tick, id) : 0;
}

/* A counting sort. Depths lie below 2 * DEPTH_ROWS. */
static void sort_by_depth(const Placement *from, const uint16_t *depths, uint32_t count,
                          Placement *to) {
    uint32_t starts[2 * DEPTH_ROWS + 1] = {0};
    for (uint32_t i = 0; i < count; i++)
        starts[depths[i] + 1]++;
    for (uint32_t depth = 1; depth < COUNT_OF(starts); depth++)
        starts[depth] += starts[depth - 1];
    for (uint32_t i = 0; i < count; i++)
        to[starts[depths[i]]++] = from[i];
}

/* Lower monsters stand in front of higher ones, and ogres in front of all others. */
static void draw_as_sprites(const WorldView *view) {
    const World *world = view->world;
    const float margin = 2 * picture_radius(view, MONSTER_OGRE);
    const Rect shown = rect_inset(view->viewport.area, -margin, -margin);
    const float rows_a_unit = (DEPTH_ROWS - 1) / shown.h;
    const float hero_x = game_of(world)->hero.place.x;
    const bool walks = !view->frame->appearance->reduces_motion;
    Placement *found = reallocate(NULL, world->count + 1, sizeof *found);
    uint16_t *depths = reallocate(NULL, world->count + 1, sizeof *depths);
    SpriteBatch batch = empty_batch(view);
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_entity monster = world->entities[id];
        const aoe_point at = place_at(view, monster.x, monster.y);
        if (!rect_contains(shown, at))
            continue;
        const MonsterKind kind = monster_kind(id);
        const bool faces_left =
            world->velocities[id].x < copysignf(TURNING_SPEED, monster.x - hero_x);
        const int32_t row = (int32_t)((at.y - shown.y) * rows_a_unit);
        depths[batch.count] = (uint16_t)(kind == MONSTER_OGRE ? DEPTH_ROWS + row : row);
        found[batch.count++] =
            (Placement){at, place_in_sheet(kind, pose_of(world, id, walks), faces_left)};
    }
    Placement *sorted = canvas_allocate(view->canvas, batch.count, sizeof *sorted);
    sort_by_depth(found, depths, batch.count, sorted);
    batch.placements = sorted;
    canvas_sprites(view->canvas, batch);
    free(found);
    free(depths);
}

static void draw_as_dots(const WorldView *view) {
    const World *world = view->world;
    const uint8_t hit_mark = MONSTER_KINDS;
    uint8_t *marks = canvas_allocate(view->canvas, world->count, sizeof *marks);
    for (aoe_id id = 0; id < world->count; id++)
        marks[id] = world->vitals[id].timer > 0 ? hit_mark : (uint8_t)monster_kind(id);
    Crowd crowd = {world->entities, marks, world->count, view->viewport.transform,
                   .is_dotted = true};
    for (MonsterKind kind = 0; kind < MONSTER_KINDS; kind++)
        crowd.markers[kind] = (Marker){.radius = picture_radius(view, kind) * (float)DOT_SHARE,
                                       .colour = blended(darker(monster_look(kind)->colour, 0.18F),
                                                         view->theme->world, crowd_fade(view))};
    crowd.markers[hit_mark] =
        (Marker){.radius = crowd.markers[MONSTER_IMP].radius, .colour = HIT_RED};
    canvas_crowd(view->canvas, &crowd);
}

void draw_monsters(const WorldView *view) {
    if (picture_radius(view, MONSTER_IMP) * view->canvas->scale < LEAST_SPRITE_RADIUS)
        draw_as_dots(view);
    else
        draw_as_sprites(view);
}
