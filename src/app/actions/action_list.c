/* The table that the rows of action_list.h make. */
#include "app/actions/action_table.h"

#define KEY(key, value)                                                                            \
    { key, value, WITH_NOTHING }
#define SHIFT(key, value)                                                                          \
    { key, value, WITH_SHIFT }
#define CTRL(key, value)                                                                           \
    { key, value, WITH_CTRL }

#define CTRL_SHIFT(key, value)                                                                     \
    { key, value, WITH_CTRL | WITH_SHIFT }
#define BOTH_WAYS(key)                                                                             \
    { KEY(key, 1), SHIFT(key, -1) }
#define NO_KEYS .keys = NULL

static const Action actions[ACTIONS] = {
#define CONDITION(name)
#define ACTION(id, function, ...) [id] = {.handler = function, __VA_ARGS__},
#include "app/actions/action_list.h"
#undef ACTION
#undef CONDITION
};

const Action *action_of(ActionId id) {
    return &actions[id];
}
