#include "canvas/pdf_file.h"

#ifdef HAVE_CAIRO

#include "canvas/art_pixels.h"
#include "canvas/raster.h"
#include "core/box.h"

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <string.h>

enum { MAX_VECTOR_CROWD = 6000 };

#define MOST_LETTER_SPACING 0.08 /* of the size of the text */

struct Pdf {
    cairo_surface_t *surface;
    cairo_t *cairo;
    cairo_font_face_t *faces[FACES];
    int page; /* from 1 */
    Rect clip;
};

bool pdf_check(Error *error) {
    (void)error;
    return true;
}

/* Cairo can crash after a write that fails. The stream remembers the failure for file_write. */
static cairo_status_t put_bytes(void *stream, const unsigned char *bytes, unsigned int size) {
    (void)fwrite(bytes, 1, size, stream);
    return CAIRO_STATUS_SUCCESS;
}

static void close_library(void *library) {
    (void)FT_Done_FreeType(library);
}

/* Cairo may keep a face in its cache, so each has a library of its own that goes with it. */
static cairo_font_face_t *open_face(Face face) {
    static const cairo_user_data_key_t key;
    const Embedded *file = face_file(face);
    FT_Library library = NULL;
    FT_Face loaded = NULL;
    if (FT_Init_FreeType(&library) != 0)
        return NULL;
    if (FT_New_Memory_Face(library, file->data, (FT_Long)file->size, 0, &loaded) != 0) {
        close_library(library);
        return NULL;
    }
    cairo_font_face_t *made = cairo_ft_font_face_create_for_ft_face(loaded, FT_LOAD_NO_HINTING);
    (void)cairo_font_face_set_user_data(made, &key, library, close_library);
    return made;
}

/* Cairo refuses control characters and non-characters. The caller frees the cleaned copy. */
static char *printable(const char *text) {
    char *clean = allocate(strlen(text) + 1, 3);
    for (char *end = clean; *text;) {
        const uint32_t character = next_character(&text);
        const bool is_no_character =
            (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
        end += put_character(end, character < ' ' || is_no_character ? ' ' : character);
    }
    return clean;
}

Pdf *pdf_open(FILE *stream, double width, double height, const char *title) {
    Pdf *pdf = allocate(1, sizeof *pdf);
    pdf->surface = cairo_pdf_surface_create_for_stream(put_bytes, stream, width, height);
    pdf->cairo = cairo_create(pdf->surface);
    pdf->page = 1;
    char *clean = printable(title);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, clean);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "AoE Sandbox");
    free(clean);
    for (Face face = 0; face < FACES; face++)
        pdf->faces[face] = open_face(face);
    cairo_set_line_cap(pdf->cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_fill_rule(pdf->cairo, CAIRO_FILL_RULE_EVEN_ODD);
    return pdf;
}

/* A stroke of 0 fills. */
static void fill_or_stroke(cairo_t *cairo, Colour colour, double stroke) {
    cairo_set_source_rgba(cairo, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, (colour >> 24) / 255.0);
    cairo_set_line_width(cairo, stroke);
    if (stroke > 0)
        cairo_stroke(cairo);
    else
        cairo_fill(cairo);
}

static void trace_rect(cairo_t *cairo, Rect area, double corner) {
    corner = lesser(corner, lesser(area.w, area.h) / 2);
    if (corner <= 0) {
        cairo_rectangle(cairo, area.x, area.y, area.w, area.h);
        return;
    }
    const double left = area.x + corner;
    const double top = area.y + corner;
    const double right = area.x + area.w - corner;
    const double bottom = area.y + area.h - corner;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, right, top, corner, -PI / 2, 0);
    cairo_arc(cairo, right, bottom, corner, 0, PI / 2);
    cairo_arc(cairo, left, bottom, corner, PI / 2, PI);
    cairo_arc(cairo, left, top, corner, PI, 3 * PI / 2);
    cairo_close_path(cairo);
}

/* Cairo's coordinates have 24 bits before the point, so what reaches far beyond the page is cut. */
static double within_reach(double value) {
    return clamped(value, -2e6, 2e6);
}

