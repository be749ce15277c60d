/* The tasks that a talk sets, and how a talk and its tasks are known again. */
#pragma once

#include "app/document/editor.h"
#include "app/screens/task/homework/hand_in.h"

typedef struct {
    uint32_t slide; /* 0 for a scene that has no slides */
    TaskSpec spec;
} SetTask;

/* They borrow from the document. Hidden slides are left out. */
typedef struct {
    SetTask at[MAX_SLIDES];
    uint32_t count;
    TalkIdentity talk;
} SetTasks;

void list_tasks(const Document *document, SetTasks *tasks);

/* NULL if that page sets none. */
const SetTask *task_on_slide(const SetTasks *tasks, uint32_t slide);

/* The world that a name gets on paper, and the empty name in a lecture. The page must have a task.
 * It may be hidden. */
TaskSpec task_on_paper(const Document *document, uint32_t number, const Student *student);

bool is_attempt_at(const Attempt *attempt, const SetTask *task);
TaskSpec spec_of_attempt(const SetTask *task, const Student *student, const Attempt *attempt);

/* Whether the title of page 0 is the talk's own, and no copy of a slide's. */
bool has_own_title(const Document *document);

typedef enum {
    TALK_IS_OTHER,
    TALK_MAY_BE_SAME, /* a hand-in is marked for it, but no stored work is taken over */
    TALK_IS_SAME      /* perhaps with other words, points or order, or a few other tasks */
} TalkMatch;

TalkMatch match_talk(const SetTasks *tasks, const HandIn *hand_in);

/* The position of another task that asks the same as this one, or the number of tasks. */
uint32_t twin_of(const SetTasks *tasks, uint32_t position);

/* It fails if two tasks ask the same, since a hand-in could not tell them apart. */
bool check_tasks_differ(const Document *document, Error *error);

/* After an edit, gives another seed to each slide whose task has become the same as another's.
 * `version` is what latest_version gave before the edit, and `before` the document as it was. */
void separate_new_twins(Editor *editor, const Document *before, uint32_t version);
