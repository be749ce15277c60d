/* The parts of `aoe check`: the worlds on which it tries a detector, where the detector's answer
 * differs from brute force's, the smallest world that shows it, and the verdict. */
#pragma once

#include "cli/commands.h"
#include "scene/scene.h"

/* After these worlds come a number of small casts on one large world, which measure the work. */
enum { CHECK_WORLDS = 2400, WORK_CASTS = 50, WORK_ENTITIES = 2000 };

typedef struct {
    uint32_t detector, seed;
    Mode mode;
    double limit_seconds; /* for all worlds together; may be INFINITY */
} CheckPlan;

/* Makes a world, with its cast and its options. The plainest come first, so that a fault is met in
 * the simplest world that shows it. Returns what is special about the world. */
const char *make_check_world(Setup *setup, uint32_t number, const CheckPlan *plan);

typedef enum {
    FAULT_NONE,
    FAULT_MISSES,
    FAULT_INVENTS,
    FAULT_REPEATS,
    FAULT_REORDERS,
    FAULT_GIVES_UP,
    FAULT_CRASHES,
    FAULT_NEVER_ENDS,
    FAULT_BAD_REPLY,
    FAULT_READS_INPUT,
    FAULT_DOES_NOT_COMPILE,
    FAULT_CANNOT_START,
    FAULT_TOO_SLOW,
    FAULTS
} Fault;

typedef struct {
    const char *verdict;
    bool has_world;   /* a world is to blame, which can be shrunk and saved */
    bool ends_trying; /* each further world might take long */
} FaultInfo;

const FaultInfo *fault_info(Fault fault);

typedef struct {
    Fault fault;
    aoe_id entity; /* NO_ID unless the fault is about one */
    uint64_t comparisons;
    Error words; /* "misses B, which brute force hits" and so on */
} Mismatch;

/* Tries the setup's own detector and cast. The detector may crash or hang without harm. */
Mismatch find_mismatch(const Setup *setup);

/* A process for each world would take far longer than the worlds do. So a detector that is linked
 * in first tries a batch of them in one process. */
enum { BATCH_WORLDS = 50 };

typedef struct {
    bool is_finished; /* if not, find_mismatch has to try each world alone */
    Fault faults[BATCH_WORLDS];
    uint64_t comparisons[BATCH_WORLDS];
} Batch;

/* Tries the worlds from the number `first` on. */
Batch try_batch(const CheckPlan *plan, uint32_t first);

/* Takes entities away for as long as the same fault stays, or for a few seconds if that ends first.
 * Gives the mismatch that is left. */
Mismatch shrink_world(Setup *setup, Mismatch mismatch);

enum { FEW_ENTITIES = 100 };

/* How a cast's time grows from a world of FEW_ENTITIES to one with many more, all far from it. */
typedef struct {
    uint32_t entities; /* in the larger world; 0 if nothing was measured */
    double factor;
    bool is_scan;          /* only a walk over every entity, or every cell, explains it */
    uint32_t failed_among; /* the count at which the program failed; 0 if it did not */
} Growth;

/* For a student's program. Its failure in these worlds is no fault, and only ends the measuring. */
Growth measure_growth(const CheckPlan *plan);

typedef struct {
    uint32_t worlds, failed; /* that were tried, and on which it failed */
    double work;             /* its comparisons as a share of brute force's; negative if unknown */
    Growth growth;           /* of a program that is right, and saves comparisons */
    Mismatch mismatch;       /* the first; with no fault, its words may tell of the timing */
    const char *world_kind;  /* in which that was found */
    Scene scene;             /* that shows it, if the fault has a world; the caller frees it */
} Verdict;

void judge(const CheckPlan *plan, Verdict *verdict);

/* "right", "wrong", "crashes" and so on. */
const char *verdict_name(const Verdict *verdict);

/* The share of the points that it earns, from 0 to 1. */
double verdict_credit(const Verdict *verdict);

bool saves_little_work(const Verdict *verdict);

/* Whether the timing found a scan or ended early. The mismatch's words then say which. */
bool has_timing_note(const Verdict *verdict);

/* Checks each hand-in in a folder, and writes a CSV file. */
Exit check_class(const Arguments *arguments, uint32_t seed, Error *error);
