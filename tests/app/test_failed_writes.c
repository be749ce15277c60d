/* Every export of the window, on a disk that fills up after any number of bytes. */
#include "support/apps.h"

#include "app/export/page_export.h"
#include "canvas/gif_file.h"
#include "canvas/pdf_file.h"

#include <sys/resource.h>

static void limit_files(rlim_t bytes) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static bool read_small_page(Bytes *page, Error *error) {
    (void)error;
    page->data = strdup("<p><script id=\"scene\" type=\"text/plain\"></script>");
    page->size = strlen(page->data);
    return true;
}

static Message export_within(App *app, Format format, rlim_t bytes) {
    Message message = {0};
    limit_files(bytes);
    export_request(&app->export, format, &app->editor, &app->slide, read_small_page, &message);
    export_update(&app->export, true, &message);
    limit_files(RLIM_INFINITY);
    return message;
}

static bool count_file(void *count, const char *name) {
    *(uint32_t *)count += name[0] != '.';
    return true;
}

static void fail_at_many_bytes(Format format, uint32_t places) {
    (void)prepare_process(NULL);
    enter_folder();
    App *app = app_for(TESTS_FOLDER "/faults/full-disk.json");
    app->window.layout.width = 160;
    app->window.layout.height = 90;
    live_slide_settle(&app->slide, 0);
    assert_false(export_within(app, format, RLIM_INFINITY).is_error);
    const Label path = app->export.path;
    const uint64_t size = path_info(path.text).size;
    assert_true(size > 0);
    for (uint32_t place = 0; place < places; place++) {
        const Message message = export_within(app, format, size * place / places);
        uint32_t files = 0;
        assert_true(folder_list(".", count_file, &files));
        assert_true(message.is_error);
        assert_contains(message.words.text, "File too large");
        assert_int_equal(files, 1);
        assert_int_equal(path_info(path.text).size, size);
    }
    app_destroy(app);
    leave_folder();
}

TEST(pictures_survive) {
    fail_at_many_bytes(FORMAT_PNG, 4);
    fail_at_many_bytes(FORMAT_SVG, 4);
    if (gif_check(1, 1, &(Error){0}))
        fail_at_many_bytes(FORMAT_GIF, 2);
}

TEST(pdfs_survive) {
    if (!pdf_check(&(Error){0}))
        skip();
    fail_at_many_bytes(FORMAT_PDF, 8);
    fail_at_many_bytes(FORMAT_HANDOUT, 5);
}

TEST(pages_survive) {
    fail_at_many_bytes(FORMAT_HTML, 8);
    fail_at_many_bytes(FORMAT_STUDENTS, 8);
}

RUN(T(pictures_survive), T(pdfs_survive), T(pages_survive))
