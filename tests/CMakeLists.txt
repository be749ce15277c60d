aoe_find(cmocka cmocka::cmocka cmocka)

# Each tests/<folder>/test_*.c is one program. Those in core/ need the library alone.
file(GLOB sources CONFIGURE_DEPENDS core/test_*.c)
if(AOE_BUILD_PROGRAM)
  file(GLOB sources CONFIGURE_DEPENDS */test_*.c)
endif()
foreach(source IN LISTS sources)
  string(REGEX REPLACE ".*/([a-z]+)/test_([a-z_]+)\\.c$" "\\1.\\2" name "${source}")
  string(REPLACE "." "_" target test_${name})
  add_executable(${target} ${source})
  target_include_directories(${target} PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${target} PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE deps::cmocka $<IF:$<BOOL:${AOE_BUILD_PROGRAM}>,aoe_app,aoe>)
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=dummy TIMEOUT 900)
endforeach()

# Each tests/<folder>/test_*.py drives the built program from outside.
if(AOE_BUILD_PROGRAM)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB scripts CONFIGURE_DEPENDS */test_*.py)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/([a-z]+)/test_([a-z_]+)\\.py$" "\\1.\\2" name "${script}")
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT
      "AOE=${PROJECT_BINARY_DIR}/aoe;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
  endforeach()
endif()
