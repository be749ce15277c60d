#include "app/export/thumbnails.h"

#include "app/actions/action_table.h"

#include <string.h>

enum { MAX_KEPT = 96, CHART_US = 1500000 };

/* A slide that asks is shown with its question, since the room may see the overview. */
static void draw_slide(void *data) {
    Thumbnailer *thumbnailer = data;
    Picture *picture = thumbnailer->picture;
    picture_prepare(picture, &thumbnailer->canvas, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    playback_seek(&picture->slide.playback, INFINITY);
    const ScreenType *screen = screen_of(&picture->scene.setup.settings);
    if (screen->settle && !thumbnailer->next.lacks_chart)
        screen->settle(&picture->slide, CHART_US);
    picture_prepare(picture, &thumbnailer->canvas, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    if (!checkpoint())
        return;
    picture_draw(picture, &thumbnailer->canvas, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    thumbnailer->next.has_problems = picture->window.layout.problems.count > 0;
    rasterise(&thumbnailer->canvas, &thumbnailer->image);
}

/* A page of a document. A zeroed one stands for none. */
typedef struct {
    const Document *document;
    uint32_t number;
} Source;

/* Each thumbnail on screen is a button that goes to its slide, or opens its scene. */
static Source source_of(Command command, const Document *document, const Gallery *gallery) {
    const uint32_t value = (uint32_t)clamped(command.value, 0, UINT32_MAX);
    const bool is_slide = command.action == ACTION_PICK_SLIDE || command.action == ACTION_SLIDE;
    if (is_slide && value <= document->slide_count)
        return (Source){document, value};
    for (uint32_t i = 0; command.action == ACTION_OPEN_BUNDLED && i < gallery->count; i++)
        if (gallery->at[i].bundled == value)
            return (Source){&gallery->at[i].document, entry_page(&gallery->at[i])};
    return (Source){0};
}

static Source outdated_in(const Thumbnailer *thumbnailer, const Document *document,
                          const WindowState *window, const Layout *layout) {
    Source without_chart = {0};
    for (uint32_t i = layout->first_on_top; i < layout->hotspots.count; i++) {
        const Source source = source_of(layout->hotspots.at[i].command, document, &window->gallery);
        if (!source.document)
            continue;
        const Page *page = source.document->pages[source.number];
        const Thumbnail *made = thumbnail_of(&thumbnailer->made, page);
        if (!made || made->serial != page->serial || made->is_light != window->appearance.is_light)
            return source;
        if (made->lacks_chart && !without_chart.document)
            without_chart = source;
    }
    return without_chart;
}

/* The first on screen whose thumbnail is missing or old, and else the first that lacks its chart.
 */
static Source find_outdated(const Thumbnailer *thumbnailer, const Document *document,
                            const WindowState *window) {
    const Source source = outdated_in(thumbnailer, document, window, &window->layout);
    return source.document || !window->speaker.is_open
               ? source
               : outdated_in(thumbnailer, document, window, &window->speaker.layout);
}

/* It takes the place of the slide's last thumbnail, or if there is no room of the oldest. */
static void keep(Thumbnails *made, Thumbnail thumbnail, const Image *image) {
    const Thumbnail *last = thumbnail_of(made, &(Page){.lineage = thumbnail.lineage});
    if (last || made->count == MAX_KEPT) {
        const uint32_t dropped = last ? (uint32_t)(last - made->at) : 0;
        bitmap_free(made->at[dropped].bitmap);
        LIST_REMOVE(*made, dropped);
    }
    Colour *pixels = allocate(THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT, sizeof(Colour));
    memcpy(pixels, image->pixels.at, THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT * sizeof(Colour));
    thumbnail.bitmap = bitmap_make(pixels, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    LIST_PUSH(*made, thumbnail);
}

void thumbnailer_update(Thumbnailer *thumbnailer, const Document *document,
                        const WindowState *window) {
    if (job_collect(&thumbnailer->job, 0)) {
        if (!thumbnailer->job.is_cancelled)
            keep(&thumbnailer->made, thumbnailer->next, &thumbnailer->image);
        picture_free(thumbnailer->picture);
        thumbnailer->picture = NULL;
    }
    const Source source = find_outdated(thumbnailer, document, window);
    if (!source.document)
        job_cancel(&thumbnailer->job);
    if (!source.document || thumbnailer->job.is_running)
        return;
    const Page *page = source.document->pages[source.number];
    if (!thumbnailer->canvas.fonts)
        thumbnailer->canvas.fonts = fonts_open();
    /* A chart takes long to measure, so its first thumbnail is made without it. */
    const bool lacks_chart =
        screen_of(&page->setup.settings)->settle && !thumbnail_of(&thumbnailer->made, page);
    thumbnailer->next = (Thumbnail){.lineage = page->lineage,
                                    .serial = page->serial,
                                    .is_light = window->appearance.is_light,
                                    .lacks_chart = lacks_chart};
    thumbnailer->picture = picture_of_page(source.document, source.number, &window->appearance);
    thumbnailer->picture->shows_only_map = source.number == 0;
    job_start(&thumbnailer->job, draw_slide, thumbnailer);
}

bool thumbnailer_is_busy(const Thumbnailer *thumbnailer, const Document *document,
                         const WindowState *window) {
    return thumbnailer->job.is_running || find_outdated(thumbnailer, document, window).document;
}

void thumbnailer_free(Thumbnailer *thumbnailer) {
    job_free(&thumbnailer->job);
    if (thumbnailer->picture)
        picture_free(thumbnailer->picture);
    for (uint32_t i = 0; i < thumbnailer->made.count; i++)
        bitmap_free(thumbnailer->made.at[i].bitmap);
    free(thumbnailer->made.at);
    canvas_free(&thumbnailer->canvas);
    image_free(&thumbnailer->image);
    *thumbnailer = (Thumbnailer){0};
}
