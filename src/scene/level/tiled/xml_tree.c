#include "scene/level/tiled/xml_tree.h"

#include "base/array.h"
#include "base/checkpoint.h"
#include "base/file.h"

#include <expat.h>
#include <math.h>
#include <string.h>

enum { MAX_DEPTH = 32, MAX_VALUES = 3000000, BYTES_A_PIECE = 1 << 18 };

/* Where an element's value goes in its parent's. */
typedef enum {
    AS_ENTRY, /* of the list with that key */
    AS_MEMBER,
    AS_FLAG,
    AS_POINTS,
    AS_DATA,    /* its attributes and text join the parent */
    AS_TILE,    /* its gid joins the text */
    AS_IMAGE,   /* its attributes join the parent, under other names */
    AS_NOTHING, /* its children go into the parent */
} Placement;

typedef struct {
    const char *parents; /* each between spaces */
    const char *element;
    Placement placement;
    const char *key;
} Rule;

/* All other elements hold nothing that walls, entities or the art need. */
static const Rule rules[] = {
    {" map group ", "layer", AS_ENTRY, "layers"},
    {" map group ", "objectgroup", AS_ENTRY, "layers"},
    {" map group ", "imagelayer", AS_ENTRY, "layers"},
    {" map group ", "group", AS_ENTRY, "layers"},
    {" map ", "tileset", AS_ENTRY, "tilesets"},
    {" template ", "tileset", AS_MEMBER, "tileset"},
    {" template ", "object", AS_MEMBER, "object"},
    {" objectgroup ", "object", AS_ENTRY, "objects"},
    {" object ", "ellipse", AS_FLAG, "ellipse"},
    {" object ", "capsule", AS_FLAG, "capsule"},
    {" object ", "point", AS_FLAG, "point"},
    {" object ", "text", AS_MEMBER, "text"},
    {" object ", "polygon", AS_POINTS, "polygon"},
    {" object ", "polyline", AS_POINTS, "polyline"},
    {" layer ", "data", AS_DATA, "data"},
    {" data ", "chunk", AS_ENTRY, "chunks"},
    {" data chunk ", "tile", AS_TILE, NULL},
    {" tileset ", "tile", AS_ENTRY, "tiles"},
    {" tileset ", "tileoffset", AS_MEMBER, "tileoffset"},
    {" tileset ", "grid", AS_MEMBER, "grid"},
    {" tileset tile imagelayer ", "image", AS_IMAGE, NULL},
    {" tile ", "objectgroup", AS_MEMBER, "objectgroup"},
    {" tile ", "properties", AS_NOTHING, NULL},
    {" properties ", "property", AS_ENTRY, "properties"},
};

typedef struct {
    json_t *value; /* NULL in an element that is passed over */
    char name[16]; /* between spaces */
} OpenElement;

typedef struct {
    XML_Parser parser;
    json_t *root;
    OpenElement open[MAX_DEPTH];
    uint32_t depth;
    uint32_t values;
    LIST(char) text; /* of the data or the chunk that is open */
    Error *error;
    bool has_failed;
} Builder;

static uint64_t current_line(const Builder *builder) {
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9 /* Expat 2.9 deprecates the older call */
    return XML_GetCurrentLineNumber64(builder->parser);
#else
    return XML_GetCurrentLineNumber(builder->parser);
#endif
}

static void refuse(Builder *builder, const char *cause) {
    if (!builder->has_failed)
        error_set(builder->error, "line %lu: %s", (unsigned long)current_line(builder), cause);
    builder->has_failed = true;
    (void)XML_StopParser(builder->parser, XML_FALSE);
}

static bool is_inside(const Builder *builder, const char *names) {
    const OpenElement *open = builder->depth > 0 ? &builder->open[builder->depth - 1] : NULL;
    return open && open->value && strstr(names, open->name);
}

static void count_value(Builder *builder) {
    if (++builder->values > MAX_VALUES)
        refuse(builder, "the file holds more than the limit of 3,000,000 values");
}

