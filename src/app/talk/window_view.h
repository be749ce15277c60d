/* Draws everything that a window, or an exported picture, shows. */
#pragma once

#include "app/document/file_picker.h"
#include "app/parts/talk_state.h"
#include "app/screens/charts/charts.h"
#include "app/workbench/status_line.h"

/* What each view takes. All of it is borrowed. */
typedef struct {
    Map map;
    Charts charts;

    Status status;
    Talk talk;
    const FilePicker *picker;
    Findings answers; /* as the map's, but also while the room is being asked */
    aoe_point pointer;
    bool has_pointer, is_presenting; /* as in Ui */
    bool is_for_speaker;             /* it is the speaker's window that is drawn... */
    bool has_speaker;                /* ...or there is one, and the controls are there */
    float room_aspect;               /* the width of the room's window over its height */
    bool shows_only_map;             /* as in the thumbnail of a scene */
} Frame;

/* All that a picture needs. A window adds its status, its file and its thumbnails. */
Frame frame_of(const LiveSlide *slide, uint32_t slide_count);

/* The size is in pixels. Where things were put is left in `layout`. */
void draw_frame(const Frame *frame, Layout *layout, Canvas *canvas, uint32_t width,
                uint32_t height);
