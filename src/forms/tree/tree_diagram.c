/* A tree, as a tree. Each node is a small map of its parent, with its own part filled in. */
#include "forms/tree/tree_form.h"

#define LEAST_COLUMN 40.0F
#define LEAST_NAMED_COLUMN 30.0F
#define LEAST_LEVEL 17.0F
#define COUNT_HEIGHT 34.0F

typedef struct {
    const Diagram *diagram;
    Folding folding;
    Rect area;
    float left, column_width, level_height;
    float half;   /* of a node's side */
    uint32_t lit; /* a place in the list of marks, or past its end */
} TreePicture;

static uint32_t place_in_outline(const TreePicture *picture, const OutlineNode *node) {
    return (uint32_t)(node - picture->diagram->record->outline.nodes.at);
}

static aoe_point place_in_tree(const TreePicture *picture, float column, uint32_t depth) {
    return (aoe_point){picture->left + picture->column_width * (column + 0.5F),
                       picture->area.y + picture->half + 3 + picture->level_height * (float)depth};
}

/* A new node slides out of its parent. */
static aoe_point place_of_mark(const TreePicture *picture, uint32_t at) {
    const DiagramMark *mark = &picture->folding.marks.at[at];
    const aoe_point own = place_in_tree(picture, mark->column, mark->node->cell.depth);
    const float grown = growth_of(picture->diagram->growth, place_in_outline(picture, mark->node));
    if (at == 0 || grown == 1)
        return own;
    const aoe_point parent = place_of_mark(picture, mark->parent);
    return (aoe_point){parent.x + (own.x - parent.x) * grown,
                       parent.y + (own.y - parent.y) * grown};
}

static bool is_on_lit_path(const TreePicture *picture, uint32_t at) {
    uint32_t step = picture->lit;
    while (step < picture->folding.marks.count && step > at)
        step = picture->folding.marks.at[step].parent;
    return step == at;
}

/* The colour that the map gives this part of a split, or 0 if the mark is none. */
static Colour colour_as_part(const TreePicture *picture, const DiagramMark *mark) {
    const Highlight *highlight = &picture->diagram->highlight;
    const uint32_t position = find_part(highlight, mark->node->cell.number);
    const bool is_part = mark->cells == 1 && position < highlight->part_count;
    return is_part ? colour_of_part(picture->diagram->ui->theme, position) : 0;
}

static void draw_edge(const TreePicture *picture, uint32_t at) {
    const Ui *ui = picture->diagram->ui;
    const DiagramMark *mark = &picture->folding.marks.at[at];
    const aoe_point from = place_of_mark(picture, mark->parent);
    const aoe_point to = place_of_mark(picture, at);
    const bool is_lit = is_on_lit_path(picture, at);
    const bool is_entered = mark->tally.visit == CELL_ENTERED;
    const Colour of_part = colour_as_part(picture, mark);
    const Colour usual = is_entered ? picture->diagram->colour : ui->theme->line;
    const Colour colour = is_lit ? ui->theme->text : usual;
    canvas_line(ui->canvas, (aoe_point){from.x, from.y + picture->half},
                (aoe_point){to.x, to.y - picture->half},
                is_lit || is_entered || of_part ? 2.6F : 1.3F, of_part ? of_part : colour);
}

static Rect part_of_parent(Rect box, aoe_bounds own, aoe_bounds parent) {
    const double across = box.w / greater(parent.max_x - parent.min_x, 1e-30);
    const double down = box.h / greater(parent.max_y - parent.min_y, 1e-30);
    const double width = clamped((own.max_x - own.min_x) * across, 3, box.w);
    const double height = clamped((own.max_y - own.min_y) * down, 3, box.h);
    return (Rect){box.x + (float)clamped((own.min_x - parent.min_x) * across, 0, box.w - width),
                  box.y + (float)clamped((own.min_y - parent.min_y) * down, 0, box.h - height),
                  (float)width, (float)height};
}

