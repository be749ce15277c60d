#include "app/parts/figures/figures.h"

#include "app/parts/figures/figure_notes.h"
#include "measure/workload.h"

#define BUDGET_AT_LEAST 0.7 /* of a bar's length, unless a time is longer than the bar */

static double value_of(const QueryResult *result, uint32_t detector, Figure figure) {
    return figure_value(result, detector, figure).estimate.value;
}

/* 0 unless the bars are times. */
static double budget_us(const Settings *settings) {
    return settings->panel == PANEL_CASTS ? settings->budget_ms * 1000.0 : 0;
}

/* What a search could have compared. A detector without rivals is measured against that. */
static uint64_t count_candidates(const Setup *setup) {
    const QuerySpec query = query_of(setup);
    const Workload *workload = query.workload;
    const uint64_t known =
        workload->brute_comparisons ? workload->brute_comparisons(&query, &setup->world) : 0;
    return known > 0 ? known : (uint64_t)setup->world.count * casts_in_frame(setup);
}

Rivals rivals_of(const Frame *frame, uint32_t set) {
    const QueryResult *result = frame->result;
    const double budget = budget_us(frame->settings);
    Rivals rivals = {.time = time_figure_of(result->setup),
                     .bar_length = greater(budget / BUDGET_AT_LEAST, 1e-9)};
    rivals.fewest = winner_of(result, set, FIGURE_COMPARISONS);
    rivals.fastest = winner_of(result, set, rivals.time);
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (set >> detector & 1)
            rivals.bar_length =
                greater(rivals.bar_length,
                        value_of(result, detector, budget > 0 ? rivals.time : FIGURE_COMPARISONS));
    if (budget == 0 && count_bits(set) == 1)
        rivals.bar_length = greater(rivals.bar_length, (double)count_candidates(result->setup));
    return rivals;
}

/* ---- A search ---- */

static uint64_t count_so_far(const Replay *replay, Figure figure) {
    if (figure == FIGURE_COMPARISONS)
        return replay->record.comparisons;
    return figure == FIGURE_HITS ? replay->record.hits : replay->record.visited;
}

static Amount count_amount(const Ui *ui, const Frame *frame, uint32_t detector, Figure figure,
                           Plural unit) {
    const Replay *replay = replay_of(frame->playback, detector);
    const Label number = replay ? grouped(count_so_far(replay, figure))
                                : figure_text(frame->result, detector, figure);
    const bool is_final = replay || figure_value(frame->result, detector, figure).is_final;
    return (Amount){.number = number,
                    .unit = label("%s", plural_for(number.text, unit)),
                    .colour = is_final ? ui->theme->text : ui->theme->muted};
}

Amount hits_amount(const Ui *ui, const Frame *frame, uint32_t detector) {
    const Settings *settings = frame->settings;
    Amount hits = count_amount(ui, frame, detector, FIGURE_HITS, mode_of(settings)->words.hits);
    hits.colour = ui->theme->hit;
    hits.short_unit = hits.unit;
    if (casts_in_frame(frame->result->setup) > 1)
        hits.unit = label(
            "%s", plural_for(hits.number.text, (Plural){"hit in a frame", "hits in a frame"}));
    else if (mode_has(settings->mode, FEATURE_AIMING))
        hits.unit = label("hit, of %s", grouped(setup_count(frame->result->setup)).text);
    return hits;
}

/* A time is that of the whole search, so it waits for the end of a replay. */
static bool is_in_mid_replay(const Frame *frame, uint32_t detector) {
    const Replay *replay = replay_of(frame->playback, detector);
    return replay && replay->done < replay->length;
}

static Amount time_amount(const Ui *ui, const Frame *frame, Figure figure, uint32_t detector) {
    if (detector_info(detector)->is_separate)
        return (Amount){.unit = {"not timed"}, .short_unit = {"not timed"}};
    const FigureValue time = figure_value(frame->result, detector, figure);
    Amount amount = {.number = figure_text(frame->result, detector, figure),
                     .unit = label(figure == FIGURE_FRAME_US ? "µs a frame" : "µs"),
                     .short_unit = {"µs"},
                     .colour = time.is_final ? ui->theme->text : ui->theme->muted};
    if (is_in_mid_replay(frame, detector)) {
        amount.number = label("…");
        amount.colour = ui->theme->muted;
    }
    note_machine_load(ui, load_of(frame->result));
    return amount;
}

static WorkBar bar_of(const Ui *ui, const Frame *frame, const Rivals *rivals, uint32_t detector) {
    const QueryResult *result = frame->result;
    const Replay *replay = replay_of(frame->playback, detector);
    const double budget = budget_us(frame->settings);
    const double length = rivals->bar_length;
    if (budget > 0) {
        const double time = value_of(result, detector, rivals->time);
        return (WorkBar){time / length, 0, budget / length,
                         time > budget ? ui->theme->hit : detector_colour(ui->theme, detector)};
    }
    const double comparisons = replay ? (double)replay->record.comparisons
                                      : value_of(result, detector, FIGURE_COMPARISONS);
    const double hits =
        replay ? (double)replay->record.hits : value_of(result, detector, FIGURE_HITS);
    return (WorkBar){comparisons / length, hits / length, 0, ui->theme->tested};
}

