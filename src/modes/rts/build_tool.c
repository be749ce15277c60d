/* Puts up a building, or takes down the one under the pointer. */
#include "app/tools/tool_parts.h"
#include "modes/rts/town.h"

static Building planned_building(const Toolbox *tools, const World *world, aoe_point at) {
    const ToolOptions options = tools->options[TOOL_BUILD];
    return building_near(world, at, options.size, (BuildingKind)options.kind);
}

static void press(Context *context) {
    const World *world = &context->setup->world;
    const aoe_point at = pointer_in_world(&context->window->pointer);
    const Building building = planned_building(&context->window->tools, world, at);
    uint32_t which;
    if (town_building_at(world, at, &which)) {
        town_demolish(&edit_world(context)->world, which);
    } else if (town_obstacle(world, building)) {
        tell(context->message, "Cannot build here: %s.", town_obstacle(world, building));
        return;
    } else {
        town_build(&edit_world(context)->world, building);
    }
    edit_world(context)->settings.town.buildings = count_buildings(world);
}

static void resize_by_wheel(Context *context, double notches) {
    context->next =
        do_action(ACTION_BUILDING_SIZE, context->window->tools.options[TOOL_BUILD].size + notches);
}

static void draw_plan(const WorldView *view) {
    if (!ui_is_pointing_at(view->ui, view->viewport.area))
        return;
    const aoe_point at = viewport_to_world(&view->viewport, view->ui->pointer);
    uint32_t which;
    const bool demolishes = town_building_at(view->world, at, &which);
    const Building building = demolishes ? town_of(view->world)->buildings[which]
                                         : planned_building(view->tools, view->world, at);
    const Rect area = area_of(view, bounds_of(building_box(building)));
    canvas_outline(view->canvas, area, 2, 2,
                   demolishes || !town_obstacle(view->world, building) ? view->theme->text
                                                                       : view->theme->line);
    if (!demolishes)
        return;
    canvas_line(view->canvas, (aoe_point){area.x, area.y},
                (aoe_point){area.x + area.w, area.y + area.h}, 2, view->theme->text);
    canvas_line(view->canvas, (aoe_point){area.x + area.w, area.y},
                (aoe_point){area.x, area.y + area.h}, 2, view->theme->text);
}

static void fill_menu(Menu *menu, const Frame *frame) {
    const ToolOptions options = frame->tools->options[TOOL_BUILD];
    add_heading(menu, "Building", ACTION_NONE);
    for (BuildingKind kind = 0; kind < BUILDING_KINDS; kind++)
        add_choice(menu, capitalised(building_name(kind)).text,
                   do_action(ACTION_BUILDING_KIND, kind), kind == options.kind);
    menu_add_slider(menu, slider_of("Tiles a side", grouped(options.size).text, options.size,
                                    (Range){1, MAX_BUILDING_SIZE, false, true},
                                    do_action(ACTION_BUILDING_SIZE, 0)));
}

const ToolType build_tool = {.press = press,
                             .turn_wheel = resize_by_wheel,
                             .draw = draw_plan,
                             .fill_menu = fill_menu,
                             .edits = true,
                             .first_options = {BUILDING_HOUSE, 2}};
