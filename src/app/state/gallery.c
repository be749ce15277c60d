#include "app/state/gallery.h"

#include "app/ui/markup/markup.h"

#include <string.h>

enum { MOST_IN_GROUP = 8 };

/* The last group has every scene that no other names. */
static const struct {
    const char *title;
    const char *names[MOST_IN_GROUP];
} groups[] = {
    {"Talks", {"lecture", "lecture-2", "meetup", "tour", "exercises", "exercises-2", "new-talk"}},
    {"Games",
     {"horde", "dungeon", "barrage", "mosh-pit", "rts-early", "rts-mid", "rts-late", "rts-stress"}},
    {"The five distributions", {"uniform", "clustered", "sparse", "ring", "lattice"}},
    {"How it works", {"dozen", "six-sprites", "space", "giant-map"}},
    {"Worst cases", {NULL}}};

static uint32_t group_of(const char *name) {
    for (uint32_t group = 0; group < COUNT_OF(groups); group++)
        for (uint32_t i = 0; i < MOST_IN_GROUP && groups[group].names[i]; i++)
            if (strcmp(groups[group].names[i], name) == 0)
                return group;
    return COUNT_OF(groups) - 1;
}

/* A sentence ends at a full stop or a colon that a space follows. */
static size_t sentence_length(const char *text) {
    size_t length = 0;
    while (text[length] && !(strchr(".:", text[length]) && strchr(" ", text[length + 1])))
        length++;
    return length;
}

/* A live figure means nothing until the scene is open. */
static Label line_of(const char *caption) {
    Label line = {""};
    while (*caption) {
        const size_t length = sentence_length(caption);
        if (!memchr(caption, '{', length))
            line = label("%s%s%.*s", line.text, line.text[0] ? " " : "", (int)length + 1, caption);
        caption += length;
        caption += strspn(caption, ".: ");
    }
    if (line.text[0])
        line.text[strlen(line.text) - 1] = '.';
    return line;
}

static void add_entry(Gallery *gallery, const char *group, uint32_t bundled, const Scene *scene) {
    const Words *words = &scene->setup.settings.words;
    TextBuffer caption = {0};
    Markup markup = markup_of_lines(words->caption, (FigureFiller){0});
    markup_to_plain(&markup, UINT32_MAX, &caption);
    markup_free(&markup);
    LIST_PUSH(*gallery, (GalleryEntry){group, bundled, document_of_scene(scene),
                                       plain_title(words->title), line_of(text_of(&caption))});
    free(caption.at);
}

void gallery_fill(Gallery *gallery, const Editor *editor) {
    if (gallery->count > 0)
        return;
    for (uint32_t group = 0; group < COUNT_OF(groups); group++) {
        for (uint32_t i = 0; bundled_name(i); i++) {
            Scene scene;
            if (group_of(bundled_name(i)) != group ||
                !scene_load_bundled(i, &scene, &(Warnings){0}, &(Error){0}))
                continue;
            if (editor_may_open(editor, &scene))
                add_entry(gallery, groups[group].title, i, &scene);
            scene_free(&scene);
        }
    }
}

void gallery_free(Gallery *gallery) {
    for (uint32_t i = 0; i < gallery->count; i++)
        document_free(&gallery->at[i].document);
    free(gallery->at);
}
