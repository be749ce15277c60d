#include "app/ui/theme.h"

const Theme dark_theme = {
    .background = 0xFF0C0F15,
    .world = 0xFF11151D,
    .panel = 0xFF181C26,
    .button = 0xFF212633,
    .hover = 0xFF2A3140,
    .text = 0xFFE8ECF4,
    .muted = 0xFFA3ADC2,
    .hit = 0xFFFF6B5E,
    .tested = 0xFFF5C842,
    .good = 0xFF5FD6A8,
    .line = 0xFF46516A,
    .entity = 0xFF7D89A3,
    .zone = 0xFFB57BFF,
    .series = {0xFFDB8DB8, 0xFF56B4E9, 0xFF2BC79A, 0xFFAE9CFF, 0xFFC3DD55, 0xFFF09A52, 0xFFF2F4F8,
               0xFF7FE0E6, 0xFFD9B99B, 0xFF8FA8FF, 0xFFF08CF0},
};

const Theme light_theme = {
    .background = 0xFFE9ECF2,
    .world = 0xFFFFFFFF,
    .panel = 0xFFFBFCFE,
    .button = 0xFFF4F6FA,
    .hover = 0xFFDFE4EE,
    .text = 0xFF141821,
    .muted = 0xFF4A5468,
    .hit = 0xFFC01C12,
    .tested = 0xFF855A00,
    .good = 0xFF086B48,
    .line = 0xFFA6AFC2,
    .entity = 0xFF77839B,
    .zone = 0xFF7A3CD0,
    .series = {0xFFA3326F, 0xFF0B62A4, 0xFF006B52, 0xFF6243CC, 0xFF546600, 0xFF9E4400, 0xFF20242E,
               0xFF00676F, 0xFF75553A, 0xFF2F4BC4, 0xFF8E2A9E},
};
