#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
}

void error_locate(Error *error, const char *format, ...) {
    char place[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    const Error cause = *error;
    error_set(error, "%s: %s", place, cause.text);
}

void warn(Warnings *warnings, const char *format, ...) {
    enum { MOST = 8 };
    char line[240] = "and more";
    va_list arguments;
    va_start(arguments, format);
    if (warnings->count < MOST)
        (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const size_t used = strlen(warnings->text);
    if (warnings->count++ <= MOST)
        (void)snprintf(warnings->text + used, sizeof warnings->text - used, "%s%s",
                       used ? "\n" : "", line);
}

void tell(Message *message, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message->words.text, sizeof message->words.text, format, arguments);
    va_end(arguments);
    message->is_error = false;
}

void tell_error(Message *message, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message->words.text, sizeof message->words.text, format, arguments);
    va_end(arguments);
    message->is_error = true;
}
