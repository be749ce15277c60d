aoe_find(SDL2 SDL2::SDL2 sdl2 VERSION 2.0.18)
aoe_find(SDL2_ttf SDL2_ttf::SDL2_ttf SDL2_ttf VERSION 2.0.18)
aoe_find(jansson jansson::jansson jansson)
aoe_find(PNG PNG::PNG libpng)
aoe_find(libjpeg-turbo libjpeg-turbo::jpeg libjpeg)
aoe_find(expat expat::expat expat)
aoe_find(ZLIB ZLIB::ZLIB zlib)
aoe_find(zstd zstd::libzstd_shared libzstd)
aoe_find(utf8proc utf8proc::utf8proc libutf8proc)
aoe_find(zip zip::zip libzip) # by pkg-config, since Debian's CMake config of libzip fails without its tools

aoe_find(cmark-gfm cmark-gfm::cmark-gfm libcmark-gfm OPTIONAL)
if(NOT TARGET deps::cmark-gfm)
  add_subdirectory(${PROJECT_SOURCE_DIR}/cmake/cmark ${PROJECT_BINARY_DIR}/cmark EXCLUDE_FROM_ALL)
endif()

aoe_find(cgif cgif::cgif cgif OPTIONAL)
aoe_find(cairo cairo::cairo "cairo-ft>=1.16" OPTIONAL)

# All of the program but main, for the tests to link too. tests/project/test_design.py checks which folder uses which.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^core/|^cli/main\\.c$")
add_library(aoe_sandbox STATIC ${sources})
aoe_configure(aoe_sandbox)
target_include_directories(aoe_sandbox PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(aoe_sandbox PUBLIC aoe deps::SDL2 deps::SDL2_ttf deps::PNG deps::libjpeg-turbo deps::ZLIB
  deps::cmark-gfm deps::jansson deps::expat deps::zstd deps::utf8proc deps::zip)

if(TARGET deps::cgif)
  target_link_libraries(aoe_sandbox PUBLIC deps::cgif)
  target_compile_definitions(aoe_sandbox PRIVATE HAVE_CGIF)
endif()

if(TARGET deps::cairo)
  target_link_libraries(aoe_sandbox PUBLIC deps::cairo)
  target_compile_definitions(aoe_sandbox PRIVATE HAVE_CAIRO)
endif()

set(fonts ${PROJECT_SOURCE_DIR}/assets/fonts)
aoe_embed(aoe_sandbox embedded_fonts
  ${fonts}/Inter-Regular.otf ${fonts}/Inter-SemiBold.otf ${fonts}/JetBrainsMono-Regular.ttf)

# In the order of the picker. Each detector's worst case follows them.
set(scenes lecture lecture-2 meetup horde dozen dungeon space tour exercises exercises-2 new-talk
           uniform clustered sparse ring lattice six-sprites giant-map mosh-pit
           rts-early rts-mid rts-late rts-stress giant one-cell barrage)
list(TRANSFORM scenes REPLACE ".+" "${PROJECT_SOURCE_DIR}/scenes/\\0.json")
aoe_embed(aoe_sandbox embedded_scenes ${scenes})

set(kit_files lab/handout.md lab/detector.c lab/lab.c lab/lab.h src/core/include/aoe.h
              lab/python/detector.py lab/python/lab.py lab/java/Detector.java lab/java/Lab.java)
list(TRANSFORM kit_files PREPEND ${PROJECT_SOURCE_DIR}/)
aoe_embed(aoe_sandbox embedded_kit_files ${kit_files})

add_executable(aoe_program cli/main.c)
aoe_configure(aoe_program)
target_link_libraries(aoe_program PRIVATE aoe_sandbox)
if(TARGET aoe_shared)
  add_dependencies(aoe_program aoe_shared)
endif()
set_target_properties(aoe_program PROPERTIES
  OUTPUT_NAME aoe RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32 AND NOT MSVC)
  target_link_options(aoe_program PRIVATE -Wl,--stack,8388608) # as much as other systems give
endif()
if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/web.cmake)
elseif(WIN32 AND AOE_LIBRARIES)
  include(${PROJECT_SOURCE_DIR}/cmake/windows.cmake)
endif()
