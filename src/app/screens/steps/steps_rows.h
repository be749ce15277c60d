/* screen_rows.h says how these are used. */
SCREEN(SCREEN_STEPS, steps_screen)
MENU(MENU_STEPS, steps_menu)
ACTION(ACTION_SHOW_STEPS, show_steps, .feature = FEATURE_OPERATION)
