#include "app/ui/markup/rich_lines.h"

#include "app/ui/markup/formula.h"

enum { HARD_SPACE = 0xA0 };

/* A block's letters, and how they are set. */
typedef struct {
    const Typesetter *setter;
    const Letter *letters;
    uint32_t count;
    TextStyle style;
} Paragraph;

bool take_room(Typesetter *setter, float height) {
    const Rect clip = setter->ui->clip;
    const bool fits = setter->y + height <= setter->bottom + 0.1F && !setter->extent.is_cut;
    const bool is_in_sight = setter->y + height > clip.y + 0.1F && setter->y < clip.y + clip.h;
    setter->y += height;
    setter->extent.is_cut |= !fits;
    if (fits)
        setter->extent.drawn_height = setter->y - setter->top;
    return setter->draws && fits && is_in_sight;
}

static bool is_character(Letter letter, uint32_t character) {
    return letter.character == character && !(letter.flags & IS_FORMULA);
}

static bool is_space(Letter letter) {
    return is_character(letter, ' ') || is_character(letter, HARD_SPACE);
}

static TextStyle style_of(const Paragraph *paragraph, Letter letter) {
    TextStyle style = aligned(paragraph->style, ALIGN_LEFT);
    if (letter.flags & IS_STRONG) {
        style.face = FACE_BOLD;
        style.colour = paragraph->setter->style.accent;
    }
    if (letter.flags & IS_EMPHASISED)
        style.face = FACE_ITALIC;
    if (letter.flags & IS_CODE) {
        style.face = FACE_MONO;
        style.size = fminf(fmaxf(style.size * 0.92F, TEXT_SMALL), style.size);
    }
    if (letter.link)
        style.colour = paragraph->setter->ui->theme->shaded;
    return style;
}

/* A formula that is a paragraph by itself is displayed, as one between double signs is. */
static Formula formula_of(const Paragraph *paragraph, Letter letter) {
    const Markup *markup = paragraph->setter->markup;
    const char *text = markup->strings.at[letter.character];
    const size_t signs = letter.flags & IS_DISPLAYED ? 2 : 1;
    const TextStyle style = style_of(paragraph, letter);
    return formula_set(paragraph->setter->ui->canvas->fonts, text + signs, strlen(text) - 2 * signs,
                       (FormulaStyle){style.size, TEXT_SMALL, style.face == FACE_BOLD,
                                      signs == 2 || paragraph->count == 1, markup->figures});
}

static uint32_t drawn_character(Letter letter) {
    return letter.character == HARD_SPACE || letter.character == '\t' ? ' ' : letter.character;
}

static Extent extent_of(const Paragraph *paragraph, Letter letter) {
    if (letter.flags & IS_FORMULA) {
        const Formula formula = formula_of(paragraph, letter);
        free(formula.parts.at);
        return formula.extent;
    }
    const TextStyle style = style_of(paragraph, letter);
    return (Extent){style.size * glyph_advance(paragraph->setter->ui->canvas->fonts, style.face,
                                               drawn_character(letter)),
                    0, 0};
}

/* Where the line that starts at `first` ends. A displayed formula has a line of its own. */
static uint32_t end_of_line(const Paragraph *paragraph, uint32_t first, float width) {
    LineFill line = {.room = width};
    bool is_indentation = true;
    for (uint32_t i = first; i < paragraph->count; i++) {
        const Letter letter = paragraph->letters[i];
        const bool is_hard = is_character(letter, HARD_SPACE);
        is_indentation &= is_space(letter);
        if (is_character(letter, '\n') ||
            (i > first && (letter.flags | paragraph->letters[first].flags) & IS_DISPLAYED))
            return i;
        if (!line_add(&line, extent_of(paragraph, letter).width,
                      is_space(letter) && !is_indentation, i - first, is_hard))
            return first + (uint32_t)line_end(&line, i - first);
    }
    return paragraph->count;
}

static Extent extent_of_line(const Paragraph *paragraph, uint32_t first, uint32_t end) {
    Extent line = {0, 0, 0};
    for (uint32_t i = first; i < end; i++) {
        const Extent one = extent_of(paragraph, paragraph->letters[i]);
        line = (Extent){line.width + one.width, fmaxf(line.ascent, one.ascent),
                        fmaxf(line.descent, one.descent)};
    }
    return line;
}

static void draw_link(const Paragraph *paragraph, Letter letter, Rect area) {
    const Ui *ui = paragraph->setter->ui;
    const char *address = paragraph->setter->markup->strings.at[letter.link];
    canvas_rect(ui->canvas, (Rect){area.x, area.y + area.h * 0.88F, area.w, area.h / 24}, 0,
                ui->theme->shaded);
    canvas_link(ui->canvas, area, address);
    if (!ui->link_command.action)
        return;
    Command command = ui->link_command;
    command.text =
        memcpy(canvas_allocate(ui->canvas, strlen(address) + 1, 1), address, strlen(address) + 1);
    ui_hotspot(ui, area, command);
}

