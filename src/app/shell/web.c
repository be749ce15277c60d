/* The main loop in a browser, and the functions that the page's script in web/ calls. */
#include "app/screens/task/task_state.h"
#include "app/shell/main_loop.h"

#ifdef __EMSCRIPTEN__
#include "app/actions/action_table.h"
#include "app/screens/task/homework/homework_store.h"
#include "app/shell/dispatch.h"
#include "app/shell/given_files.h"
#include "app/shell/input.h"
#include "app/shell/keyboard.h"
#include "app/shell/spoken.h"
#include "app/shell/tab.h"
#include "app/shell/text_input.h"
#include "app/ui/control_names.h"

#include <emscripten.h>

/* The page calls these. */
EMSCRIPTEN_KEEPALIVE void web_frame(void);
EMSCRIPTEN_KEEPALIVE void web_measure(void);
EMSCRIPTEN_KEEPALIVE void web_show(double slide, double step, bool presents, bool edits,
                                   bool is_light);
EMSCRIPTEN_KEEPALIVE void web_give_file(const char *path, uint32_t use);
EMSCRIPTEN_KEEPALIVE bool web_is_opening(void);
EMSCRIPTEN_KEEPALIVE const char *web_file_lacking_parts(void);
EMSCRIPTEN_KEEPALIVE void web_take_supplied_parts(void);
EMSCRIPTEN_KEEPALIVE void web_lock(bool is_embedded, bool is_for_students);
EMSCRIPTEN_KEEPALIVE void web_resume_student(const char *token);
EMSCRIPTEN_KEEPALIVE void web_copy_slide(bool cuts);
EMSCRIPTEN_KEEPALIVE void web_paste_slides(const char *path);
EMSCRIPTEN_KEEPALIVE void web_open_link(const char *path);
EMSCRIPTEN_KEEPALIVE void web_open_bundled(const char *name);
EMSCRIPTEN_KEEPALIVE void web_name_tab(const char *name);
EMSCRIPTEN_KEEPALIVE void web_restore(uint32_t slot);
EMSCRIPTEN_KEEPALIVE void web_offer_backups(void);
EMSCRIPTEN_KEEPALIVE void web_withdraw_offer(uint32_t slot);
EMSCRIPTEN_KEEPALIVE void web_back_up_now(void);
EMSCRIPTEN_KEEPALIVE bool web_is_backed_up(void);
EMSCRIPTEN_KEEPALIVE void web_show_message(const char *text, bool is_error);
EMSCRIPTEN_KEEPALIVE void web_take_input(void);
EMSCRIPTEN_KEEPALIVE void web_set_modifiers(bool has_shift, bool has_ctrl, bool has_alt);
EMSCRIPTEN_KEEPALIVE bool web_wants_key(const char *name, const char *position);
EMSCRIPTEN_KEEPALIVE void web_press_key(const char *name, const char *position, bool is_repeat);
EMSCRIPTEN_KEEPALIVE void web_release_key(const char *name, const char *position);
EMSCRIPTEN_KEEPALIVE void web_turn_wheel(float right, float up);
EMSCRIPTEN_KEEPALIVE void web_follow_field(const char *text, uint32_t anchor, uint32_t cursor);
EMSCRIPTEN_KEEPALIVE void web_offer_tour(void);
EMSCRIPTEN_KEEPALIVE void web_note_touch(bool is_touch);
EMSCRIPTEN_KEEPALIVE void web_reduce_motion(bool is_reduced);
EMSCRIPTEN_KEEPALIVE void web_turn_page(int32_t way);
EMSCRIPTEN_KEEPALIVE void web_note_fullscreen(bool is_on);
EMSCRIPTEN_KEEPALIVE const char *web_controls(void);

/* What an address asks for, once the scene is open. */
typedef struct {
    bool is_due;
    uint32_t slide, step;
    bool presents, edits, is_light;
} Address;

/* They outlive main, which ends before the first frame. */
static Window page;
static Address address;
static bool is_opening_link;
static bool has_started;
static bool is_backed_up;
static bool has_news = true;
static double last_frame_us;