/* Cairo takes long over a huge circle, so one whose edges are both out of sight is not traced. */
static void put_ring(const Pdf *pdf, aoe_point centre, double inner, double outer, Colour colour) {
    cairo_t *cairo = pdf->cairo;
    const aoe_point middle = rect_centre(pdf->clip);
    const double distance = hypot((double)centre.x - middle.x, (double)centre.y - middle.y);
    const double reach = hypotf(pdf->clip.w, pdf->clip.h) / 2;
    if (distance - reach > outer || distance + reach < inner)
        return;
    if (distance + reach < outer && (inner <= 0 || distance - reach > inner)) {
        trace_rect(cairo, pdf->clip, 0);
        fill_or_stroke(cairo, colour, 0);
        return;
    }

    cairo_new_sub_path(cairo);
    cairo_arc(cairo, within_reach(centre.x), within_reach(centre.y),
              within_reach(inner > 0 ? (inner + outer) / 2 : outer), 0, 2 * PI);
    cairo_close_path(cairo);
    fill_or_stroke(cairo, colour, inner > 0 ? outer - inner : 0);
}

typedef struct {
    char text[5];
} Character;

/* Moves past one character, and selects the face that has it. */
static Character take_character(const Pdf *pdf, const Canvas *canvas, Face face,
                                const char **text) {
    const uint32_t code = next_character(text);
    Character character = {""};
    (void)put_character(character.text, code);
    cairo_set_font_face(pdf->cairo, pdf->faces[face_with(canvas->fonts, face, code)]);
    return character;
}

static double natural_width(const Pdf *pdf, const Canvas *canvas, Face face, const char *text) {
    double width = 0;
    while (*text) {
        cairo_text_extents_t extents;
        cairo_text_extents(pdf->cairo, take_character(pdf, canvas, face, &text).text, &extents);
        width += extents.x_advance;
    }
    return width;
}

static uint32_t character_count(const char *text) {
    uint32_t count = 0;
    for (; *text; count++)
        (void)next_character(&text);
    return count;
}

/* The layout gives all digits one width, and the font does not. So the letters are spaced out to
 * end where the next text begins, but never so far that a reader would see separate words. */
static void put_text(const Pdf *pdf, const Canvas *canvas, const Draw *draw) {
    char *text = printable(canvas->letters.at + draw->text.first);
    fill_or_stroke(pdf->cairo, draw->colour, 0);
    const double size = draw->text.size;
    const double slant = draw->text.face == FACE_ITALIC ? -ITALIC_SLANT * size : 0;
    cairo_set_font_matrix(pdf->cairo, &(cairo_matrix_t){.xx = size, .xy = slant, .yy = size});
    const Face face = draw->text.face;
    const double natural = natural_width(pdf, canvas, face, text);
    const double count = greater(character_count(text), 1);
    const double slack = text_width(canvas->fonts, face, draw->text.size, text) - natural;
    const double spacing = lesser(slack / count, MOST_LETTER_SPACING * size);
    const double width = natural + count * spacing;
    cairo_move_to(pdf->cairo, draw->text.x - width * align_share(draw->text.align), draw->text.y);
    for (const char *rest = text; *rest;) {
        cairo_show_text(pdf->cairo, take_character(pdf, canvas, face, &rest).text);
        cairo_rel_move_to(pdf->cairo, spacing, 0);
    }
    cairo_new_path(pdf->cairo);
    free(text);
}

static void attach(cairo_surface_t *surface, const char *kind, const char *data, size_t size) {
    (void)cairo_surface_set_mime_data(surface, kind, (const unsigned char *)data,
                                      (unsigned long)size, NULL, NULL);
}

/* By its address Cairo stores a picture once. A JPEG goes in as it is. */
static void put_image(const Pdf *pdf, const Draw *draw) {
    const Bitmap *bitmap = draw->image.bitmap;
    const StoredImage *stored = draw->image.stored;
    const Rect area = draw->image.area;
    const bool is_photo = stored && is_jpeg(&stored->file);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)bitmap->pixels, is_photo ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
        (int)bitmap->width, (int)bitmap->height, (int)(bitmap->width * sizeof(Colour)));
    if (stored)
        attach(surface, CAIRO_MIME_TYPE_UNIQUE_ID, stored->address, IMAGE_ADDRESS_LENGTH);
    if (is_photo)
        attach(surface, CAIRO_MIME_TYPE_JPEG, stored->file.data, stored->file.size);
    cairo_save(pdf->cairo);
    cairo_translate(pdf->cairo, area.x, area.y);
    cairo_scale(pdf->cairo, area.w / (float)bitmap->width, area.h / (float)bitmap->height);
    cairo_set_source_surface(pdf->cairo, surface, 0, 0);
    cairo_paint_with_alpha(pdf->cairo, (draw->colour >> 24) / 255.0);
    cairo_restore(pdf->cairo);
    if (!stored)
        cairo_surface_finish(surface); /* the page keeps a copy */
    cairo_surface_destroy(surface);
}

