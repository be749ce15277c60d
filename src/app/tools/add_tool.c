/* A click adds one entity. The brush scatters more once it is dragged or held. */
#include "app/actions/world_edits.h"
#include "app/tools/tool_parts.h"

#define CLICK_SECONDS 0.35 /* a press that lasts longer is a hold */

static void dab(Context *context, double radius, uint32_t count) {
    Toolbox *tools = &context->window->tools;
    if (brush_add(&context->live->setup, pointer_in_world(&context->window->pointer), radius, count,
                  tools->brush_dabs++, team_to_add(tools, context->setup), context->message))
        (void)edit_world(context);
}

static void scatter(Context *context) {
    Toolbox *tools = &context->window->tools;
    WorldDrag *drag = &tools->drag;
    const Vector travel =
        minus(vector_of(context->window->pointer.at), vector_of(drag->pressed_at));
    drag->seconds = length_of(travel) > LEAST_TRAVEL ? CLICK_SECONDS
                                                     : drag->seconds + lesser(context->value, 0.05);
    if (drag->seconds >= CLICK_SECONDS)
        dab(context, brush_radius(context),
            1 + (uint32_t)(tools->brush_size * tools->brush_size / 600));
}

static const DragType scatter_drag = {.hold = scatter};

static void press(Context *context) {
    (void)begin_drag(context, &scatter_drag);
    dab(context, 0, 1);
}

static void draw(const WorldView *view) {
    draw_brush(view, view->theme->good);
}

/* Erase has the same brush. */
static void fill_menu(Menu *menu, const Frame *frame) {
    const float size = frame->tools->brush_size;
    menu_add_slider(menu, slider_of("Brush size", short_number(size).text, size,
                                    (Range){4, 200, true, true}, do_action(ACTION_BRUSH_SIZE, 0)));
}

const ToolType add_tool = {.press = press,
                           .turn_wheel = resize_brush_by_wheel,
                           .draw = draw,
                           .fill_menu = fill_menu,
                           .edits = true};
