#include "app/workbench/overlay.h"

#include "app/ui/bar.h"
#include "app/workbench/layers_view.h"
#include "app/workbench/slide_strip.h"

static void draw_slides(Ui *ui, const Frame *frame, Rect *area) {
    draw_overview(ui, &frame->talk, area);
}

typedef struct {
    const char *title;
    void (*draw)(Ui *ui, const Frame *frame, Rect *area);
    float width, height; /* at most */
    bool scrolls;
} Overlay;

#define DIALOG_HEIGHT (IS_IN_BROWSER ? 180 : 640) /* a browser chooses the folder itself */

static const Overlay overlays[] = {
    [OVERLAY_HELP] = {"Help", draw_help, 1160, 850, true},
    [OVERLAY_SCENES] = {"Gallery", draw_gallery, 1400, 876, true},
    [OVERLAY_SLIDES] = {"Slides", draw_slides, 1160, 870, true},
    [OVERLAY_LAYERS] = {"The map's layers", draw_layers, 980, 700, true},
    [OVERLAY_OPEN] = {"Open", draw_file_dialog, 900, DIALOG_HEIGHT, false},
    [OVERLAY_PICTURE] = {"Choose a picture", draw_file_dialog, 900, DIALOG_HEIGHT, false},
    [OVERLAY_SAVE_AS] = {"Save as", draw_file_dialog, 900, DIALOG_HEIGHT, false}};

void draw_overlay(Ui *ui, const Frame *frame) {
    const OverlayKind kind = open_overlay(frame->window);
    if (kind == OVERLAY_NONE)
        return;
    const Overlay *overlay = &overlays[kind];
    const Rect all = canvas_area(ui->canvas);
    const Command close = do_action(ACTION_CLOSE, 0);
    const float margin = is_small(ui) ? 6 : 12;
    const float padding = is_small(ui) ? MARGIN : 32;
    canvas_rect(ui->canvas, all, 0, faded(ui->theme->background, 0.8F));
    ui_hotspot(ui, all, close);
    ui_begin_top_layer(ui, frame->window->top.scroll);
    Rect card = rect_inset(all, fmaxf(margin, (all.w - overlay->width) / 2),
                           fmaxf(margin, (all.h - overlay->height) / 2));
    canvas_rect(ui->canvas, card, 16, ui->theme->panel);
    canvas_outline(ui->canvas, card, 16, 1, ui->theme->line);
    ui_hotspot(ui, card, do_nothing());
    card = rect_inset(card, 0, margin);
    Rect header = rect_inset(cut_top(&card, ui->control_height + 2 * margin), padding, margin);
    ui_text(ui, header, bold(TEXT_TITLE, ui->theme->text), overlay->title);
    ui_plain_button(ui, cut_right(&header, 80), "Close", close, false);
    Rect rest =
        overlay->scrolls ? ui_scroll_begin(ui, card, padding) : rect_inset(card, padding, 0);
    overlay->draw(ui, frame, &rest);
    if (overlay->scrolls)
        ui_scroll_end(ui, card, rest);
}
