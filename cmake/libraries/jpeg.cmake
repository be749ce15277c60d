# libjpeg-turbo, without arithmetic coding.
set(JPEG_LIB_VERSION 62)
set(VERSION 2)
set(LIBJPEG_TURBO_VERSION_NUMBER 2000000)
set(MEM_SRCDST_SUPPORTED 1)
set(BITS_IN_JSAMPLE 8)
set(INLINE inline)
set(THREAD_LOCAL "")
set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
foreach(header jconfig jconfigint jversion)
  configure_file(${SOURCES}/jpeg/${header}.h.in ${generated}/${header}.h)
endforeach()
library(jpeg FILES jc*.c jd*.c jfdct*.c jidct*.c jerror.c jmemmgr.c jmemnobs.c jquant?.c jsimd_none.c jutils.c
        WITHOUT "(-tj|565|ext|j[cd]arith|jcstest)\\.c$" INCLUDE . HEADERS jpeglib.h jerror.h jmorecfg.h)

install(FILES ${generated}/jconfig.h DESTINATION include)
