/* The RTS's figures, titles, sliders and menus. */
#pragma once

#include "app/parts/mode_view.h"

extern const ModeView rts_view;
