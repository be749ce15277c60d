/* What a bundled talk claims, checked on each slide's own world. Timings are never claimed: a
 * caption shows them, or names the winner, by a live figure. */
#pragma once

#include "app/ui/markup/markup.h"
#include "support/apps.h"
#include "support/indexes.h"

#include "app/teach/live_figures.h"
#include "scene/stop_kinds.h"

#include <ctype.h>

typedef struct {
    const char *title;
    const char *claims[4]; /* "A < B", "A << B" for under half, or "A = B" between texts */
    void (*check)(App *app);
} Slide;

static inline char *filled(const App *app, const char *text) {
    static char words[2 * TEXT_ROOM];
    const QueryResult *result = slide_result(&app->slide);
    fill_in_figures(result, text, words, sizeof words);
    require(!strchr(words, '{') && !strstr(words, "–") && !strstr(words, "…"), "%s: %s",
            settings_of(app)->words.title, words);
    return words;
}

static inline double number_in(const char *text) {
    double number = 0;
    for (text += strspn(text, "< "); *text && *text != ' '; text++)
        number = *text == ',' ? number : 10 * number + (*text - '0');
    return number;
}

static inline bool holds(const char *claim) {
    const char *sign = strpbrk(claim, "<=");
    if (*sign == '<')
        return number_in(claim) * (sign[1] == '<' ? 2 : 1) < number_in(sign);
    const size_t length = (size_t)(sign - claim - 1);
    return strlen(sign + 2) == length && strncmp(claim, sign + 2, length) == 0;
}

/* It frees the markup. The braces of a formula or a listing are no live figures. */
static inline size_t length_when_filled(const App *app, Markup markup) {
    for (uint32_t i = 0; i < markup.letters.count; i++)
        if (markup.letters.at[i].flags & IS_FORMULA)
            markup.letters.at[i] = (Letter){' ', 0, 0};
    for (const Block *block = markup.blocks.at; block < markup.blocks.at + markup.blocks.count;
         block++)
        for (uint32_t i = 0; block->kind == BLOCK_CODE && i < block->count; i++)
            markup.letters.at[block->first + i] = (Letter){' ', 0, 0};
    TextBuffer without_formulas = {0};
    markup_to_plain(&markup, UINT32_MAX, &without_formulas);
    const size_t length = strlen(filled(app, text_of(&without_formulas)));
    free(without_formulas.at);
    markup_free(&markup);
    return length;
}

static inline void check_words(const App *app) {
    const Words *words = &settings_of(app)->words;
    require(length_when_filled(app, markup_of_lines(words->notes, (FigureFiller){0})) > 20,
            "%s has no notes", words->title);
    (void)length_when_filled(app, markup_of_lines(words->caption, (FigureFiller){0}));
    (void)length_when_filled(app, markup_of_blocks(words->body, (FigureFiller){0}));
}

/* ---- The clock ---- */

static inline uint32_t words_in(const char *text) {
    uint32_t words = 0;
    for (const char *at = text; *at; at++)
        words += !isspace((unsigned char)*at) && (at == text || isspace((unsigned char)at[-1]));
    return words;
}

/* To say the title, the caption and the notes at 100 words a minute, with 20 seconds for each stop,
 * 30 for a question and 180 for a task. */
static inline double seconds_needed(const App *app) {
    const Settings *settings = settings_of(app);
    const Words *words = &settings->words;
    const uint32_t spoken =
        words_in(words->title) + words_in(words->caption) + words_in(words->notes);
    const uint32_t task = has_task(settings) ? 180 : 20 * app->slide.playback.stop_count;
    return 0.6 * spoken + task + 30 * settings->asks;
}

/* It reads a time such as 12:30, and moves `text` on to what follows. */
static inline long read_seconds(const char **text) {
    char *end = NULL;
    const long minutes = strtol(*text, &end, 10);
    require(*end == ':', "no time in '%.40s'", *text);
    const long seconds = strtol(end + 1, &end, 10);
    *text = end;
    return 60 * minutes + seconds;
}

/* A slide's notes begin "**1:30 to 2:45.**", and an extra slide's "**Adds 1:15.**". It gives the
 * clock after the slide. The first slide is on screen before the clock starts. */
static inline long check_time(const App *app, long clock) {
    const char *notes = settings_of(app)->words.notes;
    const bool is_extra = strncmp(notes, "**Adds ", 7) == 0;
    notes += strlen(is_extra ? "**Adds " : "**");
    long seconds = read_seconds(&notes);
    if (!is_extra) {
        assert_int_equal(seconds, clock);
        notes += strlen(" to ");
        seconds = read_seconds(&notes) - clock;
    }
    require(app->editor.live.slide == 1 || (double)seconds >= seconds_needed(app),
            "%s needs %g seconds", settings_of(app)->words.title, seconds_needed(app));
    return is_extra ? clock : clock + seconds;
}

/* ---- The talk ---- */

