#pragma once

#include "support/check.h"

#include "scene/scene.h"

static Scene scene;
static Warnings warnings;
static Error error;

static inline bool parse_bytes(const char *data, size_t size, bool is_json) {
    Bytes bytes = {memcpy(allocate(size + 1, 1), data, size), size};
    scene_free(&scene);
    warnings = (Warnings){0};
    error = (Error){""};
    const bool parsed = scene_parse(&bytes, is_json, &scene, &warnings, &error);
    free(bytes.data);
    return parsed;
}

static inline void assert_refused(const char *text, bool is_json, const char *message) {
    require(!parse_bytes(text, strlen(text), is_json), "accepted: %s", text);
    assert_contains(error.text, message);
}
