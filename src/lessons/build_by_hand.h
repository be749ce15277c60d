/* The methods by which a student builds a structure in a task. Each is a BuildMethod, in the folder
 * of the form that it builds. */
#pragma once

#include "base/array.h"

#define EACH_BUILD_METHOD(X)                                                                       \
    X(BUILD_BY_FILING, build_by_filing)                                                            \
    X(BUILD_BY_SORTING, build_by_sorting)                                                          \
    X(BUILD_BY_CODES, build_by_codes)                                                              \
    X(BUILD_BY_INSERTING, build_by_inserting)                                                      \
    X(BUILD_BY_SPLITTING, build_by_splitting)                                                      \
    X(BUILD_BY_CUTTING, build_by_cutting)                                                          \
    X(BUILD_BY_PACKING, build_by_packing)

typedef enum { NO_BUILD_TASK, EACH_BUILD_METHOD(AS_ENUMERATOR) BUILD_METHODS } BuildByHand;
