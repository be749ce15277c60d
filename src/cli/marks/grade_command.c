/* aoe grade: replays a class's hand-ins into marks, and says which tasks were hard. */
#include "app/screens/task/homework/hand_in_file.h"
#include "app/screens/task/homework/marks.h"
#include "cli/load.h"
#include "cli/marks/marking.h"
#include "cli/report.h"

/* What one file holds, once it has been marked. */
typedef struct {
    json_t *row;
    bool is_marked;
    Student student; /* as the hand-in names them */
    double points;
} GradedFile;

typedef struct {
    Marking marking;
    SetTasks tasks;
    GradedFile *files; /* one for each of the submissions */
    uint32_t submitted[MAX_SLIDES];
    double shares[MAX_SLIDES]; /* summed */
} Grading;

static GradedFile *graded(const Grading *grading, const SubmittedFile *file) {
    return &grading->files[file - grading->marking.submissions.files.at];
}

/* The caller frees the hand-in, even after a failure. */
static bool mark_file(const Grading *grading, const SubmittedFile *file, HandIn *hand_in,
                      Marks *marks, Error *error) {
    Bytes bytes;
    *hand_in = (HandIn){0};
    const bool is_marked = submission_read(&grading->marking.submissions, file, &bytes, error) &&
                           hand_in_decode(&bytes, hand_in, error) &&
                           check_is_for_talk(&grading->tasks, hand_in, error) &&
                           mark_hand_in(&grading->tasks, hand_in, marks, error);
    free(bytes.data);
    return is_marked;
}

/* ---- A row for each file ---- */

static Label column_of_task(uint32_t position) {
    return label("task_%u", position + 1);
}

static json_t *empty_row(const Grading *grading, const SubmittedFile *file,
                         const Student *student) {
    json_t *row = json_object();
    set_text(row, "student", student->text[0] ? student->text : file->sender.name.text);
    set_text(row, "file", file->path);
    set_text(row, "points", "");
    set_text(row, "out_of", "");
    for (uint32_t i = 0; i < grading->tasks.count; i++)
        set_text(row, column_of_task(i).text, "");
    set_text(row, "note", "");
    set_text(row, "id", file->sender.id.text);
    set_text(row, "attempts", "");
    return row;
}

/* It goes into the file's row, and among what needs a look. */
static void flag(Grading *grading, const SubmittedFile *file, const char *remark) {
    add_note(graded(grading, file)->row, "%s", remark);
    marking_remark(&grading->marking, "%.300s: %s.", file->path, remark);
}

static bool has_radii(const World *world) {
    for (aoe_id id = 0; id < world->count; id++)
        if (world->entities[id].radius > 0)
            return true;
    return false;
}

/* Format 1 is marked as it always was, although it records too little to show these changes. */
static void flag_doubts_of_format_1(Grading *grading, const SubmittedFile *file,
                                    const Marks *marks) {
    const SetTasks *tasks = &grading->tasks;
    for (uint32_t i = 0; i < tasks->count; i++) {
        const uint32_t twin = twin_of(tasks, i);
        const Setup *listed = tasks->at[i].spec.listed;
        if (!marks->of[i].has_format_1_attempt)
            continue;
        if (twin > i && twin < tasks->count)
            flag(grading, file,
                 label("tasks %u and %u are alike, so their marks hold only if they are in the "
                       "order in which they went out",
                       i + 1, twin + 1)
                     .text);
        if (listed && has_radii(&listed->world) && marks->of[i].share < 1)
            flag(grading, file,
                 label("the mark of task %u holds only if its radii are those that went out, which "
                       "this older hand-in does not record",
                       i + 1)
                     .text);
    }
}

static bool is_senders_name(const Sender *sender, const Student *student) {
    const NameKey in_path = name_key(&sender->name);
    const NameKey typed = name_key(student);
    return !sender->name.text[0] || sender->system->stands_for(&in_path, &typed);
}

static void fill_row(Grading *grading, const SubmittedFile *file, const HandIn *hand_in,
                     const Marks *marks) {
    json_t *row = graded(grading, file)->row;
    set_number(row, "points", marks->total);
    set_number(row, "out_of", marks->out_of);
    set_number(row, "attempts", marks->attempts);
    for (uint32_t i = 0; i < grading->tasks.count; i++) {
        set_number(row, column_of_task(i).text, marks->of[i].points);
        if (marks->of[i].attempts == 0)
            add_note(row, "task %u was not submitted", i + 1);
    }
    const Label foreign = counted(marks->foreign, "of its tasks is", "of its tasks are");
    if (marks->foreign > 0)
        flag(grading, file, label("%s not in this talk", foreign.text).text);
    else if (match_talk(&grading->tasks, hand_in) == TALK_MAY_BE_SAME)
        flag(grading, file, "it was made for a talk with other tasks");
    flag_doubts_of_format_1(grading, file, marks);
    Error remark;
    error_set(&remark, "the name in it is %s, but %s has it from %s", hand_in->student.text,
              file->sender.system->title, file->sender.name.text);
    if (!is_senders_name(&file->sender, &hand_in->student))
        flag(grading, file, remark.text);
}

