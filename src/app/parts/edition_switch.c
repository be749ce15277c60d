#include "app/parts/edition_switch.h"

#include "app/state/editions.h"

void add_edition_switch(Bar *bar, const Frame *frame) {
    for (Edition edition = 0; edition < EDITIONS && has_editions(frame->settings); edition++)
        bar_add(bar, edition_type(edition)->title, do_action(ACTION_EDITION, edition),
                edition == edition_of(frame->settings));
}

void add_edition_choices(Menu *menu, const Frame *frame) {
    add_heading(menu, "Grid and quadtree", ACTION_NONE);
    for (Edition edition = 0; edition < EDITIONS; edition++)
        add_choice(menu, edition_type(edition)->title, do_action(ACTION_EDITION, edition),
                   edition == edition_of(frame->settings));
}

static const char *sentence_for(Edition edition) {
    return edition < EDITIONS ? edition_type(edition)->sentence
                              : "The grid and the quadtree are now a mix of the two.";
}

void draw_edition_sentence(const Ui *ui, const Frame *frame, Rect *area) {
    if (!has_editions(frame->settings))
        return;
    float height = 0;
    for (Edition edition = 0; edition <= EDITIONS; edition++)
        height =
            fmaxf(height, ui_paragraph_height(ui, area->w, note_style(ui), sentence_for(edition)));
    Rect place = cut_top(area, height);
    ui_paragraph(ui, &place, note_style(ui), sentence_for(edition_of(frame->settings)));
}
