/* Picks the subcommand, and reports how it went. */
#include "base/platform.h"
#include "cli/commands.h"
#include "scene/scene.h"
#include "student/student_program.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const char *name, *usage, *summary, *example;
    Exit (*run)(const Arguments *arguments, Error *error);
    uint32_t groups, max_words;
} Subcommand;

static const Subcommand subcommands[] = {
    {"", "[INPUT]", "open the window", "lecture", command_window,
     FLAGS_WORLD | FLAGS_CAST | FLAGS_PICTURE | FLAGS_WINDOW | FLAGS_PROGRAM, 1},
    {"query", "query [INPUT] --cast SPEC...", "list who is hit",
     "query --cast circle:600,400,200 --detector all", command_query,
     FLAGS_QUERY | FLAGS_WORLD | FLAGS_CAST | FLAGS_JSON | FLAGS_ALL_DETECTORS | FLAGS_PROGRAM, 1},
    {"pairs", "pairs [INPUT]", "list who touches whom", "pairs --sizes equal --detector hash",
     command_pairs, FLAGS_WORLD | FLAGS_JSON | FLAGS_ALL_DETECTORS | FLAGS_PROGRAM, 1},
    {"render", "render [INPUT] -o FILE",
     "write a .png, .svg, animated .gif, .pdf, or live .html page",
     "render --distribution ring -o ring.png", command_render,
     FLAGS_WORLD | FLAGS_CAST | FLAGS_PICTURE | FLAGS_OUTPUT | FLAGS_RENDER | FLAGS_PROGRAM, 1},
    {"generate", "generate [INPUT] -o FILE", "write entities as .csv, or a scene as .json",
     "generate --count 500 -o entities.csv", command_generate,
     FLAGS_WORLD | FLAGS_CAST | FLAGS_OUTPUT, 1},
    {"bench", "bench SUITE [INPUT]",
     "measure paper, scaling, walls, rts, horde, frames, keys, editing, tasks, clock, load, or "
     "INPUT's "
     "world or map",
     "bench world giant --casts 50 --moving 20", command_bench,
     FLAGS_WORLD | FLAGS_CAST | FLAGS_JSON | FLAGS_BENCH | FLAGS_ALL_DETECTORS, 2},
    {"check", "check --detector NAME | PATH",
     "try a detector, or a folder or a zip of students' own, against brute force",
     "check --detector hash", command_check,
     FLAGS_CHECK | FLAGS_GRADEBOOK | FLAGS_OUTPUT | FLAGS_JSON | FLAGS_ALL_DETECTORS |
         FLAGS_PROGRAM,
     1},
    {"lab", "lab --language NAME FOLDER", "write a kit for making a detector of your own",
     "lab --language python my-lab", command_lab, FLAGS_LAB, 1},
    {"practice", "practice [--task KIND]", "open a task, or print it with --json",
     "practice --task compared --detector grid --json", command_practice,
     FLAGS_PRACTICE | FLAGS_JSON | FLAGS_WINDOW, 0},
    {"grade", "grade TALK PATH -o FILE", "mark a folder or a zip of hand-ins into a CSV file",
     "grade exercises submissions.zip -o marks.csv", command_grade, FLAGS_OUTPUT | FLAGS_GRADEBOOK,
     2},
    {"list", "list detectors|distributions|scenes", "list names", "list detectors", command_list,
     FLAGS_LIST, 1},
};

static const char *subcommand_name(uint32_t position) {
    return position + 1 < COUNT_OF(subcommands) ? subcommands[position + 1].name : NULL;
}

static void print_help(const Subcommand *chosen) {
    const Subcommand *end =
        chosen == subcommands ? subcommands + COUNT_OF(subcommands) : chosen + 1;
    (void)puts("AoE Sandbox shows how games find who is inside an area of effect.\n\nUsage:");
    for (const Subcommand *at = chosen; at < end; at++)
        (void)printf("  aoe %-36s %s\n", at->usage, at->summary);
    if (chosen->groups & FLAGS_WORLD)
        (void)puts("\nINPUT is a scene file, a bundled scene's name, a CSV file of x,y[,radius], a "
                   "Tiled or LDtk "
                   "map,\nor - for standard input. Without it the world is generated.");
    (void)puts("\nFlags:");
    arguments_describe(chosen->groups);
    (void)puts("\nExamples:");
    for (const Subcommand *at = chosen; at < end; at++)
        (void)printf("  aoe %s\n", at->example);
    if (chosen == subcommands)
        (void)puts("\nEach command has its own --help.");
}

/* A first word that is no file or scene but is nearly a subcommand is taken for a typing error. */
static bool is_misspelt(const char *word) {
    if (word && find_name(bundled_name, "scene", word, &(uint32_t){0}, &(Error){0}))
        return false;
    for (uint32_t i = 0; word && subcommand_name(i); i++)
        if (edit_distance(word, subcommand_name(i)) <= 2 && path_info(word).kind == PATH_MISSING)
            return true;
    return false;
}

static Exit run(const Subcommand *chosen, const char *own_name, char *const *words, Error *error) {
    if (chosen == subcommands && is_misspelt(words[0]))
        return BAD_USAGE(error, "unknown command '%s'; choose from %s", words[0],
                         name_list(subcommand_name).text);
    Arguments arguments;
    Exit outcome = EXIT_OK;
    const bool is_parsed =
        arguments_parse(words, chosen->groups, chosen->max_words, &arguments, error);
    arguments.own_name = own_name;
    guard_output(arguments.output);
    student_program_note_inputs();
    if (!is_parsed)
        outcome = EXIT_BAD_USAGE;
    else if (arguments.help)
        print_help(chosen);
    else if (arguments.version)
        (void)puts("aoe " AOE_VERSION);
    else
        outcome = chosen->run(&arguments, error);
    student_program_close();
    free(arguments.casts.at);
    if (outcome == EXIT_OK && (fflush(stdout) != 0 || ferror(stdout)))
        return exit_for(FAIL(error, "standard output: cannot write it: %s", strerror(errno)));
    return outcome;
}

Exit run_command_line(int argc, char **argv) {
    argv = prepare_process(argv);
    const Subcommand *chosen = subcommands;
    for (uint32_t i = 1; argc > 1 && i < COUNT_OF(subcommands); i++)
        if (strcmp(argv[1], subcommands[i].name) == 0)
            chosen = &subcommands[i];
    if (chosen != subcommands)
        on_interrupt(remove_unfinished_file); /* the window takes an interrupt for Ctrl+Q */
    Error error = {""};
    const Exit outcome = run(chosen, argv[0], argv + (argc > 0) + (chosen != subcommands), &error);
    if (outcome != EXIT_OK)
        show_fatal_error(error.text);
    if (outcome == EXIT_BAD_USAGE)
        (void)fprintf(stderr, "See `aoe %s%s--help`.\n", chosen->name, *chosen->name ? " " : "");
    return outcome;
}
