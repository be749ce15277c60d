/* The library holds the algorithms, and the program all that is said of them. */
#include "support/check.h"

#include "lessons/lesson.h"

static char *library;
static size_t library_size;

static void read_library(void) {
    FILE *file = fopen(LIBRARY_FILE, "rb");
    require(file, "cannot open %s", LIBRARY_FILE);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    const long size = ftell(file);
    require(size > 0, "%s is empty", LIBRARY_FILE);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    library_size = (size_t)size;
    library = malloc(library_size);
    require(library, "out of memory");
    assert_int_equal(fread(library, 1, library_size, file), library_size);
    assert_int_equal(fclose(file), 0);
}

static bool library_holds(const char *text) {
    const size_t length = strlen(text);
    for (size_t at = 0; at + length <= library_size; at++)
        if (library[at] == text[0] && memcmp(library + at, text, length) == 0)
            return true;
    return false;
}

/* A single word, such as the title "Grid", may also be a type's name in debugging information. */
static void check_absent(const char *text) {
    if (text && strchr(text, ' '))
        require(!library_holds(text), "the library holds '%s'", text);
}

static void check_code_absent(const CodeLine *code) {
    for (uint32_t line = 0; code && line < MAX_CODE_LINES; line++)
        check_absent(code[line].text);
}

static void check_sentences_absent(const Sentences *sentences) {
    for (uint32_t kind = 0; kind < EVENT_KINDS; kind++)
        check_absent(sentences->steps[kind]);
    check_absent(sentences->why_compared);
    check_absent(sentences->why_spared);
    check_absent(sentences->build_rule);
}

static void check_lesson_absent(const DetectorInfo *info) {
    check_absent(info->title);
    check_absent(info->summary);
    check_absent(info->at_work);
    check_code_absent(info->seek_code);
    for (uint32_t operation = 0; operation < OPERATIONS; operation++)
        check_code_absent(info->code[operation]);
    if (info->sentences)
        check_sentences_absent(info->sentences);
    if (info->worst_case) {
        check_absent(info->worst_case->caption);
        check_absent(info->worst_case->fields);
    }
}

TEST(the_library_holds_no_title_sentence_or_scene) {
    read_library();
    assert_true(library_holds(aoe_status_text(AOE_ERROR_DETECTOR)));
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        check_lesson_absent(detector_info(detector));
    free(library);
}

TEST(each_detector_of_the_library_has_its_lesson) {
    uint32_t position = 0;
    for (; aoe_detector_name(position); position++) {
        const DetectorInfo *info = detector_info(position);
        assert_string_equal(info->name, aoe_detector_name(position));
        assert_non_null(info->title);
        assert_non_null(info->summary);
        assert_non_null(info->code[OPERATION_QUERY]);
        assert_non_null(info->worst_case);
    }
    assert_int_equal(position, detector_count_2d());
}

TEST(a_lesson_has_a_build_rule_just_if_it_is_built_by_hand) {
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const DetectorInfo *info = detector_info(detector);
        const bool has_rule = info->sentences && info->sentences->build_rule;
        require(has_rule == (info->build_by_hand != NO_BUILD_TASK),
                "%s has only one of build_rule and build_by_hand", info->name);
    }
}

TEST(each_further_lesson_has_a_detector_in_space) {
    for (uint32_t position = detector_count_2d(); position < detector_count(); position++)
        assert_non_null(aoe_find_detector(detector_name(position), true));
}

RUN(T(the_library_holds_no_title_sentence_or_scene), T(each_detector_of_the_library_has_its_lesson),
    T(a_lesson_has_a_build_rule_just_if_it_is_built_by_hand),
    T(each_further_lesson_has_a_detector_in_space))
