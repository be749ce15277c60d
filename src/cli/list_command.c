/* aoe list: the names that other commands accept. */
#include "app/ui/markup/markup.h"
#include "cli/commands.h"
#include "scene/scene.h"

typedef enum { LIST_OF_DETECTORS, LIST_OF_DISTRIBUTIONS, LIST_OF_SCENES, LISTINGS } Listing;

static const char *listing_name(uint32_t topic) {
    static const char *const names[LISTINGS] = {[LIST_OF_DETECTORS] = "detectors",
                                                [LIST_OF_DISTRIBUTIONS] = "distributions",
                                                [LIST_OF_SCENES] = "scenes"};
    return topic < LISTINGS ? names[topic] : NULL;
}

static void print_entry(const char *name, const char *summary) {
    (void)printf("%-14s %s\n", name, summary);
}

Exit command_list(const Arguments *arguments, Error *error) {
    if (!arguments->words[0])
        return BAD_USAGE(error, "list needs one of %s", name_list(listing_name).text);
    uint32_t topic;
    if (!find_name(listing_name, "list", arguments->words[0], &topic, error))
        return EXIT_BAD_USAGE;
    const uint32_t working = mode_choices((Mode)arguments->values[FIELD_MODE], FEATURE_DETECTOR);
    for (uint32_t i = 0; topic == LIST_OF_DETECTORS && detector_name(i); i++)
        if (working >> i & 1)
            print_entry(detector_name(i), detector_info(i)->summary);
    for (uint32_t i = 0; topic == LIST_OF_DISTRIBUTIONS && distribution_name(i); i++)
        print_entry(distribution_name(i), distribution_summary(i));
    for (uint32_t i = 0; topic == LIST_OF_SCENES && bundled_name(i); i++) {
        Scene scene;
        if (!scene_load_bundled(i, &scene, &(Warnings){0}, error))
            return EXIT_BAD_INPUT;
        print_entry(bundled_name(i), plain_title(scene.setup.settings.words.title).text);
        scene_free(&scene);
    }
    return EXIT_OK;
}
