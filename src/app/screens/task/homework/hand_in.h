/* A student's attempts at the tasks of a talk. It only ever grows, and holds no score. */
#pragma once

#include "app/screens/task/kinds/task.h"
#include "course/student_name.h"
#include "scene/scene.h"

enum { MAX_ATTEMPTS = 1000 }; /* that a student may begin in one talk */

typedef struct {
    uint64_t task; /* its id */
    /* Its world comes from the task, the student's name and this random number. */
    uint64_t number;
    /* An attempt from a hand-in of format 1 has no number. Its task and its world are known as that
     * format knows them, and the world depends on this spelling of the name. Otherwise empty. */
    Student format_1_name;
    int64_t time; /* of its last move, in milliseconds since 1970 */
    TaskMoves moves;
    bool is_draft; /* it has not been submitted... */
    Picks picks;   /* ...and these are picked in its open step */

    bool is_marked; /* these two are kept only in memory */
    double share;
} Attempt;

static inline bool is_of_format_1(const Attempt *attempt) {
    return attempt->format_1_name.text[0] != '\0';
}

/* What a talk is known by. */
typedef struct {
    Label title;
    uint64_t tasks[MAX_SLIDES]; /* their ids; none for a hand-in of format 1 */
    uint32_t count;
} TalkIdentity;

/* A zeroed HandIn is empty. */
typedef struct {
    TalkIdentity talk;
    Student student;
    LIST(Attempt) attempts;
} HandIn;

bool has_same_world(const Attempt *first, const Attempt *second);

/* A submitted attempt stays for good. A draft gives way to a later state of itself. The order in
 * which attempts are added does not matter. These return whether the hand-in has changed. */
bool hand_in_add(HandIn *hand_in, const Attempt *attempt);
bool hand_in_merge(HandIn *hand_in, const HandIn *other);

/* A time that is later than all of its attempts', even if the clock has been put back. */
int64_t time_after(const HandIn *hand_in);

/* Equal for the same attempt, and for the same set of submitted attempts, which is 0 if empty. */
uint64_t digest_of_attempt(const Attempt *attempt);
uint64_t digest_of_submitted(const HandIn *hand_in);

void hand_in_free(HandIn *hand_in);