void run_main_loop(Window *window) {
    page = *window;
    App *app = page.app;
    backups_use_folder(&app->disk.backups, "/backups/");
    app->disk.backups.keeps_copies = true;
    app->measures_between_frames = true;
    last_frame_us = clock_us();
    emscripten_exit_with_live_runtime();
}

static void follow_address(App *app) {
    if (!address.is_due || opening_is_busy(&app->disk.opening))
        return;
    if (!has_started) /* the page's own scene was never on screen, so undo must not lead to it */
        editor_forget_past(&app->editor);
    has_started = true;
    const uint32_t slide_count = app->editor.document.slide_count;
    Message message = {0};
    app->window.appearance.is_light |= address.is_light;
    if (address.slide > slide_count)
        tell_error(&message, "There is no slide %u: this page has %u.", address.slide, slide_count);
    else if (address.slide > 0 && address.slide != app->editor.live.slide)
        run_command(app, do_action(ACTION_SLIDE, address.slide));
    notice_show(&app->window.notice, &message);
    address.presents |= app->window.appearance.is_embedded;
    if (address.presents || address.edits)
        editor_set_presenting(&app->editor, address.presents);
    if (address.edits && !app->editor.live.is_presenting && address.slide == 0 &&
        app->editor.live.slide > 0)
        editor_show(&app->editor, 0);
    if (address.step > 0)
        run_command(app, do_action(ACTION_SEEK, address.step));
    address.is_due = false;
}

static void show_typing(const App *app) {
    if (typed_subject(&app->window) == TYPING_NOTHING) {
        EM_ASM({ Module.page.endTyping(); });
        return;
    }
    const TextEdit *edit = &app->window.typing.edit;
    const Caret *caret = caret_of(&app->window.layout, edit->cursor);
    const Rect place = caret ? caret->place : (Rect){0};
    const double scale = app->window.layout.scale / emscripten_get_device_pixel_ratio();
    EM_ASM({ Module.page.showTyping(UTF8ToString($0), $1, $2, $3, $4); }, edit->text, edit->anchor,
           edit->cursor, place.x * scale, place.y * scale);
}

static void show_state(const App *app) {
    const uint32_t version = address.is_due ? 0 : app->editor.document.version;
    EM_ASM({ Module.page.showState($0, $1, $2, UTF8ToString($3)); }, app->editor.live.slide,
           app->editor.document.slide_count, version, app->window.notice.message.words.text);
    show_typing(app);
}

static void speak(const App *app) {
    static SpokenText spoken;
    speak_screen(app, &page.main.canvas, &spoken);
    EM_ASM(
        {
            Module.page.speak(UTF8ToString($0), UTF8ToString($1), UTF8ToString($2),
                              UTF8ToString($3), UTF8ToString($4), UTF8ToString($5),
                              UTF8ToString($6));
        },
        spoken.title.text, spoken.caption, spoken.body, spoken.figures, spoken.narration.text,
        spoken.question.text, spoken.focus.text);
}

static void show_view(const App *app) {
    if (!address.is_due)
        EM_ASM({ Module.page.showView(UTF8ToString($0)); }, tab_view(app).text);
}

static void take_events(void) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        window_handle(&page, &event);
        has_news = true;
    }
}

/* It draws only while something changes. */
void web_frame(void) {
    App *app = page.app;
    const double spent_us = clock_us() - last_frame_us;
    last_frame_us += spent_us;
    take_events();
    const bool is_active = app_is_active(app) || address.is_due;
    if (!is_active && !has_news) {
        app_tick(app, spent_us / 1e6);
        has_news = app_is_active(app);
        show_view(app);
        return;
    }
    has_news = is_active;
    if (is_active)
        window_count_frame(&page, spent_us);
    if (page.main.canvas.width > 0)
        follow_address(app);
    window_frame(&page, spent_us / 1e6);
    if (is_opening_link && !opening_is_busy(&app->disk.opening)) {
        app->editor.live.holds_cast = true;
        is_opening_link = false;
    }
    show_state(app);
    show_view(app);
    speak(app);
}

