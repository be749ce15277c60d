/* Actions on the list of slides. */
#include "app/actions/upkeep.h"
#include "app/host/host.h"
#include "base/text_buffer.h"

enum { LEAST_DRAG = 8, EDGE = 40, EDGE_SPEED = 700 };

static uint32_t pointed_slide(const WindowState *window, const Editor *editor) {
    const float y = window->pointer.at.y - window->layout.strip.y + window->strip.scroll;
    return (uint32_t)clamped(1 + y / greater(window->layout.strip_pitch, 1), 1,
                             editor->document.slide_count);
}

void pick_slide(Context *context) {
    Editor *editor = context->editor;
    Strip *strip = &context->window->strip;
    const float y = context->window->pointer.at.y;
    const uint32_t slide = (uint32_t)context->value;
    const Phase phase = context->command.phase;
    if (phase == PHASE_PRESS && slide <= editor->document.slide_count) {
        if (slide != editor->live.slide)
            editor_show(editor, slide);
        strip->pressed_y = y;
        strip->followed = slide;
        strip->drop = 0;
    } else if (phase == PHASE_DRAG &&
               (strip->drop > 0 || fabsf(y - strip->pressed_y) > LEAST_DRAG)) {
        strip->drop = pointed_slide(context->window, editor);
    } else if (phase == PHASE_RELEASE) {
        editor_move_slide(editor, strip->drop);
        strip->drop = 0;
    }
}

void show_sandbox(Context *context) {
    editor_show(context->editor, 0);
}

void unfold_answers(Context *context) {
    context->window->folds_answers = false;
    context->live->previews_question = false;
}

void preview_question(Context *context) {
    context->window->folds_answers = false;
    context->live->previews_question = !context->live->previews_question;
}

void move_slide(Context *context) {
    editor_move_slide(context->editor, (uint32_t)greater(context->live->slide + context->value, 0));
}

void delete_slide(Context *context) {
    if (context->live->slide > 0)
        tell(context->message, "Deleted slide %u. Ctrl+Z brings it back.", context->live->slide);
    editor_remove_slide(context->editor);
}

void add_screen_as_slide(Context *context) {
    uint32_t number = 0;
    Error error;
    if (editor_add_slide(context->editor, &number, &error))
        tell(context->message, "Added as slide %u. Ctrl+S saves the talk.", number);
    else
        tell_error(context->message, "%s", error.text);
}

/* With the value 1, a slide of text. */
void add_blank_slide(Context *context) {
    Error error;
    if (editor_add_blank_slide(context->editor, context->value > 0, &error))
        context->next = do_action(ACTION_EDIT_TEXT, TYPING_TITLE);
    else
        tell_error(context->message, "%s", error.text);
}

static void paste_scene(Context *context, const char *text) {
    TextBuffer copy = {0};
    append_text(&copy, text);
    Bytes bytes = {copy.at, copy.count};
    Scene scene;
    Warnings warnings = {0};
    Error error;
    if (!strstr(text, "\"format\"")) {
        tell(context->message, "The clipboard holds no slide. Click a text to paste words.");
    } else if (scene_parse(&bytes, true, &scene, &warnings, &error)) {
        if (!editor_add_slides_of(context->editor, &scene, &error))
            tell_error(context->message, "%s", error.text);
        else if (warnings.count > 0)
            tell_error(context->message, "%.1000s", warnings.text);
        scene_free(&scene);
    } else {
        tell_error(context->message, "The slide cannot be pasted: %.900s", error.text);
    }
    free(bytes.data);
}

/* The text is a scene file. Without one, the clipboard has it. */
void paste_slides(Context *context) {
    if (context->command.text) {
        paste_scene(context, context->command.text);
        return;
    }
    char *pasted = host_pasted_text();
    paste_scene(context, pasted);
    free(pasted);
}

void strip_update(WindowState *window, const Editor *editor, double seconds) {
    Strip *strip = &window->strip;
    const Pointer *pointer = &window->pointer;
    const Layout *layout = &window->layout;
    const Rect area = layout->strip;
    const float pitch = layout->strip_pitch;
    const uint32_t slide = editor->live.slide;
    if (area.h <= 0)
        return;
    if (pointer->drag != DRAG_HOTSPOT)
        strip->drop = 0;
    if (strip->drop > 0) {
        const double way =
            (pointer->at.y > area.y + area.h - EDGE) - (pointer->at.y < area.y + EDGE);
        strip->scroll += (float)(way * EDGE_SPEED * seconds);
        strip->drop = pointed_slide(window, editor);
    }
    if (slide > 0 && slide != strip->followed)
        strip->scroll = (float)clamped(strip->scroll, pitch * (float)slide - area.h,
                                       pitch * (float)(slide - 1));
    strip->followed = slide;
    strip->scroll = (float)clamped(
        strip->scroll, 0, greater(pitch * (float)editor->document.slide_count - area.h, 0));
}
