/* Why an option was wrongly picked, or wrongly left out: a sentence, the line of pseudocode that
 * decides the matter, and what the map must show for the sentence to be understood. */
#pragma once

#include "base/text.h"
#include "lessons/lesson.h"

#include <assert.h>

enum { MAX_ANNOTATIONS = 4 };

typedef enum {
    ANNOTATION_FRAME,         /* with the corners `from` and `to` */
    ANNOTATION_DASHED_BOX,    /* likewise */
    ANNOTATION_DASHED_CIRCLE, /* round `from`, and through `to` */
    ANNOTATION_LINE,          /* with its text beside its middle */
    ANNOTATION_TEXT,          /* beside `from`, which equals `to` */
    ANNOTATION_CURVE          /* through the structure's cells, from the first up to `cell` */
} AnnotationKind;

typedef struct {
    AnnotationKind kind;
    aoe_point from, to; /* in the world */
    uint32_t cell;      /* the place in the structure of the cell that it shows, or NO_CELL */
    Label text;         /* may be empty */
} Annotation;

/* Each number in the sentence is in the text of an annotation. */
typedef struct {
    Label sentence;
    EventKind event; /* whose line of pseudocode decides it */
    Annotation annotations[MAX_ANNOTATIONS];
    uint32_t annotation_count;
} Reason;

static inline void annotate(Reason *reason, Annotation annotation) {
    assert(reason->annotation_count < MAX_ANNOTATIONS);
    reason->annotations[reason->annotation_count++] = annotation;
}

static inline Annotation box_annotation(AnnotationKind kind, aoe_bounds bounds) {
    return (Annotation){.kind = kind,
                        .from = {bounds.min_x, bounds.min_y},
                        .to = {bounds.max_x, bounds.max_y},
                        .cell = NO_CELL};
}

static inline Annotation line_annotation(aoe_point from, aoe_point to, Label text) {
    return (Annotation){ANNOTATION_LINE, from, to, NO_CELL, text};
}

/* From the top of the bounds to their bottom. */
static inline Annotation line_at_x(aoe_bounds bounds, float x, Label text) {
    return line_annotation((aoe_point){x, bounds.min_y}, (aoe_point){x, bounds.max_y}, text);
}

/* From the left of the bounds to their right. */
static inline Annotation line_at_y(aoe_bounds bounds, float y, Label text) {
    return line_annotation((aoe_point){bounds.min_x, y}, (aoe_point){bounds.max_x, y}, text);
}

static inline Annotation text_annotation(aoe_point at, Label text) {
    return (Annotation){ANNOTATION_TEXT, at, at, NO_CELL, text};
}
