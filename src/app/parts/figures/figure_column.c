#include "app/parts/figures/figure_column.h"

#define BLOCK_GAP 12.0F
#define LINE_GAP 2.0F     /* between blocks of one line */
#define BESIDE_LEAD 64.0F /* the most for the other blocks, where one has a lead */

uint32_t detectors_with_figures(const Frame *frame) {
    const Settings *settings = frame->settings;
    return settings->shows_table ? listed_detectors(settings, frame->appearance)
                                 : 1U << settings->detector;
}

static bool has_lead(const Frame *frame, uint32_t set, BigFigure lead) {
    return lead != BIG_ALL && lead != BIG_NONE && set >> frame->settings->detector & 1;
}

static float details_of_each(const Frame *frame) {
    return frame->appearance->columns > 0 ? DETAILS_HEIGHT : 0;
}

/* The heights of the blocks without their details, and of the gaps between them. */
typedef struct {
    float plain, leading, gap;
} BlockHeights;

static const BlockHeights in_one_line = {BLOCK_IN_ONE_LINE, BLOCK_IN_TWO_LINES + LEAD_AT_LEAST,
                                         LINE_GAP};
static const BlockHeights in_two_lines = {BLOCK_IN_TWO_LINES, BLOCK_IN_TWO_LINES + LEAD_AT_LEAST,
                                          GAP};

static BlockHeights largest(bool with_lead) {
    return (BlockHeights){with_lead ? BESIDE_LEAD : BLOCK_AT_MOST, BLOCK_AT_MOST + LEAD_AT_MOST,
                          BLOCK_GAP};
}

static float total_of(const Frame *frame, uint32_t set, bool with_lead, BlockHeights heights) {
    const float count = (float)count_bits(set);
    const float for_lead = with_lead ? heights.leading - heights.plain : 0;
    return count * (heights.plain + details_of_each(frame) + heights.gap) - heights.gap + for_lead;
}

float least_column_height(const Frame *frame, uint32_t set, BigFigure lead) {
    enum { MOST_IN_TWO_LINES = 3 };
    return total_of(frame, set, has_lead(frame, set, lead),
                    count_bits(set) > MOST_IN_TWO_LINES ? in_one_line : in_two_lines);
}

float most_column_height(const Frame *frame, uint32_t set, BigFigure lead) {
    const bool with_lead = has_lead(frame, set, lead);
    return total_of(frame, set, with_lead, largest(with_lead));
}

/* From two lines on, all parts grow by the same share of what they can. */
static BlockHeights heights_within(const Frame *frame, uint32_t set, bool with_lead, float height) {
    const BlockHeights most = largest(with_lead);
    const float least = total_of(frame, set, with_lead, in_two_lines);
    if (height < least - 0.01F)
        return in_one_line;
    const float share =
        fminf((height - least) / (total_of(frame, set, with_lead, most) - least), 1);
    return (BlockHeights){in_two_lines.plain + share * (most.plain - in_two_lines.plain),
                          in_two_lines.leading + share * (most.leading - in_two_lines.leading),
                          in_two_lines.gap + share * (most.gap - in_two_lines.gap)};
}

void draw_figure_column(const Ui *ui, const Frame *frame, uint32_t set, BigFigure lead, Rect *area,
                        float height) {
    const bool with_lead = has_lead(frame, set, lead);
    const BlockHeights heights = heights_within(frame, set, with_lead, height);
    const Rivals rivals = rivals_of(frame, set | detectors_with_figures(frame));
    for (uint32_t position = 0; position < count_bits(set); position++) {
        const uint32_t detector = nth_bit(set, position);
        const bool leads = with_lead && detector == frame->settings->detector;
        const FigureBlock block = block_of(ui, frame, &rivals, detector, leads ? lead : BIG_NONE);
        cut_top(area, position > 0 ? heights.gap : 0);
        const Rect place =
            cut_top(area, (leads ? heights.leading : heights.plain) + details_of_each(frame));
        if (!with_lead && count_bits(set) > 1 && detector == frame->settings->detector)
            canvas_rect(ui->canvas, rect_inset(place, -GAP, -heights.gap / 2), CORNER,
                        ui->theme->button);
        draw_figure_block(ui, &block, place);
    }
}

static bool has_budget(const Frame *frame) {
    return frame->settings->panel == PANEL_CASTS;
}

static bool has_several_casts(const Frame *frame) {
    return casts_in_frame(frame->result->setup) > 1;
}

float frame_notes_height(const Frame *frame) {
    const float lines = (float)(has_budget(frame) + has_several_casts(frame));
    return lines > 0 ? lines * DETAILS_HEIGHT + 4 : 0;
}

void draw_frame_notes(const Ui *ui, const Frame *frame, Rect *area) {
    const Label budget = short_number(frame->settings->budget_ms * 1000.0);
    Rect place = cut_top(area, frame_notes_height(frame));
    if (has_budget(frame))
        ui_text_within(ui, cut_top(&place, DETAILS_HEIGHT), note_style(ui),
                       label("A frame may take %s µs.", budget.text).text);
    if (has_several_casts(frame))
        ui_text_within(
            ui, cut_top(&place, DETAILS_HEIGHT), note_style(ui),
            label("A frame has %s casts.", grouped(casts_in_frame(frame->result->setup)).text)
                .text);
}
