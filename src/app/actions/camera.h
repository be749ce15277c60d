/* Moving the camera. The middle of the view always stays over the world. */
#pragma once

#include "app/actions/context.h"

#define ZOOM_A_NOTCH 1.25

/* Drags the world along by `shift`, in the canvas units of a viewport with this area. */
void camera_pan(const Context *context, Rect area, Vector shift);
