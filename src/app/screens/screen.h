/* A screen is one way to show a page. Each has a folder here, and screen_rows.h lists them. All
 * other code asks a screen's row, and never which screen it has. */
#pragma once

#include "app/screens/screen_plan.h"
#include "app/ui/bar.h"
#include "app/ui/keys.h"
#include "app/ui/menu.h"

typedef struct Context Context;
typedef struct Document Document;
typedef struct Frame Frame;
typedef struct LiveSlide LiveSlide;
typedef struct SpokenText SpokenText;

typedef enum {
#define SCREEN(id, row) id,
#include "app/screens/screen_list.h"
    SCREENS
} ScreenId;

/* A row needs `draw`, and either `plan` or `covers_page`. All else may be left out. */
typedef struct {
    const char *tab; /* its name in the bar of tabs */
    Command opener;  /* that the tab gives */

    ScreenPlan (*plan)(const Settings *settings);
    /* For a screen that no page has: whether it is now shown in place of the page's. */
    bool (*covers_page)(const LiveSlide *slide);

    /* Its state. Each LiveSlide has one for every screen, so these are called whether or not the
     * screen is shown. */
    size_t state_size; /* it starts zeroed */
    void (*begin)(LiveSlide *slide);
    void (*enter_page)(LiveSlide *slide);                       /* another page is on screen */
    void (*follow)(LiveSlide *slide, const Document *document); /* anything may have changed */
    void (*copy)(LiveSlide *to, const LiveSlide *from);         /* for an export of the window */
    void (*stop)(LiveSlide *slide);                             /* its jobs must end */
    void (*free)(LiveSlide *slide);
    void (*tick)(Context *context, double seconds); /* in a window only */
    void (*finish_edit)(Context *context);          /* before an edit is stored */
    void (*after_action)(Context *context);         /* after that, edit or not */

    /* Timings of its own. `measure` keeps them going or stops them, and returns whether one runs.
     * It is called for every screen. `settle` waits for them, but not much longer than the timeout.
     */
    bool (*measure)(LiveSlide *slide, bool is_shown, bool may_run);
    void (*settle)(LiveSlide *slide, double timeout_us);
    bool (*has_settled)(const LiveSlide *slide);

    /* What the figures in the page's words and notes speak of, if that is not the page's world. */
    const struct QueryResult *(*quoted)(const LiveSlide *slide);
    const struct QueryResult *(*answers)(const LiveSlide *slide);

    /* Figures of its own for those words, such as {fps}. Returns whether it has one of this name.
     */
    bool (*look_up_figure)(const LiveSlide *slide, const char *name, Label *text);

    /* Input. Each returns whether it has taken it. */
    bool (*press_key)(const LiveSlide *slide, Key key, Modifiers modifiers, bool is_repeat,
                      Command *command);
    bool (*press_map)(Context *context);
    bool (*step)(Context *context, bool forward); /* PageDown and PageUp, before the page turns */
    /* For a screen that does not show the page's experiment. The first says whether the presenter
     * may ask "what if?" here, and the second changes the live scene into one that shows an
     * experiment.
     */
    bool (*allows_what_if)(const LiveSlide *slide);
    void (*begin_what_if)(Context *context);
    void (*toggle_diagram)(Context *context);
    /* If its plan picks several. The detector is then chosen, unless this sets another command. */
    void (*toggle_detector)(Context *context, uint32_t detector);

    /* Drawing. `draw` fills the area, and the others take their room off its top. */
    void (*draw)(Ui *ui, const Frame *frame, Rect area);
    /* In place of the usual title and caption. `row` is what the pager leaves of the first line. */
    void (*draw_heading)(const Ui *ui, const Frame *frame, Rect row, Rect *area);
    /* Over each presented slide, whichever screen that has. */
    void (*draw_banner)(const Ui *ui, const Frame *frame, Rect *area);

    /* Menus and words. */
    void (*add_buttons)(Bar *bar, const Frame *frame);         /* beside the tabs */
    void (*add_slide_choices)(Menu *menu, const Frame *frame); /* in the editor */
    bool (*lists_detectors)(const Frame *frame); /* so that the bars need not name the chosen one */
    const char *(*hint)(const Ui *ui, const Frame *frame);     /* in place of the usual ones */
    Label (*window_title)(const LiveSlide *slide);             /* in place of the page's */
    void (*speak)(const LiveSlide *slide, SpokenText *spoken); /* for a screen reader */
} ScreenType;

const ScreenType *screen_type(ScreenId id);

/* The screen that a page has. */
const ScreenType *screen_of(const Settings *settings);

/* The screen that a value of the setting `view` stands for. */
const ScreenType *screen_of_view(View view);

/* The screen of a page's view in its mode, leaving aside a task or a title. */
const ScreenType *screen_of_tab(const Settings *settings);
