/* A message that stays on screen for a while. */
#pragma once

#include "base/error.h"

/* A zeroed Notice shows nothing. */
typedef struct {
    Message message;
    double seconds_left;
} Notice;

/* An empty message changes nothing. */
static inline void notice_show(Notice *notice, const Message *message) {
    if (message->words.text[0])
        *notice = (Notice){*message, message->is_error ? 12 : 5};
}

static inline bool notice_is_shown(const Notice *notice) {
    return notice->seconds_left > 0;
}
