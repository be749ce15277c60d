#include "scene/puzzles.h"

#include "base/array.h"
#include "lessons/lesson.h"

#include <string.h>

static const Puzzle puzzles[] = {
    {.name = "for-nothing",
     .title = "All for nothing",
     .request = "Make the grid compare 10 entities, and hit nobody.",
     .lesson = "The grid reads every cell under the cast's box. In the middle of a cell, this box "
               "reaches nine.",
     .detector = "grid",
     .goal = {.least_comparisons = 10, .hits_nobody = true},
     .index_options = {.cell_size = 240, .capacity = 2, .depth = 3},
     .cast = {780, 170, 140},
     .count = 14,
     .entities = {{90, 330},
                  {520, 110},
                  {600, 330},
                  {130, 560},
                  {850, 200},
                  {90, 850},
                  {300, 880},
                  {860, 620},
                  {650, 870},
                  {560, 680},
                  {150, 90},
                  {330, 300},
                  {620, 540},
                  {430, 830}},
     .solution = {{360, 600}}},
    {.name = "five-to-one",
     .title = "Five to one",
     .request =
         "Make the grid compare five times as many as the PR quadtree, with at least one hit.",
     .lesson =
         "The grid compares a whole cell. The tree splits a crowded one, and skips its far parts.",
     .detector = "grid",
     .goal = {.least_hits = 1, .rival = "pr-quadtree", .factor = 5},
     .index_options = {.cell_size = 240, .capacity = 1, .depth = 4},
     .moves_entities = true,
     .cast = {420, 420, 50},
     .count = 7,
     .entities =
         {{130, 140}, {610, 110}, {840, 340}, {110, 610}, {590, 600}, {350, 840}, {830, 820}},
     .solution =
         {{420, 420}, {265, 265}, {335, 265}, {265, 335}, {335, 335}, {350, 840}, {830, 820}}},
    {.name = "single-file",
     .title = "Single file",
     .request = "Make the sweep compare all 8 entities, and hit nobody.",
     .lesson = "The sweep looks only at x, so it compares everyone above and below the cast.",
     .detector = "sweep",
     .goal = {.least_comparisons = 8, .hits_nobody = true},
     .index_options = {.cell_size = 240, .capacity = 2, .depth = 3},
     .moves_entities = true,
     .cast = {480, 480, 110},
     .count = 8,
     .entities = {{110, 170},
                  {270, 420},
                  {150, 760},
                  {470, 470},
                  {690, 130},
                  {850, 390},
                  {710, 650},
                  {840, 860}},
     .solution = {{430, 80},
                  {530, 80},
                  {430, 200},
                  {530, 200},
                  {430, 760},
                  {530, 760},
                  {430, 880},
                  {530, 880}}},
    {.name = "huddle",
     .title = "Much ado about three",
     .request = "With only three entities, make the search visit 17 nodes.",
     .lesson = "Two entities that are close make the tree split until they part, and each split "
               "adds four nodes.",
     .detector = "pr-quadtree",
     .goal = {.least_visits = 17},
     .index_options = {.cell_size = 240, .capacity = 1, .depth = 4},
     .moves_entities = true,
     .cast = {690, 290, 50},
     .count = 3,
     .entities = {{200, 250}, {290, 730}, {760, 700}},
     .solution = {{630, 270}, {690, 330}, {760, 700}}},
    {.name = "on-the-lines",
     .title = "A small cast with a large bill",
     .request = "Make the paper's quadtree compare 10 entities, and hit nobody.",
     .lesson = "A cast on the dividing lines enters the largest squares, and each of them keeps "
               "entities.",
     .detector = "quadtree",
     .goal = {.least_comparisons = 10, .hits_nobody = true},
     .index_options = {.cell_size = 240, .capacity = 2, .depth = 3},
     .cast = {860, 90, 45},
     .count = 14,
     .entities = {{90, 870},
                  {880, 880},
                  {110, 120},
                  {630, 110},
                  {140, 590},
                  {840, 590},
                  {340, 170},
                  {850, 350},
                  {330, 830},
                  {610, 850},
                  {150, 370},
                  {640, 310},
                  {320, 650},
                  {660, 640}},
     .solution = {{480, 480}}},
    {.name = "no-waste",
     .title = "Not one wasted",
     .request = "Hit three entities without one wasted comparison.",
     .lesson =
         "A leaf is compared whole, so the cast must cover all who are in it and cross no cut.",
     .detector = "kdtree",
     .goal = {.least_hits = 3, .wastes_nothing = true},
     .index_options = {.cell_size = 240, .capacity = 3, .depth = 3},
     .cast = {500, 500, 150},
     .count = 12,
     .entities = {{600, 120},
                  {100, 700},
                  {370, 330},
                  {880, 740},
                  {330, 560},
                  {120, 150},
                  {850, 330},
                  {690, 690},
                  {300, 860},
                  {560, 380},
                  {220, 90},
                  {740, 890}},
     .solution = {{780, 780}}}};

const char *goal_name(uint32_t goal) {
    if (goal == 0)
        return "default";
    return goal <= COUNT_OF(puzzles) ? puzzles[goal - 1].name : NULL;
}

const Puzzle *puzzle_for(uint32_t goal, uint32_t detector) {
    if (goal > 0)
        return &puzzles[goal - 1];
    for (uint32_t i = 0; i < COUNT_OF(puzzles); i++)
        if (strcmp(puzzles[i].detector, detector_name(detector)) == 0)
            return &puzzles[i];
    return puzzles;
}
