/* aoe check PATH: checks each detector of each student in a folder or a zip. */
#include "cli/check_command.h"
#include "cli/marks/lab_files.h"
#include "cli/marks/marking.h"
#include "cli/report.h"
#include "student/program_detector.h"
#include "student/student_program.h"

enum {
    DEFAULT_LIMIT_SECONDS = 60,
    DEFAULT_POINTS = 10,
    MOST_CHECKED = 6, /* of one student, since each may take up the whole limit */
    PARTS = 2,        /* the kit asks for a grid and a quadtree */
    MOST_FILES_NAMED = 5
};

/* The best of a student's different detectors, best first. */
typedef struct {
    const Sender *sender;
    double credits[PARTS];
    uint32_t count;
    double last_work; /* of the last one that was added */
    double
        brute_force_credit; /* of one such as the starter, which counts only if there is no other */
} LabResult;

typedef struct {
    Marking marking;
    LabFiles files;
    Path scenes; /* the folder for the failing worlds */
    CheckPlan plan;
    double out_of;
    uint32_t students, students_done;
    LIST(LabResult) results;
} ClassCheck;

/* ---- One file ---- */

static json_t *empty_row(const SubmittedFile *file) {
    const Kit *kit = is_students_source(file) ? kit_for_file(file->own_name) : NULL;
    return json_pack("{so so ss ss sn sn sn ss ss ss sn sn}", "student",
                     json_string_nocheck(file->sender.name.text), "file",
                     json_string_nocheck(file->path), "language", kit ? kit->name : "", "verdict",
                     fault_info(FAULT_CANNOT_START)->verdict, "work", "worlds", "failed", "scene",
                     "", "note", "", "id", file->sender.id.text, "points", "out_of");
}

/* The path is that of the hand-in, below the folder for scenes, so no two are the same. */
static bool save_scene(const ClassCheck *check, const SubmittedFile *file, const Scene *scene,
                       Path *saved, Error *error) {
    const Path stem = path_join(check->scenes.text, file->path);
    (void)snprintf(saved->text, sizeof saved->text, "%.4000s.json", stem.text);
    return folder_ensure(path_folder(saved->text).text, error) &&
           file_write(saved->text, REPLACE_EXISTING, scene_write, scene, error);
}

/* Returns the share of the points that it earns, or a negative number if it could not be run. */
static double check_file(ClassCheck *check, const SubmittedFile *file, json_t *row) {
    Verdict *verdict = allocate(1, sizeof *verdict);
    check->plan.detector = use_student_program(lab_file(&check->files, file)->copy);
    judge(&check->plan, verdict);
    student_program_close();

    const double credit =
        verdict->mismatch.fault == FAULT_CANNOT_START ? -1 : verdict_credit(verdict);
    set_text(row, "verdict", verdict_name(verdict));
    if (verdict->work >= 0)
        set_number(row, "work", verdict->work);
    (void)json_object_set_new(row, "worlds", json_integer(verdict->worlds));
    (void)json_object_set_new(row, "failed", json_integer(verdict->failed));
    set_text(row, "note", verdict->mismatch.words.text);
    if (verdict->growth.failed_among > 0)
        marking_remark(&check->marking, "%.300s: %s.", file->path, verdict->mismatch.words.text);
    if (credit >= 0) {
        set_number(row, "points", credit * check->out_of);
        set_number(row, "out_of", check->out_of);
    }
    Path saved;
    Error error;
    if (fault_info(verdict->mismatch.fault)->has_world) {
        const bool is_saved = save_scene(check, file, &verdict->scene, &saved, &error);
        set_text(row, "scene", is_saved ? saved.text : error.text);
    }
    scene_free(&verdict->scene);
    free(verdict);
    return credit;
}

static const char *text_in(const json_t *row, const char *column) {
    return json_string_value(json_object_get(row, column));
}

/* Takes over the row. */
static void add_row(ClassCheck *check, json_t *row) {
    const json_t *work = json_object_get(row, "work");
    const Label share = label(", %.3g%% of brute force's work", 100 * json_number_value(work));
    Error line;
    error_set(&line, "%.800s: %s%s\n", text_in(row, "file"), text_in(row, "verdict"),
              json_is_number(work) ? share.text : "");
    report_progress(NULL);
    if (check->marking.arguments->json)
        report_add(&(Report){.style = REPORT_JSON}, json_incref(row));
    else
        print_plainly(stdout, line.text);
    (void)fflush(stdout);
    if (!json_is_number(json_object_get(row, "points")))
        marking_remark(&check->marking, "%.300s: %s.", text_in(row, "file"), text_in(row, "note"));
    (void)json_array_append_new(check->marking.rows, row);
}

