/* All that the program knows while it shows a scene. Actions change it, and views only read it. */
#pragma once

#include "app/document/backups.h"
#include "app/document/history.h"
#include "app/jobs/chart_timing.h"
#include "app/jobs/live_timing.h"
#include "app/jobs/simulation.h"
#include "app/teach/replay.h"
#include "app/ui/layout.h"
#include "scene/scene.h"

typedef enum { OVERLAY_NONE, OVERLAY_HELP, OVERLAY_SCENES } Overlay;

enum { MAX_BURSTS = 8 };
#define BURST_SECONDS 0.45

/* The visible effect of a click. */
typedef struct {
    Cast cast;
    double until;
} Burst;

/* What the left button does in the world. */
typedef enum { TOOL_CAST, TOOL_MOVE, TOOL_ADD, TOOL_ERASE, TOOL_BUILD, TOOLS } Tool;

typedef enum {
    DRAG_NONE,
    DRAG_SLIDER,
    DRAG_PAN,
    DRAG_MINIMAP,
    DRAG_CASTER,
    DRAG_ENTITY,
    DRAG_BRUSH
} Drag;

typedef struct {
    aoe_point at; /* in canvas units */
    bool is_inside;
    bool is_parked; /* it does not aim the cast until it has travelled a little */
    float travel;
    double resized_at; /* resizing shifts the pointer, and that is no travel */
    Drag drag;
    Hotspot slider;    /* while one is dragged */
    Viewport viewport; /* in which any other drag began */
    aoe_id entity;     /* while one is dragged */
} Pointer;

/* A line of text over the world, for a while. */
typedef struct {
    Error message;
    bool is_error;
    double until;
} Notice;

/* A scene on its way to disk, on a worker. */
typedef struct {
    Scene scene;
    char path[PATH_ROOM];
    Overwrite overwrite;
    bool is_recovery, succeeded;
    uint32_t edits;
    uint64_t stamp;
    Error error;
} Writing;

typedef struct {
    char path[PATH_ROOM]; /* empty if the scene has no file */
    uint64_t stamp;       /* of the file as it was read or written */
    uint64_t seen_stamp;
    bool may_replace;
    uint32_t edits, secured_edits; /* counts, equal when all edits are on disk */
    double edited_at, polled_at;
    Backups backups;
    Worker worker;
    Writing writing;
} Document;

/* A bundled scene, as the picker lists it. */
typedef struct {
    char title[sizeof((Settings *)0)->title], caption[sizeof((Settings *)0)->caption];
} Blurb;

typedef struct {
    double position, goal; /* it plays while they differ */
    double least_speed;
    uint64_t hash; /* of the logs that the position refers to */
    Replay replays[MAX_DETECTORS];
} Playback;

enum { TEXT_SIZES = 5 };

/* How things are shown. It suits the room, and so is no part of a scene. */
typedef struct {
    bool is_light, is_presenting, highlights_pointer, shows_keys;
    uint32_t text_size; /* below TEXT_SIZES */
} Look;

typedef struct App App;

/* A picture on its way to disk. A copy of the App draws it, on a worker. */
typedef struct {
    Worker worker;
    App *copy;
    Canvas canvas;
    Label path;
    uint32_t width, height;
    uint32_t size_choice;
    bool succeeded;
    Error error;
} Export;

/* It holds threads, so it must stay where it is. */
struct App {
    Setup setup;
    Setups slides;
    uint32_t slide;       /* from 1; 0 when the screen is none of them */
    bool is_slide_edited; /* its entities or buildings, since it was shown */
    Document document;
    LIST(Blurb) blurbs; /* filled when the picker first opens */
    double now;         /* seconds */

    Simulation simulation;
    Orders orders;
    bool is_stale; /* the simulation has not yet seen the latest change */
    LiveTiming live_timing;
    ChartTiming chart_timing;
    bool is_timing_charts;

    double tick_debt; /* ticks that time has made due */

    History history;
    Tool tool;
    float brush_size; /* in canvas units */
    uint32_t brush_dabs;
    uint32_t building_size;
    BuildingKind building_kind;
    bool is_drawing; /* a polygon, into `draft` */
    Cast draft;
    Notice notice;

    Layout layout;
    Pointer pointer;
    Overlay overlay;
    float scroll;
    uint32_t columns; /* which set of figures the table shows */
    Burst bursts[MAX_BURSTS];
    uint32_t burst_count;

    Playback playback;
    double path_seconds;
    Look look;
    bool is_blank;
    Label last_key;
    double last_key_until;
    uint32_t display; /* counts on past the last one */
    Export export;

    bool is_live; /* in a window, not in a picture */
    bool shows_hint, is_fullscreen, wants_quit;
    double frames_per_second; /* 0 until measured */
};

/* The detector's record, or NULL while there is none for this world. */
static inline const QueryRecord *app_record(const App *app, uint32_t detector) {
    const QueryRecord *record = &app->simulation.records[detector];
    const World *world = &app->setup.world;
    const uint32_t count =
        app->setup.settings.mode == MODE_RTS ? world->building_count : world->count;
    return record->is_ready && record->marks.count == count ? record : NULL;
}

static inline void app_notify(App *app, const char *text, bool is_error) {
    app->notice = (Notice){.is_error = is_error, .until = app->now + (is_error ? 12 : 5)};
    SDL_utf8strlcpy(app->notice.message.text, text, sizeof app->notice.message.text);
}

static inline bool app_is_bursting(const App *app) {
    return app->bursts[(app->burst_count - 1) % MAX_BURSTS].until > app->now;
}

/* Notes a change that the user would not want to lose. */
static inline void app_edited(App *app) {
    app->document.edits++;
    app->document.edited_at = app->now;
}

typedef enum { CHANGE_WORLD, CHANGE_SLIDES, CHANGE_FILE } Change;

/* Call before a change that can be undone. */
static inline void app_remember(App *app, Change change) {
    const bool has_slides = change != CHANGE_WORLD;
    history_push(&app->history, &(Moment){setup_stored(&app->setup), app->slide, has_slides,
                                          has_slides ? setups_stored(&app->slides) : (Setups){0},
                                          change == CHANGE_FILE});
}
