#include "app/workbench/slide_strip.h"

#include "app/actions/action_table.h"
#include "app/ui/bar.h"
#include "app/ui/markup/markup.h"

#define NUMBER_WIDTH 32.0F
#define NAME_HEIGHT 32.0F

void draw_thumbnail(const Ui *ui, const Talk *talk, const Page *page, Rect area) {
    const Thumbnail *thumbnail = thumbnail_of(talk->thumbnails, page);
    if (thumbnail)
        canvas_bitmap(ui->canvas, area, thumbnail->bitmap);
    else
        canvas_rect(ui->canvas, area, 4, ui->theme->panel);
}

/* The thumbnail, with its title beneath. */
static void draw_tile(const Ui *ui, const Talk *talk, uint32_t slide, Rect tile, ActionId action,
                      const char *prefix) {
    const bool is_current = slide == talk->place.slide;
    const bool is_hovered = ui_hotspot(ui, tile, do_action(action, slide));
    const Rect picture = cut_top(&tile, tile.w * 9 / 16);
    draw_thumbnail(ui, talk, talk->document->pages[slide], picture);
    const Settings *settings = &document_page(talk->document, slide)->settings;
    const Thumbnail *thumbnail = thumbnail_of(talk->thumbnails, talk->document->pages[slide]);
    if (settings->is_hidden) {
        canvas_rect(ui->canvas, picture, 0, faded(ui->theme->background, 0.6F));
        ui_tag(ui, picture, rect_centre(picture), "Hidden", ui->theme->muted);
    }
    if (thumbnail && thumbnail->has_problems && !ui->is_for_room)
        ui_tag(ui, picture, (aoe_point){picture.x + picture.w, picture.y}, "!", ui->theme->hit);
    const Colour edge = is_current   ? ui->theme->good
                        : is_hovered ? ui->theme->muted
                                     : ui->theme->line;
    canvas_outline(ui->canvas, rect_inset(picture, -2.5F, -2.5F), 6, is_current ? 3 : 1.5F, edge);
    const TextStyle style = plain(TEXT_SMALL, is_current ? ui->theme->text : ui->theme->muted);
    const Label title = label("%s%.159s", prefix, plain_title(settings->words.title).text);
    ui_text_within(ui, cut_top(&tile, NAME_HEIGHT - 4), style, title.text);
}

static void draw_name(const Ui *ui, const Talk *talk, Rect *area) {
    Rect row = cut_top(area, 28);
    const SceneFile *file = &talk->origin->file;
    const bool is_changed = !is_saved(talk->document, talk->origin);
    const char *unchanged = file->path[0] ? "saved" : "unchanged";
    const char *name = file_title(file);
    const TextStyle style =
        aligned(plain(TEXT_SMALL, is_changed ? ui->theme->tested : ui->theme->muted), ALIGN_RIGHT);
    row.w -= ui_text(ui, row, style, is_changed ? "not saved" : unchanged) + GAP;
    ui_text_within(ui, row, bold(TEXT_SMALL, ui->theme->text), name[0] ? name : "New talk");
    cut_top(area, 4);
}

static Rect cut_row(const Ui *ui, Rect *area) {
    const Rect row = cut_bottom(area, ui->control_height);
    cut_bottom(area, 6);
    return row;
}

static void draw_buttons(const Ui *ui, const Talk *talk, Rect *area) {
    const float half = area->w / 2 - 3;
    if (talk->place.slide > 0) {
        Rect row = cut_row(ui, area);
        ui_plain_button(ui, cut_left(&row, half), "Duplicate", do_action(ACTION_ADD_SLIDE, 0),
                        false);
        ui_plain_button(ui, cut_right(&row, half), "Delete", do_action(ACTION_DELETE_SLIDE, 0),
                        false);
    }
    Rect row = cut_row(ui, area);
    ui_plain_button(ui, cut_left(&row, half), "+ Slide", do_action(ACTION_BLANK_SLIDE, 0), false);
    ui_plain_button(ui, cut_right(&row, half), "+ Text", do_action(ACTION_BLANK_SLIDE, 1), false);
    ui_plain_button(ui, cut_top(area, ui->control_height), "The sandbox",
                    do_action(ACTION_SHOW_SANDBOX, 0), talk->place.slide == 0);
    cut_top(area, GAP);
}

void draw_slide_strip(Ui *ui, const Talk *talk, Rect area) {
    draw_name(ui, talk, &area);
    draw_buttons(ui, talk, &area);
    const float width = area.w - NUMBER_WIDTH - 4;
    const float pitch = width * 9 / 16 + NAME_HEIGHT + 4;
    ui->layout->strip = area;
    ui->layout->strip_pitch = pitch;
    const Rect outer = ui_clip(ui, area);
    for (uint32_t slide = 1; slide <= talk->place.slide_count; slide++) {
        const float y = area.y + 4 + pitch * (float)(slide - 1) - talk->window->strip.scroll;
        if (y + pitch < area.y || y > area.y + area.h)
            continue;
        ui_text(ui, (Rect){area.x, y, NUMBER_WIDTH - 6, 20}, aligned(note_style(ui), ALIGN_RIGHT),
                label("%u", slide).text);
        draw_tile(ui, talk, slide, (Rect){area.x + NUMBER_WIDTH, y, width, pitch - 4},
                  ACTION_PICK_SLIDE, "");
        if (slide != talk->window->strip.drop || slide == talk->place.slide)
            continue;
        const float line = slide < talk->place.slide ? y - 4 : y + pitch - 8;
        canvas_rect(ui->canvas, (Rect){area.x, line, area.w, 4}, 2, ui->theme->text);
    }
    ui_clip(ui, outer);
}

/* The room is not shown the hidden slides. It gives 0 after the last. */
static uint32_t listed_after(const Talk *talk, uint32_t slide) {
    if (talk->scene->is_presenting)
        return shown_slide_beside(talk->document, slide, true);
    return slide < talk->place.slide_count ? slide + 1 : 0;
}

static Label overview_hint(const Ui *ui, const Talk *talk) {
    const uint32_t number = talk->window->top.number;
    if (talk->place.slide_count == 0)
        return label("This scene has no slides. Ctrl+N adds the screen as one.");
    if (number > talk->place.slide_count)
        return label("There is no slide %u. The last is %u.", number, talk->place.slide_count);
    if (number > 0)
        return label("Enter goes to slide %u.", number);
    return label(ui->is_touch ? "Tap a slide." : "Click a slide, or type its number and Enter.");
}

void draw_overview(const Ui *ui, const Talk *talk, Rect *area) {
    const uint32_t columns = (uint32_t)clamped(area->w / 160, 2, 6);
    const float width = (area->w + MARGIN) / (float)columns - MARGIN;
    ui_paragraph(ui, area, plain(18, ui->theme->text), overview_hint(ui, talk).text);
    cut_top(area, GAP);
    for (uint32_t slide = listed_after(talk, 0); slide > 0;) {
        Rect row = cut_top(area, width * 9 / 16 + NAME_HEIGHT + 4);
        const bool is_in_view = row.y + row.h > ui->clip.y && row.y < ui->clip.y + ui->clip.h;
        for (uint32_t column = 0; column < columns && slide > 0; column++) {
            const Rect tile = cut_left(&row, width);
            if (is_in_view)
                draw_tile(ui, talk, slide, tile, ACTION_SLIDE, label("%u  ", slide).text);
            cut_left(&row, MARGIN);
            slide = listed_after(talk, slide);
        }
    }
}
