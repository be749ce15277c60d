/* All that a window shows beside the scene. None of it is saved. Actions change it, and views read
 * it. */
#pragma once

#include "app/state/appearance.h"
#include "app/state/gallery.h"
#include "app/state/last_change.h"
#include "app/state/modals.h"
#include "app/state/pen.h"
#include "app/state/pointer.h"
#include "app/state/toolbox.h"
#include "app/state/tour.h"
#include "app/state/typing.h"
#include "app/ui/focus_order.h"
#include "app/ui/notice.h"

enum { MAX_BURSTS = 8 };

#define BURST_SECONDS 0.6

typedef struct {
    Cast cast;
    double seconds_left;
} Burst;

/* The visible effect of the last few clicks. A zeroed one shows nothing. */
typedef struct {
    Burst at[MAX_BURSTS];
    uint32_t newest;
} Bursts;

/* How much of the newest is still to come, from 1 down to 0. */
static inline double bursts_left(const Bursts *bursts) {
    return bursts->at[bursts->newest].seconds_left / BURST_SECONDS;
}

/* What the file dialog has to say about the name that was typed. */
typedef struct {
    Error complaint;
    bool asks_to_replace;
    Path chosen;
} FileDialog;

/* The state of the strip of slides. */
typedef struct {
    float scroll;
    uint32_t followed; /* the slide that was last scrolled into view */
    float pressed_y;
    uint32_t drop; /* the number that the dragged slide would get, or 0 */
} Strip;

/* Numbers the user's gestures, so that a drag or a spin of the wheel is undone as one edit. */
typedef struct {
    uint32_t number;
    uint32_t action; /* of a wheel that may still be spinning, for `seconds_left` */
    double seconds_left;
} Gesture;

/* The speaker's window, for the laptop. */
typedef struct {
    bool is_wanted; /* whenever a talk is presented */
    bool is_open;
    bool has_pointer; /* the pointer is in it, and not in the main window */
    Layout layout;
    double seconds; /* on its clock */
    bool is_timing; /* the clock runs from the first step of the talk on */
} Speaker;

/* The scene is one layer, and the menu or overlay that is open over it is another. */
typedef struct {
    float scroll;
    uint32_t number; /* typed in the overview of the slides, or of the group that the help shows */
    FocusTarget focus; /* where the keys last put it; zeroed if they have not */
} Layer;

/* Where the picture that is being chosen is to go. */
typedef struct {
    uint32_t use;    /* a PictureUse */
    bool has_place;  /* the slide's text was being typed... */
    uint32_t cursor; /* ...and this was the cursor */
} PictureChoice;

typedef struct {
    Appearance appearance;
    Modals open;
    Typing typing;
    FileDialog dialog;
    PictureChoice picture;
    Gallery gallery; /* filled when it is first needed */
    Pen pen;
    Layer base, top;
    Strip strip;
    Toolbox tools;
    Bursts bursts;
    Notice notice;
    LastChange last_change;
    bool is_screen_replaced; /* by its begin_what_if, and nothing has been changed since */
    float what_if_share;     /* how far a slide's controls have slid in, from 0 to 1 */
    Tour tour;
    Speaker speaker;
    Layout layout;
    Pointer pointer;
    Gesture gesture;
    uint32_t edits_before_talk; /* that could be undone when presenting began */
    bool is_live;               /* in a window, not in a picture */
    bool shows_hint;
    /* The editor keeps notes and answers out of sight, since the room may still be looking. */
    bool folds_answers;
    bool wants_quit, wants_next_display; /* the main loop acts on these */

    /* Of the live scene, when it was last followed. */
    uint32_t showing;
    Mode mode;

    Mode drawn_mode; /* whose viewports the layouts hold, until the next frame is drawn */
} WindowState;

WindowState window_state_default(void);
void window_state_free(WindowState *window);

/* Drops whatever belonged to another page, or to another mode. */
void window_follow_page(WindowState *window, const LiveScene *live);

/* Starts or stops presenting, and closes whatever belonged to the other of the two. */
void window_set_presenting(WindowState *window, Editor *editor, bool is_presenting);

/* Takes up the tool, or else the first that the mode allows, and lets go of whatever was held. */
void take_tool(WindowState *window, Tool tool);

/* How far the active layer is scrolled beyond what the last frame drew, since that has shrunk. */
float excess_scroll(const WindowState *window);

/* With another tool in hand, for one, the cast stays put, to be edited under. */
bool cast_follows_pointer(const WindowState *window, const LiveScene *live);

/* That of the window which the pointer is in. */
static inline const Layout *pointed_layout(const WindowState *window) {
    return window->speaker.has_pointer ? &window->speaker.layout : &window->layout;
}

static inline MenuId open_menu(const WindowState *window) {
    return modal_of(&window->open, MODAL_MENU);
}

static inline OverlayKind open_overlay(const WindowState *window) {
    return modal_of(&window->open, MODAL_OVERLAY);
}

static inline bool has_top_layer(const WindowState *window) {
    return open_menu(window) || open_overlay(window);
}

static inline Layer *active_layer(WindowState *window) {
    return has_top_layer(window) ? &window->top : &window->base;
}

/* The control or the map that has the keyboard's focus in this layout, or a zeroed FocusTarget. */
FocusTarget focused_target(const WindowState *window, const Layout *layout);

static inline bool has_file_dialog(const WindowState *window) {
    const OverlayKind kind = open_overlay(window);
    return kind == OVERLAY_OPEN || kind == OVERLAY_PICTURE || kind == OVERLAY_SAVE_AS;
}

static inline TypingSubject typed_subject(const WindowState *window) {
    if (open_menu(window) == MENU_FIND)
        return TYPING_SEARCH;
    return has_file_dialog(window) ? TYPING_FILE_NAME : modal_of(&window->open, MODAL_TYPING);
}

static inline bool asks_what_if(const WindowState *window) {
    return modal_of(&window->open, MODAL_WHAT_IF);
}

static inline bool holds_pen(const WindowState *window) {
    return modal_of(&window->open, MODAL_PEN);
}

static inline bool draws_polygon(const WindowState *window) {
    return modal_of(&window->open, MODAL_POLYGON);
}
