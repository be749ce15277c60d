#include "world/heights.h"

#include <string.h>

void heights_begin(Heights **heights) {
    heights_share(heights, allocate(1, sizeof **heights));
}

void heights_share(Heights **to, Heights *from) {
    Heights *old = *to;
    if (from)
        from->holders++;
    *to = from;
    if (!old || --old->holders > 0)
        return;
    free(old->of.at);
    free(old);
}

bool heights_equal(const Heights *a, const Heights *b) {
    if (a == b || !a || !b || a->of.count != b->of.count)
        return a == b;
    return a->of.count == 0 || memcmp(a->of.at, b->of.at, a->of.count * sizeof(float)) == 0;
}
