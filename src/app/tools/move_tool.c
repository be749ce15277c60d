/* Drags an entity, or else the view. */
#include "app/tools/tool_parts.h"

static void move_entity(Context *context) {
    const aoe_id id = context->window->tools.drag.entity;
    if (id < context->setup->world.count)
        world_drag(&edit_world(context)->world, id, pointer_in_world(&context->window->pointer));
}

static Label move_cases_text(uint32_t cases) {
    static const struct {
        EventKind kind;
        const char *word;
    } words[] = {{EVENT_STAY, "stayed"},
                 {EVENT_CLIMB, "climbed"},
                 {EVENT_RELINK, "relinked"},
                 {EVENT_SPLIT, "split"},
                 {EVENT_COLLAPSE, "collapsed"}};
    Label text = {""};
    for (uint32_t i = 0; i < COUNT_OF(words); i++)
        if (cases >> words[i].kind & 1)
            text = label("%s%s%s", text.text, text.text[0] ? ", " : "", words[i].word);
    return text;
}

static void draw_move_cases(const WorldView *view) {
    const aoe_id id = view->tools->drag.entity;
    const Label cases = move_cases_text(view->frame->result->move_cases);
    if (id >= view->world->count || !cases.text[0])
        return;
    const aoe_point held = place_of(view, id);
    ui_tag(view->ui, view->viewport.area, (aoe_point){held.x, held.y - 40}, cases.text,
           view->theme->text);
}

static const DragType entity_drag = {.move = move_entity, .draw = draw_move_cases};

static void press(Context *context) {
    if (press_on_subject(context))
        return;
    const Pointer *pointer = &context->window->pointer;
    aoe_id id = 0;
    if (!world_pick(&context->setup->world, pointer_in_world(pointer), reach_of(pointer), &id)) {
        (void)begin_drag(context, &pan_drag);
        return;
    }
    WorldDrag *drag = begin_drag(context, &entity_drag);
    drag->holds_entity = true;
    drag->entity = id;
}

const ToolType move_tool = {.press = press};
