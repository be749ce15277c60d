#include "app/ui/text_edit.h"

#include "base/text.h"

#include <string.h>

void edit_begin(TextEdit *edit, const char *text, uint32_t room, bool has_lines) {
    *edit = (TextEdit){.room = room, .has_lines = has_lines};
    size_t length = strlen(text) < MAX_TYPED ? strlen(text) : MAX_TYPED - 1;
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    memcpy(edit->text, text, length);
    edit->cursor = (uint32_t)length;
    edit->anchor = edit->cursor;
}

/* Pasted text may hold anything. Returns the cleaned text's length, or at least MAX_TYPED if it is
 * too long. */
static size_t clean_up(const char *text, bool has_lines, char clean[MAX_TYPED + 4]) {
    size_t length = 0;
    while (*text && length < MAX_TYPED) {
        const uint32_t character = next_character(&text);
        if (character == '\r' && *text == '\n')
            continue;
        const uint32_t kept = character == '\r' ? '\n' : character;
        const bool is_allowed = kept >= ' ' || (has_lines && (kept == '\n' || kept == '\t'));
        length += put_character(clean + length, is_allowed ? kept : ' ');
    }
    return length;
}

bool edit_insert(TextEdit *edit, const char *text) {
    char clean[MAX_TYPED + 4];
    const size_t length = clean_up(text, edit->has_lines, clean);
    const uint32_t start = selection_start(edit);
    const size_t rest = strlen(edit->text + selection_end(edit)) + 1;
    if (length > 0 && start + length + rest > edit->room)
        return false;
    memmove(edit->text + start + length, edit->text + selection_end(edit), rest);
    memcpy(edit->text + start, clean, length);
    edit->cursor = start + (uint32_t)length;
    edit->anchor = edit->cursor;
    edit->composition[0] = '\0';
    return true;
}

/* An accent that is a character of its own stays with its letter. */
static bool is_inside_character(const char *at) {
    const char *rest = at;
    const uint32_t character = next_character(&rest);
    return (*at & 0xC0) == 0x80 || (character >= 0x300 && character < 0x370);
}

static uint32_t step_by_character(const TextEdit *edit, uint32_t at, bool forward) {
    if (forward ? !edit->text[at] : at == 0)
        return at;
    do
        at = forward ? at + 1 : at - 1;
    while (at > 0 && is_inside_character(edit->text + at));
    return at;
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n';
}

static uint32_t step_by_word(const TextEdit *edit, uint32_t at, bool forward) {
    const char *text = edit->text;
    if (forward) {
        while (is_blank(text[at]))
            at++;
        while (text[at] && !is_blank(text[at]))
            at++;
        return at;
    }
    while (at > 0 && is_blank(text[at - 1]))
        at--;
    while (at > 0 && !is_blank(text[at - 1]))
        at--;
    return at;
}

const Caret *caret_of(const Layout *layout, uint32_t offset) {
    for (uint32_t i = layout->carets.count; i-- > 0;)
        if (layout->carets.at[i].offset == offset)
            return &layout->carets.at[i];
    return NULL;
}

/* The carets are those of the last frame, since which the text may have changed. */
static uint32_t nearest_offset(const TextEdit *edit, const Layout *layout, aoe_point point) {
    uint32_t best = edit->cursor;
    float least = INFINITY;
    const size_t length = strlen(edit->text);
    for (const Caret *caret = layout->carets.at; caret < layout->carets.at + layout->carets.count;
         caret++) {
        const float off_line =
            fmaxf(fabsf(point.y - caret->place.y - caret->place.h / 2) - caret->place.h / 2, 0);
        const float distance = 1e4F * floorf(off_line + 0.99F) + fabsf(point.x - caret->place.x);
        if (distance >= least || caret->offset > length ||
            is_inside_character(edit->text + caret->offset))
            continue;
        least = distance;
        best = caret->offset;
    }
    return best;
}

static uint32_t step_by_line(const TextEdit *edit, const Layout *layout, Key key) {
    const Caret *caret = caret_of(layout, edit->cursor);
    if (!caret)
        return key == KEY_HOME || key == KEY_UP ? 0 : (uint32_t)strlen(edit->text);
    aoe_point point = {caret->place.x, caret->place.y + caret->place.h / 2};
    if (key == KEY_HOME || key == KEY_END)
        point.x += key == KEY_END ? 4000.0F : -4000.0F;
    else
        point.y += key == KEY_DOWN ? caret->place.h : -caret->place.h;
    return nearest_offset(edit, layout, point);
}

static uint32_t destination(const TextEdit *edit, const Layout *layout, Key key,
                            Modifiers modifiers) {
    const bool forward = key == KEY_RIGHT || key == KEY_DELETE || key == KEY_END;
    if (key == KEY_UP || key == KEY_DOWN)
        return step_by_line(edit, layout, key);
    if (key == KEY_HOME || key == KEY_END)
        return modifiers & WITH_CTRL ? (forward ? (uint32_t)strlen(edit->text) : 0)
                                     : step_by_line(edit, layout, key);
    if (modifiers & WITH_CTRL)
        return step_by_word(edit, edit->cursor, forward);
    if (edit->cursor != edit->anchor && !(modifiers & WITH_SHIFT))
        return forward ? selection_end(edit) : selection_start(edit);
    return step_by_character(edit, edit->cursor, forward);
}

bool edit_key(TextEdit *edit, const Layout *layout, Key key, Modifiers modifiers) {
    if (key == 'a' && modifiers == WITH_CTRL) {
        edit->anchor = 0;
        edit->cursor = (uint32_t)strlen(edit->text);
    } else if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        if (edit->cursor == edit->anchor)
            edit->cursor = destination(edit, layout, key, modifiers);
        (void)edit_insert(edit, "");
    } else if (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_UP || key == KEY_DOWN ||
               key == KEY_HOME || key == KEY_END) {
        edit->cursor = destination(edit, layout, key, modifiers);
        if (!(modifiers & WITH_SHIFT))
            edit->anchor = edit->cursor;
    } else {
        return false;
    }
    return true;
}

void edit_point(TextEdit *edit, const Layout *layout, aoe_point point, bool selects) {
    edit->cursor = nearest_offset(edit, layout, point);
    if (!selects)
        edit->anchor = edit->cursor;
}

void edit_select_word(TextEdit *edit) {
    edit->cursor = step_by_word(edit, edit->cursor, true);
    edit->anchor = step_by_word(edit, edit->cursor, false);
}
