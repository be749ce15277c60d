# Makes the program one static file for Windows, with an icon, that opens no console.
enable_language(RC)
set(icon_pictures)
foreach(side 16 32 48 256)
  add_custom_command(OUTPUT icon-${side}.png DEPENDS ${PROJECT_SOURCE_DIR}/assets/aoe.svg VERBATIM
    COMMAND rsvg-convert --width ${side} --height ${side} -o icon-${side}.png ${PROJECT_SOURCE_DIR}/assets/aoe.svg)
  list(APPEND icon_pictures icon-${side}.png)
endforeach()
add_custom_command(OUTPUT aoe.ico DEPENDS ${icon_pictures} VERBATIM COMMAND icotool --create -o aoe.ico ${icon_pictures})

configure_file(${PROJECT_SOURCE_DIR}/assets/aoe.rc.in aoe.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/aoe.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/aoe.ico)
target_sources(aoe_program PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/aoe.rc ${CMAKE_CURRENT_BINARY_DIR}/aoe.ico)
target_link_options(aoe_program PRIVATE -static -s -mwindows -Wl,--gc-sections)
