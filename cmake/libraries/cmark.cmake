# cmark-gfm with its extensions. cmake/cmark/ uses this recipe too.
set(HAVE_STDBOOL_H 1)
set(HAVE___BUILTIN_EXPECT 1)
set(HAVE___ATTRIBUTE__ 1)
foreach(part MAJOR MINOR PATCH GFM)
  set(PROJECT_VERSION_${part} 0)
endforeach()
file(GLOB cmark_config ${SOURCES}/cmark/src/config.h.in)
if(cmark_config)
  configure_file(${cmark_config} ${generated}/cmark/config.h)
endif()
configure_file(${SOURCES}/cmark/src/cmark-gfm_version.h.in ${generated}/cmark-gfm_version.h)
file(WRITE ${generated}/cmark-gfm_export.h "#define CMARK_GFM_EXPORT\n")
file(WRITE ${generated}/cmark-gfm-extensions_export.h "#define CMARK_GFM_EXTENSIONS_EXPORT\n")
file(WRITE ${generated}/installed/config.h "#include <stdbool.h>\n")
library(cmark FILES src/*.c extensions/*.c WITHOUT "/main\\.c$" INCLUDE src extensions
        HEADERS src/cmark-gfm.h src/cmark-gfm-extension_api.h extensions/cmark-gfm-core-extensions.h)
target_include_directories(cmark PRIVATE ${generated}/cmark)

install(FILES ${generated}/cmark-gfm_version.h ${generated}/cmark-gfm_export.h
              ${generated}/cmark-gfm-extensions_export.h ${generated}/installed/config.h DESTINATION include)
