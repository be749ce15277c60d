#include "canvas/pencil.h"

#include <assert.h>

enum { MAX_CURVE_STEPS = 12, MAX_CORNERS = 256 };

/* On the canvas. */
typedef struct {
    aoe_point corners[MAX_CORNERS];
    uint32_t count;
} Polygon;

static Vector on_canvas(Pencil pencil, Vector point) {
    return plus(pencil.origin, plus(times(pencil.x_axis, point.x), times(pencil.y_axis, point.y)));
}

static double scale_of(Pencil pencil) {
    return sqrt(fabs(cross(pencil.x_axis, pencil.y_axis)));
}

Pencil pencil_at(Canvas *canvas, aoe_point origin, double scale) {
    return (Pencil){canvas, vector_of(origin), {scale, 0}, {0, scale}, 0, 0};
}

Pencil pencil_moved(Pencil pencil, double x, double y) {
    pencil.origin = on_canvas(pencil, (Vector){x, y});
    return pencil;
}

Pencil pencil_turned(Pencil pencil, double degrees) {
    const Vector way = direction_of(degrees);
    const Vector x_axis = plus(times(pencil.x_axis, way.x), times(pencil.y_axis, way.y));
    pencil.y_axis = minus(times(pencil.y_axis, way.x), times(pencil.x_axis, way.y));
    pencil.x_axis = x_axis;
    return pencil;
}

Pencil pencil_scaled(Pencil pencil, double x, double y) {
    pencil.x_axis = times(pencil.x_axis, x);
    pencil.y_axis = times(pencil.y_axis, y);
    return pencil;
}

Pencil pencil_outlined(Pencil pencil, double width, Colour ink) {
    pencil.outline = width;
    pencil.ink = ink;
    return pencil;
}

double pencil_pixel(Pencil pencil) {
    return 1 / greater(scale_of(pencil) * pencil.canvas->scale, 1e-9);
}

void pencil_disc(Pencil pencil, double x, double y, double radius, Colour colour) {
    const aoe_point centre = point_of(on_canvas(pencil, (Vector){x, y}));
    canvas_ring(pencil.canvas, centre, 0, (float)((radius + pencil.outline) * scale_of(pencil)),
                pencil.ink);
    canvas_ring(pencil.canvas, centre, 0, (float)(radius * scale_of(pencil)), colour);
}

void pencil_line(Pencil pencil, Vector from, Vector to, double width, Colour colour) {
    const aoe_point start = point_of(on_canvas(pencil, from));
    const aoe_point end = point_of(on_canvas(pencil, to));
    canvas_line(pencil.canvas, start, end, (float)((width + 2 * pencil.outline) * scale_of(pencil)),
                pencil.ink);
    canvas_line(pencil.canvas, start, end, (float)(width * scale_of(pencil)), colour);
}

static void add_corner(Polygon *polygon, Vector corner) {
    assert(polygon->count < MAX_CORNERS);
    polygon->corners[polygon->count++] = point_of(corner);
}

static Vector corner_at(const Polygon *polygon, uint32_t position) {
    return vector_of(polygon->corners[position % polygon->count]);
}

/* Of unit length, for the side that starts at this corner. */
static Vector normal_of_side(const Polygon *polygon, uint32_t position) {
    const Vector side = minus(corner_at(polygon, position + 1), corner_at(polygon, position));
    return times(turned(side), 1 / greater(length_of(side), 1e-9));
}

/* Each side moves outwards by `width`, except at sharp corners, which would reach too far. */
static void draw_grown(Canvas *canvas, const Polygon *polygon, double width, Colour colour) {
    double area = 0;
    for (uint32_t i = 0; i < polygon->count; i++)
        area += cross(corner_at(polygon, i), corner_at(polygon, i + 1));
    aoe_point grown[MAX_CORNERS];
    for (uint32_t i = 0; i < polygon->count; i++) {
        const Vector before = normal_of_side(polygon, i + polygon->count - 1);
        const Vector after = normal_of_side(polygon, i);
        const double reach = (area > 0 ? -width : width) / greater(1 + dot(before, after), 0.45);
        grown[i] = point_of(plus(corner_at(polygon, i), times(plus(before, after), reach)));
    }
    canvas_polygon(canvas, grown, polygon->count, colour);
}

static void fill(Pencil pencil, const Polygon *polygon, Colour colour) {
    if (pencil.ink)
        draw_grown(pencil.canvas, polygon, pencil.outline * scale_of(pencil), pencil.ink);
    canvas_polygon(pencil.canvas, polygon->corners, polygon->count, colour);
}

/* For about a quarter turn of this length on the canvas. */
static uint32_t curve_steps(Pencil pencil, double length) {
    return (uint32_t)clamped(0.9 * sqrt(length * pencil.canvas->scale), 3, MAX_CURVE_STEPS);
}

void pencil_oval(Pencil pencil, double x, double y, double x_radius, double y_radius,
                 Colour colour) {
    const uint32_t steps = 4 * curve_steps(pencil, (x_radius + y_radius) * scale_of(pencil));
    Polygon polygon = {0};
    for (uint32_t i = 0; i < steps; i++) {
        const Vector way = direction_of(360.0 * i / steps);
        add_corner(&polygon,
                   on_canvas(pencil, (Vector){x + way.x * x_radius, y + way.y * y_radius}));
    }
    fill(pencil, &polygon, colour);
}

/* Moves past "x,y" and a space after it. */
static Vector take_point(Pencil pencil, const char **path) {
    char *end = NULL;
    const double x = (double)strtol(*path, &end, 10);
    assert(*end == ',');
    const double y = (double)strtol(end + 1, &end, 10);
    *path = end + (*end == ' ');
    return on_canvas(pencil, (Vector){x, y});
}

static void add_curve(Pencil pencil, Polygon *polygon, Vector control, Vector end) {
    const Vector start = corner_at(polygon, polygon->count - 1);
    const uint32_t steps = curve_steps(pencil, length_of(minus(end, start)));
    for (uint32_t i = 1; i <= steps; i++) {
        const double share = (double)i / steps;
        const Vector first = plus(start, times(minus(control, start), share));
        const Vector second = plus(control, times(minus(end, control), share));
        add_corner(polygon, plus(first, times(minus(second, first), share)));
    }
}

void pencil_path(Pencil pencil, const char *path, Colour colour) {
    assert(*path == 'M');
    path++;
    Polygon polygon = {0};
    add_corner(&polygon, take_point(pencil, &path));
    while (*path) {
        const char command = *path++;
        const Vector point = take_point(pencil, &path);
        if (command == 'Q')
            add_curve(pencil, &polygon, point, take_point(pencil, &path));
        else
            add_corner(&polygon, point);
    }
    /* A side without a length has no normal to grow along. */
    if (length_of(minus(corner_at(&polygon, polygon.count - 1), corner_at(&polygon, 0))) < 1e-3)
        polygon.count--;
    fill(pencil, &polygon, colour);
}