static void mark_as_best(const Ui *ui, Amount *amount) {
    amount->is_best = true;
    amount->colour = ui->theme->good;
}

static void add_marks(const Ui *ui, FigureBlock *block, const Rivals *rivals, uint32_t detector) {
    const bool has_fewest = detector == rivals->fewest;
    const bool is_fastest = detector == rivals->fastest;
    if (has_fewest) {
        mark_as_best(ui, &block->left);
        block->mark = label("fewest");
    }
    if (is_fastest) {
        mark_as_best(ui, &block->right);
        block->mark = label(has_fewest ? "fewest, fastest" : "fastest");
    }
    if (block->bar.limit > 0 && block->bar.share > block->bar.limit)
        block->right.colour = ui->theme->hit;
}

/* A lead that is one of the two amounts leaves its place to the hits. */
static void add_lead(const Ui *ui, const Frame *frame, FigureBlock *block, uint32_t detector,
                     BigFigure lead) {
    const Amount hits = hits_amount(ui, frame, detector);
    switch (lead) {
    case BIG_COMPARISONS:
        block->lead = block->left;
        block->left = hits;
        break;
    case BIG_TIME:
        block->lead = block->right;
        block->right = hits;
        break;
    case BIG_VISITED:
        block->lead = count_amount(ui, frame, detector, FIGURE_VISITED,
                                   *form_of(detector_info(detector))->visited);
        break;
    case BIG_HITS:
        block->lead = hits;
        break;
    default:
        break;
    }
}

/* The figures of "More figures". */
static Label further_figures(const Frame *frame, uint32_t detector) {
    const QueryResult *result = frame->result;
    const TimingSpec spec = timing_spec_of(result->setup);
    const Label visited = figure_text(result, detector, FIGURE_VISITED);
    const Label build = figure_text(result, detector, FIGURE_BUILD_US);
    if (frame->appearance->columns == 0)
        return (Label){""};
    if (frame->appearance->columns == 1)
        return label("%s %s · memory %s", visited.text,
                     plural_for(visited.text, *form_of(detector_info(detector))->visited),
                     figure_text(result, detector, FIGURE_MEMORY).text);
    if (!has_updates(&spec))
        return label("build %s µs", build.text);
    return label("update %s µs · build %s µs", figure_text(result, detector, FIGURE_UPDATE_US).text,
                 build.text);
}

/* ---- The steps of a build or a change, which compare nobody ---- */

static Amount progress_of(const Frame *frame, const Replay *replay) {
    const BulkBuild *build = bulk_build_of(&replay->record);
    if (replay->record.operation != OPERATION_BUILD)
        return (Amount){.number = grouped(replay->record.visited),
                        .unit = label(replay->record.visited == 1 ? "step" : "steps")};
    if (build && build->made) {
        const Label made = grouped(replay->splits);
        return (Amount){.number = made, .unit = label("%s", plural_for(made.text, *build->made))};
    }
    return (Amount){.number = grouped(replay->placed),
                    .unit = label("of %s placed", grouped(frame->world->count).text),
                    .short_unit = {"placed"}};
}

static void add_progress(const Ui *ui, const Frame *frame, FigureBlock *block,
                         const Replay *replay) {
    const FormType *form = form_of(replay->record.info);
    const BulkBuild *build = bulk_build_of(&replay->record);
    block->lead = progress_of(frame, replay);
    block->lead.colour = ui->theme->text;
    if (form->remark_on_change && !(build && build->made))
        block->details = form->remark_on_change(replay);
}

FigureBlock block_of(const Ui *ui, const Frame *frame, const Rivals *rivals, uint32_t detector,
                     BigFigure lead) {
    const bool is_wrong = disagreeing(frame->result) >> detector & 1;
    const aoe_status failure = failure_of(frame->result, detector);
    const Replay *replay = replay_of(frame->playback, detector);
    FigureBlock block = {.name = detector_title(detector),
                         .colour = is_wrong ? ui->theme->hit : detector_colour(ui->theme, detector),
                         .failure = failure == AOE_OK ? NULL : failure_words(detector, failure)};
    if (replay && !is_search(replay->record.operation)) {
        add_progress(ui, frame, &block, replay);
        return block;
    }
    block.left = count_amount(ui, frame, detector, FIGURE_COMPARISONS,
                              mode_of(frame->settings)->words.comparisons);
    block.right = time_amount(ui, frame, rivals->time, detector);
    block.details = further_figures(frame, detector);
    block.bar = bar_of(ui, frame, rivals, detector);
    if (!is_in_mid_replay(frame, detector))
        add_marks(ui, &block, rivals, detector);
    add_lead(ui, frame, &block, detector, lead);
    return block;
}
