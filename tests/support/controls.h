/* Finds a control by the words on it. The layout and the canvas must hold the same frame. */
#pragma once

#include "support/check.h"

#include "app/ui/control_names.h"

static inline bool has_text(const Canvas *canvas, Rect area, const char *wanted) {
    const ControlTexts texts = control_texts(canvas, area);
    bool is_found = false;
    for (uint32_t i = 0; i < texts.count; i++)
        is_found |= strcmp(texts.at[i], wanted) == 0;
    free((void *)texts.at);
    return is_found;
}

/* The middle of the one control that has this text on it. */
static inline aoe_point place_named(const Layout *layout, const Canvas *canvas, const char *name) {
    TextBuffer names = {0};
    uint32_t matches = 0;
    aoe_point place = {0};
    for (uint32_t i = 0; i < layout->hotspots.count; i++) {
        const Hotspot *hotspot = &layout->hotspots.at[i];
        if (!is_pressable(layout, hotspot))
            continue;
        append_text(&names, "\n  ");
        append_text(&names, control_words(canvas, hotspot->area).text);
        if (has_text(canvas, hotspot->area, name)) {
            matches++;
            place = rect_centre(hotspot->area);
        }
    }
    require(matches == 1, "%u controls are named '%s', among:%s", matches, name, text_of(&names));
    free(names.at);
    return place;
}
