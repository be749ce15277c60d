# Fills in src/web/page.html, as BUILD/aoe.html.
function(pack variable)
  execute_process(COMMAND cat ${ARGN} COMMAND gzip -9n COMMAND base64 -w0
                  OUTPUT_VARIABLE packed RESULTS_VARIABLE results)
  if(NOT results STREQUAL "0;0;0")
    message(FATAL_ERROR "Cannot pack ${ARGN}")
  endif()
  set(${variable} "${packed}" PARENT_SCOPE)
endfunction()

pack(PROGRAM ${BUILD}/aoe.wasm)
file(GLOB licences ${LIBRARIES}/licences/*)
pack(LICENCES ${ROOT}/LICENSE ${ROOT}/assets/fonts/OFL.txt ${licences})
execute_process(COMMAND base64 -w0 ${ROOT}/assets/aoe.svg OUTPUT_VARIABLE ICON)
file(READ ${BUILD}/aoe.js LOADER)

# The modules become one script, since a page from disk cannot import any.
foreach(module files database locks backups progress old_storage reload map_parts open
               drop typing address input clipboard access main)
  file(READ ${ROOT}/src/web/${module}.js text)
  string(REGEX REPLACE "\nimport [^\n]*" "" text "${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  string(APPEND SCRIPT "${text}")
endforeach()

file(READ ${ROOT}/src/web/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${BUILD}/aoe.html "${page}")