/* An octant is at one of two heights, and the lower is drawn hollow. */
static void draw_part(const Ui *ui, Rect box, const Cell *own, const Cell *parent, Colour colour) {
    const bool is_lower = own->high < parent->high;
    canvas_outline(ui->canvas, part_of_parent(box, own->bounds, parent->bounds), 1.5F,
                   is_lower ? 1.3F : 0, colour);
}

static void draw_fold(const Ui *ui, Rect box, Colour fill, Colour edge, float stroke) {
    const aoe_point corners[] = {
        {box.x + box.w / 2, box.y}, {box.x + box.w, box.y + box.h}, {box.x, box.y + box.h}};
    canvas_polygon(ui->canvas, corners, 3, fill);
    for (uint32_t i = 0; i < 3; i++)
        canvas_line(ui->canvas, corners[i], corners[(i + 1) % 3], stroke, edge);
}

static void draw_node(const TreePicture *picture, uint32_t at) {
    const Diagram *diagram = picture->diagram;
    const Ui *ui = diagram->ui;
    const DiagramMark *mark = &picture->folding.marks.at[at];
    const Cell *cell = &mark->node->cell;
    const Rect box = rect_around(place_of_mark(picture, at), picture->half);
    const Colour of_part = colour_as_part(picture, mark);
    const Colour colour = of_part ? of_part : colour_of_visit(diagram, mark->tally.visit);
    const Colour fill = blended(ui->theme->panel, colour,
                                mark->tally.visit == CELL_ENTERED || of_part ? 0.2F : 0.04F);
    const bool is_lit = at == picture->lit || (mark->is_fold && ui_is_pointing_at(ui, box));
    const Colour edge = is_lit && !of_part ? ui->theme->text : colour;
    const float stroke = is_lit || of_part ? 3 : 1.6F;
    if (mark->is_fold) {
        draw_fold(ui, box, fill, edge, stroke);
    } else {
        canvas_rect(ui->canvas, box, 4, fill);
        if (at > 0 && box.w > 14)
            draw_part(ui, rect_inset(box, 4, 4), cell,
                      &picture->folding.marks.at[mark->parent].node->cell, colour);
        canvas_outline(ui->canvas, box, 4, stroke, edge);
    }
    const Rect reach = rect_inset(box, -3, -3);
    if (mark->cells > 1)
        add_hover_target(diagram, reach, POINTS_AT_FOLD,
                         picture->folding.marks.at[mark->parent].node->cell.number, 0);
    else
        add_hover_target(diagram, reach, POINTS_AT_CELL, cell->number, 1);
}

static Rect room_below(const TreePicture *picture, aoe_point top) {
    return (Rect){top.x - picture->column_width / 2, top.y, picture->column_width,
                  picture->area.y + picture->area.h - top.y};
}

/* What a node compared itself is what its children did not. */
static Tally own_tally(const TreePicture *picture, uint32_t at) {
    Tally tally = picture->folding.marks.at[at].tally;
    for (uint32_t child = at + 1; child < picture->folding.marks.count; child++) {
        if (picture->folding.marks.at[child].parent != at)
            continue;
        tally.compared -= picture->folding.marks.at[child].tally.compared;
        tally.hits -= picture->folding.marks.at[child].tally.hits;
    }
    return tally;
}

