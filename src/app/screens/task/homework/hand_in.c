#include "app/screens/task/homework/hand_in.h"

#include "base/file.h"

#include <string.h>
#include <time.h>

bool has_same_world(const Attempt *first, const Attempt *second) {
    return first->task == second->task && first->number == second->number &&
           strcmp(first->format_1_name.text, second->format_1_name.text) == 0;
}

uint64_t digest_of_attempt(const Attempt *attempt) {
    TaskMoves moves = attempt->moves;
    Student name = attempt->format_1_name;
    uint64_t digest = scramble(scramble(attempt->task) + attempt->number);
    digest = scramble(digest + (uint64_t)attempt->time);
    digest = scramble(digest + digest_of(&(Bytes){name.text, strlen(name.text)}));
    for (uint32_t step = 0; step < moves.answered; step++)
        digest = scramble(digest + moves.answers[step] + 1);
    const Bytes places = {(char *)moves.places, moves.place_count * sizeof *moves.places};
    return scramble(digest + digest_of(&places));
}

uint64_t digest_of_submitted(const HandIn *hand_in) {
    uint64_t digest = 0;
    for (uint32_t i = 0; i < hand_in->attempts.count; i++)
        if (!hand_in->attempts.at[i].is_draft)
            digest += digest_of_attempt(&hand_in->attempts.at[i]);
    return digest;
}

/* Of two attempts in one world: whether the first leaves no need for the second. Two tabs may both
 * submit before either hears of the other, and then both attempts stay. */
static bool makes_needless(const Attempt *first, const Attempt *second) {
    if (!second->is_draft)
        return !first->is_draft && first->moves.answers[0] == second->moves.answers[0] &&
               digest_of_attempt(first) == digest_of_attempt(second);
    if (!first->is_draft)
        return true;
    if (first->moves.answered != second->moves.answered)
        return first->moves.answered > second->moves.answered;
    if (first->time != second->time)
        return first->time > second->time;
    return digest_of_attempt(first) >= digest_of_attempt(second);
}

bool hand_in_add(HandIn *hand_in, const Attempt *attempt) {
    for (uint32_t i = hand_in->attempts.count; i-- > 0;) {
        const Attempt *known = &hand_in->attempts.at[i];
        if (!has_same_world(known, attempt))
            continue;
        if (makes_needless(known, attempt))
            return false;
        if (makes_needless(attempt, known))
            LIST_REMOVE(hand_in->attempts, i);
    }
    LIST_PUSH(hand_in->attempts, *attempt);
    return true;
}

bool hand_in_merge(HandIn *hand_in, const HandIn *other) {
    bool has_changed = false;
    for (uint32_t i = 0; i < other->attempts.count; i++)
        has_changed |= hand_in_add(hand_in, &other->attempts.at[i]);
    return has_changed;
}

int64_t time_after(const HandIn *hand_in) {
    int64_t later = (int64_t)time(NULL) * 1000;
    for (uint32_t i = 0; i < hand_in->attempts.count; i++)
        if (hand_in->attempts.at[i].time >= later)
            later = hand_in->attempts.at[i].time + 1;
    return later;
}

void hand_in_free(HandIn *hand_in) {
    free(hand_in->attempts.at);
    *hand_in = (HandIn){0};
}
