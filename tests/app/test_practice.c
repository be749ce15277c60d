/* The Practice tab, by mouse and by keys. */
#include "support/solving.h"

TEST(the_whole_path_is_done_by_mouse_and_is_remembered) {
    enter_folder();
    App *app = app_with_folder("clustered");
    const uint32_t version = app->editor.document.version;
    act(app, ACTION_PRACTISE, 0);
    draw(app);
    for (uint32_t place = 0; place + 1 < path_length(); place++) {
        assert_int_equal(place_in_path(practice_of(&app->slide)->task), place);
        solve_by_mouse(app);
        key(app, SDLK_RETURN);
    }
    assert_int_equal(app->editor.document.version, version);
    app_destroy(app);
    app = app_with_folder("clustered");
    act(app, ACTION_PRACTISE, 0);
    draw(app);
    assert_int_equal(place_in_path(practice_of(&app->slide)->task), path_length() - 1);
    solve_by_mouse(app);
    app_destroy(app);
    leave_folder();
}

TEST(a_finger_drags_a_piece) {
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    enter_folder();
    App *app = app_with_folder("clustered");
    act(app, ACTION_PATH_TASK, 4);
    draw(app);
    const Task *task = exercise_of(&app->slide)->task;
    const Layout *layout = &app->window.layout;
    static const uint32_t kinds[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    for (uint32_t i = 0; i < COUNT_OF(kinds); i++) {
        const aoe_point place = i == 0 ? piece_at(task, 0) : task->solution[0];
        const aoe_point at = transformed(layout->task_map.transform, place.x, place.y);
        touch_handle(app, &(SDL_TouchFingerEvent){.type = kinds[i],
                                                  .x = at.x * layout->scale / 1600,
                                                  .y = at.y * layout->scale / 900});
    }
    assert_null(unmet_part(task).sentence);
    app_destroy(app);
    SDL_Quit();
    leave_folder();
}

TEST(keys_pick_entities_and_cells_and_move_pieces) {
    enter_folder();
    App *app = app_with_folder("clustered");
    const Exercise *exercise = exercise_of(&app->slide);
    act(app, ACTION_PATH_TASK, 0);
    key(app, 'd');
    key(app, '2');
    key(app, 'x');
    assert_true(is_practising(&app->slide));
    assert_true(exercise->picks == pick_of(3));
    key(app, SDLK_RETURN);
    assert_true(canvas_says(&canvas, exercise->mistake.heading.text));
    assert_true(exercise->mistake.heading.text[0]);
    key(app, SDLK_PAGEDOWN);
    key(app, SDLK_RIGHT);
    key(app, SDLK_RIGHT);
    key(app, SDLK_DOWN);
    key(app, ' ');
    const Cell *cell = &exercise->task->structure.cells.at[lowest_pick(exercise->picks)].cell;
    assert_true(cell->column == 1);
    assert_true(cell->row == 1);
    act(app, ACTION_TASK_KIND, TASK_BEAT);
    const float x = exercise->task->world.cast.x;
    key(app, SDLK_TAB);
    key(app, SDLK_LEFT);
    assert_true(exercise->task->world.cast.x == x - 12);
    key(app, SDLK_ESCAPE);
    assert_false(is_practising(&app->slide));
    app_destroy(app);
    leave_folder();
}

TEST(the_real_search_is_watched_and_the_task_waits) {
    enter_folder();
    App *app = app_with_folder("clustered");
    const Exercise *exercise = exercise_of(&app->slide);
    act(app, ACTION_PATH_TASK, 3);
    act(app, ACTION_TASK_PICK, 2);
    act(app, ACTION_TASK_WATCH, 0);
    assert_true(!is_practising(&app->slide));
    assert_true(playback_is_playing(&app->slide.playback));
    assert_int_equal(record_of(app, detector_named("grid"))->comparisons,
                     count_picks(exercise->task->steps[0].answer));
    act(app, ACTION_PRACTISE, 0);
    assert_int_equal(exercise->picks, pick_of(2));
    const uint64_t world = world_hash(&exercise->task->setup.world);
    act(app, ACTION_OTHER_WORLD, 0);
    assert_true(exercise->picks == 0);
    assert_true(world_hash(&exercise->task->setup.world) != world);
    set(app, FIELD_VIEW, VIEW_STEPS);
    assert_false(is_practising(&app->slide));
    app_destroy(app);
    leave_folder();
}

RUN(T(a_finger_drags_a_piece), T(the_whole_path_is_done_by_mouse_and_is_remembered),
    T(keys_pick_entities_and_cells_and_move_pieces),
    T(the_real_search_is_watched_and_the_task_waits))
