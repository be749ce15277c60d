#include "app/screens/task/homework/hand_in_file.h"

#include "scene/json/values.h"
#include "scene/scene.h"

#include <inttypes.h>
#include <string.h>

/* Hand-ins from several computers may add up to more than a student can begin on one. */
enum { MAX_READ_ATTEMPTS = 5 * MAX_ATTEMPTS };

#define LATEST_TIME 1e15

/* ---- Writing ---- */

/* JSON's numbers are not exact beyond 53 bits in every reader. */
static json_t *json_of_id(uint64_t id) {
    return json_string(label("%016" PRIx64, id).text);
}

static json_t *json_of_picks(Picks picks) {
    json_t *list = json_array();
    for (; picks; picks &= picks - 1)
        (void)json_array_append_new(list, json_integer(lowest_pick(picks)));
    return list;
}

static json_t *json_of_attempt(const Attempt *attempt) {
    const TaskMoves *moves = &attempt->moves;
    json_t *answers = json_array();
    json_t *places = json_array();
    for (uint32_t step = 0; step < moves->answered; step++)
        (void)json_array_append_new(answers, json_of_picks(moves->answers[step]));
    for (uint32_t i = 0; i < moves->place_count; i++)
        (void)json_array_append_new(
            places, json_pack("[ff]", (double)moves->places[i].x, (double)moves->places[i].y));
    const bool is_old = is_of_format_1(attempt);
    return json_pack(
        "{so so sI so so so*}", "task", json_of_id(attempt->task), is_old ? "student" : "number",
        is_old ? json_string(attempt->format_1_name.text) : json_of_id(attempt->number), "time",
        (json_int_t)attempt->time, "answers", answers, "places", places, "draft",
        attempt->is_draft ? json_of_picks(attempt->picks) : NULL);
}

/* Takes over the list of attempts. */
static char *text_with(const HandIn *hand_in, json_t *attempts) {
    json_t *tasks = json_array();
    for (uint32_t i = 0; i < hand_in->talk.count; i++)
        (void)json_array_append_new(tasks, json_of_id(hand_in->talk.tasks[i]));
    json_t *root = json_pack("{si s{ss so} ss so}", "hand_in", HAND_IN_FORMAT, "talk", "title",
                             hand_in->talk.title.text, "tasks", tasks, "student",
                             hand_in->student.text, "attempts", attempts);
    const size_t size = json_dumpb(root, NULL, 0, JSON_REAL_PRECISION(9));
    char *text = allocate(size + 1, 1);
    (void)json_dumpb(root, text, size, JSON_REAL_PRECISION(9));
    json_decref(root);
    return text;
}

char *hand_in_text(const HandIn *hand_in) {
    json_t *attempts = json_array();
    for (uint32_t i = 0; i < hand_in->attempts.count; i++)
        if (!hand_in->attempts.at[i].is_draft)
            (void)json_array_append_new(attempts, json_of_attempt(&hand_in->attempts.at[i]));
    return text_with(hand_in, attempts);
}

char *attempt_text(const HandIn *hand_in, const Attempt *attempt) {
    return text_with(hand_in, json_pack("[o]", json_of_attempt(attempt)));
}

/* ---- Reading ---- */

static bool read_picks(const json_t *list, Picks *picks, Error *error) {
    if (!check_list(list, 0, MAX_PICKS, "a list of numbers", error))
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        uint32_t pick = 0;
        if (!get_whole(json_array_get(list, i), 0, MAX_PICKS - 1, &pick, error))
            return false;
        *picks |= pick_of(pick);
    }
    return true;
}

static bool read_id(const json_t *value, uint64_t *id) {
    const char *text = json_string_value(value);
    if (!text || strlen(text) != 16 || strspn(text, "0123456789abcdef") != 16)
        return false;
    *id = strtoull(text, NULL, 16);
    return true;
}

/* Reads what an entry has in every format. */
static bool read_moves(const json_t *entry, Attempt *attempt, Error *error) {
    const json_t *answers = json_object_get(entry, "answers");
    const json_t *places = json_object_get(entry, "places");
    TaskMoves *moves = &attempt->moves;
    if (!read_id(json_object_get(entry, "task"), &attempt->task) || !answers || !places)
        return FAIL(error, "expected a task's 16 digits, its answers and its places");
    if (!check_list(answers, 0, MAX_STEPS, "a list of answers", error) ||
        !check_list(places, 0, MAX_NAMED, "a list of places", error))
        return false;
    moves->answered = (uint32_t)json_array_size(answers);
    moves->place_count = (uint32_t)json_array_size(places);
    for (uint32_t i = 0; i < moves->answered; i++)
        if (!read_picks(json_array_get(answers, i), &moves->answers[i], error))
            return false;
    for (uint32_t i = 0; i < moves->place_count; i++)
        if (!get_point(json_array_get(places, i), &moves->places[i], error))
            return false;
    return true;
}

