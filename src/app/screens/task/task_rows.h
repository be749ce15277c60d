/* screen_rows.h says how these are used. */
#define HAND_IN_EXTENSION "handin"

SCREEN(SCREEN_HOMEWORK, homework_screen) /* it follows the talk before the task does */
SCREEN(SCREEN_TASK, task_screen)
SCREEN(SCREEN_PRACTICE, practice_screen)
MENU(MENU_TASKS, practice_menu)
MENU(MENU_HOMEWORK, homework_menu)
CONDITION(when_task)
CONDITION(when_homework)

ACTION(ACTION_PRACTISE, open_practice, .when = when_editing)
ACTION(ACTION_PATH_TASK, choose_path_task, .when = when_editing)
ACTION(ACTION_TASK_KIND, choose_task_kind, .when = when_editing)
ACTION(ACTION_TASK_DETECTOR, choose_task_detector, .when = when_editing)
ACTION(ACTION_TASK_POINT, point_in_task, .when = when_task, .holds_finger = true,
       .is_dragged = true)
ACTION(ACTION_TASK_PICK, pick_in_task, .when = when_task)
ACTION(ACTION_TASK_NONE, pick_none_in_task, .when = when_task)
ACTION(ACTION_TASK_ARROW, press_arrow_in_task, .when = when_task)
ACTION(ACTION_TASK_ANSWER, answer_task, .when = when_task)
ACTION(ACTION_TASK_REVIEW, review_task, .when = when_task)
ACTION(ACTION_TASK_NEXT, go_to_next_task, .when = when_task)
ACTION(ACTION_TASK_WATCH, watch_task, .when = when_task)
ACTION(ACTION_OTHER_WORLD, take_other_world, .when = when_task)
ACTION(ACTION_ASK_NAME, ask_for_name, .when = when_homework)
ACTION(ACTION_GIVE_NAME, give_name, .when = when_homework)
ACTION(ACTION_HAND_IN, write_hand_in, .when = when_homework)
ACTION(ACTION_OPEN_HAND_IN, open_hand_in, .opens = HAND_IN_EXTENSION)
