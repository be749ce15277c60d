#include "canvas/svg_file.h"

#include "base/image_writing.h"
#include "canvas/art_pixels.h"
#include "canvas/raster.h"

#include <math.h>
#include <string.h>

enum { DOTS_A_PATH = 2000 }; /* XML parsers limit an attribute's length */

static Label paint(const char *property, Colour colour) {
    if (colour >> 24 == 0xFF)
        return label("%s=\"#%06x\"", property, colour & 0xFFFFFF);
    return label("%s=\"#%06x\" %s-opacity=\"%.3f\"", property, colour & 0xFFFFFF, property,
                 (colour >> 24) / 255.0);
}

/* A stroke of 0 fills. */
static Label fill_or_stroke(Colour colour, double stroke) {
    return stroke > 0 ? label("fill=\"none\" %s stroke-width=\"%.2f\"",
                              paint("stroke", colour).text, stroke)
                      : paint("fill", colour);
}

static void put_rect(FILE *stream, Rect area, float corner, const char *style) {
    corner = fminf(corner, fminf(area.w, area.h) / 2);
    (void)fprintf(stream,
                  "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"%.2f\" %s/>\n",
                  area.x, area.y, fmaxf(area.w, 0), fmaxf(area.h, 0), fmaxf(corner, 0), style);
}

static void put_ring(FILE *stream, aoe_point centre, double inner, double outer, Colour colour) {
    (void)fprintf(stream, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" %s/>\n", centre.x, centre.y,
                  inner > 0 ? (inner + outer) / 2 : outer,
                  fill_or_stroke(colour, inner > 0 ? outer - inner : 0).text);
}

