/* The actions that answer "what if?". action_list.h says how these are used. */
CONDITION(when_what_if)

ACTION(ACTION_WHAT_IF, toggle_what_if, "What if? Show every control on a slide", {KEY('/', 0)},
       .group = GROUP_TALK, .main_keys = "/", .when = when_what_if,
       .refusal = "This key brings the controls onto a slide that is presented, outside homework.")
ACTION(ACTION_OPTION, step_option, "Make the cell or capacity smaller, larger",
       {KEY('<', -1), KEY('>', 1), SHIFT(',', -1), SHIFT('.', 1)}, .keys = "<, >",
       .group = GROUP_EXPERIMENT, .main_keys = "<, >")
ACTION(ACTION_PUT_BACK, put_slide_back, "Put the slide back", {KEY(KEY_BACKSPACE, 0)},
       .group = GROUP_TALK, .when = when_what_if)
ACTION(ACTION_WHAT_IF_VIEW, show_slide_in_view, .feature = FEATURE_VIEW, .when = when_what_if)
ACTION(ACTION_EDITION, choose_edition, .when = when_editions)