static bool is_students_first(const Grading *grading, const SubmittedFile *file) {
    for (const SubmittedFile *earlier = grading->marking.submissions.files.at; earlier < file;
         earlier++)
        if (graded(grading, earlier)->is_marked && strcmp(earlier->group, file->group) == 0)
            return false;
    return true;
}

static void grade_file(Grading *grading, SubmittedFile *file) {
    GradedFile *result = graded(grading, file);
    HandIn hand_in;
    Marks marks = {0};
    Error error;
    result->is_marked = mark_file(grading, file, &hand_in, &marks, &error);
    result->student = hand_in.student;
    result->row = empty_row(grading, file, &hand_in.student);
    if (result->is_marked) {
        result->points = marks.total;
        fill_row(grading, file, &hand_in, &marks);
    } else {
        set_text(result->row, "note", error.text);
    }
    const NameKey key = name_key(&hand_in.student);
    if (!file->group && result->is_marked)
        submission_assign(file, hand_in.student.text, key.words, strlen(key.words));
    const bool is_counted = result->is_marked && is_students_first(grading, file);
    for (uint32_t i = 0; i < grading->tasks.count && is_counted; i++) {
        grading->submitted[i] += marks.of[i].attempts > 0;
        grading->shares[i] += marks.of[i].share;
    }
    hand_in_free(&hand_in);
}

/* ---- A mark for each student ---- */

/* In format 1 a name always has the same worlds, so two students may make the same attempt. */
static bool are_from_one_student(const HandIn *first, const HandIn *second) {
    uint32_t shared = 0;
    for (uint32_t i = 0; i < first->attempts.count; i++) {
        const Attempt *attempt = &first->attempts.at[i];
        for (uint32_t j = 0; j < second->attempts.count; j++) {
            if (!has_same_world(attempt, &second->attempts.at[j]))
                continue;
            if (!is_of_format_1(attempt))
                return true;
            shared += attempt->is_draft || second->attempts.at[j].is_draft ||
                      digest_of_attempt(attempt) == digest_of_attempt(&second->attempts.at[j]);
        }
    }
    return shared >= lesser(first->attempts.count, second->attempts.count);
}

/* Files are one student's if they have one name, and either a course system or an attempt that they
 * share says so. Their attempts then add up. */
static bool mark_together(const Grading *grading, const FileGroup *files, double *points) {
    HandIn all = {0};
    Marks marks = {0};
    bool is_one_student = true;
    for (uint32_t i = 0; i < files->count && is_one_student; i++) {
        HandIn one;
        (void)mark_file(grading, files->at[i], &one, &marks, &(Error){0});
        if (i == 0)
            all.student = one.student;
        is_one_student =
            is_same_name(&all.student, &one.student) &&
            (i == 0 || files->at[i]->sender.id.text[0] || are_from_one_student(&all, &one));
        (void)hand_in_merge(&all, &one);
        hand_in_free(&one);
    }
    (void)mark_hand_in(&grading->tasks, &all, &marks, &(Error){0});
    *points = marks.total;
    hand_in_free(&all);
    return is_one_student;
}

static void give_points(Grading *grading, const FileGroup *hand_ins) {
    const SubmittedFile *first = hand_ins->at[0];
    double points = graded(grading, first)->points;
    const bool is_one_student = hand_ins->count == 1 || mark_together(grading, hand_ins, &points);
    for (uint32_t i = 1; i < hand_ins->count; i++) {
        Error remark;
        if (is_one_student)
            error_set(&remark, "repeated: this student also has %.300s; together they earn %g",
                      first->path, points);
        else
            error_set(
                &remark,
                "repeated: it may not be from the same student as %.300s, so they are not merged",
                first->path);
        flag(grading, hand_ins->at[i], remark.text);
    }
    if (is_one_student)
        marking_give_points(&grading->marking, &first->sender, points);
    for (uint32_t i = 0; i < hand_ins->count && !is_one_student; i++)
        marking_give_points(&grading->marking, &first->sender,
                            graded(grading, hand_ins->at[i])->points);
}

/* Beside a hand-in in the sender's own name, one in another name does not count. */
static FileGroup hand_ins_that_count(const Grading *grading, const FileGroup *files) {
    FileGroup own = {0};
    FileGroup all = {0};
    for (uint32_t i = 0; i < files->count; i++) {
        const GradedFile *result = graded(grading, files->at[i]);
        if (result->is_marked)
            group_add(&all, files->at[i]);
        if (result->is_marked && is_senders_name(&files->at[i]->sender, &result->student))
            group_add(&own, files->at[i]);
    }
    free((void *)(own.count > 0 ? all.at : own.at));
    return own.count > 0 ? own : all;
}

