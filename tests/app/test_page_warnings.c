/* What the window tells a teacher who exports a page. */
#include "support/apps.h"

static bool read_small_page(Bytes *page, Error *error) {
    (void)error;
    page->data = strdup("<p><script id=\"scene\" type=\"text/plain\"></script>");
    page->size = strlen(page->data);
    return true;
}

static Message exported(App *app, Format format) {
    Message message = {0};
    export_request(&app->export, format, &app->editor, &app->slide, read_small_page, &message);
    export_update(&app->export, true, &message);
    return message;
}

TEST(a_page_for_students_names_a_task_that_shows_its_answers) {
    enter_folder();
    App *app = app_for(TESTS_FOLDER "/faults/homework/revealing.json");
    live_slide_settle(&app->slide, 0);
    assert_false(exported(app, FORMAT_HTML).is_error);
    const Message message = exported(app, FORMAT_STUDENTS);
    assert_contains(message.words.text, "Slide 1: Its world is the same at each attempt");
    app_destroy(app);
    leave_folder();
}

RUN(T(a_page_for_students_names_a_task_that_shows_its_answers))
