/* The bundled scenes and talks, in groups. */
#pragma once

#include "app/document/editor.h"

typedef struct {
    const char *group;
    uint32_t bundled; /* its position among the bundled scenes */
    Document document;
    Label title;
    Label line; /* what to notice: the sentences of its caption that hold no live figure */
} GalleryEntry;

/* In the order of the groups. A zeroed Gallery is empty. */
typedef LIST(GalleryEntry) Gallery;

/* It does nothing the second time. */
void gallery_fill(Gallery *gallery, const Editor *editor);
void gallery_free(Gallery *gallery);

/* The page that its thumbnail shows. Talks begin alike, so theirs is from further on. */
static inline uint32_t entry_page(const GalleryEntry *entry) {
    const uint32_t count = entry->document.slide_count;
    return count > 1 ? (2 * count + 2) / 5 : count;
}
