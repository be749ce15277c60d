/* screen_rows.h says how these are used. */
SCREEN(SCREEN_HORDE, horde_screen)
ACTION(ACTION_PLAY_HORDE, open_horde, .when = when_editing)
