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

bool output_open(WindowOutput *output, SDL_Window *window, bool waits_for_display, Error *error) {
    *output = (WindowOutput){.window = window};
    if (IS_IN_BROWSER)
        return true; /* the page's canvas needs no renderer */
    output->renderer = SDL_CreateRenderer(
        window, -1, SDL_RENDERER_ACCELERATED | (waits_for_display ? SDL_RENDERER_PRESENTVSYNC : 0));
    /* Under Wayland, SDL's software renderer reaches the screen only through OpenGL. */
    const bool may_drop_opengl =
        strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 && !SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (output->renderer && may_drop_opengl && is_emulated(output->renderer)) {
        SDL_DestroyRenderer(output->renderer);
        output->renderer = NULL;
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (!output->renderer)
        output->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    return output->renderer || FAIL(error, "cannot draw in the window: %s", SDL_GetError());
}

SDL_Point output_size(const WindowOutput *output) {
    SDL_Point size = {0, 0};
#ifdef __EMSCRIPTEN__
    SDL_GetWindowSizeInPixels(output->window, &size.x, &size.y);
#else
    (void)SDL_GetRendererOutputSize(output->renderer, &size.x, &size.y);
#endif
    return size;
}

void output_drop_texture(WindowOutput *output) {
    if (output->texture)
        SDL_DestroyTexture(output->texture);
    output->texture = NULL;
}

void output_close(WindowOutput *output) {
    output_drop_texture(output);
    if (output->renderer)
        SDL_DestroyRenderer(output->renderer);
    image_free(&output->image);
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

void output_paint(WindowOutput *output, const Canvas *canvas) {
    if (output->image.width != canvas->width || output->image.height != canvas->height)
        output_drop_texture(output);
    rasterise(canvas, &output->image);
#ifdef __EMSCRIPTEN__
    show_in_browser(&output->image);
    return;
#endif
    /* Every renderer takes this format as it is. Direct3D 9 and Metal would convert RGB888. */
    if (!output->texture)
        output->texture =
            SDL_CreateTexture(output->renderer, SDL_PIXELFORMAT_ARGB8888,
                              SDL_TEXTUREACCESS_STREAMING, (int)canvas->width, (int)canvas->height);
    if (!output->texture)
        return; /* the next frame tries again */
    SDL_UpdateTexture(output->texture, NULL, output->image.pixels.at,
                      (int)(canvas->width * sizeof(Colour)));
    SDL_RenderCopy(output->renderer, output->texture, NULL, NULL);
}

void output_show(const WindowOutput *output) {
    if (output->texture)
        SDL_RenderPresent(output->renderer);
}
