/* SDL's own settings for the target, without what the program does not use. */
#ifdef _WIN32
#include "SDL_config_windows.h"
#else
#include "SDL_config_emscripten.h"
#undef HAVE_ICONV /* SDL's own is enough, and has no tables */
#undef SDL_LOADSO_DLOPEN
#define SDL_LOADSO_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
#define SDL_RENDER_DISABLED 1 /* the page puts its picture on the canvas itself */
#endif

#define SDL_AUDIO_DISABLED 1
#define SDL_HAPTIC_DISABLED 1
#define SDL_HIDAPI_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_SENSOR_DISABLED 1

#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN

/* The guard of SDL's table of entry points, which would name every part that is left out. */
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0
