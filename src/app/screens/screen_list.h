/* The screens alone. Define SCREEN first. */
#define ACTION(...)
#define CONDITION(name)
#define MENU(...)
#include "app/screens/screen_rows.h"
#undef ACTION
#undef CONDITION
#undef MENU
#undef SCREEN
