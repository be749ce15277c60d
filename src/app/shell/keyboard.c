#include "app/shell/keyboard.h"

#include "base/array.h"

#include <stdbool.h>
#include <string.h>

enum { FIRST_NON_LATIN_LETTER = 0x370 }; /* Greek, which Cyrillic and the other scripts follow */

Modifiers modifiers_of(uint32_t state) {
    return (state & KMOD_SHIFT ? WITH_SHIFT : WITH_NOTHING) |
           (state & (KMOD_CTRL | KMOD_GUI) ? WITH_CTRL : WITH_NOTHING);
}

static bool is_bound_sign(int32_t character) {
    return character > 0 && character < 0x80 && strchr("+-=[]?./<>", character);
}

static Key named_key(SDL_Keycode code) {
    static const struct {
        SDL_Keycode code;
        Key key;
    } names[] = {{SDLK_RETURN, KEY_ENTER},
                 {SDLK_KP_ENTER, KEY_ENTER},
                 {SDLK_ESCAPE, KEY_ESCAPE},
                 {SDLK_TAB, KEY_TAB},
                 {SDLK_PAGEUP, KEY_PAGE_UP},
                 {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
                 {SDLK_LEFT, KEY_LEFT},
                 {SDLK_RIGHT, KEY_RIGHT},
                 {SDLK_UP, KEY_UP},
                 {SDLK_DOWN, KEY_DOWN},
                 {SDLK_HOME, KEY_HOME},
                 {SDLK_END, KEY_END},
                 {SDLK_F1, KEY_F1},
                 {SDLK_F2, KEY_F2},
                 {SDLK_F5, KEY_F5},
                 {SDLK_F11, KEY_F11},
                 {SDLK_BACKSPACE, KEY_BACKSPACE},
                 {SDLK_DELETE, KEY_DELETE},
                 {SDLK_KP_PLUS, '+'},
                 {SDLK_KP_MINUS, '-'}};
    for (uint32_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].code == code)
            return names[i].key;
    return code & SDLK_SCANCODE_MASK ? KEY_NONE : (Key)code;
}

static Key key_of(SDL_Keysym key) {
    const uint32_t position = key.scancode;
    if (is_bound_sign(key.sym) && !(key.mod & KMOD_SHIFT))
        return (Key)key.sym;
    if (position >= SDL_SCANCODE_1 && position <= SDL_SCANCODE_9)
        return '1' + position - SDL_SCANCODE_1;
    if (position >= SDL_SCANCODE_KP_1 && position <= SDL_SCANCODE_KP_9)
        return '1' + position - SDL_SCANCODE_KP_1;
    if (position == SDL_SCANCODE_0 || position == SDL_SCANCODE_KP_0)
        return '0';
    const bool is_latin = key.sym > 0 && (key.sym < 0x80 || (key.sym & SDLK_SCANCODE_MASK));
    if (!is_latin && position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z)
        return 'a' + position - SDL_SCANCODE_A;
    const bool is_bracket =
        position == SDL_SCANCODE_LEFTBRACKET || position == SDL_SCANCODE_RIGHTBRACKET;
    if (!is_latin && is_bracket && key.sym >= FIRST_NON_LATIN_LETTER)
        return position == SDL_SCANCODE_LEFTBRACKET ? '[' : ']';
    return named_key(key.sym);
}

Keystroke keystroke_of(SDL_Keysym key, const char *typed) {
    /* Windows reports AltGr as Ctrl and Alt. */
    const bool has_ctrl = modifiers_of(key.mod) & WITH_CTRL && !(key.mod & KMOD_RALT);
    if (is_bound_sign(typed[0]) && !typed[1] && !has_ctrl)
        return (Keystroke){(Key)typed[0], WITH_NOTHING};
    if (key.mod & KMOD_LALT)
        return (Keystroke){KEY_NONE, WITH_NOTHING};
    return (Keystroke){key_of(key), modifiers_of(key.mod)};
}