static bool read_format_1(const json_t *root, HandIn *hand_in, Error *error) {
    const json_t *tasks = json_object_get(root, "tasks");
    if (!tasks)
        return FAIL(error, "it is not a hand-in");
    if (!check_list(tasks, 0, MAX_SLIDES, "a list of tasks", error))
        return false;
    for (size_t i = 0; i < json_array_size(tasks); i++) {
        Attempt attempt = {.format_1_name = hand_in->student};
        if (!read_moves(json_array_get(tasks, i), &attempt, error))
            return FAIL_AT(error, "it is damaged in entry %u", (uint32_t)i + 1);
        for (uint32_t known = 0; known < hand_in->attempts.count; known++)
            if (hand_in->attempts.at[known].task == attempt.task)
                return FAIL(error, "it answers one task twice");
        (void)hand_in_add(hand_in, &attempt);
    }
    return true;
}

static bool read_attempt(const json_t *entry, const Student *student, Attempt *attempt,
                         Error *error) {
    const char *name = json_string_value(json_object_get(entry, "student"));
    const json_t *time = json_object_get(entry, "time");
    const json_t *draft = json_object_get(entry, "draft");
    attempt->time = json_integer_value(time);
    attempt->is_draft = draft != NULL;
    if (draft && !read_picks(draft, &attempt->picks, error))
        return false;
    if (!json_is_integer(time) || attempt->time < 0 || (double)attempt->time > LATEST_TIME)
        return FAIL(error, "expected its time");
    if (name && !(student_named(name, &attempt->format_1_name, error) &&
                  is_same_name(&attempt->format_1_name, student)))
        return FAIL(error, "it is another student's");
    if (!name && !read_id(json_object_get(entry, "number"), &attempt->number))
        return FAIL(error, "expected the 16 digits of its number");
    return read_moves(entry, attempt, error);
}

static bool read_talk(const json_t *value, TalkIdentity *talk) {
    const char *title = json_string_value(json_object_get(value, "title"));
    const json_t *tasks = json_object_get(value, "tasks");
    if (!title || !json_is_array(tasks) || json_array_size(tasks) > MAX_SLIDES)
        return false;
    copy_characters(talk->title.text, sizeof talk->title.text, title);
    talk->count = (uint32_t)json_array_size(tasks);
    for (uint32_t i = 0; i < talk->count; i++)
        if (!read_id(json_array_get(tasks, i), &talk->tasks[i]))
            return false;
    return true;
}

static bool read_format_2(const json_t *root, HandIn *hand_in, Error *error) {
    const json_t *attempts = json_object_get(root, "attempts");
    if (!attempts || !read_talk(json_object_get(root, "talk"), &hand_in->talk))
        return FAIL(error, "it is damaged: expected its talk and its attempts");
    if (!check_list(attempts, 0, MAX_READ_ATTEMPTS, "a list of attempts", error))
        return false;
    for (size_t i = 0; i < json_array_size(attempts); i++) {
        Attempt attempt = {0};
        if (!read_attempt(json_array_get(attempts, i), &hand_in->student, &attempt, error))
            return FAIL_AT(error, "it is damaged in attempt %u", (uint32_t)i + 1);
        (void)hand_in_add(hand_in, &attempt);
    }
    return true;
}

static bool read_root(const json_t *root, HandIn *hand_in, Error *error) {
    const json_int_t format = json_integer_value(json_object_get(root, "hand_in"));
    const char *name = json_string_value(json_object_get(root, "student"));
    if (format > HAND_IN_FORMAT)
        return FAIL(error, "this hand-in needs a newer AoE Sandbox");
    if (format < 1 || !name)
        return FAIL(error, "it is not a hand-in");
    return student_named(name, &hand_in->student, error) &&
           (format == 1 ? read_format_1 : read_format_2)(root, hand_in, error);
}

bool hand_in_parse(const char *text, HandIn *hand_in, Error *error) {
    json_error_t problem;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &problem);
    *hand_in = (HandIn){0};
    if (!root && !strstr(text, "\"hand_in\""))
        return FAIL(error, "it is not a hand-in");
    if (!root)
        return FAIL(error, "it is damaged at byte %d: %s", problem.position, problem.text);
    const bool is_read = read_root(root, hand_in, error);
    json_decref(root);
    if (!is_read)
        hand_in_free(hand_in);
    return is_read;
}

bool hand_in_decode(Bytes *bytes, HandIn *hand_in, Error *error) {
    *hand_in = (HandIn){0};
    return (decode_text(bytes, error) || FAIL(error, "it is not a hand-in")) &&
           hand_in_parse(bytes->data, hand_in, error);
}

bool hand_in_read(const char *path, HandIn *hand_in, Error *error) {
    const PathInfo info = path_info(path);
    Bytes bytes = {0};
    if (info.kind != PATH_FILE)
        return FAIL(error, "it is not a file");
    if (info.size > MAX_HAND_IN_BYTES)
        return FAIL(error, "it is larger than the limit of 1 MB for a hand-in");
    const bool is_read = file_read(path, &bytes, error) && hand_in_decode(&bytes, hand_in, error);
    free(bytes.data);
    return is_read;
}