/* ---- One student ---- */

/* If nothing looks like a detector, the sources are tried all the same, for the verdict's sake. */
static FileGroup files_to_check(const ClassCheck *check, const FileGroup *files) {
    const char *wanted = check->marking.arguments->file;
    bool has_detector = false;
    for (uint32_t i = 0; i < files->count; i++)
        has_detector |= lab_file(&check->files, files->at[i])->is_detector;
    FileGroup chosen = {0};
    for (uint32_t i = 0; i < files->count; i++) {
        SubmittedFile *file = files->at[i];
        const bool is_wanted = wanted ? is_called(file, wanted)
                                      : !has_detector || lab_file(&check->files, file)->is_detector;
        if (is_students_source(file) && is_wanted)
            group_add(&chosen, file);
    }
    return chosen;
}

static bool is_among(const FileGroup *files, const SubmittedFile *file) {
    for (uint32_t i = 0; i < files->count; i++)
        if (files->at[i] == file)
            return true;
    return false;
}

/* The student's first row names the files that have none of their own, except the kit's. */
static void note_other_files(ClassCheck *check, const FileGroup *files, const FileGroup *chosen,
                             json_t *row) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < files->count; i++) {
        const SubmittedFile *file = files->at[i];
        const char *name = path_name(file->own_name);
        const char *problem = lab_file(&check->files, file)->problem;
        if (is_among(chosen, file) || is_helper_name(name) || strcmp(name, HANDOUT_NAME) == 0 ||
            (file->is_typed_text && chosen->count > 0) || count++ >= MOST_FILES_NAMED)
            continue;
        if (problem)
            add_note(row, "%.200s: %s", file->own_name, problem);
        else
            add_note(row, "the student also has %.200s", file->own_name);
        if (problem && chosen->count > 0)
            marking_remark(&check->marking, "%.300s: %s.", file->path, problem);
    }
    if (count > MOST_FILES_NAMED)
        add_note(row, "and %s", counted(count - MOST_FILES_NAMED, "more file", "more files").text);
}

static void add_row_for_nothing(ClassCheck *check, const FileGroup *files) {
    const char *wanted = check->marking.arguments->file;
    json_t *row = empty_row(files->at[0]);
    if (wanted)
        add_note(row, "the student has no source file called %s", wanted);
    else
        add_note(row, "no detector in a .py, .java or .c file");
    note_other_files(check, files, &(FileGroup){0}, row);
    add_row(check, row);
}

static bool is_copy_of_earlier(const ClassCheck *check, const FileGroup *files, uint32_t position) {
    for (uint32_t i = 0; i < position; i++)
        if (lab_file(&check->files, files->at[i])->digest ==
            lab_file(&check->files, files->at[position])->digest)
            return true;
    return false;
}

static void add_credit(LabResult *result, double credit) {
    result->count += result->count < PARTS;
    for (uint32_t part = 0; part < PARTS; part++) {
        const double lower = lesser(credit, result->credits[part]);
        result->credits[part] = greater(credit, result->credits[part]);
        credit = lower;
    }
}

static void count_detector(ClassCheck *check, LabResult *result, json_t *row, double credit) {
    const double work = json_number_value(json_object_get(row, "work"));
    if (work >= 1 && credit > 0) {
        result->brute_force_credit = credit;
        return;
    }
    if (work > 0 && work == result->last_work)
        marking_remark(&check->marking,
                       "%.300s: it compares exactly as many as the student's other detector, so "
                       "the two may be one structure.",
                       text_in(row, "file"));
    result->last_work = work;
    add_credit(result, credit);
}

