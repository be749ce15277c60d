/* Moving the cast or the entities until a puzzle's goal holds. */
#include "app/screens/task/kinds/task_type.h"

static void ask(Task *task) {
    (void)add_step(task, 0, 0);
}

static bool find_rival(const Puzzle *puzzle, uint32_t *detector) {
    return puzzle && puzzle->goal.rival &&
           find_name(detector_name, "detector", puzzle->goal.rival, detector, &(Error){0});
}

bool build_rival(Structure *rival, const Task *task, uint32_t *detector) {
    if (!find_rival(task->puzzle, detector))
        return false;
    TaskWorld world = task->world;
    world.detector = *detector;
    return structure_build(rival, &world);
}

static const char *how_to_move(const Puzzle *puzzle, bool is_on_paper) {
    if (is_on_paper)
        return puzzle->moves_entities ? "Draw where you would move the entities."
                                      : "Draw where you would move the cast.";
    return puzzle->moves_entities ? "Drag the entities." : "Drag the cast.";
}

static Prompt prompt(const Task *task, const TaskStep *step) {
    const Puzzle *puzzle = task->puzzle;
    Label request = label("%s %s", puzzle->request, how_to_move(puzzle, !step));
    uint32_t rival = 0;
    if (find_rival(puzzle, &rival))
        request = label("%s The rounded frames are the leaves of the %s.", request.text,
                        detector_info(rival)->title);
    return (Prompt){label("%s", puzzle->title), request};
}

UnmetPart unmet_part(const Task *task) {
    const Goal *goal = &task->puzzle->goal;
    const Search *search = &task->search;
    const uint32_t hits = count_picks(search->hits);
    if (hits < goal->least_hits)
        return (UnmetPart){"The cast hits too few.", EVENT_HIT};
    if (goal->hits_nobody && hits > 0)
        return (UnmetPart){"The cast hits somebody.", EVENT_HIT};
    if (goal->wastes_nothing && search->comparisons > hits)
        return (UnmetPart){"Some are compared and missed, because the cast touches their leaves.",
                           EVENT_SKIP};
    if (search->visited < goal->least_visits)
        return (UnmetPart){"The search visits too few nodes. It visits the children of each node "
                           "that the cast touches.",
                           EVENT_ENTER};
    if (search->comparisons < goal->least_comparisons)
        return (UnmetPart){"Too few are compared. The search never looks at the grey ones.",
                           EVENT_SKIP};
    if (search->comparisons < goal->factor * task->rival_search.comparisons)
        return (UnmetPart){"This detector must compare more entities, or the other one fewer.",
                           EVENT_SKIP};
    return (UnmetPart){0};
}

static Label key(const Task *task) {
    return label("%s", task->puzzle->lesson);
}

const TaskType beat_task = {.title = "Beat a goal",
                            .operation = OPERATION_QUERY,
                            .has_goal = true,
                            .suits = shows_members,
                            .ask = ask,
                            .prompt = prompt,
                            .key = key};
