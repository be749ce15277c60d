#include "scene/settings.h"

#include "base/image_store.h"

#include <string.h>

uint32_t paper_detectors(void) {
    uint32_t set = 0;
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++)
        if (detector_info(detector)->is_from_paper)
            set |= 1U << detector;
    return set;
}

uint32_t separate_detectors(void) {
    uint32_t set = 0;
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++)
        if (detector_info(detector)->is_separate)
            set |= 1U << detector;
    return set;
}

Settings settings_default(void) {
    Settings settings = {
        .generator = {.bounds = aoe_options_default().world, .count = 2000, .seed = 1, .radius = 4},

        .index_options = index_options_default(),
        .combat.damages = true,
        .budget_ms = 2,
        .camera.zoom = 1,
        .compared = paper_detectors(),
        .race_speed = 250,
        .step_speed = 8,
        .stops = MAX_STOPS,
        .chart_casts = 100,
        .chart_moving = 100,
        .speaks_of = USUAL_ASPECTS,
        .steps_show_diagram = true,
        .steps_show_code = true,
        .shows_labels = true,
        .shows_table = true,
        .shows_structure = true,
        .shows_backdrop = true,
        .shows_work = true,
        .task.points = 1,
    };
    for (Mode mode = 0; mode < MODES; mode++)
        if (mode_type(mode)->set_defaults)
            mode_type(mode)->set_defaults(&settings);
    (void)find_name(detector_name_2d, "detector", "quadtree", &settings.detector, &(Error){0});
    settings_centre_cast(&settings, settings.generator.bounds);
    return settings;
}

const char *panel_name(uint32_t panel) {
    static const char *const names[PANELS] = {"figures", "casts", "world", "scene"};
    return panel < PANELS ? names[panel] : NULL;
}

const char *task_name(uint32_t kind) {
    static const char *const names[TASK_KINDS] = {"none",  "hit",     "compared", "search",
                                                  "build", "nearest", "beat"};
    return kind < TASK_KINDS ? names[kind] : NULL;
}

const char *layout_name(uint32_t layout) {
    static const char *const names[SLIDE_LAYOUTS] = {"standard", "title"};
    return layout < SLIDE_LAYOUTS ? names[layout] : NULL;
}

const char *measure_name(uint32_t measure) {
    static const char *const names[MEASURES] = {"time", "comparisons", "visited"};
    return measure < MEASURES ? names[measure] : NULL;
}

const char *big_figure_name(uint32_t figure) {
    static const char *const names[BIG_FIGURES] = {"all",  "comparisons", "visited",
                                                   "time", "hits",        "none"};
    return figure < BIG_FIGURES ? names[figure] : NULL;
}

const char *control_name(uint32_t control) {
    static const char *const names[CONTROLS] = {"detectors", "shapes", "distributions",
                                                "count",     "size",   "options"};
    return control < CONTROLS ? names[control] : NULL;
}

const char *aspect_name(uint32_t aspect) {
    static const char *const names[ASPECTS] = {"cast",  "shape", "detector", "options",
                                               "count", "crowd", "motion",   "view"};
    return aspect < ASPECTS ? names[aspect] : NULL;
}

void settings_centre_cast(Settings *settings, aoe_bounds world) {
    const Box box = box_of(world);
    settings->target = point_of(box_centre(box));
    settings->caster =
        point_of((Vector){box.min_x * 0.7 + box.max_x * 0.3, box.min_y * 0.35 + box.max_y * 0.65});
    const double radius = box_longer_side(box_of(settings->generator.bounds)) / 6;
    const CastKind kind = nth_bit(mode_choices(mode_of(settings)->home, FEATURE_CAST), 0);
    settings->cast = cast_make(kind, radius, settings->caster, settings->target);
    settings->cast.z = cast_type(kind)->is_3d ? generator_height(&settings->generator) / 2 : 0;
}

void settings_centre_in(Settings *settings, const World *world) {
    settings_centre_cast(settings, world->bounds);
    if (world->heights)
        settings->cast.z = (world->heights->low + world->heights->high) / 2;
}

bool has_art(const Settings *settings) {
    const StoredImage *backdrop = stored_image(settings->backdrop);
    return backdrop && is_art(backdrop);
}

void settings_suit_mode(Settings *settings) {
    const ModeType *info = mode_of(settings);
    const Mode home = info->home;
    const uint32_t working = mode_choices(home, FEATURE_DETECTOR);
    settings->generator.is_3d = false;
    settings->index_options.is_3d = false;
    settings->index_options.usual_side = 0;
    settings->index_options.ignores_walls = !mode_has(settings->mode, FEATURE_WALLS);
    if (info->suit)
        info->suit(settings);
    if (!(working >> settings->detector & 1))
        (void)find_name(detector_name, "detector", info->first_detector, &settings->detector,
                        &(Error){0});
    if (settings->compared & ~working)
        settings->compared = paper_detectors() & ~working ? working : paper_detectors();
    if (!mode_allows(home, FEATURE_CAST, settings->cast.kind, NULL)) {
        settings_centre_cast(settings, settings_bounds(settings));
        settings->combat.zone_count = 0;
    }
    if (!mode_has(home, FEATURE_MOTION))
        settings->motion = MOTION_STILL;
    if (!mode_has(home, FEATURE_COMBAT))
        settings->combat.barrage = 0;
    if (!mode_allows(home, FEATURE_OPERATION, settings->steps_of, NULL))
        settings->steps_of = OPERATION_QUERY;
    if (mode_has(home, FEATURE_CHART) && !mode_allows(home, FEATURE_CHART, settings->chart, NULL))
        settings->chart = nth_bit(mode_choices(home, FEATURE_CHART), 0);
}

void settings_set_cast(Settings *settings, const Cast *cast) {
    settings->cast = *cast;
    settings->target = cast_target(cast);
    if (cast_has_caster(cast))
        settings->caster = cast_origin(cast);
}

aoe_bounds settings_bounds(const Settings *settings) {
    return mode_of(settings)->world->bounds(settings);
}

bool same_generator(const Settings *a, const Settings *b) {
    return modes_share_ground(a->mode, b->mode) && mode_of(a)->world->same_generator(a, b);
}

bool same_ground(const Settings *a, const Settings *b) {
    const WorldType *type = mode_of(a)->world;
    return modes_share_ground(a->mode, b->mode) && (!type->same_ground || type->same_ground(a, b));
}

bool same_casts(const Settings *a, const Settings *b) {
    if (a->combat.zone_count != b->combat.zone_count)
        return false;
    for (uint32_t i = 0; i < a->combat.zone_count; i++) {
        const Zone *first = &a->combat.zones[i];
        const Zone *second = &b->combat.zones[i];
        if (first->until != second->until || !cast_equal(&first->cast, &second->cast))
            return false;
    }
    return cast_equal(&a->cast, &b->cast) && same_point(a->caster, b->caster) &&
           same_point(a->target, b->target);
}

bool same_path(const Route *a, const Route *b) {
    for (uint32_t i = 0; i < a->count && i < b->count; i++)
        if (!same_point(a->points[i], b->points[i]))
            return false;
    return a->count == b->count;
}

bool same_arrows(const Arrows *a, const Arrows *b) {
    for (uint32_t i = 0; i < a->count && i < b->count; i++) {
        const Arrow *first = &a->at[i];
        const Arrow *second = &b->at[i];
        if (first->from.x != second->from.x || first->from.y != second->from.y ||
            first->to.x != second->to.x || first->to.y != second->to.y ||
            strcmp(first->label, second->label) != 0)
            return false;
    }
    return a->count == b->count;
}
