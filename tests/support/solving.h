/* Doing a task in an App, by mouse and by keys. */
#pragma once

#include "app/shell/input.h"
#include "support/apps.h"

static Canvas canvas;

static inline void draw(App *app) {
    pass(app, 0);
    app_draw(app, &canvas, 1600, 900);
}

static inline void key(App *app, SDL_Keycode code) {
    input_handle(app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code}}}, "", 1);
    draw(app);
}

static inline App *app_with_folder(const char *name) {
    App *app = app_for(name);
    app->window.is_live = true;
    backups_use_folder(&app->disk.backups, "./");
    draw(app);
    return app;
}

static inline void point_at(App *app, aoe_point place) {
    command(app, pointer_move(&app->window, transformed(app->window.layout.task_map.transform,
                                                        place.x, place.y)));
}

static inline void drag(App *app, aoe_point from, aoe_point to) {
    point_at(app, from);
    command(app, pointer_press(&app->window, true, 1, WITH_NOTHING));
    point_at(app, to);
    command(app, pointer_release(&app->window));
    draw(app);
}

/* A point of the cell that lies in none of the step's smaller options. */
static inline aoe_point place_in_cell(const Task *task, const TaskStep *step, uint32_t cell) {
    const Cell *known = &task->structure.cells.at[cell].cell;
    aoe_point place = {0};
    for (uint32_t corner = 0; corner < 2; corner++) {
        const float share = corner ? 0.9F : 0.1F;
        place =
            (aoe_point){known->bounds.min_x + share * (known->bounds.max_x - known->bounds.min_x),
                        known->bounds.min_y + share * (known->bounds.max_y - known->bounds.min_y)};
        bool is_free = true;
        for (Picks rest = step->options & ~pick_of(cell); rest; rest &= rest - 1) {
            const OutlineNode *other = &task->structure.cells.at[lowest_pick(rest)];
            is_free &= other->cell.depth <= known->depth || distance_to_cell(other, place) > 0;
        }
        if (is_free)
            break;
    }
    return place;
}

static inline void solve_by_mouse(App *app) {
    const Exercise *exercise = exercise_of(&app->slide);
    const Task *task = exercise->task;
    for (uint32_t piece = 0; piece < piece_count(task); piece++)
        drag(app, piece_at(task, piece), task->solution[piece]);
    for (uint32_t i = exercise->step; i < task->step_count; i++) {
        const TaskStep *step = &task->steps[i];
        for (Picks rest = step->answer; rest; rest &= rest - 1) {
            const aoe_point place = step->is_of_cells
                                        ? place_in_cell(task, step, lowest_pick(rest))
                                        : place_of_entity(&task->world, lowest_pick(rest));
            drag(app, place, place);
        }
        if (!step->answer && step->options)
            act(app, ACTION_TASK_NONE, 0);
        key(app, SDLK_RETURN);
    }
    require(exercise->share == 1, "%s", app_title(app).text);
}
