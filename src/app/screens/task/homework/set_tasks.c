#include "app/screens/task/homework/set_tasks.h"

#include <string.h>

/* ---- Tasks and their worlds ---- */

bool has_own_title(const Document *document) {
    const char *title = document_page(document, 0)->settings.words.title;
    for (uint32_t number = 1; number <= document->slide_count; number++)
        if (strcmp(document_page(document, number)->settings.words.title, title) == 0)
            return false;
    return title[0] != '\0';
}

/* That of its title slide, or else its own. It may be empty. */
static const char *title_of_talk(const Document *document) {
    const Settings *first =
        &document_page(document, shown_slide_beside(document, 0, true))->settings;
    if (first->words.title[0] && !has_task(first))
        return first->words.title;
    return has_own_title(document) ? document_page(document, 0)->settings.words.title : "";
}

static bool lists_format_1_id(const SetTasks *tasks, uint64_t id) {
    for (uint32_t i = 0; i < tasks->count; i++)
        if (tasks->at[i].spec.format_1_id == id)
            return true;
    return false;
}

void list_tasks(const Document *document, SetTasks *tasks) {
    tasks->count = 0;
    for (uint32_t number = document->slide_count > 0; number <= document->slide_count; number++) {
        const Setup *setup = document_page(document, number);
        if (!has_task(&setup->settings) || (number > 0 && setup->settings.is_hidden))
            continue;
        TaskSpec spec = task_spec_of(setup);
        /* Paper sheets and format 1 tell two tasks that are alike by their order. */
        while (lists_format_1_id(tasks, spec.format_1_id))
            spec.format_1_id = scramble(spec.format_1_id + 1);
        tasks->talk.tasks[tasks->count] = spec.id;
        tasks->at[tasks->count++] = (SetTask){number, spec};
    }
    tasks->talk.count = tasks->count;
    copy_characters(tasks->talk.title.text, sizeof tasks->talk.title.text, title_of_talk(document));
}

const SetTask *task_on_slide(const SetTasks *tasks, uint32_t slide) {
    for (uint32_t i = 0; i < tasks->count; i++)
        if (tasks->at[i].slide == slide)
            return &tasks->at[i];
    return NULL;
}

/* Names that differ only in the case of A to Z get the same world. */
static TaskSpec order_for_name(const SetTask *task, const Student *student) {
    uint64_t digest = 0;
    for (const char *at = student->text; *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        digest = scramble(digest + (uint8_t)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte));
    }
    TaskSpec spec = task->spec;
    spec.seed = spec.format_1_id ^ digest;
    return spec;
}

TaskSpec task_on_paper(const Document *document, uint32_t number, const Student *student) {
    SetTasks tasks;
    list_tasks(document, &tasks);
    const SetTask *task = task_on_slide(&tasks, number);
    return task ? order_for_name(task, student) : task_spec_of(document_page(document, number));
}

bool is_attempt_at(const Attempt *attempt, const SetTask *task) {
    return attempt->task == (is_of_format_1(attempt) ? task->spec.format_1_id : task->spec.id);
}

TaskSpec spec_of_attempt(const SetTask *task, const Student *student, const Attempt *attempt) {
    if (is_of_format_1(attempt))
        return order_for_name(task, &attempt->format_1_name);
    TaskSpec spec = task->spec;
    spec.seed = scramble(scramble(spec.id ^ digest_of_name(student)) + attempt->number);
    return spec;
}

/* ---- Talks ---- */

/* Format 1 does not record its talk, so the tasks that it answers decide. */
static TalkMatch match_by_attempts(const SetTasks *tasks, const HandIn *hand_in) {
    for (uint32_t i = 0; i < hand_in->attempts.count; i++)
        for (uint32_t task = 0; task < tasks->count; task++)
            if (is_attempt_at(&hand_in->attempts.at[i], &tasks->at[task]))
                return TALK_IS_SAME;
    return hand_in->attempts.count == 0 ? TALK_IS_SAME : TALK_IS_OTHER;
}

static uint32_t count_shared_tasks(const TalkIdentity *first, const TalkIdentity *second) {
    uint32_t shared = 0;
    for (uint32_t i = 0; i < first->count; i++) {
        bool is_shared = false;
        for (uint32_t j = 0; j < second->count; j++)
            is_shared |= first->tasks[i] == second->tasks[j];
        shared += is_shared;
    }
    return shared;
}

/* A teacher may add or hide tasks and change all words, or change a few tasks and keep the title.
 * Two weeks' talks may well share a task. */
TalkMatch match_talk(const SetTasks *tasks, const HandIn *hand_in) {
    const TalkIdentity *own = &tasks->talk;
    const TalkIdentity *other = &hand_in->talk;
    if (other->count == 0)
        return match_by_attempts(tasks, hand_in);
    const uint32_t shared = count_shared_tasks(own, other);
    const uint32_t fewer = (uint32_t)lesser(own->count, other->count);
    if (shared == 0)
        return TALK_IS_OTHER;
    if (shared >= fewer)
        return TALK_IS_SAME;
    if (strcmp(own->title.text, other->title.text) != 0)
        return TALK_IS_OTHER;
    return 2 * shared > fewer ? TALK_IS_SAME : TALK_MAY_BE_SAME;
}

/* ---- Tasks that are alike ---- */

uint32_t twin_of(const SetTasks *tasks, uint32_t position) {
    uint32_t other = 0;
    while (other < tasks->count &&
           (other == position || tasks->at[other].spec.id != tasks->at[position].spec.id))
        other++;
    return other;
}

bool check_tasks_differ(const Document *document, Error *error) {
    SetTasks tasks;
    list_tasks(document, &tasks);
    for (uint32_t i = 0; i < tasks.count; i++)
        if (twin_of(&tasks, i) < tasks.count)
            return FAIL(error,
                        "slides %u and %u set the same task, so a hand-in could not tell them "
                        "apart; give one of them another seed",
                        tasks.at[i].slide, tasks.at[twin_of(&tasks, i)].slide);
    return true;
}

static bool sets_task(const Page *page, uint64_t id) {
    return has_task(&page->setup.settings) && task_spec_of(&page->setup).id == id;
}

/* Hidden slides count, since they may be shown again. */
static bool is_set_elsewhere(const Document *document, uint32_t number, uint64_t id) {
    for (uint32_t other = 1; other <= document->slide_count; other++)
        if (other != number && sets_task(document->pages[other], id))
            return true;
    return false;
}

/* Twins that were written in a file may have gone out as format 1, so new words leave them alike.
 */
static bool had_same_task(const Document *before, const Page *page) {
    for (uint32_t number = 1; number <= before->slide_count; number++)
        if (before->pages[number]->lineage == page->lineage)
            return sets_task(before->pages[number], task_spec_of(&page->setup).id);
    return false;
}

void separate_new_twins(Editor *editor, const Document *before, uint32_t version) {
    Document *document = &editor->document;
    if (document->file != before->file)
        return;
    for (uint32_t number = document->slide_count; number > 0; number--) {
        const Page *page = document->pages[number];
        if (page->serial <= version || !has_task(&page->setup.settings) ||
            had_same_task(before, page))
            continue;
        Setup setup = page->setup;
        while (is_set_elsewhere(document, number, task_spec_of(&setup).id))
            setup.settings.generator.seed++;
        if (setup.settings.generator.seed == page->setup.settings.generator.seed)
            continue;
        document_set_page(document, number, &setup, &page->mode_worlds);
        if (number == editor->live.slide)
            editor_show(editor, number);
    }
}
