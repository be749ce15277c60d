/* Keys, as the program knows them: a character, or one of these. */
#pragma once

#include <stdint.h>

enum {
    KEY_NONE,
    KEY_ENTER = 0x110000, /* past the last character */
    KEY_ESCAPE,
    KEY_TAB,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_F1,
    KEY_F5,
    KEY_F11,
    KEY_BACKSPACE,
    KEY_DELETE,
};

typedef uint32_t Key;

typedef enum { WITH_NOTHING = 0, WITH_SHIFT = 1, WITH_CTRL = 2 } Modifiers;
