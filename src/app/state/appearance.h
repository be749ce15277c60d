/* How things are shown. It suits the room, and so is no part of a scene. */
#pragma once

#include "app/ui/theme.h"
#include "scene/settings.h"

enum { TEXT_SIZES = 5, PICTURE_SIZES = 4, COLUMN_SETS = 3 };

typedef struct {
    bool is_light, is_blank, is_fullscreen;
    bool highlights_pointer, shows_keys;
    bool reduces_motion;   /* nothing moves for effect alone */
    bool lists_all;        /* every detector has its figures shown */
    uint32_t text_size;    /* below TEXT_SIZES */
    uint32_t columns;      /* which set of figures is shown; below COLUMN_SETS */
    uint32_t picture_size; /* of exports; below PICTURE_SIZES */
    float density;         /* pixels to one of the system's or the browser's; 0 in a picture */
    bool is_touch;         /* the main pointer is a finger */
    Label last_key;
    double key_seconds_left;
    bool is_embedded; /* it is one slide in a frame of another page */
} Appearance;

static inline const Theme *theme_of(const Appearance *appearance) {
    return appearance->is_light ? &light_theme : &dark_theme;
}

/* 0 stands for the window's own size. */
static inline uint32_t picture_height(uint32_t size) {
    static const uint32_t heights[PICTURE_SIZES] = {0, 540, 1080, 2160};
    return heights[size];
}

/* A bit for each detector whose figures are shown. */
static inline uint32_t listed_detectors(const Settings *settings, const Appearance *appearance) {
    return appearance->lists_all ? mode_choices(settings->mode, FEATURE_DETECTOR)
                                 : settings->compared | 1U << settings->detector;
}
