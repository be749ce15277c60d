/* A kind of world, such as a crowd or a town: how it is made, loaded and saved. Modes that have the
 * same kind can show each other's entities. */
#pragma once

#include "scene/field_list.h"
#include "world/world.h"

typedef struct Settings Settings;
typedef struct Setup Setup;
struct json_t;
struct Out;

/* What a kind of world lists in a scene file beside its entities. */
typedef struct {
    FieldId field;          /* that counts the items. The list stands in its place */
    const char *items;      /* their name in messages, and for their number in a slide's words */
    const char *other_path; /* that is read and written along with it; may be NULL */
    void (*write)(struct Out *out, const World *world);
    uint32_t (*count)(const World *world);
} OwnList;

typedef struct {
    /* ---- Making ---- */
    FieldId count_field; /* that says how many entities are generated */
    void (*generate)(Setup *setup);
    aoe_bounds (*bounds)(const Settings *settings);
    /* Both settings are of this kind. */
    bool (*same_generator)(const Settings *a, const Settings *b);
    /* Whether the entities of the one can stand in the other. NULL if they always can. */
    bool (*same_ground)(const Settings *a, const Settings *b);

    /* Gives a world that was just generated what outlasts a change of its count. Of the world
     * before it, `left` has only the mode's state. May be NULL. */
    void (*carry_over)(World *world, const World *left);

    /* ---- Loading ---- */
    /* Before a file's entities are added, and once they and the bounds are there. Each may be NULL.
     */
    void (*begin_list)(World *world);
    void (*end_list)(World *world);
    /* From a scene file's object that lists something. Errors begin with the field's path. NULL for
     * a kind that is never listed: its generator stands for it, however far it has run. */
    bool (*read)(const struct json_t *object, Setup *setup, Error *error);

    /* ---- Saving ---- */
    const OwnList *own_list; /* may be NULL */
    /* Whether a file need list only the entities after the generator's. NULL if it lists them all.
     */
    bool (*extends_generator)(const World *world, const Generator *generator);
    /* Whether the reading of this world's lists depends on the generator. NULL if it never does. */
    bool (*needs_generator)(const World *world);
} WorldType;
