#include "base/file.h"

#include "base/array.h"
#include "base/checkpoint.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

enum { TEMPORARY_ROOM = PATH_ROOM + 32 };

Label unused_name(const char *stem, const char *extension) {
    Label name = label("%s.%s", stem, extension);
    for (uint32_t number = 2; path_info(name.text).kind != PATH_MISSING; number++)
        name = label("%s-%u.%s", stem, number, extension);
    return name;
}

const char *path_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == FOLDER_SEPARATOR)
            name = at + 1;
    return name;
}

Path path_folder(const char *path) {
    Path folder;
    (void)snprintf(folder.text, sizeof folder.text, "%.*s", (int)(path_name(path) - path), path);
    return folder;
}

bool folder_ensure(const char *path, Error *error) {
    if (path_info(path).kind == PATH_FOLDER)
        return true;
    Path parent = path_folder(path);
    const size_t length = strlen(parent.text);
    if (length > 1) {
        parent.text[length - 1] = '\0';
        if (!folder_ensure(parent.text, error))
            return false;
    }
    return path_info(path).kind == PATH_FOLDER || folder_make(path) ||
           FAIL(error, "%s: cannot make this folder: %s", path, strerror(errno));
}

Path path_join(const char *folder, const char *name) {
    const bool is_full = name[0] == '/' || name[0] == FOLDER_SEPARATOR ||
                         (FOLDER_SEPARATOR != '/' && name[0] && name[1] == ':');
    const char separator[] = {*path_name(folder) ? FOLDER_SEPARATOR : '\0', '\0'};
    Path path;
    const int length = snprintf(path.text, sizeof path.text, "%s%s%s", is_full ? "" : folder,
                                is_full ? "" : separator, name);
    if (length < 0 || length >= PATH_ROOM)
        path.text[0] = '\0';
    return path;
}

static const char *guarded_output;
static _Atomic bool is_output_an_input;

void guard_output(const char *path) {
    guarded_output = path;
}

void note_input(const char *path) {
    if (guarded_output && is_same_file(path, guarded_output))
        is_output_an_input = true;
}

static bool read_stream(FILE *stream, size_t expected, Bytes *bytes, Error *error) {
    enum { PIECE = 1 << 20 };
    size_t room = 0;
    for (size_t got = PIECE; got == PIECE;) {
        if (!checkpoint())
            return FAIL_CANCELLED(error);
        if (room < bytes->size + PIECE) {
            room = (room ? 2 * room : expected) + PIECE;
            bytes->data = reallocate(bytes->data, room + 1, 1);
        }
        got = fread(bytes->data + bytes->size, 1, PIECE, stream);
        bytes->size += got;
        bytes->data[bytes->size] = '\0';
        if (ferror(stream))
            return FAIL(error, "cannot read it: %s", strerror(errno));
        if (bytes->size > MAX_FILE_BYTES)
            return FAIL(error, "it is larger than the limit of 256 MB");
    }
    return true;
}

bool file_read(const char *path, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    const bool is_input = strcmp(path, "-") == 0;
    const PathInfo info = is_input ? (PathInfo){.kind = PATH_DEVICE} : path_info(path);
    if (info.kind == PATH_FOLDER)
        return FAIL(error, "%s: it is a folder, not a file", path);
    if (info.size > MAX_FILE_BYTES)
        return FAIL(error, "%s: it is larger than the limit of 256 MB", path);
    FILE *stream = is_input ? stdin : path_open(path, "rb");
    if (!stream)
        return FAIL(error, "%s: cannot open it: %s", path, strerror(errno));
    note_input(is_input ? "/dev/stdin" : path);
    stream_use_binary(stream);
    const bool read = read_stream(stream, (size_t)info.size, bytes, error);
    if (!is_input)
        (void)fclose(stream);
    if (read)
        return true;
    free(bytes->data);
    *bytes = (Bytes){0};
    return FAIL_AT(error, "%s", is_input ? "standard input" : path);
}

uint64_t digest_of(const Bytes *bytes) {
    const Bytef *data = (const Bytef *)bytes->data;
    return (uint64_t)crc32(0, data, (uInt)bytes->size) << 32 | adler32(1, data, (uInt)bytes->size);
}

static bool cannot_write(Error *error) {
    return FAIL(error, "cannot write it: %s", strerror(errno));
}

bool text_write(FILE *stream, const void *text, Error *error) {
    return fputs(text, stream) >= 0 || cannot_write(error);
}

static bool write_stream(FILE *stream, Writer writer, const void *context, Error *error) {
    const bool written = writer(stream, context, error);
    return fflush(stream) != 0 || ferror(stream) ? cannot_write(error) : written;
}

static bool write_directly(const char *path, Writer writer, const void *context, Error *error) {
    FILE *stream = path_open(path, "wb");
    if (!stream)
        return cannot_write(error);
    const bool written = write_stream(stream, writer, context, error) &&
                         (stream_sync(stream) || cannot_write(error));
    return fclose(stream) != 0 && written ? cannot_write(error) : written;
}

/* In the target's folder, with a short name of its own: the target's may be as long as a name can
 * be. */
static void name_temporary(const char *target, char temporary[TEMPORARY_ROOM]) {
    static _Atomic uint32_t serial;
    const size_t folder_length = (size_t)(path_name(target) - target);
    (void)snprintf(temporary, TEMPORARY_ROOM, "%.*saoe-%u-%u.tmp", (int)folder_length, target,
                   (unsigned)process_id(), (unsigned)++serial);
}

static const char *_Atomic unfinished;

void remove_unfinished_file(void) {
    const char *path = unfinished;
    if (path)
        (void)path_remove(path);
}

bool file_write(const char *path, Overwrite overwrite, Writer writer, const void *context,
                Error *error) {
    if (strcmp(path, "-") == 0) {
        stream_use_binary(stdout);
        return write_stream(stdout, writer, context, error) || FAIL_AT(error, "standard output");
    }
    const PathKind kind = path_info(path).kind;
    if (kind == PATH_FOLDER)
        return FAIL(error, "%s: it is a folder, not a file", path);
    if (kind == PATH_DEVICE)
        return write_directly(path, writer, context, error) || FAIL_AT(error, "%s", path);
    if (kind == PATH_FILE && overwrite != REPLACE_INPUT && is_output_an_input &&
        is_same_file(path, guarded_output))
        return FAIL(error,
                    "-o: %s is an input of this command, and would be lost; choose another name",
                    path);

    char target[PATH_ROOM];
    char temporary[TEMPORARY_ROOM];
    path_resolve(path, target);
    name_temporary(target, temporary);
    unfinished = temporary;
    const bool is_written =
        write_directly(temporary, writer, context, error) &&
        (checkpoint() || FAIL_CANCELLED(error)) &&
        (path_rename(temporary, target, overwrite != KEEP_EXISTING) || cannot_write(error));
    if (!is_written)
        (void)path_remove(temporary);
    unfinished = NULL;
    return is_written || FAIL_AT(error, "%s", path);
}

void tell_saved(Message *message, const char *path) {
    char full[PATH_ROOM];
    path_resolve(path, full);
    if (IS_IN_BROWSER)
        tell(message, "The browser has been asked to download %.900s.", path_name(path));
    else
        tell(message, "Saved to %.900s", full);
}

bool is_same_file(const char *first, const char *second) {
    Path paths[2];
    path_resolve(first, paths[0].text);
    path_resolve(second, paths[1].text);
    const bool is_on_windows = FOLDER_SEPARATOR != '/';
    return (is_on_windows ? compare_ignoring_case : strcmp)(paths[0].text, paths[1].text) == 0;
}
