/* The words that go with a search: pseudocode, and a sentence for each step and each entity. */
#pragma once

#include "app/teach/replay.h"

typedef struct {
    Code lines;
    uint32_t count;
} Pseudocode;

/* The detector's own, or else a general one. */
Pseudocode pseudocode_of(const DetectorInfo *info, Operation operation, bool is_by_insertion);

/* For the nearest, and for a ray. */
Pseudocode seek_pseudocode_of(const DetectorInfo *info);

/* Adds the line for the sight tests. */
void add_sight_code(Pseudocode *code);
/* The first line that causes such an event, or MAX_CODE_LINES. */
uint32_t line_causing(const Pseudocode *code, EventKind kind);
/* The line that the current step belongs to, or MAX_CODE_LINES. */
uint32_t line_of_step(const Pseudocode *code, const Replay *replay);

/* What the replay's last step did. */
Label narrate_step(const Replay *replay, const World *world);

/* With leading zeros. */
Label in_binary(uint64_t number, uint32_t digits);

/* The detector's own sentences, of which any may be NULL. */
const Sentences *sentences_of(const DetectorInfo *info);

/* Fills in the blanks that `Sentences` lists. */
Label fill_blanks(const char *sentence, const DetectorInfo *info, const Cell *cell,
                  const char *name);

/* Fills in one further blank, which comes once at most. */
Label fill_blank(Label sentence, const char *blank, const char *value);

/* As the subject of a sentence: "E", or "Entity 1234". */
Label spoken_name(const World *world, aoe_id id);
/* The same with another word, such as "Monster", before a number. */
Label name_with_noun(const World *world, aoe_id id, const char *noun);

/* "Why this one?": what the search did about one entity. */
typedef struct {
    Mark mark; /* hit, tested or unseen */
    Label heading, sentence;
    Cell cell; /* that the sentence speaks of, if it does */
} Explanation;

/* For the entity that the record points at, which must be one. `is_final` is false in the middle
 * of a replay. */
Explanation explain(const QueryRecord *record, const Setup *setup, bool is_final);
