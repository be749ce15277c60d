#include "scene/pictures.h"

#include "base/markdown.h"

#include <ctype.h>

/* "my%20shot.png" is how other editors write a name with a space. */
static Path path_of(const PictureSources *sources, const char *address, bool is_encoded) {
    Path name = {""};
    for (size_t used = 0; *address && used + 1 < sizeof name.text; used++) {
        const bool is_code = is_encoded && address[0] == '%' &&
                             isxdigit((unsigned char)address[1]) &&
                             isxdigit((unsigned char)address[2]);
        name.text[used] =
            (char)(is_code ? strtol((char[]){address[1], address[2], '\0'}, NULL, 16) : *address);
        address += is_code ? 3 : 1;
    }
    const Path folder = path_folder(sources->talk);
    /* On Windows two slashes name another machine. */
    return strspn(name.text, "/\\") >= 2 ? (Path){""} : path_join(folder.text, name.text);
}

bool find_picture(const PictureSources *sources, const char *address, const StoredImage **image,
                  Error *error) {
    const char *own = json_string_value(json_object_get(sources->inside, address));
    const char *stored = own ? own : address;
    *image = strlen(stored) == IMAGE_ADDRESS_LENGTH ? stored_image(stored) : NULL;
    if (*image || !address[0])
        return true;
    if (strncmp(address, "data:", strlen("data:")) == 0) {
        *image = store_image_data(address, IMAGE_FOR_SLIDE, error);
        return *image || FAIL_AT(error, "the picture '%.40s'", address);
    }
    Path path = path_of(sources, address, false);
    if (path_info(path.text).kind != PATH_FILE)
        path = path_of(sources, address, true);
    if (path_info(path.text).kind != PATH_FILE)
        return true;
    *image = store_image_file(path.text, IMAGE_FOR_SLIDE, error);
    return *image || FAIL_AT(error, "the picture '%.200s'", address);
}

/* An address stands after "](", or after the "]:" of a definition, perhaps inside < and >. */
static bool is_address_at(const char *text, const char *at, size_t length) {
    const char *before = at;
    while (before > text && strchr("< \n", before[-1]))
        before--;
    return before >= text + 2 && before[-2] == ']' && strchr("(:", before[-1]) &&
           strchr(")> \n", at[length]);
}

static void replace_address(TextBuffer *text, const char *old, const char *address) {
    TextBuffer replaced = {0};
    const char *rest = text->at;
    for (const char *found = strstr(rest, old); found; found = strstr(rest, old)) {
        append_bytes(&replaced, rest, (size_t)(found - rest));
        append_text(&replaced, is_address_at(text->at, found, strlen(old)) ? address : old);
        rest = found + strlen(old);
    }
    append_text(&replaced, rest);
    free(text->at);
    *text = replaced;
}

bool take_in_pictures(const PictureSources *sources, TextBuffer *text, Error *error) {
    if (!strstr(text_of(text), "!["))
        return true;
    cmark_node *root = markdown_parse(text->at);
    cmark_iter *walk = cmark_iter_new(root);
    bool is_sound = true;
    for (cmark_event_type event = cmark_iter_next(walk); is_sound && event != CMARK_EVENT_DONE;
         event = cmark_iter_next(walk)) {
        cmark_node *node = cmark_iter_get_node(walk);
        const StoredImage *image = NULL;
        if (event == CMARK_EVENT_ENTER && cmark_node_get_type(node) == CMARK_NODE_IMAGE)
            is_sound = find_picture(sources, cmark_node_get_url(node), &image, error);
        if (image)
            replace_address(text, cmark_node_get_url(node), image->address);
    }
    cmark_iter_free(walk);
    cmark_node_free(root);
    return is_sound;
}
