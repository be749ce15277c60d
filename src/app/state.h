/* All that the program knows while it shows a scene. Actions change it, and views only read it. */
#pragma once

#include "app/gauge.h"
#include "app/layout.h"
#include "app/stage.h"

typedef enum { OVERLAY_NONE, OVERLAY_HELP } Overlay;

enum { MAX_BURSTS = 8 };
#define BURST_SECONDS 0.45

/* The visible effect of a click. */
typedef struct {
    Cast cast;
    double until;
} Burst;

typedef struct {
    aoe_point at; /* in canvas units */
    bool is_inside;
    Hotspot held; /* the slider being dragged, if its action is set */
} Pointer;

/* It holds threads, so it must stay where it is. */
typedef struct {
    Setup setup;
    double now; /* seconds */

    Stage stage;
    Cue cue;
    bool is_stale; /* the stage has not yet seen the latest change */
    Gauge gauge;

    Layout layout;
    Pointer pointer;
    Overlay overlay;
    float scroll;
    uint32_t columns; /* which set of figures the table shows */
    Burst bursts[MAX_BURSTS];
    uint32_t burst_count;

    bool is_live; /* in a window, not in a picture */
    bool shows_hint, is_fullscreen, wants_quit;
    double frames_per_second; /* 0 until measured */
} App;

/* The detector's sight, or NULL while there is none for this world. */
static inline const Sight *app_sight(const App *app, uint32_t detector) {
    const Sight *sight = &app->stage.sights[detector];
    return sight->is_ready && sight->marks.count == app->setup.world.count ? sight : NULL;
}
