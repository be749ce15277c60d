/* The game's frame rate in large digits, where a frame's time goes, and the graph. */
#pragma once

#include "app/parts/frame.h"

/* Under this height the graph stands beside the digits. */
#define RATE_CARD_HEIGHT 190.0F

void draw_rate_card(const Ui *ui, const Frame *frame, Rect card);

/* A part of a recent frame, in milliseconds; a dash while there is none. */
Label milliseconds_text(const Pace *pace, double us);
