/* "Why this one?": what the search did about one entity, in a sentence. */
#include "app/teach/narration.h"

#include "world/cast.h"

#include <string.h>

/* The distance, with enough digits to tell it from the other. */
static Label distance_text(double distance, double other) {
    const Label brief = short_number(distance);
    const bool appearances_equal =
        distance != other && strcmp(brief.text, short_number(other).text) == 0;
    return appearances_equal ? label("%.9g", distance) : brief;
}

/* One sentence, for each way of telling how far an entity is from being hit or missed. */
typedef struct {
    const char *by_edge;   /* its blank is the distance from the cast's edge */
    const char *by_radius; /* its blanks are the distance from the centre, and the radius */
    const char *by_radii;  /* likewise, with the entity's radius added */
} DistanceWords;

static const DistanceWords hit_when_compared = {
    "It was compared, and it is %s inside the cast's edge.",
    "It was compared, and its distance of %s is within the radius of %s.",
    "It was compared, and its distance of %s is within the two radii's sum of %s."};

static const DistanceWords hit_without_comparison = {
    "Its cell lies wholly inside the cast, so it needed no comparison: it is %s inside the cast's "
    "edge.",
    "Its cell lies wholly inside the cast, so it needed no comparison: its distance of %s is "
    "within the radius of %s.",
    "Its cell lies wholly inside the cast, so it needed no comparison: its distance of %s is "
    "within the two radii's sum of %s."};

static const DistanceWords overlooked = {
    "It was never compared, but it is %s inside the cast's edge.",
    "It was never compared, but its distance of %s is within the radius of %s.",
    "It was never compared, but its distance of %s is within the two radii's sum of %s."};

/* For the blank {miss} of a detector's sentence. */
static const DistanceWords missed = {"it is %s outside the cast's edge",
                                     "its distance of %s is more than the radius of %s",
                                     "its distance of %s is more than the two radii's sum of %s"};

static double distance_from(const aoe_shape *shape, aoe_entity entity) {
    return length_of(minus(centre_of(entity), (Vector){shape->x, shape->y}));
}

static Label with_distance(const DistanceWords *words, const QueryRecord *record,
                           const Setup *setup) {
    const aoe_id id = record->pointed.entity;
    const aoe_shape shape = cast_shape(&record->cast);
    const aoe_entity entity = setup->world.entities[id];
    if (shape.kind != AOE_CIRCLE)
        return label(words->by_edge, short_number(fabs(clearance(&shape, entity))).text);
    const double rise =
        setup->world.heights ? (double)height_of_entity(&setup->world, id) - shape.height : 0;
    const double level = distance_from(&shape, entity);
    const double distance = length_of((Vector){level, rise});
    const double reach = (double)shape.radius + entity.radius;
    return label(entity.radius > 0 ? words->by_radii : words->by_radius,
                 distance_text(distance, reach).text, distance_text(reach, distance).text);
}

static Label why_hit(const QueryRecord *record, const Setup *setup) {
    const aoe_id id = record->pointed.entity;
    for (uint32_t jump = 0; jump < record->jumps.count; jump++) {
        if (record->jumps.at[jump] != id)
            continue;
        const Vector from = jump > 0 ? centre_of(setup->world.entities[record->jumps.at[jump - 1]])
                                     : vector_of(cast_origin(&record->cast));
        return label(
            "At jump %u it was the nearest not yet hit, %s away.", jump + 1,
            short_number(length_of(minus(centre_of(setup->world.entities[id]), from))).text);
    }
    return with_distance(
        record->outcome.was_compared ? &hit_when_compared : &hit_without_comparison, record, setup);
}

static const char *why_compared(const QueryRecord *record) {
    const Sentences *own = sentences_of(record->info);
    const Cell *cell = &record->outcome.cell;
    const char *sentence = or_else(own->why_compared, "The cast reaches its {cell}, but {miss}.");
    if (cell->is_aside)
        sentence = or_else(own->why_compared_aside, sentence);
    if (!cell->is_leaf)
        sentence = or_else(own->why_compared_in_inner, sentence);
    return sentence;
}

static Label how_it_missed(const QueryRecord *record, const Setup *setup, bool is_final) {
    if (!record->is_chain)
        return with_distance(&missed, record, setup);
    return label(is_final ? "it was never the nearest within reach"
                          : "it has not yet been the nearest within reach");
}

