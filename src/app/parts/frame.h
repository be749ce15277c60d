/* What a picture of the world, and the controls round it, are drawn from. All of it is borrowed. */
#pragma once

#include "app/actions/action_table.h"
#include "app/parts/detector_colour.h"
#include "app/state/live_slide.h"
#include "app/ui/widgets.h"

typedef struct {
    Findings findings;
    const Settings *settings; /* these two are those of the findings */
    const World *world;
    const Playback *playback;
    const Growth *growth;
    const Transition *transition;
    const WindowState *window;
    const Toolbox *tools; /* these two are those of the screen */
    const Look *look;
    bool is_editable; /* it is a slide that is being edited in a window */
    double spin;      /* degrees that a 3D slide has turned by itself */
    const Exercise *exercise;
    bool has_slides;
    uint32_t body_steps;     /* of the text, that have come so far */
    bool previews_question;  /* the editor shows the slide as it is first seen */
    Situation situation;     /* which decides what the menus offer */
    Findings quoted;         /* for the figures in the slide's words */
    const MapLayers *layers; /* NULL unless the world's map has been read */
} Map;

static inline Colour chosen_colour(const Ui *ui, const Map *map) {
    return detector_colour(ui->theme, map->settings->detector);
}

/* NULL unless the chosen detector is being replayed. */
static inline const Replay *chosen_replay(const Map *map) {
    return replay_of(map->playback, map->settings->detector);
}

/* Whether the room sees only who is hit, and no counts. */
static inline bool hides_figures(const Ui *ui, const Settings *settings) {
    return ui->is_presenting && !settings->shows_work;
}

/* Whether the entities are so few that each is drawn large, with its name. */
static inline bool shows_names(const Map *map) {
    return map->world->count <= MAX_NAMED && map->settings->shows_labels &&
           !mode_of(map->settings)->is_town;
}

/* The world as one detector sees it, in world/world_view.c. */
void draw_world(Ui *ui, const Map *map, Rect area, uint32_t detector);
