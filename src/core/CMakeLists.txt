file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(aoe STATIC ${sources})
add_library(aoe::aoe ALIAS aoe)
aoe_configure(aoe)
set_target_properties(aoe PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(aoe PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(UNIX)
  target_link_libraries(aoe PUBLIC m)
endif()