static const char *attribute(const XML_Char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return "";
}

/* MinGW's isfinite() does not compile with strict warnings. */
static bool is_finite(double number) {
    return fabs(number) < INFINITY;
}

static json_t *value_of(const char *text, bool is_text) {
    double number = 0;
    const bool is_number =
        !is_text && parse_number(text, strlen(text), &number) && is_finite(number);
    return is_number ? json_real(number) : json_string(text);
}

static void copy_attributes(Builder *builder, json_t *object, const XML_Char **attributes) {
    for (; *attributes; attributes += 2) {
        const bool is_text = strstr(" name class type source template value ",
                                    label(" %s ", *attributes).text) != NULL;
        (void)json_object_set_new(object, *attributes, value_of(attributes[1], is_text));
        count_value(builder);
    }
}

static void copy_image_attributes(json_t *parent, const XML_Char **attributes) {
    static const struct {
        const char *in_xml, *in_json;
        bool is_text;
    } names[] = {{"source", "image", true},
                 {"trans", "transparentcolor", true},
                 {"width", "imagewidth", false},
                 {"height", "imageheight", false}};
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        const char *text = attribute(attributes, names[i].in_xml);
        if (*text)
            (void)json_object_set_new(parent, names[i].in_json, value_of(text, names[i].is_text));
    }
}

static json_t *points_of(Builder *builder, const char *text) {
    json_t *points = json_array();
    for (text += strspn(text, " "); *text && !builder->has_failed; text += strspn(text, " ")) {
        const size_t length = strcspn(text, " ");
        const size_t first = strcspn(text, ", ");
        double x = 0;
        double y = 0;
        if (first == length || !parse_number(text, first, &x) ||
            !parse_number(text + first + 1, length - first - 1, &y) || !is_finite(x + y))
            refuse(builder, label("'%.*s' is not a point such as 16,32",
                                  length < 40 ? (int)length : 40, text)
                                .text);
        else
            (void)json_array_append_new(points, json_pack("{sf sf}", "x", x, "y", y));
        builder->values += 2;
        count_value(builder);
        text += length;
    }
    return points;
}

static void XMLCALL take_text(void *context, const XML_Char *text, int length) {
    Builder *builder = context;
    if (!is_inside(builder, " data chunk ") || length == 0)
        return;
    memcpy(LIST_RESERVE(builder->text, builder->text.count + (uint32_t)length) +
               builder->text.count,
           text, (size_t)length);
    builder->text.count += (uint32_t)length;
}

static json_t *add_object(Builder *builder, json_t *parent, const Rule *rule,
                          const XML_Char **attributes) {
    json_t *object = json_object();
    copy_attributes(builder, object, attributes);
    if (strcmp(rule->key, "layers") == 0)
        (void)json_object_set_new(
            object, "type",
            json_string(strcmp(rule->element, "layer") == 0 ? "tilelayer" : rule->element));
    if (rule->placement == AS_MEMBER) {
        (void)json_object_set_new(parent, rule->key, object);
        return object;
    }
    if (!json_is_array(json_object_get(parent, rule->key)))
        (void)json_object_set_new(parent, rule->key, json_array());
    (void)json_array_append_new(json_object_get(parent, rule->key), object);
    return object;
}

/* Returns the value that the element's children go into, or NULL. */
static json_t *place(Builder *builder, const Rule *rule, const XML_Char **attributes) {
    json_t *parent = builder->open[builder->depth - 1].value;
    const char *gid = attribute(attributes, "gid");
    if (rule->placement != AS_TILE) {
        builder->text.count = 0;
        count_value(builder);
    }
    switch (rule->placement) {
    case AS_FLAG:
        (void)json_object_set_new(parent, rule->key, json_true());
        return NULL;
    case AS_POINTS:
        (void)json_object_set_new(parent, rule->key,
                                  points_of(builder, attribute(attributes, "points")));
        return NULL;
    case AS_DATA:
        copy_attributes(builder, parent, attributes);
        return parent;
    case AS_TILE:
        take_text(builder, *gid ? gid : "0", *gid ? (int)strlen(gid) : 1);
        take_text(builder, ",", 1);
        return NULL;
    case AS_IMAGE:
        copy_image_attributes(parent, attributes);
        return NULL;
    case AS_NOTHING:
        return parent;
    default:
        return add_object(builder, parent, rule, attributes);
    }
}

