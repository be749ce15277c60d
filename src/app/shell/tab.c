#include "app/shell/tab.h"

#include "app/export/page_export.h"
#include "app/screens/task/homework/homework_store.h"
#include "app/screens/task/task_state.h"

Label tab_view(const App *app) {
    const Editor *editor = &app->editor;
    const Homework *homework = homework_of(&app->slide);
    if (watched_slide(homework, editor) > 0 && editor->is_for_students)
        return label("slide=%u&student=%s", watched_slide(homework, editor),
                     student_token(homework).text);
    const char *bundled = editor_file(editor)->bundled_name;
    if (bundled && !find_name(bundled_name, "scene", bundled, &(uint32_t){0}, &(Error){0}))
        bundled = NULL; /* it is the world of a task, and a reload leads back to the page's own */
    return label("%s%s%sbundled=%s&slot=%u&student=%s",
                 page_options(&app->slide, editor->live.slide).text,
                 editor->live.is_presenting ? "" : "edit&", needs_copy(editor) ? "copy&" : "",
                 bundled ? bundled : "", backups_current_slot(&app->disk.backups),
                 student_token(homework).text);
}