static Label why_missed(const QueryRecord *record, const Setup *setup, bool is_final) {
    const Label sentence =
        fill_blanks(why_compared(record), record->info, &record->outcome.cell, "");
    return fill_blank(sentence, "{miss}", how_it_missed(record, setup, is_final).text);
}

/* The cell that was skipped with the entity inside, or else the one that holds it. */
static Cell spared_cell(const QueryRecord *record) {
    return record->outcome.was_skipped ? record->outcome.cell : record->pointed.cell;
}

static Label why_spared(const QueryRecord *record) {
    const Sentences *own = sentences_of(record->info);
    Cell cell = spared_cell(record);
    cell.first = record->pointed.position;
    const FormType *form = form_of(record->info);
    const char *sentence = form->why_spared
                               ? form->why_spared(&cell, own->why_spared)
                               : or_else(own->why_spared, "The detector passed it over.");
    if (record->outcome.was_skipped)
        sentence = or_else(own->why_skipped, sentence);
    if (tally_of(&record->tallies, cell.number).visit == CELL_ENTERED)
        sentence = or_else(own->why_spared_in_entered, sentence);
    return fill_blanks(sentence, record->info, &cell, "");
}

/* What became of an entity that the nearest, or a ray, compared. */
static Label why_sought(const QueryRecord *record, const Setup *setup, bool is_hit) {
    const aoe_shape *shape = &record->cast.shape;
    const aoe_entity entity = setup->world.entities[record->pointed.entity];
    const double distance = distance_from(shape, entity);
    const Label away = distance_text(distance, is_hit ? distance : record->reach);
    if (shape->kind == AOE_NEAREST && shape->count == 1)
        return is_hit ? label("It is %s away, which makes it the nearest.", away.text)
                      : label("It is %s away, and the nearest is %s away.", away.text,
                              short_number(record->reach).text);
    if (shape->kind == AOE_NEAREST && is_hit)
        return label("It is %s away, which puts it among the nearest %s.", away.text,
                     grouped(shape->count).text);
    if (shape->kind == AOE_NEAREST)
        return label("It is %s away, and %s lie within %s.", away.text, grouped(shape->count).text,
                     short_number(record->reach).text);
    if (is_hit)
        return label("The ray enters it first, after %s.", short_number(record->reach).text);
    const aoe_shape line = aoe_line(shape->x, shape->y, shape->end_x, shape->end_y, 0);
    const double gap = clearance(&line, entity);
    if (gap > 0)
        return label("The ray misses it by %s.", short_number(gap).text);
    const uint32_t wall =
        first_wall(setup->world.walls, cast_origin(&record->cast), cast_target(&record->cast))
            .edge.wall;
    if (record->hits == 0 && wall != NO_WALL)
        return label("It lies on the ray's line, but the ray ends at wall %u.", wall + 1);
    return label("It lies on the ray's line, but the ray ends before it.");
}

static Label why_passed_over(const char *team) {
    return *team ? label("It is in the team %.60s, which this cast does not hit.", team)
                 : label("It is in no team, and this cast hits only some teams.");
}

static Label why_blocked(const QueryRecord *record, const World *world) {
    const Contact contact = wall_in_the_way(world, record->outcome.eye, record->pointed.entity);
    if (contact.edge.wall == NO_WALL)
        return label(contact.share == 0
                         ? "It is in range, but the line to it starts inside a wall."
                         : "It is in range, but a wall stands between the cast and its centre.");
    return label(contact.share == 0
                     ? "It is in range, but the line to it starts inside wall %u."
                     : "It is in range, but wall %u stands between the cast and its centre.",
                 contact.edge.wall + 1);
}

/* Whether a detector that is wrong has left out an entity that the cast hits. */
static bool is_overlooked(const QueryRecord *record, const Setup *setup) {
    const aoe_shape shape = cast_shape(&record->cast);
    const aoe_id id = record->pointed.entity;
    return record->disagrees && !has_own_order(&shape) && record->outcome.hits == 0 &&
           !record->outcome.was_compared && !setup->world.heights &&
           clearance(&shape, setup->world.entities[id]) <= 0;
}

