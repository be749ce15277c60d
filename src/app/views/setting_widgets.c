#include "app/views/setting_widgets.h"

void bar_add_choices(Bar *bar, const Settings *settings, FieldId field) {
    const Names names = field_of(field)->names;
    for (uint32_t i = 0; names(i); i++)
        bar_add(bar, capitalised(names(i)).text, do_set(field, i), field_get(settings, field) == i);
}

void field_slider(const Ui *ui, const Settings *settings, Rect *area, const char *name,
                  FieldId field, Range range) {
    const double value = field_get(settings, field);
    ui_slider(ui, area, name, short_number(value).text, value, range, do_set(field, 0));
}