/* Timings and exports get what a frame leaves over, and a slice now and then if it leaves nothing.
 */
void web_measure(void) {
    enum { BUSY_US = 12000, LONGEST_WAIT_US = 100000 };
    static double last_us;
    const double now_us = clock_us();
    if (now_us - last_frame_us > BUSY_US && now_us - last_us < LONGEST_WAIT_US)
        return;
    app_measure(page.app, (now_us - last_us) / 1e6);
    last_us = now_us;
}

void web_show(double slide, double step, bool presents, bool edits, bool is_light) {
    const uint32_t number = (uint32_t)clamped(slide, 0, 1e6);
    const uint32_t position = (uint32_t)clamped(step, 0, 1e9);
    if (!address.is_due)
        address = (Address){.is_due = true};
    address.slide = number > 0 ? number : address.slide;
    address.step = position > 0 ? position : address.step;
    address.presents |= presents;
    address.edits |= edits;
    address.is_light |= is_light;
}

void web_give_file(const char *path, uint32_t use) {
    give_file(page.app, path, use);
}

bool web_is_opening(void) {
    return page.app->given.stage != GIVEN_NOTHING || opening_is_busy(&page.app->disk.opening);
}

const char *web_file_lacking_parts(void) {
    return file_lacking_parts(&page.app->disk.maps, &page.app->editor);
}

void web_take_supplied_parts(void) {
    take_supplied_parts(&page.app->disk.maps, &page.app->disk.opening, &page.app->editor);
}

void web_lock(bool is_embedded, bool is_for_students) {
    page.app->editor.locks_first = true;
    page.app->editor.is_for_students = is_for_students;
    page.app->disk.backups.keeps_copies = !is_embedded;
    page.app->window.appearance.is_embedded = is_embedded;
    editor_set_presenting(&page.app->editor, true);
    if (!is_embedded)
        homework_begin(homework_of(&page.app->slide), &page.app->editor.document, &(Student){""});
}

void web_resume_student(const char *token) {
    App *app = page.app;
    if (homework_of(&app->slide)->is_on &&
        homework_resume(homework_of(&app->slide), &app->disk.backups, &app->editor.document, token))
        modal_close(&app->window.open, MODAL_TYPING);
}

void web_copy_slide(bool cuts) {
    if (page.app->editor.live.slide > 0)
        run_command(page.app, do_action(ACTION_COPY_SLIDE, cuts));
    web_take_input();
}

/* The text comes in a file, since with its pictures it would not fit on the stack. */
void web_paste_slides(const char *path) {
    Bytes text = {0};
    if (file_read(path, &text, &(Error){0}))
        run_command(page.app, do_with_text(ACTION_PASTE_SLIDE, text.data));
    free(text.data);
    web_take_input();
}

void web_open_link(const char *path) {
    run_command(page.app, do_with_text(ACTION_OPEN_PATH, path_join(".", path).text));
    is_opening_link = true;
}

void web_open_bundled(const char *name) {
    opening_request(&page.app->disk.opening, OPEN_BUNDLED, name);
}

void web_name_tab(const char *name) {
    page.app->disk.backups.owner = label("a tab of %s", name);
}

void web_restore(uint32_t slot) {
    page.app->disk.backups.offer = (Offer){.slot = slot};
    disk_restore(&page.app->disk, &(Message){0});
}

void web_offer_backups(void) {
    backups_offer_next(&page.app->disk.backups, editor_file(&page.app->editor));
    has_news = true;
}

void web_withdraw_offer(uint32_t slot) {
    if (page.app->disk.backups.offer.slot == slot)
        web_offer_backups();
}

/* The tab may be about to close. The script asks for the result apart, since a call that switches
 * to a job's fiber cannot return a value. */
void web_back_up_now(void) {
    take_events();
    is_backed_up = disk_finish(&page.app->disk, &page.app->editor, &(Error){0});
    show_view(page.app);
    has_news = true;
}

