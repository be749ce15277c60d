/* The rows of every screen, in the order of the tabs. A screen's file of rows has
 *
 *   SCREEN(id, its ScreenType), MENU(id, its MenuType), ACTION(...) as in action_list.h,
 *   and CONDITION(name) for a function that only its actions have as `when`.
 *
 * Each list that includes this file defines all four. */
#include "app/screens/explore/explore_rows.h"

#include "app/screens/horde/horde_rows.h"

#include "app/screens/compare/compare_rows.h"

#include "app/screens/steps/steps_rows.h"

#include "app/screens/charts/charts_rows.h"

#include "app/screens/text/text_rows.h"

#include "app/screens/task/task_rows.h"
