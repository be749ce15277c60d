#include "scene/json/slide_parts.h"

#include "base/checkpoint.h"
#include "base/markdown.h"
#include "scene/json/art_json.h"
#include "scene/json/format_1_text.h"
#include "scene/json/values.h"

/* ---- Reading ---- */

/* JSON reads \b, \f, \n, \r and \t as control characters, so a command of TeX whose backslash was
 * not doubled loses its first letter. Gives that command, or an empty text. */
static Label spoilt_command(const char *text) {
    static const char controls[] = "\b\f\n\r\t";
    static const char letters[] = "bfnrt";
    static const char *const commands =
        " ne neg neq nabla not notin nu rangle rbrace rceil rfloor rho right rightarrow tan tau "
        "text textbf textit textrm texttt tfrac theta tilde times to ";
    bool is_in_formula = false;
    bool is_displayed = false;
    for (const char *at = text; *at; at++) {
        if (*at == '$' && at[1] == '$')
            is_displayed = !is_displayed;
        is_in_formula ^= *at == '$';
        const char *control = strchr(controls, *at);
        if (!control)
            continue;
        const int length = (int)strspn(at + 1, "abcdefghijklmnopqrstuvwxyz");
        const Label command = label("%c%.*s", letters[control - controls], length, at + 1);
        const bool may_be_command = is_in_formula || (is_displayed && *at != '\n');
        if (*at == '\b' || *at == '\f' ||
            (may_be_command && strstr(commands, label(" %s ", command.text).text)))
            return command;
    }
    return (Label){""};
}

void warn_of_single_backslash(const json_t *value, const char *path, Warnings *warnings) {
    for (size_t i = 0; i < (json_is_array(value) ? json_array_size(value) : 1); i++) {
        const char *line =
            json_string_value(json_is_array(value) ? json_array_get(value, i) : value);
        const Label command = spoilt_command(line ? line : "");
        if (!command.text[0])
            continue;
        warn(warnings,
             "field '%s': \\%s has lost its backslash; in JSON each is written twice, as in \\\\%s",
             path, command.text, command.text);
        return;
    }
}

/* Text, or for some fields a list of its lines. */
static bool read_lines(const json_t *value, bool takes_list, TextBuffer *text, Error *error) {
    const bool is_list = takes_list && json_is_array(value);
    for (size_t i = 0; i < (is_list ? json_array_size(value) : 1); i++) {
        const json_t *line = is_list ? json_array_get(value, i) : value;
        if (!json_is_string(line))
            return wrong_type(line, "text in quotes", error) || (is_list && at_index(i, error));
        append_text(text, i > 0 ? "\n" : "");
        append_text(text, json_string_value(line));
    }
    return true;
}

static bool check_length(const TextBuffer *text, uint32_t room, Error *error) {
    return text->count < room || FAIL(error, "it is longer than the limit of %u bytes", room - 1);
}

static bool convert(TextBuffer *text, FieldId id, Error *error) {
    static const uint32_t rooms[FIELDS] = {
        [FIELD_TITLE] = 160, [FIELD_CAPTION] = 1200, [FIELD_BODY] = 4000, [FIELD_NOTES] = 4000};
    if (!check_length(text, rooms[id], error))
        return false;
    TextBuffer converted = {0};
    if (id == FIELD_BODY)
        convert_body(&converted, text_of(text));
    else
        convert_plain_text(&converted, text_of(text));
    free(text->at);
    *text = converted;
    return true;
}

static bool take_in_picture(const PictureSources *sources, TextBuffer *address, Error *error) {
    const StoredImage *image = NULL;
    if (!find_picture(sources, text_of(address), &image, error))
        return false;
    if (image) {
        address->count = 0;
        append_text(address, image->address);
    }
    return true;
}

bool read_text_field(const json_t *value, FieldId id, const TextSource *source, Settings *settings,
                     Error *error) {
    const Field *field = field_of(id);
    TextBuffer text = {0};
    bool is_read = read_lines(value, field->type == TYPE_LINES, &text, error);
    if (is_read && field->type == TYPE_PICTURE)
        is_read = take_in_picture(&source->pictures, &text, error);
    else if (is_read && source->format == 1)
        is_read = convert(&text, id, error);
    else if (is_read && id == FIELD_BODY)
        is_read = check_tables(text_of(&text), error) &&
                  take_in_pictures(&source->pictures, &text, error);
    is_read = is_read && check_length(&text, (uint32_t)field->max, error);
    if (is_read)
        memcpy(field_buffer(settings, id), text_of(&text), text.count + 1);
    free(text.at);
    return is_read;
}

