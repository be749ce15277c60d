#include "app/screens/task/homework/homework_store.h"

#include "app/screens/task/homework/hand_in_file.h"

#include <inttypes.h>
#include <string.h>

#define FORMAT_1_KEYS "homework-" /* release 1.2 has a whole hand-in under each */

Label student_token(const Homework *homework) {
    return has_student(homework) ? label("%016" PRIx64, digest_of_name(&homework->hand_in.student))
                                 : (Label){""};
}

static uint64_t digest_of_talk(const TalkIdentity *talk) {
    Label title = talk->title;
    uint64_t digest = digest_of(&(Bytes){title.text, strlen(title.text)});
    for (uint32_t i = 0; i < talk->count; i++)
        digest += scramble(talk->tasks[i]);
    return digest;
}

static Label key_of_attempts(const Homework *homework) {
    return label("attempt-%s-", student_token(homework).text);
}

/* A task's draft takes the place of its last one. */
static Label key_of_attempt(const Homework *homework, const Attempt *attempt) {
    return label("%s%016" PRIx64 "-%016" PRIx64, key_of_attempts(homework).text,
                 digest_of_talk(&homework->tasks.talk),
                 attempt->is_draft ? attempt->task : digest_of_attempt(attempt));
}

/* It is there once a file with just these attempts has been saved or opened. */
static Label key_of_file(const Homework *homework, uint64_t digest) {
    return label("handed-in-%s-%016" PRIx64, student_token(homework).text, digest);
}

static bool is_stored(const Backups *backups, const char *key) {
    Bytes text = {0};
    const bool is_found = host_recall(backups, key, &text);
    free(text.data);
    return is_found;
}

static bool store_attempt(const Homework *homework, const Backups *backups,
                          const Attempt *attempt) {
    char *text = attempt_text(&homework->hand_in, attempt);
    const bool is_kept = host_keep(backups, key_of_attempt(homework, attempt).text, text);
    free(text);
    return is_kept;
}

/* Work on an earlier state of the talk is stored again, so that it outlasts the next change too. */
static void take_stored(Homework *homework, const Backups *backups, HandIn *stored) {
    if (!is_same_name(&stored->student, &homework->hand_in.student) ||
        match_talk(&homework->tasks, stored) != TALK_IS_SAME)
        return;
    homework_merge(homework, stored);
    if (digest_of_talk(&stored->talk) == digest_of_talk(&homework->tasks.talk))
        return;
    for (uint32_t i = 0; i < stored->attempts.count; i++)
        if (!is_stored(backups, key_of_attempt(homework, &stored->attempts.at[i]).text))
            (void)store_attempt(homework, backups, &stored->attempts.at[i]);
}

/* Each line is a hand-in, or else the name that release 1.2 stored beside them. */
static void take_lines(Homework *homework, const Backups *backups, char *lines) {
    for (char *line = lines; line && *line;) {
        char *end = line + strcspn(line, "\n");
        char *next = *end ? end + 1 : end;
        *end = '\0';
        HandIn stored;
        if (hand_in_parse(line, &stored, &(Error){0}))
            take_stored(homework, backups, &stored);
        hand_in_free(&stored);
        line = next;
    }
}

static bool store_news(Homework *homework, const Backups *backups) {
    bool is_kept = true;
    for (uint32_t i = 0; i < homework->unstored.count; i++)
        is_kept &= store_attempt(homework, backups, &homework->unstored.at[i]);
    const Label file_key = key_of_file(homework, homework->last_file);
    if (homework->last_file != 0 && !is_stored(backups, file_key.text))
        is_kept &= host_keep(backups, file_key.text, "saved");
    return is_kept;
}

/* It happens once for each student. */
static void introduce_student(Homework *homework, const Backups *backups) {
    (void)host_keep(backups, label("student-%s", student_token(homework).text).text,
                    homework->hand_in.student.text);
    Bytes lines = {0};
    if (host_recall(backups, FORMAT_1_KEYS, &lines))
        take_lines(homework, backups, lines.data);
    free(lines.data);
}

static void read_store(Homework *homework, const Backups *backups) {
    Bytes lines = {0};
    if (host_recall(backups, key_of_attempts(homework).text, &lines) &&
        digest_of(&lines) != homework->last_stored) {
        homework->last_stored = digest_of(&lines);
        take_lines(homework, backups, lines.data);
    }
    free(lines.data);
    const uint64_t digest = digest_of_submitted(&homework->hand_in);
    homework->is_handed_in =
        digest == homework->last_file || is_stored(backups, key_of_file(homework, digest).text);
}

static uint64_t digest_of_state(const Homework *homework) {
    uint64_t digest = homework->is_handed_in;
    for (uint32_t i = 0; i < homework->hand_in.attempts.count; i++)
        digest += digest_of_attempt(&homework->hand_in.attempts.at[i]);
    return digest;
}

bool homework_sync(Homework *homework, const Backups *backups, Message *message) {
    const uint64_t before = digest_of_state(homework);
    if (has_student(homework) && !homework->is_review) {
        if (!homework->is_introduced)
            introduce_student(homework, backups);
        homework->is_introduced = true;
        if (!store_news(homework, backups))
            tell_error(message,
                       "Your work cannot be kept on this machine. Hand in before you leave.");
        read_store(homework, backups);
    }
    homework->unstored.count = 0;
    homework->has_news = false;
    return digest_of_state(homework) != before;
}

bool homework_resume(Homework *homework, const Backups *backups, const Document *talk,
                     const char *token) {
    Bytes name = {0};
    Student student;
    const bool is_known = strlen(token) == 16 &&
                          host_recall(backups, label("student-%s", token).text, &name) &&
                          student_named(name.data, &student, &(Error){0});
    free(name.data);
    if (!is_known)
        return false;
    homework_begin(homework, talk, &student);

    (void)homework_sync(homework, backups, &(Message){0});
    return true;
}
