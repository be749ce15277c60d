#include "app/document/backup_file.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

static const char *document_name(const SceneFile *file) {
    return file->bundled_name ? file->bundled_name : file->path;
}

/* A talk is known by its first slide. */
static Label title_of(const Document *document) {
    const char *first = document_page(document, document->slide_count > 0)->settings.words.title;
    const char *title = first[0] ? first : document_page(document, 0)->settings.words.title;
    Label cut = {""};
    copy_characters(cut.text, sizeof cut.text, title);
    return cut;
}

BackupContents backup_contents(const Document *document, uint32_t slide, const Origin *origin) {
    BackupNote note = {.may_replace = origin->file.may_replace,
                       .digest = origin->file.digest,
                       .time = time(NULL),
                       .title = title_of(document)};
    (void)snprintf(note.document.text, sizeof note.document.text, "%s",
                   document_name(&origin->file));
    return (BackupContents){*document, slide, note};
}

/* JSON cannot hold a path that is not UTF-8, so the note then lacks it. */
char *text_of_note(const BackupNote *note) {
    json_t *object =
        json_pack("{so* sI so* sb ss sb so*}", "document", json_string(note->document.text), "time",
                  (json_int_t)note->time, "owner", json_string(note->owner.text), "replaces",
                  note->may_replace, "digest", label("%016" PRIx64, note->digest).text, "saved",
                  note->is_saved, "title", json_string(note->title.text));
    char *text = json_dumps(object, 0);
    json_decref(object);
    return text;
}

bool backup_write(const BackupContents *contents, const char *path, PictureList *pictures_apart,
                  Error *error) {
    char *note = text_of_note(&contents->note);
    Scene scene = scene_of_document(&contents->document);
    scene.backup_note = note;
    scene.path = path;
    scene.pictures_apart = pictures_apart;
    scene.edited_slide = contents->slide;
    scene.is_snapshot |= contents->slide == 0 && contents->document.opening_slide == 0;
    const bool is_written = file_write(path, REPLACE_EXISTING, scene_write, &scene, error);
    scene_free(&scene);
    free(note);
    return is_written;
}

/* NULL if the file has no note. */
static json_t *load_note(const char *path) {
    FILE *stream = path_open(path, "rb");
    if (!stream)
        return NULL;
    char colon[2];
    const bool has_note = fscanf(stream, " { \"format\": %*[0-9], \"backup\"%1[:]", colon) == 1;
    json_t *object = has_note ? json_loadf(stream, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    (void)fclose(stream);
    return object;
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

BackupNote note_of_json(const json_t *object) {
    BackupNote note = {.may_replace = json_is_true(json_object_get(object, "replaces")),
                       .digest = strtoull(text_at(object, "digest"), NULL, 16),
                       .is_saved = json_is_true(json_object_get(object, "saved")),
                       .time = json_integer_value(json_object_get(object, "time")),
                       .owner = label("%s", text_at(object, "owner")),
                       .title = label("%s", text_at(object, "title"))};
    (void)snprintf(note.document.text, sizeof note.document.text, "%s",
                   text_at(object, "document"));
    return note;
}

BackupNote backup_read_note(const char *path) {
    json_t *object = load_note(path);
    const BackupNote note = note_of_json(object);
    json_decref(object);
    return note;
}

/* In a browser a file is known only by its name, since its folder does not outlast the page. */
static const char *lasting_name(const char *path) {
    return IS_IN_BROWSER ? path_name(path) : path;
}

SceneFile file_of_note(const BackupNote *note) {
    SceneFile file = {.is_restored = true};
    uint32_t position = 0;
    if (find_name(bundled_name, "scene", note->document.text, &position, &(Error){0})) {
        file.bundled_name = bundled_name(position);
    } else if (note->document.text[0]) {
        (void)snprintf(file.path, sizeof file.path, "%s", lasting_name(note->document.text));
        file.has_settings = note->may_replace;
        file.may_replace = note->may_replace;
        file.digest = note->digest;
        file.signature = note->digest;
    }
    return file;
}

/* The files of two talks may share such a name. */
bool is_note_of(const BackupNote *note, const SceneFile *file) {
    return strcmp(lasting_name(note->document.text), lasting_name(document_name(file))) == 0 &&
           (!IS_IN_BROWSER || note->digest == file->digest);
}
