/* screen_rows.h says how these are used. */
SCREEN(SCREEN_EXPLORE, explore_screen)
