/* How a mode is drawn and described. */
#pragma once

#include "app/parts/frame.h"
#include "app/parts/sliders.h"
#include "app/ui/menu.h"

struct WorldView;

/* A line under the figures. */
typedef struct {
    Label text;
    bool is_warning;
} Remark;

/* Why a search has found nothing. */
typedef struct {
    const char *reason; /* NULL unless the result on screen is empty */
    bool is_lasting;    /* no other place for the cast would help */
    bool needs_radii;   /* giving the entities a radius would */
} EmptyResult;

/* A function that may be NULL says so. */
typedef struct ModeView {
    /* ---- The map ---- */
    Viewport (*viewport)(const Frame *frame, Rect area);
    float (*aspect)(const World *world); /* the width over the height that suits it */
    void (*draw)(const struct WorldView *view);
    /* Whether each entity is drawn large, with its name. NULL if none ever is. */
    bool (*shows_names)(const Frame *frame);
    /* Where the thing is that the searched index has under this id. False, or NULL, if that is not
     * to be shown. */
    bool (*find_place)(const World *world, aoe_id id, Vector *place);

    /* ---- The figures. Each may be NULL ---- */

    /* In place of the detector's details. */
    Remark (*details)(const Setup *setup);
    /* Under the figures that the room sees. */
    Remark (*audience_details)(const Setup *setup);
    /* For a search without hits. */
    EmptyResult (*explain_empty)(const Setup *setup, const QueryRecord *record);

    /* ---- The controls ---- */
    Label (*window_title)(const Setup *setup); /* the part after the detector */
    Label (*world_title)(const Setup *setup);  /* of the world's menu */
    Slider (*count_slider)(const Setup *setup);
    /* False if the query has no size to set. */
    bool (*size_slider)(const Setup *setup, Slider *slider);
    void (*fill_world_menu)(Menu *menu, const Frame *frame);
    /* The entries after the choice of mode. May be NULL. */
    void (*fill_query_menu)(Menu *menu, const Frame *frame);
} ModeView;

static inline const ModeView *mode_view(const Settings *settings) {
    return mode_of(settings)->view;
}

static inline bool shows_names(const Frame *frame) {
    const ModeView *view = mode_view(frame->settings);
    return view->shows_names && view->shows_names(frame);
}