/* Draws the letters that look like the first, and moves past them. Returns their width. */
static float draw_run(const Paragraph *paragraph, uint32_t *at, uint32_t end, aoe_point middle) {
    const Ui *ui = paragraph->setter->ui;
    const Letter first = paragraph->letters[*at];
    const TextStyle style = style_of(paragraph, first);
    const float baseline = middle.y + paragraph->style.size * CAPITAL_HEIGHT / 2;
    if (first.flags & IS_FORMULA) {
        const Formula formula = formula_of(paragraph, paragraph->letters[(*at)++]);
        formula_draw(ui->canvas, &formula, (aoe_point){middle.x, baseline}, style.colour);
        ui_problem(ui, formula.problem.text);
        free(formula.parts.at);
        return formula.extent.width;
    }
    char run[MAX_LINE_BYTES];
    size_t used = 0;
    for (; *at < end && used + 5 < sizeof run && paragraph->letters[*at].flags == first.flags &&
           paragraph->letters[*at].link == first.link;
         ++*at)
        used += put_character(run + used, drawn_character(paragraph->letters[*at]));
    run[used] = '\0';
    ui_check_glyphs(ui, run);
    return canvas_text(ui->canvas, middle.x, baseline - style.size * CAPITAL_HEIGHT / 2, style,
                       run);
}

static float draw_line(const Paragraph *paragraph, uint32_t first, uint32_t end, aoe_point middle) {
    const float height = paragraph->style.size * LINE_SPACING;
    while (first < end) {
        const Letter letter = paragraph->letters[first];
        const float width = draw_run(paragraph, &first, end, middle);
        if (letter.link)
            draw_link(paragraph, letter, (Rect){middle.x, middle.y - height / 2, width, height});
        middle.x += width;
    }
    return middle.x;
}

static Paragraph paragraph_of(const Typesetter *setter, const Block *block, TextStyle style) {
    const Letter *letters = block->count > 0 ? setter->markup->letters.at + block->first : NULL;
    return (Paragraph){setter, letters, block->count, style};
}

/* Past the line feed or the space at which a line was broken. */
static uint32_t start_of_next(const Paragraph *paragraph, uint32_t end) {
    if (end == paragraph->count)
        return end;
    const Letter letter = paragraph->letters[end];
    return end + (is_character(letter, '\n') || is_space(letter));
}

float longest_word_width(const Typesetter *setter, const Block *block, TextStyle style) {
    const Paragraph paragraph = paragraph_of(setter, block, style);
    float widest = 0;
    float width = 0;
    for (uint32_t i = 0; i < paragraph.count; i++) {
        const Letter letter = paragraph.letters[i];
        width = is_space(letter) ? 0 : width + extent_of(&paragraph, letter).width;
        widest = fmaxf(widest, width);
    }
    return widest;
}

float unbroken_width(const Typesetter *setter, const Block *block, TextStyle style) {
    const Paragraph paragraph = paragraph_of(setter, block, style);
    float widest = 0;
    for (uint32_t first = 0; first < paragraph.count;) {
        const uint32_t end = end_of_line(&paragraph, first, INFINITY);
        widest = fmaxf(widest, extent_of_line(&paragraph, first, end).width);
        first = start_of_next(&paragraph, end);
    }
    return widest;
}

float set_lines(Typesetter *setter, const Block *block, TextStyle style, float x, float width) {
    const Paragraph paragraph = paragraph_of(setter, block, style);
    const float height = style.size * LINE_SPACING;
    const float to_baseline = style.size * CAPITAL_HEIGHT / 2;
    float first_middle = 0;
    uint32_t first = 0;
    do {
        uint32_t end = end_of_line(&paragraph, first, width);
        const uint32_t next = start_of_next(&paragraph, end);
        const bool is_cut = setter->style.marks_cut && next < paragraph.count &&
                            setter->y + 2 * height > setter->bottom + 0.1F;
        if (is_cut)
            end = end_of_line(&paragraph, first, width - ui_width(setter->ui, style, "…"));
        const Extent line = extent_of_line(&paragraph, first, end);
        /* A script may reach a little out of its line. Only a taller formula makes the line taller.
         */
        const float slack = 0.25F * style.size;
        const float above = line.ascent - to_baseline > height / 2 + slack
                                ? line.ascent - to_baseline + slack / 2
                                : height / 2;
        const float below = line.descent + to_baseline > height / 2 + slack / 2
                                ? line.descent + to_baseline + slack / 2
                                : height / 2;
        const bool is_displayed = end > first && paragraph.letters[first].flags & IS_DISPLAYED;
        const aoe_point middle = {x + fmaxf(width - line.width, 0) *
                                          (is_displayed ? 0.5F : align_share(style.align)),
                                  setter->y + above};
        first_middle = first == 0 ? middle.y : first_middle;
        const bool is_too_wide =
            end > first && line.width > width + 0.5F && paragraph.letters[first].flags & IS_FORMULA;
        setter->extent.is_cramped |= is_too_wide;
        if (take_room(setter, above + below)) {
            const float right = draw_line(&paragraph, first, end, middle);
            canvas_text(setter->ui->canvas, right, middle.y, aligned(style, ALIGN_LEFT),
                        is_cut ? "…" : "");
            ui_problem(setter->ui, is_too_wide ? "A formula is wider than its room." : "");
        }
        first = next;
    } while (first < paragraph.count);
    return first_middle;
}
