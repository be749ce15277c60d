#include "app/workbench/finder.h"

#include "app/parts/slide_words.h"

#include <ctype.h>
#include <string.h>

#define FINDER_WIDTH 680.0F
#define FINDER_HEIGHT 560.0F

typedef enum { MATCH_WHOLE, MATCH_START, MATCH_WORDS, MATCH_ANYWHERE, MATCH_KINDS } Match;

static Label lowered(const char *text) {
    Label lower = label("%s", text);
    for (char *at = lower.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

/* MATCH_KINDS if the text lacks a word of the search. Both are in lower case. */
static Match match_of(const char *text, const char *search) {
    const char *colon = strstr(text, ": ");
    const char *name = colon ? colon + 2 : text; /* without the heading that it stands under */
    if (strcmp(name, search) == 0)
        return MATCH_WHOLE;
    if (strncmp(name, search, strlen(search)) == 0)
        return MATCH_START;
    const Label spaced = label(" %s", text);
    Match match = MATCH_WORDS;
    for (search += strspn(search, " "); *search; search += strspn(search, " ")) {
        const Label word = label(" %.*s", (int)strcspn(search, " "), search);
        if (!strstr(text, word.text + 1))
            return MATCH_KINDS;
        if (!strstr(spaced.text, word.text))
            match = MATCH_ANYWHERE;
        search += strlen(word.text + 1);
    }
    return match;
}

static bool lists(const Menu *menu, Command command) {
    for (uint32_t i = 0; i < menu->entries.count; i++) {
        const Command listed = menu->entries.at[i].command;
        if (listed.action == command.action && listed.field == command.field &&
            listed.value == command.value)
            return true;
    }
    return false;
}

/* A command may be a candidate several times, under different words. */
static void list_candidates(Menu *candidates, const Menu *all, const Frame *frame) {
    for (uint32_t i = 0; i < all->entries.count; i++)
        LIST_PUSH(candidates->entries, all->entries.at[i]);
    for (ActionId id = 0; id < ACTIONS; id++) {
        const Action *action = action_of(id);
        const Command command = do_action(id, action->bindings[0].value);
        if (action->help && action->bindings[0].key && id != ACTION_FIND && id != ACTION_CLOSE &&
            is_offered(command, &frame->scope, NULL))
            menu_add(candidates, ENTRY_ACTION, action->help, keys_for(command).text, command);
    }
    for (uint32_t i = 0; i < frame->window->gallery.count; i++) {
        const GalleryEntry *entry = &frame->window->gallery.at[i];
        menu_add(candidates, ENTRY_ACTION, label("Open: %.200s", entry->title.text).text, "",
                 do_action(ACTION_OPEN_BUNDLED, entry->bundled));
    }
}

void find_commands(Menu *found, const Menu *all, const Frame *frame, const char *search) {
    Menu candidates = {0};
    list_candidates(&candidates, all, frame);
    for (Match match = 0; match < MATCH_KINDS; match++) {
        for (uint32_t i = 0; i < candidates.entries.count; i++) {
            const MenuEntry *entry = &candidates.entries.at[i];
            if (match_of(lowered(entry->text).text, lowered(search).text) == match &&
                !lists(found, entry->command))
                LIST_PUSH(found->entries, *entry);
        }
    }
    menu_free(&candidates);
}

void draw_finder(Ui *ui, const Frame *frame, const Menu *all) {
    const char *search = frame->window->typing.edit.text;
    const Rect window = rect_inset(canvas_area(ui->canvas), GAP, GAP);
    Menu found = {0};
    find_commands(&found, all, frame, search);
    const float field_height = pressable_height(ui, 46);
    const float rows = (float)greater(found.entries.count, 1) * pressable_height(ui, 34);
    Rect card = rect_inset(window, fmaxf((window.w - FINDER_WIDTH) / 2, 0), 0);
    cut_top(&card, is_small(ui) ? 0 : 48);
    card.h = fminf(fminf(card.h, FINDER_HEIGHT), field_height + rows + 3 * GAP);
    menu_draw_card(ui, card);
    card = rect_inset(card, GAP + 2, GAP);
    const Rect field = rect_inset(cut_top(&card, field_height), 12, field_height / 2 - 14);
    (void)draw_editable(ui, frame->window, TYPING_SEARCH, field, plain(20, ui->theme->text), NULL);
    if (!search[0])
        ui_text(ui, rect_inset(field, 4, 0), plain(18, ui->theme->muted),
                "Type a command or a scene");
    cut_top(&card, GAP);
    if (found.entries.count == 0)
        ui_text(ui, rect_inset(card, GAP, 0), plain(TEXT_BODY, ui->theme->muted),
                "Nothing has these words.");
    menu_draw_list(ui, &found, card);
    menu_free(&found);
}
