#include "student/program_detector.h"

#include "core/query/query.h"
#include "student/own_detector.h"
#include "student/student_program.h"

typedef struct {
    aoe_index *index;
    char *line; /* of the build */
    BuildRequest build;
    Item *items; /* without the holes that removals leave; the program numbers them from 0 */
    Box area;
    Box *cells; /* of the whole structure */
    uint32_t cell_count;
    bool has_cells;
    uint32_t cells_edition; /* of the program that gave them */
} State;

static bool append_to_line(State *state, Label text) {
    const size_t length = strlen(text.text);
    if (!RESERVE(&state->index->memory, state->line, state->build.length + length + 1))
        return false;
    memcpy(state->line + state->build.length, text.text, length + 1);
    state->build.length += length;
    return true;
}

/* Seventeen digits give the program exactly the numbers that the exact test uses. */
static bool write_build_line(State *state) {
    if (!append_to_line(state, label("{\"build\": {\"entities\": [")))
        return false;
    for (uint32_t i = 0; i < state->build.count; i++) {
        const aoe_entity entity = state->items[i].entity;
        const Label text =
            label("%s[%.17g, %.17g, %.17g]", i > 0 ? ", " : "", entity.x, entity.y, entity.radius);
        if (!build_goes_on(state->index, i) || !append_to_line(state, text))
            return false;
    }
    const aoe_options *options = &state->index->options;
    const Box area = state->area;
    return append_to_line(state, label("], \"area\": [%.17g, %.17g, %.17g, %.17g], \"cell_size\": "
                                       "%.17g, \"capacity\": %u, \"depth\": %u}}\n",
                                       area.min_x, area.min_y, area.max_x, area.max_y,
                                       options->cell_size, options->capacity, options->depth));
}

/* The program hears of the build with the first search. */
static bool build(aoe_index *index) {
    State *state = index->state;
    state->index = index;
    state->build = (BuildRequest){0};
    state->has_cells = false;
    state->area = area_of_level(index);
    if (!RESERVE(&index->memory, state->items, index->slots + 1))
        return false;
    for (aoe_id id = 0; id < index->slots; id++)
        if (!is_hole(index->entities[id]))
            state->items[state->build.count++] = item_of(index, id);
    if (!write_build_line(state))
        return false;
    state->build.line = state->line;
    state->build.digest = digest_of(&(Bytes){state->line, state->build.length}) | 1;
    return true;
}

static SearchRequest circle_round(Box box) {
    const Vector centre = box_centre(box);
    const double diagonal = length_of((Vector){box.max_x - box.min_x, box.max_y - box.min_y});
    return (SearchRequest){centre.x, centre.y, diagonal / 2 + ROUNDING_SLACK};
}

/* Tests the entities from `*next` on, for as long as their centres lie in the cell. */
static void test_those_in(const State *state, const Reply *reply, Box cell, uint32_t *next,
                          Query *query) {
    for (; *next < reply->compared.count; ++*next) {
        const Item *item = &state->items[reply->compared.at[*next]];
        if (box_distance_squared(cell, item->entity.x, item->entity.y) > ROUNDING_SLACK)
            return;
        aoe_test_items(query, item, 1);
    }
}

/* A reply does not say in which cell each comparison was made. It is shown in the next entered leaf
 * that holds the entity's centre, and any that are left come last. */
static void follow_reply(const State *state, const Reply *reply, Query *query) {
    uint32_t next = 0;
    for (uint32_t i = 0; i < reply->cells.count && query_visit(query); i++) {
        const VisitedCell *visited = &reply->cells.at[i];
        const bool is_leaf =
            i + 1 == reply->cells.count || !box_encloses(visited->box, visited[1].box);
        if (query->tracer)
            trace_cell(query->tracer, visited->is_entered ? EVENT_ENTER : EVENT_SKIP, NO_ID,
                       (Cell){.bounds = bounds_of(visited->box), .is_leaf = is_leaf});
        if (visited->is_entered && is_leaf)
            test_those_in(state, reply, visited->box, &next, query);
    }
    const uint32_t left = reply->compared.count - next;
    if (query->tracer && left > 0)
        trace_cell(query->tracer, EVENT_SCAN, NO_ID, (Cell){.own = left, .is_leaf = true});
    for (; next < reply->compared.count; next++)
        aoe_test_items(query, &state->items[reply->compared.at[next]], 1);
}

/* The program knows only circles, so for any other shape it gets one that holds the shape. */
static void query(const aoe_index *index, Query *query) {
    const State *state = index->state;
    const Shape *shape = &query->shape;
    const SearchRequest search = shape->kind == AOE_CIRCLE
                                     ? (SearchRequest){shape->x, shape->y, shape->radius}
                                     : circle_round(shape->bounds);
    Reply reply = {0};
    if (student_program_search(&state->build, search, &reply))
        follow_reply(state, &reply, query);
    else
        query_stop(query);
    reply_free(&reply);
}

/* A search of the whole area visits every cell. */
static void find_cells(State *state) {
    const aoe_options *options = &state->index->options;
    Label settings = label("%g %u %u %u", options->cell_size, options->capacity, options->depth,
                           state->build.count);
    const uint64_t digest = digest_of(&(Bytes){settings.text, strlen(settings.text)}) | 1;
    Reply reply = {0};
    state->cells_edition = student_program_edition();
    state->has_cells =
        student_program_survey(&state->build, digest, circle_round(state->area), &reply) &&
        RESERVE(&state->index->memory, state->cells, reply.cells.count + 1);
    state->cell_count = 0;
    for (uint32_t i = 0; state->has_cells && i < reply.cells.count; i++) {
        const Box cell = reply.cells.at[i].box;
        if (boxes_overlap(cell, state->area))
            state->cells[state->cell_count++] = cell;
    }
    reply_free(&reply);
}

static void survey(const aoe_index *index, const Survey *survey) {
    State *state = index->state;
    if (!state->has_cells || state->cells_edition != student_program_edition())
        find_cells(state);
    for (uint32_t i = 0; i < state->cell_count; i++)
        (void)survey_own_cell(survey, state->cells[i]);
}

static const Detector program_detector = {
    .name = OWN_DETECTOR_NAME,
    .state_size = sizeof(State),
    .build = build,
    .query = query,
    .survey = survey,
};

static Error why_stopped(void) {
    Error words;
    error_set(&words, "it %.1000s", student_program_failure().words.text);
    return words;
}

uint32_t use_student_program(const char *command) {
    student_program_open(command);
    DetectorInfo lesson = own_lesson;
    lesson.is_separate = true;
    lesson.when_stopped = "your program failed";
    lesson.why_stopped = why_stopped;
    return add_own_detector(&program_detector, &lesson);
}

Error why_it_failed(uint32_t detector, aoe_status status) {
    const DetectorInfo *info = detector_info(detector);
    if (status == AOE_ERROR_WORK && info->why_stopped)
        return info->why_stopped();
    Error words;
    error_set(&words, "%s", aoe_status_text(status));
    return words;
}
