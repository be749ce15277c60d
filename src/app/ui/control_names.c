#include "app/ui/control_names.h"

#include <jansson.h>

static bool covers(const Draw *draw, Rect clip, Rect area) {
    return draw->kind == DRAW_RECT && draw->rect.stroke == 0 && draw->rect.area.h >= area.h &&
           rect_contains(rect_overlap(draw->rect.area, clip), rect_centre(area));
}

ControlTexts control_texts(const Canvas *canvas, Rect area) {
    ControlTexts texts = {0};
    Rect clip = canvas_area(canvas);
    for (uint32_t i = 0; i < canvas->draws.count; i++) {
        const Draw *draw = &canvas->draws.at[i];
        if (draw->kind == DRAW_CLIP)
            clip = draw->rect.area;
        if (covers(draw, clip, area))
            texts.count = 0;
        if (draw->kind == DRAW_TEXT &&
            rect_contains(rect_overlap(area, clip), (aoe_point){draw->text.x, draw->text.y}))
            LIST_PUSH(texts, canvas->letters.at + draw->text.first);
    }
    return texts;
}

Label control_words(const Canvas *canvas, Rect area) {
    const ControlTexts texts = control_texts(canvas, area);
    Label name = {""};
    for (uint32_t i = 0; i < texts.count; i++)
        name = label("%s%s ", name.text, texts.at[i]);
    free((void *)texts.at);
    return name;
}

bool is_pressable(const Layout *layout, const Hotspot *hotspot) {
    return hotspot->command.action != 0 &&
           hotspot_at(layout, rect_centre(hotspot->area)) == hotspot;
}

static json_t *json_of_area(const Layout *layout, Rect area) {
    const Rect pixels = rect_transformed((Transform){.scale = layout->scale}, area);
    return json_pack("[ffff]", pixels.x, pixels.y, pixels.w, pixels.h);
}

static json_t *json_of_control(const Layout *layout, const Canvas *canvas, Rect area) {
    const ControlTexts texts = control_texts(canvas, area);
    json_t *list = json_array();
    for (uint32_t i = 0; i < texts.count; i++)
        json_array_append_new(list, json_string(texts.at[i]));
    free((void *)texts.at);
    return json_pack("{soso}", "texts", list, "area", json_of_area(layout, area));
}

static json_t *json_of_maps(const Layout *layout) {
    json_t *maps = json_array();
    if (layout->has_top_layer)
        return maps;
    if (layout->task_map.area.w > 0)
        json_array_append_new(maps, json_of_area(layout, layout->task_map.area));
    for (uint32_t i = 0; i < layout->viewports.count; i++)
        json_array_append_new(maps, json_of_area(layout, layout->viewports.at[i].shown));
    return maps;
}

char *controls_as_json(const Layout *layout, const Canvas *canvas) {
    json_t *controls = json_array();
    for (uint32_t i = 0; i < layout->hotspots.count; i++) {
        const Hotspot *hotspot = &layout->hotspots.at[i];
        if (is_pressable(layout, hotspot))
            json_array_append_new(controls, json_of_control(layout, canvas, hotspot->area));
    }
    json_t *all = json_pack("{soso}", "controls", controls, "maps", json_of_maps(layout));
    char *text = json_dumps(all, JSON_COMPACT);
    json_decref(all);
    return text;
}