static void check_student(void *context, const FileGroup *files) {
    ClassCheck *check = context;
    const FileGroup chosen = files_to_check(check, files);
    LabResult result = {.sender = &files->at[0]->sender};
    check->students_done++;
    if (chosen.count == 0)
        add_row_for_nothing(check, files);
    for (uint32_t i = 0; i < chosen.count; i++) {
        const char *problem = lab_file(&check->files, chosen.at[i])->problem;
        json_t *row = empty_row(chosen.at[i]);
        double credit = -1;
        report_progress(
            label("Checking student %u of %u...", check->students_done, check->students).text);
        if (problem)
            add_note(row, "%s", problem);
        else if (i >= MOST_CHECKED)
            add_note(row, "the student has more than the limit of %d detectors", MOST_CHECKED);
        else
            credit = check_file(check, chosen.at[i], row);
        if (credit >= 0 && is_copy_of_earlier(check, &chosen, i))
            add_note(row, "it is the same as another of the student's files, and counts once");
        else if (credit >= 0)
            count_detector(check, &result, row, credit);
        if (i == 0)
            note_other_files(check, files, &chosen, row);
        add_row(check, row);
    }
    if (result.count == 0 && result.brute_force_credit > 0)
        add_credit(&result, result.brute_force_credit);
    LIST_PUSH(check->results, result);
    free((void *)chosen.at);
}

/* ---- The class ---- */

static void count_student(void *context, const FileGroup *files) {
    (void)files;
    ((ClassCheck *)context)->students++;
}

/* Both parts were asked for if most students have handed in both. */
static uint32_t parts_asked_for(const ClassCheck *check) {
    uint32_t with_any = 0;
    uint32_t with_all = 0;
    for (uint32_t i = 0; i < check->results.count; i++) {
        with_any += check->results.at[i].count > 0;
        with_all += check->results.at[i].count == PARTS;
    }
    return 2 * with_all > with_any && !check->marking.arguments->file ? PARTS : 1;
}

static void give_points(ClassCheck *check) {
    const uint32_t asked = parts_asked_for(check);
    for (uint32_t i = 0; i < check->results.count; i++) {
        const LabResult *result = &check->results.at[i];
        if (result->count == 0) {
            marking_give_none(&check->marking, result->sender);
            continue;
        }
        if (result->count < asked)
            marking_remark(&check->marking,
                           "%s has one detector where most have two, so the other earns nothing.",
                           name_with_id(&result->sender->name, &result->sender->id).text);
        if (result->count > asked && result->credits[1] < result->credits[0])
            marking_remark(
                &check->marking,
                "%s has two detectors where one would do, and the worse one lowers the mark.",
                name_with_id(&result->sender->name, &result->sender->id).text);
        const double credit =
            (result->credits[0] + result->credits[1]) / greater(asked, result->count);
        marking_give_points(&check->marking, result->sender, credit * check->out_of);
    }
}

static bool check_all(ClassCheck *check, Error *error) {
    Marking *marking = &check->marking;
    if (!lab_files_open(&check->files, &marking->submissions, &marking->gradebook, error))
        return false;
    student_program_set_quiet(true);
    submissions_by_student(&marking->submissions, count_student, check);
    submissions_by_student(&marking->submissions, check_student, check);
    give_points(check);
    return marking_finish(marking, error);
}

Exit check_class(const Arguments *arguments, uint32_t seed, Error *error) {
    const char *source = arguments->words[0];
    const char *output = arguments->output;
    if (path_info(source).kind == PATH_FILE && kit_for_file(source))
        return BAD_USAGE(error, "to check one file, write --program %s", source);
    if (!output || !has_extension(output, "csv"))
        return BAD_USAGE(error, "to check a folder or a zip of hand-ins, name a CSV file to write, "
                                "as in `aoe check labs.zip -o marks.csv`");
    if (arguments->given_by[FIELD_DETECTOR] || arguments->all_detectors ||
        arguments->given_by[FIELD_MODE])
        return BAD_USAGE(error, "a folder of hand-ins takes no --detector, --program or --mode");
    ClassCheck check = {
        .plan = {.seed = seed,
                 .limit_seconds = arguments->limit ? arguments->limit : DEFAULT_LIMIT_SECONDS},
        .out_of = arguments->points > 0 ? arguments->points : DEFAULT_POINTS};
    (void)snprintf(check.scenes.text, sizeof check.scenes.text, "%.4000s-scenes",
                   without_extension(output).text);
    const MarkingOptions options = {source, check.scenes.text, "", check.out_of};
    const bool is_done =
        marking_open(&check.marking, arguments, &options, error) && check_all(&check, error);
    lab_files_close(&check.files);
    marking_close(&check.marking);
    free(check.results.at);
    return exit_for(is_done);
}
