#include "app/parts/map/cartoon.h"

double swing_of(Pose pose) {
    return sin(2 * PI * pose.phase);
}

Pencil walking_body(Pencil pencil, Pose pose, double ground) {
    const double swing = swing_of(pose);
    const Pencil hopping = pencil_moved(pencil, 0, ground - 11 * fabs(swing));
    return pencil_moved(pencil_turned(hopping, 7 * swing), 0, -ground);
}

void draw_shadow(Pencil pencil, double ground, double half_width) {
    pencil_oval(pencil_plain(pencil), 0, ground, half_width, half_width * 0.28, 0x38000000);
}

void draw_feet(Pencil pencil, Pose pose, double ground, double half_stance, Colour colour) {
    for (int32_t side = -1; side <= 1; side += 2) {
        const double lift = greater(0, side * -swing_of(pose));
        const double x = side * half_stance + 9 * lift;
        const double y = ground - 6 - 16 * lift;
        pencil_line(pencil, (Vector){x - 3, y}, (Vector){x + 7, y - 4 * lift}, 14, colour);
    }
}

void draw_eye(Pencil pencil, double x, double y, double radius, Mood mood) {
    const Pencil eye =
        pencil_scaled(pencil_moved(pencil_plain(pencil), x, y), radius / 10, radius / 10);
    pencil_disc(eye, 0, 0, 10, BONE);
    if (mood == MOOD_DEAD) {
        pencil_line(eye, (Vector){-5, -5}, (Vector){5, 5}, 3.5, INK);
        pencil_line(eye, (Vector){-5, 5}, (Vector){5, -5}, 3.5, INK);
    } else if (mood == MOOD_HURT) {
        pencil_disc(eye, 0, 0, 3, INK);
    } else {
        pencil_disc(eye, 2.6, 1, 5.6, INK);
        pencil_disc(eye, 4.2, -1.2, 1.7, BONE);
    }
}
