#include "canvas/font.h"

#include "base/array.h"
#include "base/text.h"

#include <SDL_ttf.h>
#include <stdio.h>
#include <string.h>

extern const Embedded embedded_fonts[];

enum { CACHE_SLOTS = 1 << 13, METRIC_SIZE = 1024, LARGE_TEXT = 64, SPACES_IN_A_TAB = 4 };

typedef struct {
    uint64_t key; /* 0 when free */
    float advance;
    Glyph glyph;
} Slot;

struct Fonts {
    TTF_Font *metrics[FACES]; /* so large that whole-pixel advances are as good as exact */
    TTF_Font *pictures[FACES];
    int32_t picture_size[FACES];
    Slot slots[CACHE_SLOTS];
    uint32_t used;
};

const Embedded *face_file(Face face) {
    static const char *const names[FACES] = {[FACE_REGULAR] = "Inter-Regular",
                                             [FACE_BOLD] = "Inter-SemiBold",
                                             [FACE_MONO] = "JetBrainsMono-Regular",
                                             [FACE_ITALIC] = "Inter-Regular"};
    const Embedded *file = embedded_fonts;
    while (strcmp(file->name, names[face]) != 0)
        file++;
    return file;
}

static TTF_Font *open_face(Face face) {
    const Embedded *file = face_file(face);
    TTF_Font *font =
        TTF_OpenFontRW(SDL_RWFromConstMem(file->data, (int)file->size), 1, METRIC_SIZE);
    if (!font) {
        (void)fprintf(stderr, "aoe: cannot load the font %s: %s\n", file->name, TTF_GetError());
        exit(EXIT_FAILURE);
    }
    TTF_SetFontHinting(font, TTF_HINTING_NONE);
    return font;
}

Fonts *fonts_open(void) {
    (void)TTF_Init(); /* a failure shows in open_face */
    Fonts *fonts = allocate(1, sizeof *fonts);
    for (Face face = 0; face < FACES; face++) {
        fonts->metrics[face] = open_face(face);
        fonts->pictures[face] = open_face(face);
    }
    TTF_SetFontStyle(fonts->pictures[FACE_ITALIC], TTF_STYLE_ITALIC);
    return fonts;
}

static void empty_cache(Fonts *fonts) {
    for (uint32_t i = 0; i < CACHE_SLOTS; i++) {
        free(fonts->slots[i].glyph.coverage);
        fonts->slots[i] = (Slot){0};
    }
    fonts->used = 0;
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    empty_cache(fonts);
    for (Face face = 0; face < FACES; face++) {
        TTF_CloseFont(fonts->metrics[face]);
        TTF_CloseFont(fonts->pictures[face]);
    }
    free(fonts);
    TTF_Quit();
}

/* Returns the key's slot, and says whether it is new and so still to be filled. */
static Slot *find_slot(Fonts *fonts, uint64_t key, bool *is_new) {
    if (fonts->used > CACHE_SLOTS / 2)
        empty_cache(fonts);
    uint64_t at = key * 0x9E3779B97F4A7C15U >> 40;
    while (fonts->slots[at % CACHE_SLOTS].key && fonts->slots[at % CACHE_SLOTS].key != key)
        at++;
    Slot *slot = &fonts->slots[at % CACHE_SLOTS];
    *is_new = slot->key == 0;
    fonts->used += *is_new;
    slot->key = key;
    return slot;
}

Face face_with(const Fonts *fonts, Face face, uint32_t character) {
    if (character < 0x80 || TTF_GlyphIsProvided32(fonts->metrics[face], character))
        return face;
    const Face other = face == FACE_MONO ? FACE_REGULAR : FACE_MONO;
    return TTF_GlyphIsProvided32(fonts->metrics[other], character) ? other : face;
}

bool fonts_have(const Fonts *fonts, uint32_t character) {
    return character < 0x80 ||
           TTF_GlyphIsProvided32(fonts->metrics[face_with(fonts, FACE_REGULAR, character)],
                                 character);
}

static float natural_advance(const Fonts *fonts, Face face, uint32_t character) {
    if (character == '\t')
        return SPACES_IN_A_TAB * natural_advance(fonts, face, ' ');
    face = face_with(fonts, face, character);
    int advance = 0;
    (void)TTF_GlyphMetrics32(fonts->metrics[face], character, NULL, NULL, NULL, NULL, &advance);
    return (float)advance / METRIC_SIZE;
}

static uint32_t width_model(uint32_t character) {
    return character >= '0' && character <= '9' ? '6' : character;
}

