/* Actions on a student's name, attempts and hand-in. */
#include "app/screens/task/homework/hand_in_file.h"
#include "app/screens/task/task_state.h"
#include "app/ui/markup/markup.h"

#include <string.h>

enum { LONGEST_TITLE = 60 }; /* bytes, in a file's name */

bool when_homework(const ActionScope *scope) {
    return homework_state(scope->slide)->is_on_screen;
}

/* The field is empty, so that nobody goes on under the last student's name by mistake. */
void ask_for_name(Context *context) {
    WindowState *window = context->window;
    modal_close(&window->open, MODAL_FOCUS);
    modal_open(&window->open, MODAL_TYPING, TYPING_FORM);
    window->typing = (Typing){.on_enter = do_action(ACTION_GIVE_NAME, 0)};
    edit_begin(&window->typing.edit, "", STUDENT_ROOM, false);
}

void give_name(Context *context) {
    WindowState *window = context->window;
    Homework *homework = homework_of(context->slide);
    Student student;
    Error error;
    if (!student_named(window->typing.edit.text, &student, &error)) {
        tell(context->message, "Type your name first.");
        return;
    }
    modal_close(&window->open, MODAL_TYPING);
    if (homework->is_review || !is_same_name(&student, &homework->hand_in.student))
        homework_begin(homework, &context->editor->document, &student);
    homework->hand_in.student = student; /* it may be spelt in another way */
}

/* The talk's title keeps one student's homeworks apart. */
static Label name_of_hand_in(const Context *context) {
    const HandIn *hand_in = &homework_of(context->slide)->hand_in;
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
    Homework *homework = homework_of(context->slide);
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
    Homework *homework = homework_of(context->slide);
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
