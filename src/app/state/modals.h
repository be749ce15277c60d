/* The stack of what is open over the scene and takes input from it. Esc closes the top. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    MODAL_MENU,
    MODAL_OVERLAY,
    MODAL_TYPING,
    MODAL_PEN,
    MODAL_POLYGON,
    MODAL_WHAT_IF, /* every control, on a presented slide */
    MODAL_SCREEN,  /* one that covers the page */
    MODAL_FOCUS,   /* the keys move among the controls on screen */
    MODAL_KINDS
} ModalKind;

typedef enum {
    OVERLAY_NONE,
    OVERLAY_HELP,
    OVERLAY_SCENES,
    OVERLAY_SLIDES,
    OVERLAY_LAYERS,
    OVERLAY_OPEN,
    OVERLAY_PICTURE,
    OVERLAY_SAVE_AS
} OverlayKind;

typedef enum {
    MENU_NONE,

#define MENU(id, row) id,
#include "app/state/menu_list.h"
    MENUS
} MenuId;

typedef struct {
    ModalKind kind;
    uint32_t which; /* a MenuId, an OverlayKind, a TypingSubject or a ScreenId, and otherwise 1 */
} Modal;

/* It holds at most one of each kind. A zeroed one is empty. */
typedef struct {
    Modal at[MODAL_KINDS];
    uint32_t count;
} Modals;

/* Which one of this kind is open, or 0. */
static inline uint32_t modal_of(const Modals *modals, ModalKind kind) {
    for (uint32_t i = 0; i < modals->count; i++)
        if (modals->at[i].kind == kind)
            return modals->at[i].which;
    return 0;
}

static inline void modal_close(Modals *modals, ModalKind kind) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < modals->count; i++)
        if (modals->at[i].kind != kind)
            modals->at[kept++] = modals->at[i];
    modals->count = kept;
}

/* It takes the place of any other of its kind. An overlay also closes the menu and ends typing. */
static inline void modal_open(Modals *modals, ModalKind kind, uint32_t which) {
    modal_close(modals, kind);
    if (kind == MODAL_OVERLAY) {
        modal_close(modals, MODAL_MENU);
        modal_close(modals, MODAL_TYPING);
    }
    modals->at[modals->count++] = (Modal){kind, which};
}

static inline void modal_toggle(Modals *modals, ModalKind kind, uint32_t which) {
    if (modal_of(modals, kind) == which)
        modal_close(modals, kind);
    else
        modal_open(modals, kind, which);
}
