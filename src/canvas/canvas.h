/* A picture as a list of drawing commands. Views fill it; back ends turn it into pixels or SVG.
 * Coordinates are in units, of which each is `scale` pixels. */
#pragma once

#include "base/array.h"
#include "base/image_store.h"
#include "canvas/font.h"

#include <aoe.h>
#include <math.h>

typedef uint32_t Colour; /* 0xAARRGGBB; 0 draws nothing */

typedef struct {
    float x, y, w, h;
} Rect;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* The share of a text's width that lies to the left of its x. */
static inline float align_share(Align align) {
    return align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? 0.5F : 1;
}

typedef struct {
    Face face;
    float size;
    Colour colour;
    Align align;
} TextStyle;

/* Maps the world to the canvas: x * scale + x offset. */
typedef struct {
    double scale, x, y;
} Transform;

enum { CROWD_STYLES = 8 };

#define HOLLOW_SHARE 0.55   /* of a hollow marker's radius is its hole */
#define LARGE_STROKE 1.5    /* an entity larger than its marker gets an outline this wide... */
#define LARGE_OPACITY 0.45F /* ...and, unless hollow, a fill this strong */

typedef struct {
    float radius; /* the least that an entity is drawn with */
    Colour colour;
    bool is_hollow;
    bool is_square; /* unless the entity is larger than the marker */
} Marker;

/* Many entities in one command. The arrays are borrowed until the canvas has been output. */
typedef struct {
    const aoe_entity *entities;
    const uint8_t *marks; /* each entity's marker, or NULL for the first; later ones lie on top */
    uint32_t count;
    Transform transform;
    Marker markers[CROWD_STYLES];
    bool is_dense; /* too many to tell apart: draw a pixel for each */
    /* Each is an opaque square of its marker's size, in whole pixels, and later ids lie on top. One
     * that the clip would cut is left out. */
    bool is_dotted;
} Crowd;

static inline uint8_t mark_in_crowd(const Crowd *crowd, size_t position) {
    return crowd->marks ? crowd->marks[position] : 0;
}

typedef enum {
    DRAW_CLIP,
    DRAW_RECT,
    DRAW_FRAME,
    DRAW_RING,
    DRAW_LINE,
    DRAW_POLYGON,
    DRAW_TEXT,
    DRAW_CROWD,
    DRAW_SPRITES,
    DRAW_IMAGE,
    DRAW_LINK
} DrawKind;

typedef struct {
    DrawKind kind;
    Colour colour;
    union {
        struct {
            Rect area;
            float corner, stroke;
        } rect; /* also a clip or a frame */
        struct {
            aoe_point centre;
            float inner, outer;
        } ring;
        struct {
            aoe_point from, to;
            float width;
        } line;
        struct {
            uint32_t first, count;
        } polygon; /* in `points` */
        struct {
            float x, y, size;
            uint32_t first;
            Face face;
            Align align;
        } text; /* in `letters` */
        struct {
            Rect area;
            const Bitmap *bitmap;
            const StoredImage *stored; /* NULL for a thumbnail, which only a window shows */
        } image;                       /* only the opacity of its colour counts */
        struct {
            Rect area;
            uint32_t first;
        } link;         /* its address is in `letters` */
        uint32_t crowd; /* in `crowds` */
        struct {
            const struct SpriteBatch *batch;
            Transform transform;
        } sprites; /* see sprite.h */
    };
} Draw;

static inline bool shows_art(const Draw *draw) {
    return draw->kind == DRAW_IMAGE && draw->image.stored && is_art(draw->image.stored);
}

typedef LIST(Draw) Draws;

/* A zeroed Canvas is ready for canvas_begin. */
typedef struct {
    Fonts *fonts;
    uint32_t width, height; /* pixels */
    float scale;
    Colour background;
    Draws draws;
    LIST(aoe_point) points;
    LIST(char) letters;
    LIST(Crowd) crowds;
    LIST(void *) allocations;
} Canvas;

void canvas_begin(Canvas *canvas, uint32_t width, uint32_t height, float scale, Colour background);
void canvas_free(Canvas *canvas);

/* The whole canvas, in units. */
Rect canvas_area(const Canvas *canvas);

/* Limits later commands to an area, in place of any earlier limit. */
void canvas_clip(Canvas *canvas, Rect area);

void canvas_rect(Canvas *canvas, Rect area, float corner, Colour colour);

