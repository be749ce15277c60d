#include "app/document/map_reports.h"

static const MapLink *link_on_screen(const Editor *editor) {
    return editor->live.setup.settings.map;
}

const MapLayers *layers_on_screen(const MapReports *reports, const Editor *editor) {
    const MapLink *link = link_on_screen(editor);
    const Origin *origin = editor_origin(editor);
    if (!link)
        return NULL;
    if (link == reports->link)
        return &reports->layers;
    const bool is_own_file = origin->file.is_map && !document_is_empty(&origin->contents) &&
                             document_page(&origin->contents, 0)->settings.map == link;
    return is_own_file ? &origin->file.options.layers : NULL;
}

void read_map_again(Opening *opening, const Editor *editor, const MapLayers *choices) {
    const MapLink *link = link_on_screen(editor);
    opening_request_with(opening, OPEN_TO_MERGE, map_link_path(link),
                         &(ReadOptions){.layers = *choices});
    opening->next.old_link = link;
}

static void read_map_as_before(Opening *opening, const Editor *editor) {
    const MapLayers choices = map_link_choices(link_on_screen(editor));
    read_map_again(opening, editor, &choices);
}

void ask_for_layers(MapReports *reports, Opening *opening, const Editor *editor) {
    const MapLink *link = link_on_screen(editor);
    if (!link || link == reports->asked || layers_on_screen(reports, editor) ||
        opening_is_busy(opening))
        return;
    reports->asked = link;
    read_map_as_before(opening, editor);
}

const char *file_lacking_parts(const MapReports *reports, const Editor *editor) {
    if (reports->failed.kind != OPEN_NOTHING)
        return reports->failed.input;
    const MapLink *link = link_on_screen(editor);
    return link && path_info(map_link_path(link)).kind == PATH_FILE ? map_link_path(link) : "";
}

void take_supplied_parts(MapReports *reports, Opening *opening, const Editor *editor) {
    if (reports->failed.kind != OPEN_NOTHING) {
        opening_request(opening, OPEN_NOTHING, "");
        opening->next = reports->failed;
    } else if (link_on_screen(editor)) {
        read_map_as_before(opening, editor);
    }
}

void note_opened(MapReports *reports, const Opened *opened) {
    const OpenKind kind = opened->request.kind;
    const bool may_lack_parts =
        !opened->is_read && ((kind == OPEN_FILE && opened->scene.is_map) || kind == OPEN_TO_MERGE);
    reports->failed = may_lack_parts ? opened->request : (OpenRequest){.kind = OPEN_NOTHING};
    if (!opened->is_read || !opened->scene.is_map)
        return;
    reports->link = opened->scene.setup.settings.map;
    reports->layers = opened->scene.layers;
    reports->asked = NULL;
}
