/* WIDE marks a function whose loops gain from AVX2. It is compiled with and without, and the
 * program picks one as it starts. The results are the same. It must be static: gcc exports any
 * other from the shared library, whatever its visibility. */
#pragma once

#include <stdint.h> /* it defines __GLIBC__ */

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define WIDE __attribute__((target_clones("avx2", "default")))
#else
#define WIDE
#endif
