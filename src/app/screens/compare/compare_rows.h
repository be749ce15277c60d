/* screen_rows.h says how these are used. */
SCREEN(SCREEN_COMPARE, compare_screen)
MENU(MENU_COMPARE, compare_menu)
ACTION(ACTION_RACE, toggle_race, "Race", {KEY('x', 0)}, .feature = FEATURE_AIMING,
       .needs_steps = true, .group = GROUP_WHY)
