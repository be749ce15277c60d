/* Widgets for the settings of a scene, and what a slide shows of them. */
#pragma once

#include "app/ui/bar.h"
#include "app/views/action_ids.h"

/* A button for each name that the field can hold. */
void bar_add_choices(Bar *bar, const Settings *settings, FieldId field);

void field_slider(const Ui *ui, const Settings *settings, Rect *area, const char *name,
                  FieldId field, Range range);

/* While presenting, a slide shows only the controls that it names. */
static inline bool offers_control(const Ui *ui, const Settings *settings, Control control) {
    return !ui->is_presenting || settings->controls >> control & 1;
}

/* Whether a detector is in the tables: all are, except while presenting. */
static inline bool lists_detector(const Ui *ui, const Settings *settings, uint32_t detector) {
    return !ui->is_presenting || settings->compared >> detector & 1 ||
           detector == settings->detector;
}

/* Whether the room sees only who is hit, and no counts. */
static inline bool hides_figures(const Ui *ui, const Settings *settings) {
    return ui->is_presenting && !settings->shows_work;
}
