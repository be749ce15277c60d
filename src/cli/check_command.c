/* aoe check: tries a detector against brute force. */
#include "cli/check_command.h"
#include "cli/report.h"

#include <string.h>

enum { MOST_ENTITIES_PRINTED = 20 };

static void print_world(const Setup *setup) {
    const IndexOptions index_options = setup->settings.index_options;
    const aoe_bounds world = setup->world.bounds;
    (void)printf("  cast %s\n  world from %g, %g to %g, %g\n  cell %g, capacity %u, depth %u\n",
                 cast_text(&setup->settings.cast).text, world.min_x, world.min_y, world.max_x,
                 world.max_y, index_options.cell_size, index_options.capacity, index_options.depth);
    for (aoe_id id = 0; id < setup->world.count && id < MOST_ENTITIES_PRINTED; id++) {
        const aoe_entity entity = setup->world.entities[id];
        const Label z = setup->world.heights ? label(", z %g", height_of_entity(&setup->world, id))
                                             : (Label){""};
        (void)printf("  %s (id %u): x %g, y %g%s, radius %g\n", entity_name(&setup->world, id).text,
                     id, entity.x, entity.y, z.text, entity.radius);
    }
    if (setup->world.count > MOST_ENTITIES_PRINTED)
        (void)printf("  and %u more entities\n", setup->world.count - MOST_ENTITIES_PRINTED);
    if (setup->world.count == 0)
        (void)puts("  no entities");
}

static void print_verdict(const char *name, const Verdict *verdict) {
    const FaultInfo *fault = fault_info(verdict->mismatch.fault);
    if (verdict->failed == 0) {
        (void)printf("%s agrees with brute force on %s worlds.\n", name,
                     grouped(verdict->worlds).text);
        (void)printf("It makes %.3g%% of brute force's comparisons, for small casts on %s even "
                     "points.%s\n",
                     100 * verdict->work, grouped(WORK_ENTITIES).text,
                     saves_little_work(verdict) ? " So it saves little or no work." : "");
        if (verdict->growth.is_scan)
            (void)printf("It is %s: it %s.\n", verdict_name(verdict), verdict->mismatch.words.text);
        if (verdict->growth.failed_among > 0)
            (void)printf("It %s.\n", verdict->mismatch.words.text);
    } else if (fault->has_world && fault->ends_trying) {
        (void)printf("%s %s\nThat was in a test of %s:\n", name, verdict->mismatch.words.text,
                     verdict->world_kind);
        print_world(&verdict->scene.setup);
    } else if (fault->has_world) {
        (void)printf("%s %s, in a test of %s:\n", name, verdict->mismatch.words.text,
                     verdict->world_kind);
        print_world(&verdict->scene.setup);
        (void)printf("It fails on %s of %s worlds.\n", grouped(verdict->failed).text,
                     grouped(verdict->worlds).text);
    }
}

/* `scene` may be NULL. */
static void print_json(const char *name, const Verdict *verdict, const char *scene) {
    json_t *row =
        json_pack("{ss sb sI sI so ss}", "detector", name, "agrees", verdict->failed == 0, "worlds",
                  (json_int_t)verdict->worlds, "failed", (json_int_t)verdict->failed, "work",
                  verdict->work < 0 ? json_null() : json_real(verdict->work), "verdict",
                  verdict_name(verdict));
    if (verdict->failed > 0)
        (void)json_object_set_new(row, "fault", json_string(verdict->mismatch.words.text));
    if (verdict->growth.entities > 0)
        (void)json_object_set_new(row, "growth", json_real(verdict->growth.factor));
    if (has_timing_note(verdict))
        (void)json_object_set_new(row, "note", json_string(verdict->mismatch.words.text));
    if (scene)
        (void)json_object_set_new(row, "scene", json_string(scene));
    report_add(&(Report){.style = REPORT_JSON}, row);
}

/* Says which command opens the scene. Returns false. */
static bool fail_with_scene(const Arguments *arguments, const Verdict *verdict, const char *name,
                            const char *path, Error *error) {
    const char *program = arguments->program ? arguments->program : "";
    const char *quote = strchr(program, '"') ? "'" : strpbrk(program, " &;|<>()'") ? "\"" : "";
    const bool is_wrong = !fault_info(verdict->mismatch.fault)->ends_trying;
    return FAIL(error, "%s %s. To see it, run: %.200s %.300s%s%s%.400s%s", name,
                is_wrong ? "is wrong" : "has failed", arguments->own_name, path,
                *program ? " --program " : "", quote, program, quote);
}

static bool report(const Arguments *arguments, const char *name, const Verdict *verdict,
                   Error *error) {
    const bool has_scene = fault_info(verdict->mismatch.fault)->has_world;
    const Label new_name = unused_name(label("check-%s", name).text, "json");
    const char *path = arguments->output ? arguments->output : new_name.text;
    if (!arguments->json)
        print_verdict(name, verdict);
    (void)fflush(stdout);
    const bool is_saved =
        has_scene && file_write(path, arguments->output ? REPLACE_EXISTING : KEEP_EXISTING,
                                scene_write, &verdict->scene, error);
    if (arguments->json)
        print_json(name, verdict, is_saved ? path : NULL);
    (void)fflush(stdout);
    if (!has_scene)
        return verdict->failed == 0 || FAIL(error, "%s %.900s", name, verdict->mismatch.words.text);
    if (arguments->json)
        (void)fprintf(stderr, "aoe: %s %s\n", name, verdict->mismatch.words.text);
    return is_saved && fail_with_scene(arguments, verdict, name, path, error);
}

static bool check(const Arguments *arguments, const CheckPlan *plan, Error *error) {
    const DetectorInfo *info = detector_info(plan->detector);
    if (!info->is_separate) /* whose own output would run into this line */
        report_progress(label("Checking %s...", info->name).text);
    Verdict *verdict = allocate(1, sizeof *verdict);
    judge(plan, verdict);
    report_progress(NULL);
    const bool agrees = report(arguments, info->name, verdict, error);
    scene_free(&verdict->scene);
    free(verdict);
    return agrees;
}

Exit command_check(const Arguments *arguments, Error *error) {
    const uint32_t seed =
        arguments->given_by[FIELD_SEED] ? (uint32_t)arguments->values[FIELD_SEED] : 1;
    if (arguments->words[0])
        return check_class(arguments, seed, error);
    if (arguments->gradebook || arguments->file || arguments->points > 0)
        return BAD_USAGE(error,
                         "--gradebook, --file and --points need a folder or a zip of hand-ins");
    if (!arguments->given_by[FIELD_DETECTOR] && !arguments->all_detectors)
        return BAD_USAGE(error, "check needs a detector, such as --detector grid or --program "
                                "detector.py, or a folder of hand-ins");
    const uint32_t chosen = (uint32_t)arguments->values[FIELD_DETECTOR];
    const Mode mode = chosen < detector_count_2d() ? (Mode)arguments->values[FIELD_MODE]
                                                   : first_mode_with(FEATURE_DETECTOR, chosen);
    if (!arguments->all_detectors && !mode_allows(mode, FEATURE_DETECTOR, chosen, error))
        return EXIT_BAD_USAGE;

    const uint32_t set =
        arguments->all_detectors ? mode_choices(mode, FEATURE_DETECTOR) : 1U << chosen;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (set >> detector & 1 &&
            !check(arguments, &(CheckPlan){detector, seed, mode, INFINITY}, error))
            return EXIT_BAD_INPUT;
    return EXIT_OK;
}
