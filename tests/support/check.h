/* cmocka, and what it needs before it. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef NDEBUG
#error "a build that is tested must keep its assertions"
#endif

#define TEST(name) static void name(void **state __attribute__((unused)))

#ifdef WITHOUT_CMOCKA /* just enough for the tests that are cross-compiled */
#define fail_msg(...) fprintf(stderr, __VA_ARGS__)
#define assert_true(condition) require(condition, "%s:%d\n", __FILE__, __LINE__)
#define assert_false(condition) assert_true(!(condition))
#define assert_int_equal(a, b) assert_true((a) == (b))
#define assert_in_range(value, low, high) assert_true((value) >= (low) && (value) <= (high))
#define T(test) (test(NULL), puts("ok: " #test))
#define RUN(...)                                                                                   \
    int main(void) {                                                                               \
        __VA_ARGS__;                                                                               \
    }
#else
#include <cmocka.h>
#define T cmocka_unit_test
#define RUN(...)                                                                                   \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }
#endif

#define assert_ok(call) assert_int_equal(call, AOE_OK)

/* Unlike cmocka's own assertions, this one tells the analyser that it does not return. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg(__VA_ARGS__);                                                                 \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part) require(strstr(text, part), "'%s' lacks '%s'", text, part)
