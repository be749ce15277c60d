# The program with one more detector, named "mine", whose source is a student's.
set(AOE_LAB_SOURCE ${CMAKE_CURRENT_SOURCE_DIR}/detector.c CACHE FILEPATH "The detector that aoe-lab is built with")
# The cache may still name a file that has since gone, which must not stop any other build.
if(NOT EXISTS "${AOE_LAB_SOURCE}")
  set(AOE_LAB_SOURCE ${CMAKE_CURRENT_SOURCE_DIR}/detector.c)
endif()

add_library(aoe_lab_parts OBJECT EXCLUDE_FROM_ALL adapter.c)
aoe_configure(aoe_lab_parts)
target_include_directories(aoe_lab_parts PUBLIC .)
target_link_libraries(aoe_lab_parts PUBLIC aoe_sandbox)
if(NOT MSVC)
  target_compile_options(aoe_lab_parts PRIVATE -UNDEBUG INTERFACE -UNDEBUG -g -Wall -Wextra)
endif()

function(aoe_lab_program name source)
  add_executable(${name} ${ARGN} ${source})
  target_link_libraries(${name} PRIVATE aoe_lab_parts)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

aoe_lab_program(aoe-lab ${AOE_LAB_SOURCE} EXCLUDE_FROM_ALL)

# Kits compile this helper for themselves. Here it only gets the project's warnings.
add_library(aoe_lab_helper OBJECT EXCLUDE_FROM_ALL lab.c)
aoe_configure(aoe_lab_helper)
target_link_libraries(aoe_lab_helper PRIVATE aoe)