float glyph_advance(Fonts *fonts, Face face, uint32_t character) {
    bool is_new;
    Slot *slot = find_slot(fonts, (uint64_t)character << 2 | face, &is_new);
    if (is_new)
        slot->advance = natural_advance(fonts, face, width_model(character));
    return slot->advance;
}

/* Averages blocks of `factor` by `factor` pixels. The pen is at (pen_x, pen_y) in the surface. */
static Glyph shrink(const SDL_Surface *surface, int32_t factor, int32_t pen_x, int32_t pen_y) {
    Glyph glyph = {.left = -(pen_x / factor) - 1,
                   .top = -(pen_y / factor) - 1,
                   .width = mask_width(surface->w / factor + 3),
                   .height = surface->h / factor + 3};
    const int32_t shift_x = -glyph.left * factor - pen_x;
    const int32_t shift_y = -glyph.top * factor - pen_y;
    const size_t area = (size_t)glyph.width * (size_t)glyph.height;
    glyph.coverage = allocate(area, sizeof(Coverage));
    for (int32_t y = 0; y < surface->h; y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + y * surface->pitch;
        Coverage *sum_row = glyph.coverage + (y + shift_y) / factor * glyph.width;
        for (int32_t x = 0; x < surface->w; x++)
            if (row[x])
                sum_row[(x + shift_x) / factor] += row[x];
    }
    for (size_t i = 0; i < area; i++)
        glyph.coverage[i] /= (uint32_t)(factor * factor);
    return glyph;
}

static bool is_blank_row(const Glyph *glyph, int32_t row) {
    for (int32_t x = 0; x < glyph->width; x++)
        if (glyph->coverage[row * glyph->width + x])
            return false;
    return true;
}

/* A rendered glyph is as tall as a line, and most of that is empty. */
static Glyph trimmed(Glyph glyph) {
    while (glyph.height > 0 && is_blank_row(&glyph, glyph.height - 1))
        glyph.height--;
    int32_t blank = 0;
    while (blank < glyph.height && is_blank_row(&glyph, blank))
        blank++;
    glyph.top += blank;
    glyph.height -= blank;
    SDL_memmove(glyph.coverage, glyph.coverage + blank * glyph.width,
                (size_t)glyph.height * (size_t)glyph.width * sizeof(Coverage));
    return glyph;
}

static Glyph render(Fonts *fonts, Face face, float pixels, uint32_t character, uint32_t phase) {
    face = face_with(fonts, face, character);
    const int32_t factor = pixels < LARGE_TEXT ? GLYPH_PHASES : 1;
    const int32_t size = SDL_max(1, (int32_t)(pixels * (float)factor + 0.5F));
    TTF_Font *font = fonts->pictures[face];
    if (fonts->picture_size[face] != size)
        (void)TTF_SetFontSize(font, size);
    fonts->picture_size[face] = size;
    /* In a shaded surface, a pixel's palette index is its coverage. */
    SDL_Surface *surface = TTF_RenderGlyph32_Shaded(
        font, character, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!surface)
        return (Glyph){0};
    int min_x = 0;
    int max_y = 0;
    (void)TTF_GlyphMetrics32(font, character, &min_x, NULL, NULL, &max_y, NULL);
    const float centring = (natural_advance(fonts, face, width_model(character)) -
                            natural_advance(fonts, face, character)) /
                           2;
    const int32_t pen_x = SDL_max(0, -min_x) - (int32_t)(centring * (float)size) -
                          (int32_t)phase * factor / GLYPH_PHASES;
    const Glyph glyph = shrink(surface, factor, pen_x, SDL_max(max_y, TTF_FontAscent(font)));
    SDL_FreeSurface(surface);
    return trimmed(glyph);
}

const Glyph *glyph_picture(Fonts *fonts, Face face, float pixels, uint32_t character,
                           uint32_t phase) {
    const uint64_t size = (uint64_t)(pixels * 8) + 1;
    phase = pixels < LARGE_TEXT ? phase : 0; /* a large glyph is the same in all */
    bool is_new;
    Slot *slot = find_slot(
        fonts, size << 32 | (uint64_t)phase << 24 | (uint64_t)character << 2 | face, &is_new);
    if (is_new)
        slot->glyph = render(fonts, face, pixels, character == '\t' ? ' ' : character, phase);
    return &slot->glyph;
}

float text_width(Fonts *fonts, Face face, float size, const char *text) {
    float width = 0;
    while (*text)
        width += glyph_advance(fonts, face, next_character(&text));
    return width * size;
}
