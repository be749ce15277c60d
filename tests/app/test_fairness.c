/* The bundled talks compare detectors fairly. A test cannot rely on times, so a detector's work is
 * its comparisons plus its visits. */
#include "app/teach/live_figures.h"
#include "support/apps.h"

/* How much more work than at its best setting a detector may do on a slide. The setting with the
 * least work is often a step away from the quickest. */
#define LEEWAY 1.2

/* Only a horde has more. Its density stays when its count changes, so a smaller one stands in. */
enum { MOST_ENTITIES = 2000 };

static const char *const talks[] = {"lecture", "lecture-2", "meetup"};

typedef struct {
    const char *title;
    const char *winner, *loser;
} Verdict;

static const Verdict verdicts[] = {
    {"The grid on a crowd", "grid", "brute"},
    {"The clusters again: the grid wins", "grid", "pr-quadtree"},
    {"In a vast world the tree beats an array of cells", "pr-quadtree", "grid"},
    {"The same cast, with today's grid", "grid", "quadtree"},
    {"The giant again: the BVH beats a grid of centres", "bvh", "grid"},
    {"When is a tree worth it?", "bvh", "grid"},
};

static const Verdict *verdict_of(const Settings *settings) {
    for (uint32_t i = 0; i < COUNT_OF(verdicts); i++)
        if (strcmp(verdicts[i].title, settings->words.title) == 0)
            return &verdicts[i];
    return NULL;
}

/* Those whose figures the room sees. A chart has no map, and tunes each detector by itself. */
static uint32_t contenders(const App *app) {
    const Settings *settings = settings_of(app);
    if (!shows_map(settings) || has_task(settings) || is_replaying(settings))
        return 0;
    if (compares_several(settings))
        return shown_detectors(settings);
    const bool has_figures = settings->shows_table && settings->shows_work;
    return has_figures ? listed_detectors(settings, &app->window.appearance) : 0;
}

static double work_now(App *app) {
    pass(app, 0);
    const Counts *counts = counts_by(slide_result(&app->slide), settings_of(app)->detector);
    require(counts && counts->status == AOE_OK, "%s has no counts", settings_of(app)->words.title);
    return (double)(counts->comparisons + counts->visited);
}

/* The slide as it is stored, with this detector alone. It gives that detector's work. */
static double show_alone(App *app, uint32_t slide, uint32_t detector) {
    editor_show(&app->editor, slide);
    if (settings_of(app)->generator.count > MOST_ENTITIES)
        set(app, FIELD_COUNT, MOST_ENTITIES / 2.0);
    set(app, FIELD_VIEW, VIEW_SANDBOX);
    set(app, FIELD_DETECTOR, detector);
    set(app, FIELD_COMPARE, 1U << detector);
    set(app, FIELD_PAUSED, true);
    return work_now(app);
}

static double least_work(App *app, uint32_t slide, uint32_t detector) {
    enum { CELL_SIZES = 18, CAPACITIES = 14 };
    const uint32_t uses = detector_info(detector)->uses;
    double least = show_alone(app, slide, detector);
    const double cell = settings_of(app)->index_options.cell_size;
    set(app, FIELD_PRUNE, true);
    set(app, FIELD_DEPTH, AOE_MAX_DEPTH);
    for (int32_t step = 0; uses & USES_CELL_SIZE && step < CELL_SIZES; step++) {
        set(app, FIELD_CELL, cell / 8 * pow(2, step / 3.0));
        least = lesser(least, work_now(app));
    }
    for (int32_t step = 0; uses & USES_CAPACITY && step < CAPACITIES; step++) {
        set(app, FIELD_CAPACITY, round(2 * pow(2, step / 2.0)));
        least = lesser(least, work_now(app));
    }
    return least;
}

static bool lets_the_room_tune(const Settings *settings) {
    return strstr(settings->words.caption, "not tuned") &&
           settings->controls >> CONTROL_OPTIONS & 1;
}

static void check_settings(App *app, uint32_t slide, uint32_t detectors) {
    for (uint32_t i = 0; i < count_bits(detectors); i++) {
        const uint32_t detector = nth_bit(detectors, i);
        if (detector_info(detector)->uses == 0)
            continue;
        const double work = show_alone(app, slide, detector);
        const double least = least_work(app, slide, detector);
        require(work <= LEEWAY * least, "%s: %s does %g, and could do %g",
                settings_of(app)->words.title, detector_name(detector), work, least);
    }
}

TEST(each_side_has_about_its_best_setting_or_the_room_is_told) {
    uint32_t comparisons = 0;
    for (uint32_t talk = 0; talk < COUNT_OF(talks); talk++) {
        App *app = app_for(talks[talk]);
        for (uint32_t slide = 1; slide <= app->editor.document.slide_count; slide++) {
            editor_show(&app->editor, slide);
            const uint32_t detectors = contenders(app);
            if (count_bits(detectors) < 2 || lets_the_room_tune(settings_of(app)))
                continue;
            check_settings(app, slide, detectors);
            comparisons++;
        }
        app_destroy(app);
    }
    assert_true(comparisons > COUNT_OF(verdicts));
}

/* In words, or by setting two counts side by side. A live figure that names the fastest is
 * measured in the room, and needs no row. */
static bool names_a_winner(const Settings *settings) {
    const char *const count = ".comparisons}";
    const char *first = strstr(settings->words.caption, count);
    return strstr(settings->words.title, " wins") || strstr(settings->words.title, " beats") ||
           (first && strstr(first + 1, count));
}

TEST(a_winner_still_wins_when_the_loser_is_tuned) {
    uint32_t checked = 0;
    for (uint32_t talk = 0; talk < COUNT_OF(talks); talk++) {
        App *app = app_for(talks[talk]);
        for (uint32_t slide = 1; slide <= app->editor.document.slide_count; slide++) {
            const Settings *stored = &document_page(&app->editor.document, slide)->settings;
            if (!names_a_winner(stored))
                continue;
            const Verdict *verdict = verdict_of(stored);
            require(verdict, "%s names a winner, and has no row", stored->words.title);
            const double winner = show_alone(app, slide, detector_named(verdict->winner));
            const double loser = least_work(app, slide, detector_named(verdict->loser));
            require(winner < loser, "%s: %s does %g, and a tuned %s %g", verdict->title,
                    verdict->winner, winner, verdict->loser, loser);
            checked++;
        }
        app_destroy(app);
    }
    assert_int_equal(checked, COUNT_OF(verdicts));
}

RUN(T(each_side_has_about_its_best_setting_or_the_room_is_told),
    T(a_winner_still_wins_when_the_loser_is_tuned))
