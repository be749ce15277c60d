/* The one number that a picture is about. */
#include "app/parts/figures/figures.h"

typedef struct {
    Label number, beside; /* "6", "of 12" */
    Label name, remark;
} Headline;

static Label count_of(const Frame *frame, const Replay *replay, Figure figure) {
    if (!replay)
        return figure_text(frame->result, frame->settings->detector, figure);
    if (figure == FIGURE_COMPARISONS)
        return grouped(replay->record.comparisons);
    return grouped(figure == FIGURE_HITS ? replay->record.hits : replay->record.visited);
}

static Headline of_search(const Frame *frame, const Replay *replay) {
    const Settings *settings = frame->settings;

    const FormType *form = form_of(detector_info(settings->detector));
    const ModeView *view = mode_view(settings);
    const Candidates candidates =
        view->candidates ? view->candidates(frame->result->setup) : (Candidates){0};
    const Label hits = count_of(frame, replay, FIGURE_HITS);
    const Label time = figure_text(frame->result, settings->detector, FIGURE_CAST_US);
    const Label all = label("of %s", grouped(candidates.count).text);
    const bool is_share = candidates.words != NULL;
    const char *hit_word = plural_for(hits.text, mode_of(settings)->words.hit_remark);
    const Label visited = count_of(frame, replay, FIGURE_VISITED);
    const Label compared = count_of(frame, replay, FIGURE_COMPARISONS);
    const Label hit_remark = label("%s %s", hits.text, hit_word);
    switch (settings->big_figure) {
    case BIG_VISITED:
        return (Headline){
            visited, {""}, label("%s", plural_for(visited.text, *form->visited)), hit_remark};
    case BIG_TIME:
        return (Headline){time, {"µs"}, label("%s", mode_of(settings)->words.time_per), hit_remark};
    case BIG_HITS:
        return (Headline){hits, is_share ? all : label(" "), label("%s", hit_word), {""}};
    default:
        break;
    }
    const Label remark = replay || settings->big_figure != BIG_ALL
                             ? hit_remark
                             : label("%s · %s µs", hit_remark.text, time.text);
    if (!is_share)
        return (Headline){
            compared,
            {""},
            label("%s", plural_for(compared.text, (Plural){"comparison", "comparisons"})),
            remark};
    return (Headline){compared, all, label("%s", candidates.words), remark};
}

static Headline headline_of(const Frame *frame) {
    const Replay *replay = chosen_replay(frame);
    if (!replay || is_search(replay->record.operation))
        return of_search(frame, replay);
    const FormType *form = form_of(replay->record.info);
    const Label remark = form->remark_on_change ? form->remark_on_change(replay) : (Label){""};
    if (replay->record.operation != OPERATION_BUILD)
        return (Headline){grouped(replay->record.visited),
                          {""},
                          label(replay->record.visited == 1 ? "step" : "steps"),
                          remark};
    const BulkBuild *build = bulk_build_of(&replay->record);
    if (build && build->made) {
        const Label made = grouped(replay->splits);
        return (Headline){made, {""}, label("%s", plural_for(made.text, *build->made)), {""}};
    }
    return (Headline){grouped(replay->placed),
                      label("of %s", grouped(frame->world->count).text),
                      {"entities placed"},
                      remark};
}

void draw_big_figure(const Ui *ui, const Frame *frame, Rect area) {
    const Headline headline = headline_of(frame);
    const float line = area.h > 150 ? 28 : 22;
    const bool has_remark = area.h > 84;
    const float words = line * (has_remark ? 2.0F : 1.0F);
    const float unit_width = ui_width(ui, bold(1, 0), headline.number.text) +
                             ui_width(ui, plain(0.42F, 0), headline.beside.text) + 0.2F;
    const float size = fmaxf(fminf(fminf((area.h - words) / 1.1F, 84), area.w / unit_width), 20);
    cut_top(&area, (area.h - words - size * 1.1F) / 2);
    Rect top = cut_top(&area, size * 1.1F);
    cut_left(&top, ui_text(ui, top, bold(size, chosen_colour(ui, frame)), headline.number.text) +
                       size * 0.15F);
    const TextStyle beside = plain(fmaxf(size * 0.42F, TEXT_SMALL), ui->theme->muted);
    top.y += (size - beside.size) * CAPITAL_HEIGHT / 2;
    if (ui_width(ui, beside, headline.beside.text) <= top.w + 1)
        ui_text(ui, top, beside, headline.beside.text);
    const float text_size = line > 24 && area.w > 200 ? 19 : TEXT_SMALL;
    ui_text_within(ui, cut_top(&area, line), plain(text_size, ui->theme->text), headline.name.text);
    if (has_remark)
        ui_text_within(ui, cut_top(&area, line), plain(text_size, ui->theme->muted),
                       headline.remark.text);
}
