cmake_minimum_required(VERSION 3.16)

file(STRINGS src/core/include/aoe.h version_line REGEX "define AOE_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(aoe VERSION ${version} LANGUAGES C
        DESCRIPTION "Finds the entities inside an area of effect")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(AOE_BUILD_PROGRAM "Build the aoe program, which needs SDL2" ${is_top_level})
option(AOE_BUILD_TESTS "Build the tests, which need cmocka" OFF)
option(AOE_BUILD_PEERS "Build the benchmark against nanoflann, Boost and Box2D" OFF)
option(AOE_FUZZ "Link the fuzz targets with libFuzzer" OFF)
option(AOE_STRICT "Treat warnings in src/ as errors" OFF)
set(AOE_LIBRARIES "" CACHE PATH "Where cmake/libraries/ is installed, for the browser or for Windows")

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)

if(AOE_BUILD_TESTS AND NOT MSVC)
  add_compile_options(-UNDEBUG) # what is tested keeps its assertions, in any build type
endif()

if(EMSCRIPTEN AND AOE_BUILD_PROGRAM)
  add_compile_options(-msimd128)
endif()

include(GNUInstallDirs)
include(cmake/helpers.cmake)

add_subdirectory(src/core)
if(AOE_BUILD_PROGRAM)
  add_subdirectory(src)
  add_subdirectory(lab)
endif()
if(is_top_level)
  include(cmake/install.cmake)
endif()
if(AOE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(AOE_BUILD_PEERS)
  add_subdirectory(tests/peers)
endif()