/* A slide of steps names the kinds of step that it is about, and stops at nothing else. */
static inline void check_stops(const App *app) {
    const Playback *playback = &app->slide.playback;
    const uint32_t wanted = events_of_stop_kinds(settings_of(app)->stop_at);
    if (has_task(settings_of(app)) || playback->stop_count == 0)
        return;
    assert_int_equal(playback->stop_count, settings_of(app)->stops);
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    for (uint32_t i = 0; i + 1 < playback->stop_count; i++)
        require(wanted & ON(record->log.at[playback->stops[i] - 1].kind), "%s: stop %u",
                settings_of(app)->words.title, i + 1);
}

/* A proof of a bound has a picture beside it. */
static inline void check_proof(const App *app) {
    const Settings *settings = settings_of(app);
    if (strstr(settings->words.body, "\\Theta("))
        require(shows_map(settings), "%s has no picture", settings->words.title);
}

/* Every slide has its row, in order, so that a new one cannot go unchecked by oversight. `minutes`
 * is the most that the talk may take, or 0 for a homework. */
static inline void check_talk(const char *name, const Slide *slides, uint32_t count, long minutes) {
    long clock = 0;
    App *app = app_for(name);
    Canvas canvas = {0};
    assert_int_equal(app->editor.document.slide_count, count);
    for (const Slide *slide = slides; slide < slides + count; slide++) {
        act(app, ACTION_SLIDE, (double)(slide - slides + 1));
        assert_string_equal(settings_of(app)->words.title, slide->title);
        app->editor.live.is_revealed = true;
        app_draw(app, &canvas, 1024, 768); /* which says what part of the world is on screen */
        pass(app, 0);
        live_slide_settle(&app->slide, 0);
        check_words(app);
        check_stops(app);
        check_proof(app);
        if (minutes > 0)
            clock = check_time(app, clock);
        for (uint32_t i = 0; i < COUNT_OF(slide->claims) && slide->claims[i]; i++)
            require(holds(filled(app, slide->claims[i])), "%s: %s", slide->title,
                    filled(app, slide->claims[i]));
        if (slide->check)
            slide->check(app);
    }
    assert_true(clock <= 60 * minutes);
    canvas_free(&canvas);
    app_destroy(app);
}

/* The caller destroys it. */
static inline aoe_index *index_on_screen(const App *app, const char *detector) {
    const aoe_options options =
        options_for(0, &settings_of(app)->index_options, world_of(app)->bounds);
    return index_with(options, detector, world_of(app)->entities, world_of(app)->count);
}

static inline Cell home_in(const aoe_index *index, aoe_id id) {
    return aoe_cell(index, aoe_locate(index, id, (aoe_point){0, 0}));
}

/* An even crowd with one entity to each unit of area. The caller destroys it. */
static inline aoe_index *even_crowd(const char *detector, uint32_t side) {
    aoe_entity *entities = allocate((size_t)side * side, sizeof *entities);
    Random random = {1};
    for (uint32_t i = 0; i < side * side; i++)
        entities[i] = (aoe_entity){(float)random_between(&random, 0, side),
                                   (float)random_between(&random, 0, side), 0};
    const aoe_options options = {.world = {0, 0, (float)side, (float)side},
                                 .cell_size = 2,
                                 .capacity = 4,
                                 .depth = 20,
                                 .prune = true};
    aoe_index *index = index_with(options, detector, entities, side * side);
    free(entities);
    return index;
}

static inline double work_of(aoe_index *index, aoe_shape shape) {
    const aoe_result result = ask(index, shape);
    return (double)(result.comparisons + result.visited);
}

/* Sixteen times the crowd makes a line across the world about four times the work. */
static inline void a_line_costs_the_root_of_n(const char *detector) {
    aoe_index *small = even_crowd(detector, 64);
    aoe_index *large = even_crowd(detector, 256);
    const double ratio = work_of(large, aoe_rect(128, 108.4F, 256, 0, 0)) /
                         work_of(small, aoe_rect(32, 27.1F, 64, 0, 0));
    require(ratio > 3 && ratio < 5, "%s: %g", detector, ratio);
    aoe_destroy(small);
    aoe_destroy(large);
}

static inline const Task *task_on_screen(const App *app) {
    require(exercise_of(&app->slide)->task, "there is no task");
    return exercise_of(&app->slide)->task;
}

/* It enters just the leaves that the cast touches, and compares all who are in those. */
static inline void compares_touched_leaves_whole(App *app) {
    const Task *task = task_on_screen(app);
    Picks wanted = 0;
    for (uint32_t i = 0; i < task->structure.cells.count; i++) {
        const OutlineNode *cell = &task->structure.cells.at[i];
        const bool is_touched =
            distance_to_cell(cell, cast_centre(&task->world)) < task->world.cast.radius;
        assert_int_equal(has_pick(task->search.entered, i), is_touched);
        wanted |= is_touched ? kept_in(&task->structure, i) : 0;
    }
    assert_int_equal(task->search.compared, wanted);
    assert_int_not_equal(task->search.compared, task->search.hits);
}
