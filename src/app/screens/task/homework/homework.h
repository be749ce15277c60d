/* A talk that is being done as homework: who does it, their attempts, and their marks. */
#pragma once

#include "app/screens/task/homework/marks.h"

/* While it is on, the tasks of one document are homework. A zeroed one is off. */
typedef struct {
    bool is_on;
    uint32_t file; /* of that document */
    /* Someone who has the talk has opened a hand-in. They see every mark, and nothing is stored. */
    bool is_review;
    uint32_t watched_file; /* the document in which an attempt's world was last watched, or 0 */
    HandIn hand_in;        /* its student's name is empty until one is given */
    Document talk;         /* from which the tasks borrow */
    SetTasks tasks;
    Marks marks;

    uint64_t random;    /* from which the next attempt gets its number */
    uint32_t edition;   /* changes when the attempts on screen have to be chosen anew */
    uint64_t last_file; /* the digest of the attempts in the last file that was saved or opened */
    bool is_handed_in;  /* a file holds every attempt that has been submitted */

    /* For homework_store.c. */
    bool has_news;
    LIST(Attempt) unstored;
    bool is_introduced;   /* the store has been searched for the student's work of format 1 */
    uint64_t last_stored; /* a digest of what the store held when it was last read */
} Homework;

static inline bool is_homework_of(const Homework *homework, const Document *document) {
    return homework->is_on && homework->file == document->file;
}

/* The slide to which the student goes back from watching an attempt's world, or 0. */
static inline uint32_t watched_slide(const Homework *homework, const Editor *editor) {
    const uint32_t file = editor->document.file;
    return file != 0 && file == homework->watched_file ? editor->bookmark.slide : 0;
}

static inline bool has_student(const Homework *homework) {
    return homework->hand_in.student.text[0] != '\0';
}

/* Whether its marks and explanations are kept from the student. */
static inline bool hides_feedback(const Homework *homework, const SetTask *task) {
    return task->spec.listed && !homework->is_review;
}

/* Starts with no attempts. The student's name may be empty. */
void homework_begin(Homework *homework, const Document *document, const Student *student);
void homework_free(Homework *homework);

/* Takes up the edits of its talk. */
void homework_follow(Homework *homework, const Document *document);

/* Adds attempts that are stored already. */
void homework_merge(Homework *homework, HandIn *stored);

/* These add attempts that are to be stored. The file has been marked. */
void homework_add(Homework *homework, const Attempt *attempt);
void homework_add_file(Homework *homework, const HandIn *file);

/* Notes that a file holds the hand-in's submitted attempts. */
void homework_note_file(Homework *homework, const HandIn *file);

/* One with a new world and no moves. It is not added. */
Attempt new_attempt(const Homework *homework, const SetTask *task);

/* The task's most recent, or in a review the one that counts. NULL if there is none. */
const Attempt *attempt_to_show(const Homework *homework, const SetTask *task);

/* The furthest state of that attempt, or NULL if it has not been added. */
const Attempt *state_of_attempt(const Homework *homework, const Attempt *attempt);

/* "2 of 8 submitted, 1 of 12 points." */
Label homework_tally(const Homework *homework);

/* Whether a hand-in holds everything, in a sentence. Empty while there is nothing to hand in. */
const char *hand_in_status(const Homework *homework);
