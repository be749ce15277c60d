file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(aoe_objects OBJECT ${sources})
aoe_configure(aoe_objects)
target_include_directories(aoe_objects PRIVATE include)
# Only the names in aoe.h can be seen from outside.
set_target_properties(aoe_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_compile_definitions(aoe_objects PRIVATE AOE_BUILDING)
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  target_compile_options(aoe_objects PRIVATE -fno-semantic-interposition)
endif()

function(aoe_library target kind)
  add_library(${target} ${kind} $<TARGET_OBJECTS:aoe_objects>)
  add_library(aoe::${target} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME aoe LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(UNIX)
    target_link_libraries(${target} PUBLIC m)
  endif()
endfunction()

aoe_library(aoe STATIC)
if(UNIX AND NOT EMSCRIPTEN)
  aoe_library(aoe_shared SHARED)
  set_target_properties(aoe_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()