static Explanation without_cell(Mark mark, const char *heading, Label sentence) {
    return (Explanation){.mark = mark, .heading = label("%s", heading), .sentence = sentence};
}

static Explanation explain_unseen(const QueryRecord *record, bool is_final) {
    const Cell cell = spared_cell(record);
    const char *not_nearest = or_else(sentences_of(record->info)->why_not_nearest,
                                      "Nobody in its {cell} could beat the best that was found.");
    const FormType *form = form_of(record->info);
    const bool may_meet_again =
        record->is_chain || (form->may_meet_again && form->may_meet_again(record));
    const bool is_ruled_out = record->outcome.was_skipped && !may_meet_again;
    if (!is_final && !is_ruled_out)
        return without_cell(MARK_UNSEEN, "not looked at yet",
                            label("The search has not come to it."));
    if (!record->is_sought && is_final && was_probed(&record->tallies, record->pointed.position))
        return without_cell(
            MARK_UNSEEN, "never compared",
            label("A binary search looked at it, but it is outside what was then scanned."));
    return (Explanation){MARK_UNSEEN,
                         {"never looked at"},
                         record->is_sought ? fill_blanks(not_nearest, record->info, &cell, "")
                                           : why_spared(record),
                         cell};
}

/* The heading lacks the entity's name. */
static Explanation explain_outcome(const QueryRecord *record, const Setup *setup, bool is_final) {
    const aoe_id id = record->pointed.entity;
    const Outcome *outcome = &record->outcome;
    const char *team = tag_of(setup->world.tags, id, TAG_TEAM);
    if (!teams_include(&setup->settings.index_options.teams, team))
        return without_cell(MARK_ALLY, "passed over", why_passed_over(team));
    if (is_overlooked(record, setup))
        return without_cell(MARK_HIT, "wrongly left out",
                            with_distance(&overlooked, record, setup));
    if (outcome->hits > 1 && !record->is_chain && record->disagrees)
        return without_cell(MARK_HIT, label("hit %u times", outcome->hits).text,
                            label("A detector must compare each entity once at most."));
    if (outcome->hits == 0 && outcome->by_volley == MARK_HIT)
        return without_cell(MARK_HIT, "hit", label("Another cast of this frame hits it."));
    if (outcome->was_blocked)
        return without_cell(MARK_BLOCKED, "behind a wall", why_blocked(record, &setup->world));
    if (outcome->hits == 0 && outcome->by_volley == MARK_BLOCKED)
        return without_cell(
            MARK_BLOCKED, "behind a wall",
            label("It is in range of another cast of this frame, but a wall hides it."));
    if (record->marks.at[id] == MARK_HIT || outcome->hits > 0)
        return without_cell(MARK_HIT, "hit",
                            record->is_sought ? why_sought(record, setup, true)
                                              : why_hit(record, setup));
    const aoe_shape *shape = &record->cast.shape;
    const double distance = distance_from(shape, setup->world.entities[id]);
    if (shape->has_range && distance > shape->radius)
        return without_cell(record->marks.at[id],
                            outcome->was_compared ? "compared, and missed" : "never looked at",
                            label("Its centre is %s away, and the range is %s.",
                                  distance_text(distance, shape->radius).text,
                                  distance_text(shape->radius, distance).text));
    if (outcome->was_compared)
        return (Explanation){MARK_TESTED,
                             {"compared, and missed"},
                             record->is_sought ? why_sought(record, setup, false)
                                               : why_missed(record, setup, is_final),
                             outcome->cell};
    if (outcome->by_volley == MARK_TESTED)
        return without_cell(MARK_TESTED, "compared, and missed",
                            label("Another cast of this frame compared it, and missed."));
    return explain_unseen(record, is_final);
}

Explanation explain(const QueryRecord *record, const Setup *setup, bool is_final) {
    Explanation explanation = explain_outcome(record, setup, is_final);
    const Label noun = capitalised(mode_of(&setup->settings)->words.member);
    explanation.heading =
        label("%s: %s", name_with_noun(&setup->world, record->pointed.entity, noun.text).text,
              explanation.heading.text);
    const FormType *form = form_of(record->info);
    if (form->remark_on_entity)
        explanation.sentence = label(
            "%s %s", explanation.sentence.text,
            form->remark_on_entity(setup, record->pointed.entity, deciding_cell(record)).text);
    return explanation;
}