static void put_as_bitmap(const Pdf *pdf, const Canvas *canvas, const Draw *draw,
                          AsBitmap *as_bitmap) {
    Bitmap *bitmap = NULL;
    const Draw visible = as_bitmap(canvas, draw, pdf->clip, &bitmap);
    if (bitmap)
        put_image(pdf, &visible);
    bitmap_free(bitmap);
}

/* The address holds no quotation mark and no backslash. */
static void put_link(const Pdf *pdf, Rect area, const char *address) {
    double corners[4] = {area.x, area.y, area.x + area.w, area.y + area.h};
    cairo_user_to_device(pdf->cairo, &corners[0], &corners[1]);
    cairo_user_to_device(pdf->cairo, &corners[2], &corners[3]);
    const size_t room = strlen(address) + sizeof(Label);
    char *attributes = allocate(room, 1);
    (void)snprintf(attributes, room, "rect=[%.0f %.0f %.0f %.0f] uri='%s'", corners[0], corners[1],
                   corners[2] - corners[0], corners[3] - corners[1], address);
    cairo_save(pdf->cairo);
    cairo_identity_matrix(pdf->cairo);
    cairo_tag_begin(pdf->cairo, CAIRO_TAG_LINK, attributes);
    cairo_tag_end(pdf->cairo, CAIRO_TAG_LINK);
    cairo_restore(pdf->cairo);
    free(attributes);
}

static void set_clip(Pdf *pdf, Rect area) {
    pdf->clip = area;
    cairo_reset_clip(pdf->cairo);
    trace_rect(pdf->cairo, area, 0);
    cairo_clip(pdf->cairo);
}

static void put_draw(Pdf *pdf, const Canvas *canvas, const Draw *draw);

/* Cairo stores a recording once, however often it is painted. */
static cairo_surface_t *record_sprite(const Sprite *sprite, double scale, float pixels_a_unit) {
    const Rect area = rect_around((aoe_point){0, 0}, ceilf((float)(2 * sprite->radius * scale)));
    cairo_surface_t *recording = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){area.x, area.y, area.w, area.h});
    Pdf recorder = {.cairo = cairo_create(recording), .clip = area};
    cairo_set_line_cap(recorder.cairo, CAIRO_LINE_CAP_ROUND);
    Canvas shapes = shapes_of_sprite(sprite, scale, pixels_a_unit);
    for (uint32_t i = 0; i < shapes.draws.count; i++)
        put_draw(&recorder, &shapes, &shapes.draws.at[i]);
    canvas_free(&shapes);
    cairo_destroy(recorder.cairo);
    return recording;
}

static void put_sprites(const Pdf *pdf, const Canvas *canvas, const Draw *draw) {
    const SpriteBatch *batch = draw->sprites.batch;
    const Transform t = draw->sprites.transform;
    cairo_surface_t **recordings =
        (cairo_surface_t **)allocate(batch->sheet_size + 1, sizeof(cairo_surface_t *));
    for (uint32_t i = 0; i < batch->count; i++) {
        const Placement placement = batch->placements[i];
        const Sprite *sprite = &batch->sheet[placement.sprite];
        const aoe_point at = transformed(t, placement.at.x, placement.at.y);
        if (!sprite_nears(pdf->clip, at, sprite->radius * t.scale))
            continue;
        if (!recordings[placement.sprite])
            recordings[placement.sprite] =
                record_sprite(sprite, t.scale, canvas->scale * VECTOR_DETAIL);
        cairo_set_source_surface(pdf->cairo, recordings[placement.sprite], at.x, at.y);
        cairo_paint_with_alpha(pdf->cairo, 1 - sprite->fade);
    }
    for (uint32_t i = 0; i < batch->sheet_size; i++)
        cairo_surface_destroy(recordings[i]);
    free((void *)recordings);
}

