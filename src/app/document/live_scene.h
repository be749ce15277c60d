/* What is on screen: one page of the document, brought to life. Time and the mouse change it all
 * the while, and that is no edit. */
#pragma once

#include "app/document/premise.h"
#include "app/jobs/simulation_work.h"
#include "app/screens/screen_plan.h"

/* While the cast follows a pointer that has neither clicked nor rested, where it was before. */
typedef struct {
    bool is_on;
    Cast cast;
    aoe_point target;
    bool was_aimed;
} Hover;

typedef struct {
    Setup setup;
    Premise premise;  /* of its words */
    uint32_t slide;   /* from 1; 0 for the scene itself */
    uint32_t showing; /* counts the times that a page has been put on screen afresh */
    bool is_presenting;
    bool is_played_with;   /* while presenting, it has been changed from what its slide stores */
    bool has_own_entities; /* they were changed by hand, and its page does not have that yet */

    bool is_revealed;       /* a slide that asks has been given its answer */
    uint32_t body_steps;    /* that have come, of a text that comes one by one */
    bool previews_question; /* a slide that is being edited is shown as it is first seen */
    bool is_aimed;          /* the mouse has taken the cast over from the page */
    bool holds_cast;        /* that of a question or a link stays until it is clicked or dragged */
    Hover hover;
    double path_seconds;
    double spin; /* degrees that a 3D slide has turned by itself */
    Request request;
} LiveScene;

/* Puts a stored setup on screen. Generated entities are left to a job. */
void live_show(LiveScene *live, const Setup *stored, uint32_t slide);

/* A slide that is being edited holds still: its cast stays where it is put. */
static inline bool live_is_slide_in_edit(const LiveScene *live) {
    return live->slide > 0 && !live->is_presenting;
}

/* Whether the caption, the text and the arrows are true of what is on screen. If not, they keep
 * their room and are left out. */
static inline bool live_words_hold(const LiveScene *live) {
    return live_is_slide_in_edit(live) || premise_holds(&live->premise, &live->setup);
}

/* For a copy of the live settings that is to stand by itself: takes out what does not hold. */
void live_drop_false_words(const LiveScene *live, Settings *copy);

/* Whether the screen must give nothing away. */
static inline bool live_hides_answer(const LiveScene *live) {
    return live->setup.settings.asks &&
           (live->is_presenting ? !live->is_revealed : live->previews_question);
}

void live_aim(LiveScene *live, aoe_point target);

/* Queues a click's cast for the next turn of the simulation, unless the answer is hidden. */
void live_strike(LiveScene *live, const Cast *cast);

/* Aims at a pointer that may only be passing. live_end_hover then takes the cast back. */
void live_hover(LiveScene *live, aoe_point target);
void live_end_hover(LiveScene *live);

/* Whether the cast is going round its path, and whether time changes the world. */
bool live_is_on_path(const LiveScene *live);
bool live_is_running(const LiveScene *live);

/* Whether a 3D slide is turning by itself, as it does until the mouse takes over. */
bool live_is_spinning(const LiveScene *live);

/* Moves the cast along its path, and makes ticks due if the world `may_run`. */
void live_pass_time(LiveScene *live, double seconds, bool may_run);