static bool read_arrow(const json_t *entry, Arrow *arrow, Error *error) {
    float *const numbers[] = {&arrow->from.x, &arrow->from.y, &arrow->to.x, &arrow->to.y};
    *arrow = (Arrow){0};
    if (!check_list(entry, 4, 5, "[x1, y1, x2, y2, label]", error))
        return false;
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (!get_float(json_array_get(entry, i), -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE,
                       numbers[i], error))
            return at_index(i, error);
    const json_t *words = json_array_get(entry, 4);
    return !words || get_text(words, arrow->label, sizeof arrow->label, error) ||
           at_index(4, error);
}

bool read_arrows(const json_t *value, Settings *settings, Error *error) {
    if (!check_list(value, 0, MAX_ARROWS, "a list of up to 12 arrows", error))
        return false;
    settings->arrows.count = (uint32_t)json_array_size(value);
    for (uint32_t i = 0; i < settings->arrows.count; i++)
        if (!read_arrow(json_array_get(value, i), &settings->arrows.at[i], error))
            return at_index(i, error);
    return true;
}

static bool read_pictures_of_type(json_t *pictures, bool are_art, Error *error) {
    for (void *at = json_object_iter(pictures); at; at = json_object_iter_next(pictures, at)) {
        const char *name = json_object_iter_key(at);
        if (!checkpoint())
            return FAIL_CANCELLED(error);
        if (json_is_object(json_object_iter_value(at)) == are_art &&
            !take_in_own_picture(pictures, name, IMAGE_FOR_SLIDE, error))
            return FAIL_AT(error, "'%.60s'", name);
    }
    return true;
}

/* Art comes first, since the images that it is cut from must not be scaled down. */
bool read_pictures(json_t *pictures, Error *error) {
    if (pictures && !json_is_object(pictures))
        return wrong_type(pictures, "an object", error);
    return read_pictures_of_type(pictures, true, error) &&
           read_pictures_of_type(pictures, false, error);
}

/* ---- Writing ---- */

void put_arrows(Out *out, const Arrows *arrows) {
    open_list(out, "arrows");
    for (uint32_t i = 0; i < arrows->count; i++) {
        const Arrow *arrow = &arrows->at[i];
        next_entry(out, i);
        (void)fprintf(out->stream, "[%s, %s, %s, %s, ", exact_float(arrow->from.x).text,
                      exact_float(arrow->from.y).text, exact_float(arrow->to.x).text,
                      exact_float(arrow->to.y).text);
        put_string(out, arrow->label, strlen(arrow->label));
        close_list(out);
    }
    close_list(out);
}

/* `written` has the addresses of those that are in the file already. */
static void put_pictures_of(Out *out, const char *text, TextBuffer *written, PictureList *apart) {
    for (const char *at = strstr(text, IMAGE_SCHEME); at; at = strstr(at + 1, IMAGE_SCHEME)) {
        const StoredImage *image = stored_image(at);
        if (!image || strstr(text_of(written), image->address) || !checkpoint())
            continue;
        append_text(written, image->address);
        for (uint32_t i = 0; i < image->art.tiles.count; i++)
            put_pictures_of(out, image->art.tiles.at[i].image->address, written, apart);
        if (apart && !is_art(image)) {
            LIST_PUSH(*apart, (PictureApart){image});
            continue;
        }
        put_key(out, label("pictures.%s", image->address).text);
        if (is_art(image)) {
            put_art_value(out, &image->art);
            continue;
        }
        (void)fputc('"', out->stream);
        write_image_data(out->stream, &image->file);
        (void)fputc('"', out->stream);
    }
}

void put_pictures(Out *out, const Scene *scene) {
    TextBuffer written = {0};
    for (uint32_t number = 0; number <= last_setup(scene); number++)
        for (FieldId id = 0; id < FIELDS; id++)
            if (id == FIELD_BODY || field_of(id)->type == TYPE_PICTURE)
                put_pictures_of(out, field_text(&setup_at(scene, number)->settings, id), &written,
                                scene->pictures_apart);
    close_group(out);
    free(written.at);
}
