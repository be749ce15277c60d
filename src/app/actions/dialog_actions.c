/* Actions in the dialog for opening and saving. */
#include "app/actions/context.h"
#include "app/host/host.h"

#include <string.h>

static void set_name(WindowState *window, const char *name) {
    window->typing = (Typing){0};
    window->dialog = (FileDialog){0};
    edit_begin(&window->typing.edit, name, PATH_ROOM / 2, false);
    window->typing.edit.anchor = 0;
}

static void visit(Context *context, const char *folder) {
    picker_visit(&context->disk->picker, folder);
    context->window->top = (Layer){0};
    context->window->dialog = (FileDialog){0};
}

/* A scene that is made from a map or a table is named after it. */
static Label name_to_offer(const SceneFile *file, bool has_slides) {
    const char *name = path_name(file->path);
    const char *dot = strrchr(name, '.');
    if (has_extension(name, "json") && !file->is_map)
        return label("%s", name);
    if (dot && dot > name)
        return label("%.*s-scene.json", (int)lesser((double)(dot - name), 200), name);
    return label(has_slides ? "talk.json" : "scene.json");
}

static void open_dialog(Context *context, OverlayKind kind) {
    const SceneFile *file = editor_file(context->editor);
    if (kind != OVERLAY_SAVE_AS && host_pick_file((PictureUse)context->value))
        return;
    Path folder = {"."};
    if (file->path[0] && !IS_IN_BROWSER)
        (void)snprintf(folder.text, sizeof folder.text, "%.*s",
                       (int)(path_name(file->path) - file->path), file->path);
    context->disk->picker.wants_pictures = kind == OVERLAY_PICTURE;
    visit(context, folder.text);
    modal_open(&context->window->open, MODAL_OVERLAY, kind);
    set_name(context->window,
             kind == OVERLAY_SAVE_AS
                 ? name_to_offer(file, context->editor->document.slide_count > 0).text
                 : "");
}

void open_file_dialog(Context *context) {
    context->window->picture = (PictureChoice){0};
    open_dialog(context, context->argument);
}

/* The value is a PictureUse. */
void choose_picture(Context *context) {
    WindowState *window = context->window;
    window->picture = (PictureChoice){
        (uint32_t)context->value, typed_subject(window) == TYPING_BODY, window->typing.edit.cursor};
    open_dialog(context, OVERLAY_PICTURE);
}

static bool belongs_to_map(const Context *context, const char *path) {
    const MapLink *link = context->settings->map;
    const MapLayers *layers = layers_on_screen(&context->disk->maps, context->editor);
    return (link && is_same_file(path, map_link_path(link))) ||
           (layers && is_part_of_map(layers, path));
}

static void save_to(Context *context, Path path) {
    FileDialog *dialog = &context->window->dialog;
    if (!has_extension(path.text, "json") && strlen(path.text) + sizeof ".json" <= sizeof path.text)
        memcpy(path.text + strlen(path.text), ".json", sizeof ".json");

    const SceneFile *own = editor_file(context->editor);
    const bool is_same = is_same_file(path.text, own->path);
    const bool is_own = is_same && own->may_replace && own->state == FILE_INTACT;
    const bool may_replace =
        is_own || IS_IN_BROWSER || (context->value > 0 && dialog->asks_to_replace);
    if (belongs_to_map(context, path.text)) {
        error_set(&dialog->complaint, "That is a file of the map, which is never written to.");
    } else if (path_info(path.text).kind != PATH_MISSING && !may_replace) {
        dialog->asks_to_replace = true;
        error_set(&dialog->complaint, "%.200s exists already. Replace it, or type another name.",
                  path_name(path.text));
    } else {
        disk_save(context->disk, context->editor, is_own ? "" : path.text);
        modal_close(&context->window->open, MODAL_OVERLAY);
    }
}

/* With the value 1, also if that replaces a file. */
void confirm_file(Context *context) {
    WindowState *window = context->window;
    const char *name = window->typing.edit.text;
    const Path path = path_join(context->disk->picker.listing.folder.text, name);
    const PathKind kind = path_info(path.text).kind;
    if (!name[0] || !path.text[0]) {
        error_set(&window->dialog.complaint, "Type a name, or choose a file.");
    } else if (kind == PATH_FOLDER) {
        visit(context, path.text);
        set_name(window, "");
    } else if (open_overlay(window) == OVERLAY_SAVE_AS) {
        save_to(context, path);
    } else if (kind == PATH_MISSING) {
        error_set(&window->dialog.complaint, "There is no file %.200s.", name);
    } else {
        window->dialog.chosen = path;
        context->next = do_with_text(ACTION_OPEN_PATH, window->dialog.chosen.text);
        context->next.value = window->picture.use;
        modal_close(&window->open, MODAL_OVERLAY);
    }
}

/* To open a file is one click, but to save over it takes the button as well. */
static void pick_file(Context *context, const char *name) {
    set_name(context->window, name);
    if (open_overlay(context->window) != OVERLAY_SAVE_AS)
        context->next = do_action(ACTION_CONFIRM_FILE, 0);
}

void pick_recent(Context *context) {
    const FilePicker *picker = &context->disk->picker;
    if (context->value < picker->recent_count)
        pick_file(context, picker->recent[(uint32_t)context->value].text);
}

/* The value -1 stands for the folder above. */
void pick_entry(Context *context) {
    const Listing *listing = &context->disk->picker.listing;
    if (context->value >= listing->entries.count)
        return;
    const FolderEntry *entry =
        context->value < 0 ? NULL : &listing->entries.at[(uint32_t)context->value];
    if (entry && !entry->is_folder)
        pick_file(context, entry->name);
    else
        visit(context, path_join(listing->folder.text, entry ? entry->name : "..").text);
}