static void put_draw(Pdf *pdf, const Canvas *canvas, const Draw *draw) {
    cairo_t *cairo = pdf->cairo;
    switch (draw->kind) {
    case DRAW_CLIP:
        set_clip(pdf, draw->rect.area);
        break;
    case DRAW_RECT:
        trace_rect(cairo, rect_inset(draw->rect.area, draw->rect.stroke / 2, draw->rect.stroke / 2),
                   draw->rect.corner - draw->rect.stroke / 2);
        fill_or_stroke(cairo, draw->colour, draw->rect.stroke);
        break;
    case DRAW_FRAME:
        trace_rect(cairo, draw->rect.area, 0);
        fill_or_stroke(cairo, draw->colour, draw->rect.stroke);
        break;
    case DRAW_RING:
        put_ring(pdf, draw->ring.centre, draw->ring.inner, draw->ring.outer, draw->colour);
        break;
    case DRAW_LINE:
        cairo_move_to(cairo, within_reach(draw->line.from.x), within_reach(draw->line.from.y));
        cairo_line_to(cairo, within_reach(draw->line.to.x), within_reach(draw->line.to.y));
        fill_or_stroke(cairo, draw->colour, draw->line.width);
        break;
    case DRAW_POLYGON:
        for (uint32_t i = draw->polygon.first; i < draw->polygon.first + draw->polygon.count; i++)
            cairo_line_to(cairo, within_reach(canvas->points.at[i].x),
                          within_reach(canvas->points.at[i].y));
        fill_or_stroke(cairo, draw->colour, 0);
        break;
    case DRAW_TEXT:
        put_text(pdf, canvas, draw);
        break;
    case DRAW_CROWD:
        if (canvas->crowds.at[draw->crowd].count > MAX_VECTOR_CROWD ||
            canvas->crowds.at[draw->crowd].is_dotted) {
            put_as_bitmap(pdf, canvas, draw, so_far_as_bitmap);
        } else {
            const Draws shapes = shapes_of_crowd(&canvas->crowds.at[draw->crowd], pdf->clip);
            for (uint32_t i = 0; i < shapes.count; i++)
                put_draw(pdf, canvas, &shapes.at[i]);
            free(shapes.at);
        }
        break;
    case DRAW_SPRITES:
        if (draw->sprites.batch->count > MAX_VECTOR_SPRITES)
            put_as_bitmap(pdf, canvas, draw, so_far_as_bitmap);
        else
            put_sprites(pdf, canvas, draw);
        break;
    case DRAW_IMAGE:
        if (shows_art(draw))
            put_as_bitmap(pdf, canvas, draw, art_as_bitmap);
        else
            put_image(pdf, draw);
        break;
    case DRAW_LINK:
        put_link(pdf, draw->link.area, canvas->letters.at + draw->link.first);
        break;
    }
}

void pdf_draw(Pdf *pdf, const Canvas *canvas, double x, double y, double width) {
    const Rect all = canvas_area(canvas);
    cairo_save(pdf->cairo);
    cairo_translate(pdf->cairo, x, y);
    cairo_scale(pdf->cairo, width / all.w, width / all.w);
    set_clip(pdf, all);
    trace_rect(pdf->cairo, all, 0);
    fill_or_stroke(pdf->cairo, canvas->background, 0);
    for (uint32_t i = 0; i < canvas->draws.count; i++)
        put_draw(pdf, canvas, &canvas->draws.at[i]);
    cairo_restore(pdf->cairo);
}

void pdf_bookmark(Pdf *pdf, const char *name) {
    char *clean = printable(name);
    (void)cairo_pdf_surface_add_outline(pdf->surface, CAIRO_PDF_OUTLINE_ROOT, clean,
                                        label("page=%d", pdf->page).text, 0);
    free(clean);
}

void pdf_end_page(Pdf *pdf) {
    cairo_show_page(pdf->cairo);
    pdf->page++;
}

bool pdf_close(Pdf *pdf, Error *error) {
    cairo_status_t status = cairo_status(pdf->cairo);
    cairo_destroy(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(pdf->surface);
    cairo_surface_destroy(pdf->surface);
    for (Face face = 0; face < FACES; face++)
        cairo_font_face_destroy(pdf->faces[face]);
    free(pdf);
    return status == CAIRO_STATUS_SUCCESS ||
           FAIL(error, "cannot make the PDF: %s", cairo_status_to_string(status));
}

#endif