static void put_escaped(FILE *stream, const char *text) {
    while (*text) {
        const uint32_t character = next_character(&text);
        const bool is_allowed =
            character >= ' ' && character != 0xFFFE && character != 0xFFFF; /* in XML */
        char bytes[4];
        if (character == '<' || character == '>' || character == '&')
            (void)fputs(character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;", stream);
        else
            (void)fwrite(bytes, 1, put_character(bytes, is_allowed ? character : ' '), stream);
    }
}

static void put_text(FILE *stream, const Canvas *canvas, const Draw *draw) {
    static const char *const classes[FACES] = {[FACE_REGULAR] = "regular",
                                               [FACE_BOLD] = "bold",
                                               [FACE_MONO] = "mono",
                                               [FACE_ITALIC] = "italic"};
    static const char *const anchors[] = {
        [ALIGN_LEFT] = "start", [ALIGN_CENTRE] = "middle", [ALIGN_RIGHT] = "end"};
    const char *text = canvas->letters.at + draw->text.first;
    /* textLength keeps the layout where the viewer lacks our fonts. */
    (void)fprintf(stream,
                  "<text class=\"%s\" x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\" text-anchor=\"%s\" "
                  "textLength=\"%.2f\" lengthAdjust=\"spacingAndGlyphs\" %s>",
                  classes[draw->text.face], draw->text.x, draw->text.y, draw->text.size,
                  anchors[draw->text.align],
                  text_width(canvas->fonts, draw->text.face, draw->text.size, text),
                  paint("fill", draw->colour).text);
    put_escaped(stream, text);
    (void)fputs("</text>\n", stream);
}

/* A dense crowd becomes one dot for each pixel that it touches. */
static void put_dots(FILE *stream, const Canvas *canvas, const uint8_t *touched, Colour colour) {
    uint32_t dots = 0;
    for (uint32_t at = 0; at < canvas->width * canvas->height; at++) {
        if (!touched[at])
            continue;
        const div_t place = div((int)at, (int)canvas->width);
        if (dots++ % DOTS_A_PATH == 0)
            (void)fprintf(stream, "%s<path transform=\"scale(%f)\" %s d=\"",
                          dots > 1 ? "\"/>\n" : "", 1 / canvas->scale,
                          fill_or_stroke(faded(colour, 0.6F), 1).text);
        (void)fprintf(stream, "M%d %d.5h1", place.rem, place.quot);
    }
    if (dots)
        (void)fputs("\"/>\n", stream);
}

static void put_dense_crowd(FILE *stream, const Canvas *canvas, const Crowd *crowd) {
    const Rect picture = {0, 0, (float)canvas->width, (float)canvas->height};
    for (uint32_t mark = 0; mark < (crowd->marks ? CROWD_STYLES : 1); mark++) {
        uint8_t *touched = allocate(canvas->width, canvas->height);
        for (uint32_t i = 0; i < crowd->count; i++) {
            const aoe_point at =
                transformed(crowd->transform, crowd->entities[i].x, crowd->entities[i].y);
            const aoe_point pixel = {at.x * canvas->scale, at.y * canvas->scale};
            if (mark_in_crowd(crowd, i) == mark && rect_contains(picture, pixel))
                touched[(uint32_t)pixel.y * canvas->width + (uint32_t)pixel.x] = 1;
        }
        put_dots(stream, canvas, touched, crowd->markers[mark].colour);
        free(touched);
    }
}

static void put_polygon(FILE *stream, const aoe_point *corners, uint32_t count, Colour colour) {
    (void)fprintf(stream, "<polygon fill-rule=\"evenodd\" %s points=\"",
                  paint("fill", colour).text);
    for (uint32_t i = 0; i < count; i++)
        (void)fprintf(stream, "%.2f,%.2f ", corners[i].x, corners[i].y);
    (void)fputs("\"/>\n", stream);
}

/* A picture's data stands in the file once, where it is first drawn. */
static void put_image(FILE *stream, const Canvas *canvas, const Draw *draw) {
    const Draw *first = canvas->draws.at;
    while (first->kind != DRAW_IMAGE || first->image.stored != draw->image.stored)
        first++;
    const Rect area = draw->image.area;
    const Bitmap *bitmap = draw->image.bitmap;
    if (first == draw) {
        (void)fprintf(stream,
                      "<defs><image id=\"image%td\" width=\"%u\" height=\"%u\" "
                      "preserveAspectRatio=\"none\" href=\"",
                      first - canvas->draws.at, bitmap->width, bitmap->height);
        write_image_data(stream, &draw->image.stored->file);
        (void)fputs("\"/></defs>\n", stream);
    }
    (void)fprintf(
        stream,
        "<use href=\"#image%td\" opacity=\"%.3f\" transform=\"matrix(%f 0 0 %f %.2f %.2f)\"/>\n",
        first - canvas->draws.at, (draw->colour >> 24) / 255.0, area.w / (float)bitmap->width,
        area.h / (float)bitmap->height, area.x, area.y);
}

static void put_as_bitmap(FILE *stream, const Canvas *canvas, const Draw *draw, Rect clip,
                          AsBitmap *as_bitmap) {
    Bitmap *bitmap = NULL;
    const Draw visible = as_bitmap(canvas, draw, clip, &bitmap);
    const Rect area = visible.image.area;
    const Bytes png = bitmap ? png_of_bitmap(bitmap) : (Bytes){0};
    bitmap_free(bitmap);
    if (!png.data)
        return;
    (void)fprintf(stream,
                  "<image x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" opacity=\"%.3f\" "
                  "preserveAspectRatio=\"none\" href=\"",
                  area.x, area.y, area.w, area.h, (visible.colour >> 24) / 255.0);
    write_image_data(stream, &png);
    (void)fputs("\"/>\n", stream);
    free(png.data);
}

static void put_draw(FILE *stream, const Canvas *canvas, const Draw *draw, Rect *clip);

static void define_sprite(FILE *stream, const Canvas *canvas, const Sprite *sprite, double scale,
                          const char *id) {
    Canvas shapes = shapes_of_sprite(sprite, scale, canvas->scale * VECTOR_DETAIL);
    Rect clip = {0};
    (void)fprintf(stream, "<defs><g id=\"%s\" opacity=\"%.3f\">\n", id, 1 - sprite->fade);
    for (uint32_t i = 0; i < shapes.draws.count; i++)
        put_draw(stream, &shapes, &shapes.draws.at[i], &clip);
    (void)fputs("</g></defs>\n", stream);
    canvas_free(&shapes);
}

static void put_sprites(FILE *stream, const Canvas *canvas, const Draw *draw, Rect clip) {
    const SpriteBatch *batch = draw->sprites.batch;
    const Transform t = draw->sprites.transform;
    bool *is_defined = allocate(batch->sheet_size + 1, sizeof *is_defined);
    for (uint32_t i = 0; i < batch->count; i++) {
        const Placement placement = batch->placements[i];
        const Sprite *sprite = &batch->sheet[placement.sprite];
        const aoe_point at = transformed(t, placement.at.x, placement.at.y);
        if (!sprite_nears(clip, at, sprite->radius * t.scale))
            continue;
        const Label id = label("s%td-%u", draw - canvas->draws.at, placement.sprite);
        if (!is_defined[placement.sprite])
            define_sprite(stream, canvas, sprite, t.scale, id.text);
        is_defined[placement.sprite] = true;
        (void)fprintf(stream, "<use href=\"#%s\" x=\"%.2f\" y=\"%.2f\"/>\n", id.text, at.x, at.y);
    }
    free(is_defined);
}

static void put_draw(FILE *stream, const Canvas *canvas, const Draw *draw, Rect *clip) {
    const Rect area = draw->rect.area;
    switch (draw->kind) {
    case DRAW_CLIP:
        *clip = area;
        (void)fprintf(stream, "</g>\n<clipPath id=\"clip%td\">", draw - canvas->draws.at);
        put_rect(stream, area, 0, "");
        (void)fprintf(stream, "</clipPath>\n<g clip-path=\"url(#clip%td)\">\n",
                      draw - canvas->draws.at);
        break;
    case DRAW_RECT:
        put_rect(stream, rect_inset(area, draw->rect.stroke / 2, draw->rect.stroke / 2),
                 draw->rect.corner - draw->rect.stroke / 2,
                 fill_or_stroke(draw->colour, draw->rect.stroke).text);
        break;
    case DRAW_FRAME: { /* its line is snapped to whole pixels, as on screen */
        const float stroke = fmaxf(roundf(draw->rect.stroke * canvas->scale), 1) / canvas->scale;
        put_rect(
            stream, area, 0,
            label("shape-rendering=\"crispEdges\" %s", fill_or_stroke(draw->colour, stroke).text)
                .text);
        break;
    }
    case DRAW_RING:
        put_ring(stream, draw->ring.centre, draw->ring.inner, draw->ring.outer, draw->colour);
        break;
    case DRAW_LINE:
        (void)fprintf(stream, "<path d=\"M%.2f %.2fL%.2f %.2f\" stroke-linecap=\"round\" %s/>\n",
                      draw->line.from.x, draw->line.from.y, draw->line.to.x, draw->line.to.y,
                      fill_or_stroke(draw->colour, draw->line.width).text);
        break;
    case DRAW_POLYGON:
        put_polygon(stream, canvas->points.at + draw->polygon.first, draw->polygon.count,
                    draw->colour);
        break;
    case DRAW_TEXT:
        put_text(stream, canvas, draw);
        break;
    case DRAW_SPRITES:
        if (draw->sprites.batch->count > MAX_VECTOR_SPRITES)
            put_as_bitmap(stream, canvas, draw, *clip, so_far_as_bitmap);
        else
            put_sprites(stream, canvas, draw, *clip);
        break;
    case DRAW_IMAGE:
        if (shows_art(draw))
            put_as_bitmap(stream, canvas, draw, *clip, art_as_bitmap);
        else if (draw->image.stored)
            put_image(stream, canvas, draw);
        break;
    case DRAW_LINK:
        (void)fputs("<a href=\"", stream);
        put_escaped(stream, canvas->letters.at + draw->link.first);
        (void)fputs("\">", stream);
        put_rect(stream, draw->link.area, 0, "fill-opacity=\"0\"");
        (void)fputs("</a>\n", stream);
        break;
    case DRAW_CROWD:
        if (canvas->crowds.at[draw->crowd].is_dotted) {
            put_as_bitmap(stream, canvas, draw, *clip, so_far_as_bitmap);
        } else if (canvas->crowds.at[draw->crowd].is_dense) {
            put_dense_crowd(stream, canvas, &canvas->crowds.at[draw->crowd]);
        } else {
            const Draws shapes = shapes_of_crowd(&canvas->crowds.at[draw->crowd], *clip);
            for (uint32_t i = 0; i < shapes.count; i++)
                put_draw(stream, canvas, &shapes.at[i], clip);
            free(shapes.at);
        }
        break;
    }
}

bool svg_file_write(FILE *stream, const void *canvas, Error *error) {
    (void)error;
    const Canvas *drawn = canvas;
    Rect clip = canvas_area(drawn);
    (void)fprintf(
        stream,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xml:space=\"preserve\" width=\"%u\" "
        "height=\"%u\" viewBox=\"0 0 %.2f %.2f\">\n"
        "<style>text{font-family:Inter,Helvetica,Arial,sans-serif;font-variant-numeric:tabular-"
        "nums;white-space:pre}\n"
        ".bold{font-weight:600}.italic{font-style:italic}.mono{font-family:'JetBrains "
        "Mono',monospace}</style>\n<g>\n",
        drawn->width, drawn->height, clip.w, clip.h);
    put_rect(stream, clip, 0, paint("fill", drawn->background).text);
    for (uint32_t i = 0; i < drawn->draws.count; i++)
        put_draw(stream, drawn, &drawn->draws.at[i], &clip);
    (void)fputs("</g>\n</svg>\n", stream);
    return true;
}
