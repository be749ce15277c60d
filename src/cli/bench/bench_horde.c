/* aoe bench horde: the same stretch of the game with each detector, without drawing. */
#include "cli/bench/bench.h"

#include "app/screens/horde/largest_crowd.h"
#include "modes/horde/game.h"
#include "modes/horde/neighbours.h"

#include <inttypes.h>

enum { LEAST_FRAMES = 8, MOST_FRAMES = 120, FRAMES_A_TRY = 7 };

/* The comparisons that brute force gets for its stretch, and past which it runs only on request. */
#define USUAL_WORK 1.6e9
#define MOST_WORK 4e9

typedef struct {
    double frame_us;
    uint32_t holds;
    uint64_t state;
} HordeResult;

static Settings horde_settings(const Bench *bench) {
    Settings settings = bench->setup.settings;
    settings.mode = MODE_HORDE;
    settings.index_options.prunes = true;
    if (!bench->arguments->given_by[FIELD_COUNT])
        settings.generator.count = USUAL_MONSTERS;
    settings_suit_mode(&settings);
    return settings;
}

static aoe_status play_stretch(const Settings *settings, uint32_t frames, HordeResult *result) {
    Setup setup = {.settings = *settings};
    setup_generate(&setup);
    const aoe_status status = time_frames(&setup, frames, &result->frame_us);
    result->state = game_digest(&setup.world);
    setup_free(&setup);
    result->holds = find_largest_crowd(settings, FRAMES_A_TRY);
    return status;
}

static json_t *row_of(const Settings *settings, uint32_t frames, const HordeResult *result) {
    return json_pack("{ss si sf si ss si}", "detector", detector_name(settings->detector), "count",
                     (int)settings->generator.count, "frame_ms", result->frame_us / 1000, "holds",
                     (int)result->holds, "state", label("%016" PRIx64, result->state).text,
                     "frames", (int)frames);
}

bool bench_horde(Bench *bench, Error *error) {
    Settings settings = horde_settings(bench);
    const double brute_work = (double)neighbour_workload.brute_comparisons(
        &(QuerySpec){0}, &(World){.count = settings.generator.count});
    const uint32_t frames =
        (uint32_t)clamped(USUAL_WORK / greater(brute_work, 1), LEAST_FRAMES, MOST_FRAMES);
    uint32_t detectors = bench->detectors;
    if (count_bits(detectors) > 1 && brute_work * frames > MOST_WORK) {
        print_notes("horde", "brute force would take too long with so many, and is left out; "
                             "--detector brute runs it");
        detectors &= ~BIT(reference_detector());
    }
    uint64_t first_state = 0;
    for (uint32_t i = 0; i < count_bits(detectors); i++) {
        settings.detector = nth_bit(detectors, i);
        const char *name = detector_name(settings.detector);
        report_progress(label("%s...", name).text);
        HordeResult result;
        const aoe_status status = play_stretch(&settings, frames, &result);
        if (status != AOE_OK)
            return FAIL(error, "%s: %s", name, aoe_status_text(status));
        if (i > 0 && result.state != first_state)
            return FAIL(error, "%s played another game than %s", name,
                        detector_name(nth_bit(detectors, 0)));
        first_state = result.state;
        report_add(&bench->report, row_of(&settings, frames, &result));
    }
    return true;
}
