# The program's libraries for the browser or for Windows, as one archive with its headers.
#
# They are compiled straight from their .c files, with the settings in config/. Their own build
# systems spend ten minutes on checks whose answers are known for these two targets.
#
# The recipes serve the versions in Debian 12 and 13. A pattern may match no file in one of them.
cmake_minimum_required(VERSION 3.16)
project(aoe_libraries LANGUAGES C)

set(SOURCES "" CACHE PATH "The folder that cmake/sources.sh has filled")
set(config ${PROJECT_SOURCE_DIR}/config)
set(generated ${PROJECT_BINARY_DIR}/generated)
add_compile_options(-w -Os -ffunction-sections -fdata-sections)
add_compile_definitions(NDEBUG)
include_directories(${config} ${generated})
add_library(libraries STATIC)

include(library.cmake)

set(sdl_folders . atomic cpuinfo dynapi events file libm render render/software stdlib thread timer video
                video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
  list(APPEND sdl_folders loadso/dummy thread/generic timer/unix video/emscripten filesystem/emscripten)
else()
  list(APPEND sdl_folders core/windows loadso/windows thread/windows timer/windows video/windows
                          filesystem/windows misc misc/windows render/direct3d render/direct3d11)
  set(sdl_files src/thread/generic/SDL_syscond.c)
endif()
list(TRANSFORM sdl_folders REPLACE ".+" "src/\\0/*.c")
library(sdl FILES ${sdl_folders} ${sdl_files} INCLUDE include HEADERS include/*.h)
target_compile_options(sdl PRIVATE -include ${config}/sdl_settings.h)

library(zlib FILES *.c WITHOUT "/gz[a-z]*\\.c$" INCLUDE . HEADERS zlib.h zconf.h)

set(freetype_files base/ftbase base/ftinit base/ftsystem base/ftdebug base/ftbbox base/ftbitmap base/ftglyph
                   base/ftstroke base/ftsynth base/ftmm cff/cff truetype/truetype sfnt/sfnt smooth/smooth
                   psaux/psaux psnames/psnames pshinter/pshinter autofit/autofit gzip/ftgzip)
list(TRANSFORM freetype_files REPLACE ".+" "src/\\0.c")
library(freetype FILES ${freetype_files}
  INCLUDE include DEFINE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<freetype_modules.h>" FT_CONFIG_OPTION_SYSTEM_ZLIB
  HEADERS include/ft2build.h)
target_link_libraries(freetype PRIVATE zlib)
install(DIRECTORY ${SOURCES}/freetype/include/freetype DESTINATION include)

library(sdl_ttf FILES SDL_ttf.c DEFINE TTF_USE_HARFBUZZ=0 TTF_USE_SDF=0 HEADERS SDL_ttf.h)
target_link_libraries(sdl_ttf PRIVATE sdl freetype)

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 1)
set(json_have_sync_builtins 1)
configure_file(${SOURCES}/jansson/src/jansson_config.h.in ${generated}/jansson_config.h)
library(jansson FILES src/*.c INCLUDE src DEFINE HAVE_CONFIG_H HEADERS src/jansson.h)

configure_file(${SOURCES}/png/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
library(png FILES png*.c WITHOUT "pngtest" HEADERS png.h pngconf.h)
target_link_libraries(png PRIVATE zlib)

include(cairo.cmake)
include(jpeg.cmake)
include(cmark.cmake)
include(marks.cmake)

if(EMSCRIPTEN)
  set(expat_random random_dev_urandom)
else()
  set(expat_random random_rand_s)
endif()
library(expat FILES expat/lib/x*.c expat/lib/${expat_random}.c WITHOUT "xmltok_" INCLUDE expat/lib
        HEADERS expat/lib/expat.h expat/lib/expat_external.h)

library(zstd FILES lib/common/*.c lib/decompress/*.c DEFINE ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_TRACE=0
        HEADERS lib/zstd.h lib/zstd_errors.h)

install(FILES ${generated}/jansson_config.h ${generated}/pnglibconf.h ${config}/cairo-features.h DESTINATION include)
install(TARGETS libraries DESTINATION lib)