bool web_is_backed_up(void) {
    return is_backed_up;
}

void web_show_message(const char *text, bool is_error) {
    Message message = {.is_error = is_error};
    error_set(&message.words, "%.1000s", text);
    notice_show(&page.app->window.notice, &message);
}

/* A browser opens a picker or a phone's keyboard, copies, or fills the screen only while it handles
 * the user's own event. So the page calls this from there, and input never waits for a frame. */
void web_take_input(void) {
    take_events();
    window_follow_state(&page);
    show_state(page.app);
    has_news = true;
}

void web_set_modifiers(bool has_shift, bool has_ctrl, bool has_alt) {
    SDL_SetModState((has_shift ? KMOD_LSHIFT : 0) | (has_ctrl ? KMOD_LCTRL : 0) |
                    (has_alt ? KMOD_LALT : 0));
}

/* Both names are SDL's: what the key means on the user's layout, and what it does on a US one. */
static SDL_Keysym key_named(const char *name, const char *position) {
    return (SDL_Keysym){.sym = SDL_GetKeyFromName(name),
                        .scancode = SDL_GetScancodeFromName(position),
                        .mod = (uint16_t)SDL_GetModState()};
}

/* The browser keeps the other keys: its own shortcuts, and those that type, copy or paste. */
bool web_wants_key(const char *name, const char *position) {
    const Keystroke stroke = keystroke_of(key_named(name, position), name);
    const Key key = stroke.key;
    const bool is_bound = command_for_key(key, stroke.modifiers).action != ACTION_NONE;
    const bool is_character = key <= LAST_CHARACTER && !(stroke.modifiers & WITH_CTRL);
    if (typed_subject(&page.app->window) == TYPING_NOTHING)
        return is_bound || key == KEY_BACKSPACE || (is_character && key != KEY_NONE);
    const bool edits_text = key == KEY_ENTER || key == KEY_BACKSPACE || key == KEY_DELETE ||
                            key == KEY_LEFT || key == KEY_RIGHT || key == KEY_HOME ||
                            key == KEY_END || (key == 'a' && stroke.modifiers == WITH_CTRL);
    return !is_character && (is_bound || edits_text);
}

void web_press_key(const char *name, const char *position, bool is_repeat) {
    const SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .repeat = is_repeat, .keysym = key_named(name, position)}};
    take_events();
    window_prepare_for_key(&page);
    input_handle(page.app, &event, name, 1);
    web_take_input();
}

void web_release_key(const char *name, const char *position) {
    const SDL_Event event = {.key = {.type = SDL_KEYUP, .keysym = key_named(name, position)}};
    input_handle(page.app, &event, "", 1);
}

/* In notches. */
void web_turn_wheel(float right, float up) {
    SDL_Event event = {.wheel = {.type = SDL_MOUSEWHEEL, .preciseX = right, .preciseY = up}};
    (void)SDL_PushEvent(&event);
    web_take_input();
}

void web_follow_field(const char *text, uint32_t anchor, uint32_t cursor) {
    window_prepare_for_key(&page);
    text_input_follow_copy(page.app, text, anchor, cursor);
    web_take_input();
}

void web_offer_tour(void) {
    page.app->window.tour.is_offered = true;
}

void web_note_touch(bool is_touch) {
    page.app->window.appearance.is_touch = is_touch;
    has_news = true;
}

void web_reduce_motion(bool is_reduced) {
    page.app->window.appearance.reduces_motion = is_reduced;
    has_news = true;
}

void web_turn_page(int32_t way) {
    run_command(page.app, do_action(ACTION_PAGE, way));
    has_news = true;
}

void web_note_fullscreen(bool is_on) {
    page.fullscreen.is_on = is_on;
    page.app->window.appearance.is_fullscreen = is_on;
    has_news = true;
}

/* The text lasts until the next call. */
const char *web_controls(void) {
    static char *text;
    free(text);
    text = controls_as_json(&page.app->window.layout, &page.main.canvas);
    return text;
}

#endif
