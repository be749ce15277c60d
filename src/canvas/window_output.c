#include "canvas/window_output.h"

#include "base/platform.h"

#include <string.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

/* OpenGL emulated on the CPU copies a frame far more slowly than SDL's own software renderer. */
static bool is_emulated(SDL_Renderer *renderer) {
    enum { GL_RENDERER_NAME = 0x1F01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || strncmp(info.name, "opengl", 6) != 0)
        return false;
    const void *address = SDL_GL_GetProcAddress("glGetString");
    const char *(*get_string)(uint32_t);
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = address ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

bool screen_open(Screen *screen, SDL_Window *window, bool waits_for_display, Error *error) {
    *screen = (Screen){.window = window};
    if (IS_IN_BROWSER)
        return true; /* the page's canvas needs no renderer */
    screen->renderer = SDL_CreateRenderer(
        window, -1, SDL_RENDERER_ACCELERATED | (waits_for_display ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (screen->renderer && !SDL_GetHint(SDL_HINT_RENDER_DRIVER) && is_emulated(screen->renderer)) {
        SDL_DestroyRenderer(screen->renderer);
        screen->renderer = NULL;
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (!screen->renderer)
        screen->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    return screen->renderer || FAIL(error, "cannot draw in the window: %s", SDL_GetError());
}

SDL_Point screen_size(const Screen *screen) {
    SDL_Point size = {0, 0};
#ifdef __EMSCRIPTEN__
    SDL_GetWindowSizeInPixels(screen->window, &size.x, &size.y);
#else
    (void)SDL_GetRendererOutputSize(screen->renderer, &size.x, &size.y);
#endif
    return size;
}

void screen_drop_texture(Screen *screen) {
    if (screen->texture)
        SDL_DestroyTexture(screen->texture);
    screen->texture = NULL;
}

void screen_close(Screen *screen) {
    screen_drop_texture(screen);
    if (screen->renderer)
        SDL_DestroyRenderer(screen->renderer);
    image_free(&screen->image);
}

#ifdef __EMSCRIPTEN__
/* SDL's own way to the canvas ignores the pixel density, and copies the picture twice. */
static void show_in_browser(Image *image) {
    Colour *pixels = image->pixels.at;
    for (size_t i = 0, count = (size_t)image->width * image->height; i < count;
         i++) /* red and blue change places */
        pixels[i] = (pixels[i] & 0xFF00FF00) | (pixels[i] >> 16 & 0xFF) | (pixels[i] & 0xFF) << 16;
    EM_ASM({ Module.page.showPicture(HEAPU8.buffer, $0, $1, $2); }, pixels, image->width,
           image->height);
}
#endif

void screen_show(Screen *screen, const Canvas *canvas) {
    if (screen->image.width != canvas->width || screen->image.height != canvas->height)
        screen_drop_texture(screen);
    rasterise(canvas, &screen->image);
#ifdef __EMSCRIPTEN__
    show_in_browser(&screen->image);
    return;
#endif
    /* Every renderer takes this format as it is. Direct3D 9 and Metal would convert RGB888. */
    if (!screen->texture)
        screen->texture =
            SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_ARGB8888,
                              SDL_TEXTUREACCESS_STREAMING, (int)canvas->width, (int)canvas->height);
    if (!screen->texture)
        return; /* the next frame tries again */
    SDL_UpdateTexture(screen->texture, NULL, screen->image.pixels.at,
                      (int)(canvas->width * sizeof(Colour)));
    SDL_RenderCopy(screen->renderer, screen->texture, NULL, NULL);
    SDL_RenderPresent(screen->renderer);
}
