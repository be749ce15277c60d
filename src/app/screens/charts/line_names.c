#include "app/screens/charts/line_names.h"

#define NAME_SPACING 1.2F
#define LEADER 18.0F /* between the frame and a name in the margin */

/* Where a name stands along its edge of the frame. */
typedef struct {
    const LineName *name;
    float middle, length;
} Slot;

typedef struct {
    Slot at[MAX_LINES]; /* in order */
    uint32_t count;
    float length; /* of all */
} Slots;

static void add_slot(Slots *slots, Slot slot) {
    uint32_t at = slots->count++;
    for (; at > 0 && slots->at[at - 1].middle > slot.middle; at--)
        slots->at[at] = slots->at[at - 1];
    slots->at[at] = slot;
    slots->length += slot.length;
}

/* Moves them apart by as little as it can. Names that touch form a run, which lies where its
 * members want it on average: the pool-adjacent-violators algorithm. */
static void spread(Slots *slots, float low, float high) {
    struct {
        uint32_t end;
        float sum, count; /* of where its members want the first of all the slots to start */
    } runs[MAX_LINES];
    uint32_t count = 0;
    float before = 0;
    for (uint32_t i = 0; i < slots->count; i++) {
        runs[count].end = i + 1;
        runs[count].sum = slots->at[i].middle - slots->at[i].length / 2 - before;
        runs[count++].count = 1;
        before += slots->at[i].length;
        for (; count > 1 && runs[count - 2].sum / runs[count - 2].count >
                                runs[count - 1].sum / runs[count - 1].count;
             count--) {
            runs[count - 2].end = runs[count - 1].end;
            runs[count - 2].sum += runs[count - 1].sum;
            runs[count - 2].count += runs[count - 1].count;
        }
    }
    before = 0;
    for (uint32_t run = 0, i = 0; run < count; run++) {
        const float start =
            fmaxf(fminf(runs[run].sum / runs[run].count, high - slots->length), low);
        for (; i < runs[run].end; i++) {
            slots->at[i].middle = start + before + slots->at[i].length / 2;
            before += slots->at[i].length;
        }
    }
}

static TextStyle name_style(const LineNames *names, const LineName *name) {
    return bold(name->is_reference ? TEXT_SMALL : names->size, name->colour);
}

static TextStyle style_of_note(const LineNames *names, const LineName *name) {
    return aligned(plain(names->size, name->colour), ALIGN_RIGHT);
}

static float width_of(const Ui *ui, const LineNames *names, const LineName *name) {
    const float note =
        name->note[0] ? GAP + ui_width(ui, style_of_note(names, name), name->note) : 0;
    return ui_width(ui, name_style(names, name), name->name) + note;
}

float names_width(const Ui *ui, const LineNames *names) {
    float width = 0;
    for (uint32_t i = 0; i < names->count; i++) {
        LineName unfinished = names->at[i];
        unfinished.note = unfinished.is_reference ? "" : names->usual_note;
        width = fmaxf(width, width_of(ui, names, &unfinished));
        width = fmaxf(width, width_of(ui, names, &names->at[i]));
    }
    return LEADER + width;
}

float names_height(const LineNames *names) {
    for (uint32_t i = 0; i < names->count; i++)
        if (names->at[i].leaves_top)
            return names->size * NAME_SPACING + GAP;
    return 0;
}

static void draw_name(const Ui *ui, const LineNames *names, const LineName *name, Rect place) {
    ui_text(ui, place, name_style(names, name), name->name);
    ui_text(ui, place, style_of_note(names, name), name->note);
}

/* From the line's end to its name, which may have been moved. */
static void draw_leader(const Ui *ui, const LineName *name, aoe_point to) {
    canvas_line(ui->canvas, name->end, to, 1, faded(name->colour, 0.55F));
}

void draw_line_names(const Ui *ui, const LineNames *names, Rect frame, float right) {
    const float margin = frame.x + frame.w + LEADER;
    const float left = frame.x - GAP;
    Slots over = {0};
    Slots beside = {0};
    for (const LineName *name = names->at; name < names->at + names->count; name++) {
        const float width = width_of(ui, names, name) + 2 * GAP;
        if (name->leaves_top && left + over.length + width <= right)
            add_slot(&over, (Slot){name, name->end.x, width});
        else
            add_slot(&beside,
                     (Slot){name, name->end.y, name_style(names, name).size * NAME_SPACING});
    }
    spread(&over, left, right);
    spread(&beside, over.count > 0 ? frame.y : frame.y - GAP, frame.y + frame.h + GAP);
    for (const Slot *slot = over.at; slot < over.at + over.count; slot++) {
        const Rect place = {slot->middle - slot->length / 2, frame.y - names_height(names),
                            slot->length, names->size * NAME_SPACING};
        draw_name(ui, names, slot->name, rect_inset(place, GAP, 0));
        draw_leader(ui, slot->name, (aoe_point){slot->middle, frame.y - GAP});
    }
    for (const Slot *slot = beside.at; slot < beside.at + beside.count; slot++) {
        const Rect place = {margin, slot->middle - slot->length / 2, right - margin, slot->length};
        draw_name(ui, names, slot->name, place);
        /* One across the plot would pass for more of the line. */
        if (slot->name->end.x > frame.x + frame.w - 1)
            draw_leader(ui, slot->name, (aoe_point){margin - 4, slot->middle});
    }
}
