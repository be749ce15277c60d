/* Actions that export, and that copy a slide or a link to it. */
#include "app/actions/context.h"
#include "app/export/export.h"
#include "app/export/page_export.h"
#include "app/host/host.h"
#include "base/platform.h"

#include <ctype.h>

/* The value is a Format. */
void start_export(Context *context) {
    export_request(context->export, (Format)context->value, context->editor, context->slide,
                   host_read_page, context->message);
}

void cancel_export(Context *context) {
    export_cancel(context->export);
}

/* With the value 1 it cuts the slide. */
void copy_slide(Context *context) {
    const uint32_t slide = context->live->slide;
    if (slide == 0) {
        tell(context->message, "There is no slide on screen. Ctrl+N adds the screen as one.");
        return;
    }
    TextBuffer text = {0};
    Error error;
    const bool is_copied =
        slide_to_text(document_page(&context->editor->document, slide), &text, &error) &&
        host_copy_text(text.at, &error);
    free(text.at);
    if (!is_copied) {
        tell_error(context->message, "The slide is not copied: %.900s", error.text);
        return;
    }
    tell(context->message, "Slide %u is copied. Ctrl+V pastes it, here or in another window.",
         slide);
    if (context->value > 0)
        context->next = do_action(ACTION_DELETE_SLIDE, 0);
}

static void copy_link_to_screen(Context *context, const char *first_options) {
    Scene scene = scene_for_link(context->live);
    const Label options = label("%s%s", first_options, page_options(context->slide, 0).text);
    Error error;
    if (!host_copy_link(&scene, options.text, link_starts_afresh(context->live), &error))
        tell_error(context->message, "No link: %.900s", error.text);
    scene_free(&scene);
}

void copy_link(Context *context) {
    copy_link_to_screen(context, "");
}

/* A slide of the page's own talk is named by its number. Anything else travels in the address. */
static void copy_frame_of_this_page(Context *context) {
    const Editor *editor = context->editor;
    const bool is_in_page = editor->document.file == 0 && editor->live.slide > 0 &&
                            is_saved(&editor->document, editor_origin(editor));
    if (is_in_page)
        (void)host_copy_link(NULL, embed_options(context->slide, editor->live.slide).text, false,
                             &(Error){0});
    else
        copy_link_to_screen(context, "embed&");
}

/* The frame names the page that the File menu exports, as a file beside the deck. */
static void copy_frame_of_exported_page(Context *context) {
    const Label page = export_stem(context->editor, FORMAT_HTML);
    TextBuffer code = {0};
    append_text(&code, "<iframe src=\"");
    for (const char *at = page.text; *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        const bool is_plain = byte < 0x80 && (isalnum(byte) || strchr("-_.", byte));
        append_text(&code, (is_plain ? label("%c", byte) : label("%%%02X", byte)).text);
    }
    append_text(&code, label(".html#%s\" width=\"960\" height=\"540\" style=\"border: 0\" "
                             "title=\"AoE Sandbox\"></iframe>",
                             embed_options(context->slide, context->live->slide).text)
                           .text);
    Error error;
    if (host_copy_text(code.at, &error))
        tell(context->message,
             "The code is copied. Export the page, and put it beside your deck as %.200s.html.",
             page.text);
    else
        tell_error(context->message, "The code is not copied: %.200s", error.text);
    free(code.at);
}

void copy_embed_code(Context *context) {
    if (IS_IN_BROWSER)
        copy_frame_of_this_page(context);
    else
        copy_frame_of_exported_page(context);
}
