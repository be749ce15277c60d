#include "app/screens/task/path.h"

#include "base/text_buffer.h"

static const struct {
    TaskKind kind;
    const char *name; /* of the detector, or of the puzzle's goal */
} path[] = {
    {TASK_HIT, "brute"},         {TASK_BUILD, "grid"},         {TASK_SEARCH, "grid"},
    {TASK_COMPARED, "grid"},     {TASK_BEAT, "for-nothing"},   {TASK_COMPARED, "hash"},
    {TASK_BUILD, "sweep"},       {TASK_COMPARED, "sweep"},     {TASK_BEAT, "single-file"},
    {TASK_BUILD, "pr-quadtree"}, {TASK_SEARCH, "pr-quadtree"}, {TASK_COMPARED, "pr-quadtree"},
    {TASK_BEAT, "huddle"},       {TASK_BEAT, "five-to-one"},   {TASK_BUILD, "quadtree"},
    {TASK_COMPARED, "quadtree"}, {TASK_BEAT, "on-the-lines"},  {TASK_SEARCH, "bvh"},
    {TASK_BUILD, "kdtree"},      {TASK_SEARCH, "kdtree"},      {TASK_NEAREST, "kdtree"},
    {TASK_BEAT, "no-waste"}};

uint32_t path_length(void) {
    return COUNT_OF(path);
}

PathTask path_task(uint32_t place) {
    PathTask task = {.choice.kind = path[place].kind};
    const char *detector = path[place].name;
    if (find_name(goal_name, "goal", path[place].name, &task.choice.goal, &(Error){0}))
        detector = puzzle_for(task.choice.goal, 0)->detector;
    (void)find_name(detector_name, "detector", detector, &task.detector, &(Error){0});
    return task;
}

uint32_t place_in_path(PathTask task) {
    const Puzzle *puzzle = puzzle_of(task.choice, task.detector);
    const char *name = puzzle ? puzzle->name : detector_name(task.detector);
    uint32_t place = 0;
    while (place < COUNT_OF(path) &&
           (path[place].kind != task.choice.kind || strcmp(path[place].name, name) != 0))
        place++;
    return place;
}

Label path_title(PathTask task) {
    const Puzzle *puzzle = puzzle_of(task.choice, task.detector);
    if (puzzle)
        return label("Puzzle: %s", puzzle->title);
    return label("%s: %s", detector_info(task.detector)->title, task_type(task.choice.kind)->title);
}

static Label line_of(uint32_t place) {
    return label("%s %s\n", task_name(path[place].kind), path[place].name);
}

char *path_text(uint32_t places) {
    TextBuffer text = {0};
    append_text(&text, "");
    for (uint32_t place = 0; place < COUNT_OF(path); place++)
        if (places >> place & 1)
            append_text(&text, line_of(place).text);
    return text.at;
}

uint32_t path_places(const char *text) {
    uint32_t places = 0;
    for (uint32_t place = 0; place < COUNT_OF(path); place++)
        places |= strstr(text, line_of(place).text) ? 1U << place : 0;
    return places;
}
