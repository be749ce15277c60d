/* All that one frame is drawn from. All of it is borrowed. */
#pragma once

#include "app/actions/action_table.h"
#include "app/parts/detector_colour.h"
#include "app/parts/talk_state.h"
#include "app/state/live_slide.h"
#include "app/state/question.h"
#include "app/ui/widgets.h"

/* A job that is taking a while. */
typedef struct {
    const char *task; /* NULL if there is none */
    double share;     /* that is done; 0 if that is not known */
} Progress;

typedef struct {
    Progress progress;
    Question question;
    bool lacks_backup;
    bool offers_tour, is_touring;
    double frames_per_second; /* 0 until it is measured */
} Status;

typedef struct Frame {
    const LiveSlide *slide;
    const ScreenType *screen; /* that is shown */
    const QueryResult *result;
    const Settings *settings; /* these two are those of the result */
    const World *world;
    const Playback *playback;
    const Growth *growth;
    const Transition *transition;
    const WindowState *window;
    const Toolbox *tools; /* these two are those of the window */
    const Appearance *appearance;
    bool is_editable; /* it is a slide that is being edited in a window */
    double spin;      /* degrees that a 3D slide has turned by itself */
    bool has_slides;
    uint32_t body_steps;       /* of the text, that have come so far */
    ActionScope scope;         /* which decides what the menus offer */
    const QueryResult *quoted; /* for the figures in the slide's words */
    const MapLayers *layers;   /* NULL unless the world's map has been read */

    Status status;
    Talk talk;
    const FilePicker *picker;
    const QueryResult *answers; /* as `result`, but also while the room is being asked */
    aoe_point pointer;
    bool has_pointer;
    bool is_for_speaker; /* it is the speaker's window that is drawn... */
    bool has_speaker;    /* ...or there is one, and the controls are there */
    float room_aspect;   /* the width of the room's window over its height */
    bool shows_only_map; /* as in the thumbnail of a scene */
} Frame;

static inline bool is_presented(const Frame *frame) {
    return frame->slide->scene->is_presenting;
}

static inline Colour chosen_colour(const Ui *ui, const Frame *frame) {
    return detector_colour(ui->theme, frame->settings->detector);
}

/* NULL unless the chosen detector is being replayed. */
static inline const Replay *chosen_replay(const Frame *frame) {
    return replay_of(frame->playback, frame->settings->detector);
}

/* Whether the room sees only who is hit, and no counts. */
static inline bool hides_figures(const Ui *ui, const Settings *settings) {
    return ui->is_for_room && !settings->shows_work;
}

/* Whether the slide shares its window with the controls of "What if?". */
static inline bool shows_every_control(const Frame *frame) {
    return frame->window->what_if_share > 0 && is_presented(frame) && !frame->has_speaker;
}

/* A bit for each Control that the slide shows. They make way while it has every control. */
static inline uint32_t kept_controls(const Frame *frame) {
    return shows_every_control(frame) ? 0 : frame->settings->controls;
}

/* The world as one detector sees it, in map/world_view.c. */
void draw_world(Ui *ui, const Frame *frame, Rect area, uint32_t detector);

static inline const char *by_device(const Ui *ui, const char *for_mouse, const char *for_finger) {
    return ui->is_touch ? for_finger : for_mouse;
}
