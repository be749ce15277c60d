/* Actions on a student's name, attempts and hand-in. */
#include "app/actions/context.h"
#include "app/actions/upkeep.h"
#include "app/screens/task/homework/hand_in_file.h"
#include "app/ui/markup/markup.h"

#include <string.h>

enum { LONGEST_TITLE = 60 }; /* bytes, in a file's name */

/* The field is empty, so that nobody goes on under the last student's name by mistake. */
static void open_name_form(WindowState *window) {
    modal_close(&window->open, MODAL_FOCUS);
    modal_open(&window->open, MODAL_TYPING, TYPING_STUDENT);
    window->typing = (Typing){0};
    edit_begin(&window->typing.edit, "", STUDENT_ROOM, false);
}

void ask_for_name(Context *context) {
    open_name_form(context->window);
}

/* A lecture that has a few tasks asks only when one of them comes. */
void name_form_update(WindowState *window, const Editor *editor) {
    enum { MOST_SLIDES_FOR_A_TASK = 4 };
    Homework *homework = &window->homework;
    const bool is_mostly_tasks =
        MOST_SLIDES_FOR_A_TASK * homework->tasks.count >= greater(editor->document.slide_count, 1);
    homework->needs_name = is_homework_of(homework, &editor->document) && !has_student(homework) &&
                           (is_mostly_tasks || task_on_slide(&homework->tasks, editor->live.slide));
    const bool are_keys_taken =
        typed_subject(window) || has_top_layer(window) || modal_of(&window->open, MODAL_FOCUS);
    if (homework->needs_name && !are_keys_taken)
        open_name_form(window);
}

void give_name(Context *context) {
    WindowState *window = context->window;
    Student student;
    Error error;
    if (!student_named(window->typing.edit.text, &student, &error)) {
        tell(context->message, "Type your name first.");
        return;
    }
    modal_close(&window->open, MODAL_TYPING);
    if (window->homework.is_review || !is_same_name(&student, &window->homework.hand_in.student))
        homework_begin(&window->homework, &context->editor->document, &student);
    window->homework.hand_in.student = student; /* it may be spelt in another way */
}

/* The talk's title keeps one student's homeworks apart. */
static Label name_of_hand_in(const Context *context) {
    const HandIn *hand_in = &context->window->homework.hand_in;
    const char *file = path_name(editor_file(context->editor)->path);
    Label title = plain_title(hand_in->talk.title.text);
    if (!title.text[0])
        title = label("%.*s", (int)strcspn(file, "."), file);
    char short_title[LONGEST_TITLE + 1];
    copy_characters(short_title, sizeof short_title, title.text);
    Label stem = label("%s%s%s", hand_in->student.text, short_title[0] ? " - " : "", short_title);
    for (char *at = strpbrk(stem.text, "/\\:*?\"<>|."); at; at = strpbrk(at, "/\\:*?\"<>|."))
        *at = '-';
    return unused_name(stem.text, HAND_IN_EXTENSION);
}

void write_hand_in(Context *context) {
    Homework *homework = &context->window->homework;
    if (homework->marks.attempts == 0) {
        tell(context->message, "Submit a task first. There is nothing to hand in yet.");
        return;
    }
    const Label path = name_of_hand_in(context);
    char *text = hand_in_text(&homework->hand_in);
    Error error;
    if (file_write(path.text, KEEP_EXISTING, text_write, text, &error)) {
        homework_note_file(homework, &homework->hand_in);
        tell(context->message, "%s holds %u of %u tasks. Give this file to your teacher.",
             path.text, homework->marks.submitted, homework->tasks.count);
    } else {
        tell_error(context->message, "%s", error.text);
    }
    free(text);
}

static bool read_own_hand_in(const Document *document, const char *path, HandIn *hand_in,
                             Error *error) {
    SetTasks tasks;
    list_tasks(document, &tasks);
    if (tasks.count == 0)
        return FAIL(error, "it is a hand-in, so open the talk with its tasks first");
    return hand_in_read(path, hand_in, error) && check_is_for_talk(&tasks, hand_in, error) &&
           mark_hand_in(&tasks, hand_in, &(Marks){0}, error);
}

/* The text is its path. A student's page adds it to that student's work. Anyone else has the talk,
 * and sees this file alone. */
void open_hand_in(Context *context) {
    Editor *editor = context->editor;
    Homework *homework = &context->window->homework;
    const char *path = context->command.text;
    const bool is_for_students = editor->is_for_students;
    HandIn hand_in = {0};
    Error error;
    if (is_for_students && !is_homework_of(homework, &editor->document))
        (void)editor_return_to_talk(editor);
    if (!read_own_hand_in(&editor->document, path, &hand_in, &error)) {
        tell_error(context->message, "%.100s: %.900s", path_name(path), error.text);
        hand_in_free(&hand_in);
        return;
    }
    if (!is_for_students || !is_same_name(&hand_in.student, &homework->hand_in.student))
        homework_begin(homework, &editor->document, &hand_in.student);
    homework->is_review = !is_for_students;
    homework_add_file(homework, &hand_in);
    hand_in_free(&hand_in);
    editor_show(editor, homework->tasks.at[0].slide);
    editor_set_presenting(editor, true);
    tell(context->message, "This is the work of %s.", homework->hand_in.student.text);
}
