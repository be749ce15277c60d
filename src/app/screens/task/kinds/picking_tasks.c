/* Who is hit, and who is compared. */
#include "app/screens/task/kinds/fairness.h"
#include "app/screens/task/kinds/search_reasons.h"
#include "core/box.h"

#include <string.h>

static bool suits_any(const DetectorInfo *info) {
    return tasks_of(info) != NULL;
}

static void ask_who_is_hit(Task *task) {
    (void)add_step(task, first_picks(task->world.count), task->search.hits);
}

static Prompt prompt_for_hits(const Task *task, const TaskStep *step) {
    (void)task;
    return (Prompt){{"Who is hit?"},
                    label(step ? "Pick every entity that the circle reaches."
                               : "Write down every entity that the circle reaches.")};
}

/* From the point to the nearest entity, or to the world's edge. It is negative outside. */
static double room_round(const TaskWorld *world, aoe_point at) {
    const aoe_bounds bounds = world->bounds;
    double room = lesser(lesser(at.x - bounds.min_x, bounds.max_x - at.x),
                         lesser(at.y - bounds.min_y, bounds.max_y - at.y));
    for (aoe_id id = 0; id < world->count; id++)
        room = lesser(room, length_of(minus(centre_of(world->entities[id]), vector_of(at))));
    return room;
}

/* It leads away from the entity, and ends where it cannot be taken for a line to another. */
static Annotation radius_annotation(const TaskWorld *world, aoe_id id) {
    enum { DIRECTIONS = 12, LEAST_TURN = 2 };
    const aoe_point centre = cast_centre(world);
    const double angle = atan2f(world->entities[id].y - centre.y, world->entities[id].x - centre.x);
    aoe_point best = centre;
    double most = -INFINITY;
    for (uint32_t turn = LEAST_TURN; turn <= DIRECTIONS - LEAST_TURN; turn++) {
        const double turned = angle + 2 * PI * turn / DIRECTIONS;
        const aoe_point end = {(float)(centre.x + world->cast.radius * cos(turned)),
                               (float)(centre.y + world->cast.radius * sin(turned))};
        const double room = room_round(world, end);
        best = room > most ? end : best;
        most = greater(most, room);
    }
    return line_annotation(centre, best, short_number(world->cast.radius));
}

static Reason reason_for_test(const Task *task, aoe_id id) {
    const Label name = name_in(task, id);
    const bool is_hit = has_pick(task->search.hits, id);
    const Annotation distance = distance_annotation(task, place_of_entity(&task->world, id));
    const Annotation radius = radius_annotation(&task->world, id);
    Reason reason = {.event = is_hit ? EVENT_HIT : EVENT_MISS};
    /* These two numbers say nothing of a disc, nor if they are rounded to the same. */
    if (task->world.entities[id].radius > 0 || strcmp(distance.text.text, radius.text.text) == 0) {
        reason.sentence = label(is_hit ? "The circle reaches %s, so it is hit."
                                       : "The circle does not reach %s, so it is not hit.",
                                name.text);
        return reason;
    }
    reason.sentence =
        label(is_hit ? "%s is %s from the cross. That is less than the radius of %s, so it is hit."
                     : "%s is %s from the cross. That is more than the radius of %s, so it is not "
                       "hit.",
              name.text, distance.text.text, radius.text.text);
    annotate(&reason, distance);
    annotate(&reason, radius);
    return reason;
}

/* The test decides only for those that the detector compares. */
static Reason reason_for_hit(const Task *task, const TaskStep *step, uint32_t id) {
    (void)step;
    if (has_pick(task->search.compared, id))
        return reason_for_test(task, id);
    Reason reason = reason_for_comparing(task, id);
    reason.sentence =
        label("The circle does not reach %s. %s", name_in(task, id).text, reason.sentence.text);
    return reason;
}

static Label key_for_hits(const Task *task) {
    return label("Hit: %s.", names_of(task, task->search.hits).text);
}

const TaskType hit_task = {.title = "Who is hit",
                           .operation = OPERATION_QUERY,
                           .suits = suits_any,
                           .tries = try_circle,
                           .ask = ask_who_is_hit,
                           .prompt = prompt_for_hits,
                           .reason = reason_for_hit,
                           .key = key_for_hits};

static bool suits_index(const DetectorInfo *info) {
    return suits_any(info) && can_skip(info);
}

static void plan_for_compared(TaskWorld *world) {
    const uint32_t count = detector_info(world->detector)->compared_task_count;
    if (count > 0)
        world->count = count;
}

static void ask_who_is_compared(Task *task) {
    (void)add_step(task, first_picks(task->world.count), task->search.compared);
}

static Prompt prompt_for_compared(const Task *task, const TaskStep *step) {
    const Label request =
        label(step ? "Pick every entity that gets a distance test, hit or not."
                   : "Write down every entity that gets a distance test, hit or not.");
    return (Prompt){{"Who is compared?"}, with_thread_note(task, request)};
}

static Reason reason_for_compared(const Task *task, const TaskStep *step, uint32_t id) {
    (void)step;
    return reason_for_comparing(task, id);
}

static Label key_for_compared(const Task *task) {
    return label("Compared: %s.", names_of(task, task->search.compared).text);
}

const TaskType compared_task = {.title = "Who is compared",
                                .operation = OPERATION_QUERY,
                                .suits = suits_index,
                                .plan = plan_for_compared,
                                .tries = try_circle,
                                .ask = ask_who_is_compared,
                                .prompt = prompt_for_compared,
                                .reason = reason_for_compared,
                                .key = key_for_compared};
