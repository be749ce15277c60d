/* A libFuzzer target for a hand-in. What is read is marked, and written and read again. */
#include "app/screens/task/homework/hand_in_file.h"
#include "app/screens/task/homework/marks.h"

#include <string.h>

static const SetTasks *bundled_tasks(void) {
    static Document document;
    static SetTasks tasks;
    if (document_is_empty(&document)) {
        static Scene scene;
        if (!scene_load("exercises", &(ReadOptions){0}, &scene, &(Warnings){0}, &(Error){0}))
            abort();
        document = document_of_scene(&scene);
        scene_free(&scene);
        list_tasks(&document, &tasks);
    }
    return &tasks;
}

static void fuzz_hand_in(const char *text) {
    HandIn hand_in, again;
    Marks marks, marks_again;
    Error error;
    if (!hand_in_parse(text, &hand_in, &error))
        return;
    (void)check_is_for_talk(bundled_tasks(), &hand_in, &error);
    if (!mark_hand_in(bundled_tasks(), &hand_in, &marks, &error) ||
        !(marks.total >= 0 && marks.total <= marks.out_of))
        abort();
    char *written = hand_in_text(&hand_in);
    if (!hand_in_parse(written, &again, &error) ||
        !mark_hand_in(bundled_tasks(), &again, &marks_again, &error) ||
        marks_again.total != marks.total)
        abort();
    free(written);
    hand_in_free(&again);
    hand_in_free(&hand_in);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = copy_of_bytes(data, size);
    fuzz_hand_in(text);
    free(text);
    return 0;
}
