#include "base/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

double clock_us(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart * 1e6 / (double)frequency.QuadPart;
}

static uint64_t stamp_of(const struct stat *status) {
    return (uint64_t)status->st_mtime;
}

static bool full_path(const char *path, char resolved[PATH_ROOM]) {
    return _fullpath(resolved, path, PATH_ROOM) != NULL;
}

bool path_rename(const char *from, const char *to, bool replace) {
    if (MoveFileExA(from, to, replace ? MOVEFILE_REPLACE_EXISTING : 0))
        return true;
    errno = GetLastError() == ERROR_ALREADY_EXISTS ? EEXIST : EACCES;
    return false;
}

bool stream_sync(FILE *stream) {
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

bool stream_is_terminal(FILE *stream) {
    return _isatty(_fileno(stream));
}

void stream_use_binary(FILE *stream) {
    (void)_setmode(_fileno(stream), _O_BINARY);
}

uint32_t process_id(void) {
    return GetCurrentProcessId();
}

#else
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

double clock_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static uint64_t stamp_of(const struct stat *status) {
    return (uint64_t)status->st_mtim.tv_sec * 1000000000U + (uint64_t)status->st_mtim.tv_nsec +
           status->st_ino;
}

static bool full_path(const char *path, char resolved[PATH_ROOM]) {
    return realpath(path, resolved) != NULL;
}

bool path_rename(const char *from, const char *to, bool replace) {
    struct stat old;
    if (stat(to, &old) == 0) {
        errno = EEXIST;
        if (!replace || access(to, W_OK) != 0)
            return false;
        (void)chmod(from, old.st_mode & 0777);
    } else if (!replace) {
        /* Unlike rename, link cannot overwrite a file that appeared just now. FAT has no links. */
        if (link(from, to) == 0)
            return unlink(from) == 0;
        if (errno == EEXIST)
            return false;
    }
    return rename(from, to) == 0;
}

bool stream_sync(FILE *stream) {
    return fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL);
}

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

void stream_use_binary(FILE *stream) {
    (void)stream;
}

uint32_t process_id(void) {
    return (uint32_t)getpid();
}
#endif

void return_freed_memory(void) {
#ifdef __GLIBC__
    (void)mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

PathInfo path_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (PathInfo){.kind = PATH_MISSING};
    const PathKind kind = S_ISREG(status.st_mode)   ? PATH_FILE
                          : S_ISDIR(status.st_mode) ? PATH_FOLDER
                                                    : PATH_DEVICE;
    return (PathInfo){kind, (uint64_t)status.st_size, stamp_of(&status) + (uint64_t)status.st_size};
}

void path_resolve(const char *path, char resolved[PATH_ROOM]) {
    if (!full_path(path, resolved))
        (void)snprintf(resolved, PATH_ROOM, "%s", path);
}