/* The stroke lies inside the area. */
void canvas_outline(Canvas *canvas, Rect area, float corner, float stroke, Colour colour);

/* An outline snapped to whole pixels, so that neighbouring cells share one crisp line. */
void canvas_frame(Canvas *canvas, Rect area, float stroke, Colour colour);

/* The band between two radii; a disc when `inner` is 0 or less. */
void canvas_ring(Canvas *canvas, aoe_point centre, float inner, float outer, Colour colour);

/* The line has round ends. */
void canvas_line(Canvas *canvas, aoe_point from, aoe_point to, float width, Colour colour);

/* The polygon is filled by the even-odd rule. */
void canvas_polygon(Canvas *canvas, const aoe_point *corners, uint32_t count, Colour colour);

/* One line of UTF-8, with `y` at the middle of its capitals. Returns the text's width. */
float canvas_text(Canvas *canvas, float x, float y, TextStyle style, const char *text);

/* Memory for a crowd's arrays, which lasts until the next canvas_begin. */
void *canvas_allocate(Canvas *canvas, size_t count, size_t size);
void canvas_crowd(Canvas *canvas, const Crowd *crowd);
/* The entities in or near the clip as rings and squares, for the vector formats. The caller frees
 * the list. */
Draws shapes_of_crowd(const Crowd *crowd, Rect clip);
/* The picture is scaled to fill the area. A bitmap is borrowed until the canvas has been output. */
void canvas_bitmap(Canvas *canvas, Rect area, const Bitmap *bitmap);
void canvas_image(Canvas *canvas, Rect area, const StoredImage *image, float opacity);

/* Makes the area a link, in the formats that have them. */
void canvas_link(Canvas *canvas, Rect area, const char *address);

/* Scales and moves every command from number `first` on. */
void canvas_transform(Canvas *canvas, uint32_t first, Transform transform);
Rect rect_transformed(Transform transform, Rect area);
Transform transform_after(Transform first, Transform second);

static inline Colour faded(Colour colour, float opacity) {
    const float share = opacity < 0 ? 0 : opacity > 1 ? 1 : opacity;
    return (uint32_t)((float)(colour >> 24) * share) << 24 | (colour & 0xFFFFFF);
}

/* An opaque colour, `share` of the way from one to the other. Unlike a faded one, it stays the
 * same where it is painted twice. */
static inline Colour blended(Colour from, Colour to, float share) {
    Colour colour = 0xFF000000;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const float level =
            (float)(from >> shift & 0xFF) * (1 - share) + (float)(to >> shift & 0xFF) * share;
        colour |= (uint32_t)(level + 0.5F) << shift;
    }
    return colour;
}

static inline Rect rect_around(aoe_point centre, float half) {
    return (Rect){centre.x - half, centre.y - half, 2 * half, 2 * half};
}

static inline aoe_point rect_centre(Rect r) {
    return (aoe_point){r.x + r.w / 2, r.y + r.h / 2};
}

static inline bool rect_contains(Rect r, aoe_point p) {
    return p.x >= r.x && p.x < r.x + r.w && p.y >= r.y && p.y < r.y + r.h;
}

static inline Rect rect_inset(Rect r, float x, float y) {
    return (Rect){r.x + x, r.y + y, r.w - 2 * x, r.h - 2 * y};
}

static inline float aspect_of_image(const StoredImage *image) {
    const Box area = image->art.area;
    if (is_art(image))
        return (float)((area.max_x - area.min_x) / (area.max_y - area.min_y));
    return (float)image->width / (float)image->height;
}

/* It has no width or no height if the two lie apart. */
static inline Rect rect_overlap(Rect a, Rect b) {
    const float left = fmaxf(a.x, b.x);
    const float top = fmaxf(a.y, b.y);
    return (Rect){left, top, fmaxf(fminf(a.x + a.w, b.x + b.w) - left, 0),
                  fmaxf(fminf(a.y + a.h, b.y + b.h) - top, 0)};
}

/* Moved as little as keeps it inside. One that is too large keeps its top left corner in. */
static inline Rect rect_kept_in(Rect r, Rect within) {
    return (Rect){fmaxf(within.x, fminf(r.x, within.x + within.w - r.w)),
                  fmaxf(within.y, fminf(r.y, within.y + within.h - r.h)), r.w, r.h};
}

static inline aoe_point transformed(Transform t, double x, double y) {
    return (aoe_point){(float)(x * t.scale + t.x), (float)(y * t.scale + t.y)};
}