/* Text that was typed into the course system gets a row only where there is nothing else. */
static void grade_student(void *context, const FileGroup *files) {
    Grading *grading = context;
    bool has_upload = false;
    for (uint32_t i = 0; i < files->count; i++)
        has_upload |= !files->at[i]->is_typed_text;
    for (uint32_t i = 0; i < files->count; i++) {
        GradedFile *result = graded(grading, files->at[i]);
        if (result->is_marked)
            continue;
        if (files->at[i]->is_typed_text && has_upload) {
            json_decref(result->row);
            result->row = NULL;
        } else {
            marking_remark(&grading->marking, "%.300s: %s.", files->at[i]->path,
                           json_string_value(json_object_get(result->row, "note")));
        }
    }
    const FileGroup hand_ins = hand_ins_that_count(grading, files);
    if (hand_ins.count > 0)
        give_points(grading, &hand_ins);
    else
        marking_give_none(&grading->marking, &files->at[0]->sender);
    free((void *)hand_ins.at);
}

/* ---- The class ---- */

static double mean_share(const Grading *grading, uint32_t task) {
    return grading->shares[task] / greater(grading->submitted[task], 1);
}

static void print_hardest_first(const Grading *grading) {
    Report report = {.style = REPORT_TABLE};
    bool is_printed[MAX_SLIDES] = {false};
    report_progress(NULL);
    (void)puts("The hardest task comes first.\n");
    for (uint32_t row = 0; row < grading->tasks.count; row++) {
        uint32_t hardest = MAX_SLIDES;
        for (uint32_t i = 0; i < grading->tasks.count; i++)
            if (!is_printed[i] &&
                (hardest == MAX_SLIDES || mean_share(grading, i) < mean_share(grading, hardest)))
                hardest = i;
        is_printed[hardest] = true;
        const SetTask *task = &grading->tasks.at[hardest];
        report_add(&report,
                   json_pack("{sI sI ss sI sI}", "task", (json_int_t)hardest + 1, "slide",
                             (json_int_t)task->slide, "what",
                             path_title((PathTask){task->spec.choice, task->spec.detector}).text,
                             "submitted", (json_int_t)grading->submitted[hardest], "percent_right",
                             (json_int_t)lround(100 * mean_share(grading, hardest))));
    }
    report_end(&report);
    (void)putchar('\n');
}

static bool grade_class(Grading *grading, Error *error) {
    Marking *marking = &grading->marking;
    const uint32_t count = marking->submissions.files.count;
    grading->files = allocate(count, sizeof *grading->files);
    for (uint32_t i = 0; i < count; i++) {
        report_progress(label("Marking file %u of %u...", i + 1, count).text);
        grade_file(grading, &marking->submissions.files.at[i]);
    }
    submissions_by_student(&marking->submissions, grade_student, grading);
    for (uint32_t i = 0; i < count; i++)
        if (grading->files[i].row)
            (void)json_array_append_new(marking->rows, grading->files[i].row);
    free(grading->files);
    if (marking->marked > 0)
        print_hardest_first(grading);
    return marking_finish(marking, error);
}

static bool check_tasks(const SetTasks *tasks, const char *talk, double *out_of, Error *error) {
    for (uint32_t i = 0; i < tasks->count; i++) {
        Task *task = task_make(&tasks->at[i].spec, error);
        if (!task)
            return FAIL_AT(error, "%s: the task on slide %u", talk, tasks->at[i].slide);
        task_free(task);
        *out_of += tasks->at[i].spec.choice.points;
    }
    return tasks->count > 0 || FAIL(error, "%s: it has no task", talk);
}

Exit command_grade(const Arguments *arguments, Error *error) {
    const char *talk = arguments->words[0];
    if (!arguments->words[1] || !arguments->output || !has_extension(arguments->output, "csv"))
        return BAD_USAGE(error,
                         "grade needs a talk, a folder or a zip of hand-ins and a CSV file to "
                         "write, as in `aoe grade talk.json hand-ins.zip -o marks.csv`");
    Scene scene;
    const Exit loaded = load_scene(talk, arguments, &scene, &(Warnings){0}, error);
    if (loaded != EXIT_OK)
        return loaded;
    Document document = document_of_scene(&scene);
    scene_free(&scene);
    Grading *grading = allocate(1, sizeof *grading);
    list_tasks(&document, &grading->tasks);
    MarkingOptions options = {arguments->words[1], talk, grading->tasks.talk.title.text, 0};
    const bool is_done = check_tasks(&grading->tasks, talk, &options.out_of, error) &&
                         marking_open(&grading->marking, arguments, &options, error) &&
                         grade_class(grading, error);
    marking_close(&grading->marking);
    free(grading);
    document_free(&document);
    return exit_for(is_done);
}