static void XMLCALL start_element(void *context, const XML_Char *name,
                                  const XML_Char **attributes) {
    Builder *builder = context;
    if (builder->depth == MAX_DEPTH)
        refuse(builder, "elements are nested more than 32 deep");
    if (builder->has_failed)
        return;
    OpenElement open = {0};
    if (builder->depth == 0) {
        builder->root = json_object();
        open.value = builder->root;
        copy_attributes(builder, open.value, attributes);
        (void)json_object_set_new(open.value, "type", json_string(name));
    }
    const Rule *rule = rules;
    while (rule < rules + COUNT_OF(rules) &&
           !(strcmp(name, rule->element) == 0 && is_inside(builder, rule->parents)))
        rule++;
    if (rule < rules + COUNT_OF(rules))
        open.value = place(builder, rule, attributes);
    else if (is_inside(builder, " object ") && strcmp(name, "properties") != 0)
        refuse(builder, label("an object of the kind <%.40s> is not supported", name).text);
    if (open.value)
        (void)snprintf(open.name, sizeof open.name, " %.13s ", name);
    builder->open[builder->depth++] = open;
}

static void XMLCALL end_element(void *context, const XML_Char *name) {
    Builder *builder = context;
    (void)name;
    if (builder->has_failed)
        return;
    if (is_inside(builder, " data chunk ")) {
        (void)json_object_set_new(
            builder->open[builder->depth - 1].value, "data",
            json_stringn_nocheck(builder->text.count > 0 ? builder->text.at : "",
                                 builder->text.count));
        builder->text.count = 0;
    }
    builder->depth--;
}

/* Tiled writes none, and a few lines of them can expand to gigabytes. */
static void XMLCALL start_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                                  const XML_Char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations)
        refuse(context, "XML entity declarations are not supported");
}

static bool feed(Builder *builder, const char *text) {
    const size_t length = strlen(text);
    for (size_t done = 0; done <= length; done += BYTES_A_PIECE) {
        const bool is_last = length - done < BYTES_A_PIECE;
        if (!checkpoint_with_progress(done, length + 1))
            return FAIL_CANCELLED(builder->error);
        if (XML_Parse(builder->parser, text + done, is_last ? (int)(length - done) : BYTES_A_PIECE,
                      is_last) == XML_STATUS_OK)
            continue;
        const XML_Index at = XML_GetCurrentByteIndex(builder->parser);
        const bool is_utf8 =
            at < 0 || (size_t)at >= length || check_utf8(text + at, 1, &(Error){0});
        refuse(builder, is_utf8 ? XML_ErrorString(XML_GetErrorCode(builder->parser))
                                : "this text is not UTF-8. Save the file as UTF-8");
        return false;
    }
    return true;
}

json_t *parse_tiled_xml(const char *text, Error *error) {
    text += strspn(text, " \t\r\n");
    /* UTF-16 has been turned into UTF-8, whatever its first line still says. */
    const Label head = label("%.*s", (int)strcspn(text, ">"), text);
    const bool was_wide = strstr(head.text, "UTF-16") || strstr(head.text, "utf-16");
    Builder builder = {.parser = XML_ParserCreate(was_wide ? "UTF-8" : NULL), .error = error};
    if (!builder.parser) {
        error_set(error, "out of memory");
        return NULL;
    }
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, start_element, end_element);
    XML_SetCharacterDataHandler(builder.parser, take_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, start_doctype);
    const bool is_read = feed(&builder, text);
    XML_ParserFree(builder.parser);
    free(builder.text.at);
    if (!is_read)
        json_decref(builder.root);
    return is_read ? builder.root : NULL;
}
