/* The gallery: recent files, and a tile for each bundled scene and talk. */
#include "app/workbench/overlay.h"

#include "app/ui/bar.h"
#include "app/workbench/slide_strip.h"

#define LEAST_TILE_WIDTH 236.0F
#define PADDING 10.0F
#define SIDE_PICTURE_WIDTH 128.0F

static void draw_group_title(const Ui *ui, const char *title, Rect *area) {
    ui_text(ui, cut_top(area, 40), bold(19, ui->theme->muted), title);
}

static void draw_recent(const Ui *ui, const FilePicker *picker, Rect *area) {
    if (picker->recent_count == 0)
        return;
    draw_group_title(ui, "Recent files", area);
    Bar bar = {0};
    for (uint32_t i = 0; i < picker->recent_count; i++)
        bar_add(&bar, fitted(ui, bold(TEXT_SMALL, 0), path_name(picker->recent[i].text), 240).text,
                do_action(ACTION_OPEN_RECENT, i), false);
    bar_draw(ui, &bar, area);
}

/* In a single column the picture stands beside the words, and else over them. */
typedef struct {
    float width, picture_width;
    bool is_picture_beside;
} TileShape;

static float tile_height(const Ui *ui, const GalleryEntry *entry, TileShape shape) {
    const float picture = shape.picture_width * 9 / 16;
    const float width =
        shape.width - 2 * PADDING - (shape.is_picture_beside ? shape.picture_width + PADDING : 0);
    const float words = ui_paragraph_height(ui, width, bold(TEXT_BODY, 0), entry->title.text) +
                        ui_paragraph_height(ui, width, note_style(ui), entry->line.text);
    return 2 * PADDING + (shape.is_picture_beside ? fmaxf(picture, words) : picture + GAP + words);
}

static void draw_tile(const Ui *ui, const Frame *frame, const GalleryEntry *entry, Rect tile,
                      TileShape shape) {
    const bool is_hovered = ui_hotspot(ui, tile, do_action(ACTION_OPEN_BUNDLED, entry->bundled));
    canvas_rect(ui->canvas, tile, CORNER, is_hovered ? ui->theme->hover : ui->theme->button);
    tile = rect_inset(tile, PADDING, PADDING);
    const Rect picture = {tile.x, tile.y, shape.picture_width, shape.picture_width * 9 / 16};
    draw_thumbnail(ui, &frame->talk, entry->document.pages[entry_page(entry)], picture);
    if (shape.is_picture_beside)
        cut_left(&tile, picture.w + PADDING);
    else
        cut_top(&tile, picture.h + GAP);
    ui_paragraph(ui, &tile, bold(TEXT_BODY, ui->theme->text), entry->title.text);
    ui_paragraph(ui, &tile, note_style(ui), entry->line.text);
}

void draw_gallery(Ui *ui, const Frame *frame, Rect *area) {
    const Gallery *gallery = &frame->window->gallery;
    const uint32_t columns = (uint32_t)greater(area->w / LEAST_TILE_WIDTH, 1);
    const float width = (area->w + GAP) / (float)columns - GAP;
    const TileShape shape = {width, columns == 1 ? SIDE_PICTURE_WIDTH : width - 2 * PADDING,
                             columns == 1};
    draw_recent(ui, frame->picker, area);
    for (uint32_t first = 0, end = 0; first < gallery->count; first = end) {
        const char *group = gallery->at[first].group;
        if (first == 0 || gallery->at[first - 1].group != group)
            draw_group_title(ui, group, area);
        float height = 0;
        for (; end < gallery->count && end < first + columns && gallery->at[end].group == group;
             end++)
            height = fmaxf(height, tile_height(ui, &gallery->at[end], shape));
        Rect row = cut_top(area, height);
        cut_top(area, GAP);
        for (uint32_t i = first; i < end && rect_overlap(row, ui->clip).h > 0; i++) {
            draw_tile(ui, frame, &gallery->at[i], cut_left(&row, width), shape);
            cut_left(&row, GAP);
        }
    }
}
