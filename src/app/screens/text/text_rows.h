/* screen_rows.h says how these are used. */
SCREEN(SCREEN_TEXT, text_screen)
SCREEN(SCREEN_TITLE, title_screen)
