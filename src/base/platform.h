/* The few calls that differ between POSIX and Windows. Failures set errno. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Microseconds on a clock that never goes back. */
double clock_us(void);

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_DEVICE } PathKind;

typedef struct {
    PathKind kind;
    uint64_t size;
    uint64_t stamp; /* differs once the file has changed */
} PathInfo;

enum { PATH_ROOM = 4096 };

PathInfo path_info(const char *path);

/* The full path with links followed, or a copy of `path` when there is no such file. */
void path_resolve(const char *path, char resolved[PATH_ROOM]);

/* Renames at one stroke. Without `replace` it fails when `to` exists. */
bool path_rename(const char *from, const char *to, bool replace);

/* Returns once the file's bytes are on the disk. */
bool stream_sync(FILE *stream);
bool stream_is_terminal(FILE *stream);
void stream_use_binary(FILE *stream);

uint32_t process_id(void);

/* Makes large blocks go back to the system when they are freed. glibc would keep them for each
 * thread, which adds up when workers take turns at building indexes of a million entities. */
void return_freed_memory(void);