static void draw_entities_of(const TreePicture *picture, uint32_t at) {
    const Diagram *diagram = picture->diagram;
    const DiagramMark *mark = &picture->folding.marks.at[at];
    if (growth_of(diagram->growth, place_in_outline(picture, mark->node)) < 0.75F)
        return; /* they would lie on those of its siblings */
    const aoe_point centre = place_of_mark(picture, at);
    const aoe_point foot = {centre.x, centre.y + picture->half + 3};
    if (mark->is_fold) {
        draw_count(diagram, room_below(picture, foot), mark->total, mark->tally);
    } else if (!mark->is_open) {
        draw_members(diagram, room_below(picture, foot), mark->node, mark->tally);
    } else if (mark->own_column >= 0) {
        aoe_point top = place_in_tree(picture, mark->own_column, mark->node->cell.depth + 1U);
        top.y -= picture->half;
        canvas_line(diagram->ui->canvas, (aoe_point){foot.x, foot.y - 3}, top, 1.3F,
                    mark->tally.visit == CELL_ENTERED ? faded(diagram->ui->theme->tested, 0.6F)
                                                      : diagram->ui->theme->line);
        draw_members(diagram, room_below(picture, top), mark->node, own_tally(picture, at));
    } else if (mark->node->cell.own > 0) {
        const Rect beside = {centre.x + picture->half + 1, centre.y - 18,
                             mark->node->cell.own <= 3 ? 9.0F : 28.0F, 37};
        draw_members(diagram, beside, mark->node, own_tally(picture, at));
    }
}

/* The height that the entities under the deepest nodes would like. */
static float entities_height(const TreePicture *picture) {
    float most = COUNT_HEIGHT;
    for (uint32_t at = 0; picture->diagram->has_names && at < picture->folding.marks.count; at++) {
        const DiagramMark *mark = &picture->folding.marks.at[at];
        if (!mark->is_fold && mark->node->cell.depth + 2U >= picture->folding.levels)
            most = fmaxf(most, (float)mark->node->cell.own * TOKEN_PITCH + 4);
    }
    return fminf(most, picture->area.h * 0.4F);
}

static void measure(TreePicture *picture) {
    const Rect area = picture->area;
    const float columns = (float)picture->folding.columns;
    picture->column_width = fminf(area.w / columns, picture->folding.columns == 1 ? area.w : 110);
    picture->left = area.x + (area.w - picture->column_width * columns) / 2;
    picture->half = fminf(picture->diagram->has_names || picture->column_width > 50 ? 17 : 14,
                          picture->column_width / 2 - 3);
    const float below = (float)picture->folding.levels - 1;
    picture->level_height =
        fminf((area.h - entities_height(picture) - 2 * picture->half - 6) / fmaxf(below, 1), 165);
    picture->half = fminf(picture->half, fmaxf(picture->level_height * 0.3F, 5));
}

void draw_tree_diagram(const Diagram *diagram, Rect area) {
    const bool has_entities_beside =
        !diagram->has_names && !diagram->record->info->fills_only_leaves;
    if (has_entities_beside)
        area.w -= 12;
    const FoldLimits room = {
        .columns = (uint32_t)(area.w / (diagram->has_names ? LEAST_NAMED_COLUMN : LEAST_COLUMN)),
        .levels = (uint32_t)greater(
            (area.h - COUNT_HEIGHT - 20) / (has_entities_beside ? 36 : LEAST_LEVEL), 1),
        .own_need_column = diagram->has_names,
        .focus = diagram->focus,
        .parts = diagram->highlight.parts,
        .part_count = diagram->highlight.part_count};
    TreePicture picture = {.diagram = diagram,
                           .folding = fold_tree(diagram->record, room),
                           .area = area,
                           .lit = UINT32_MAX};
    const uint32_t count = picture.folding.marks.count;
    measure(&picture);
    const bool is_pointed = diagram->lit != NO_CELL &&
                            diagram->lit == diagram->record->pointed.cell.number &&
                            diagram->record->pointed.is_lit;
    for (uint32_t at = 0; at < count; at++) {
        const uint32_t number = picture.folding.marks.at[at].node->cell.number;
        if (number == diagram->lit ||
            (is_pointed && trail_has(&diagram->record->pointed.trail, number)))
            picture.lit = at;
    }
    for (uint32_t at = 1; at < count; at++)
        draw_edge(&picture, at);
    for (uint32_t at = 0; at < count; at++)
        draw_node(&picture, at);
    for (uint32_t at = 0; at < count; at++)
        draw_entities_of(&picture, at);
    free(picture.folding.marks.at);
}
