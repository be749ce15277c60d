/* The menus, each with its MenuType. "Find a command" searches them in this order. Define MENU
 * first. */
MENU(MENU_DETECTOR, detector_menu)
MENU(MENU_CAST, cast_menu)
MENU(MENU_MODE, mode_menu)
MENU(MENU_WORLD, world_menu)
MENU(MENU_MOTION, motion_menu)

#define ACTION(...)
#define CONDITION(name)
#define SCREEN(...)
#include "app/screens/screen_rows.h"
#undef ACTION
#undef CONDITION
#undef SCREEN

MENU(MENU_VIEW, view_menu)
MENU(MENU_TOOLS, tools_menu)
MENU(MENU_FILE, file_menu)
MENU(MENU_MAIN, main_menu)
MENU(MENU_SLIDE, slide_menu)
MENU(MENU_INSERT, insert_menu)
MENU(MENU_TALK, talk_menu)
MENU(MENU_FIND, find_menu)
#undef MENU
