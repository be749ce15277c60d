"""The grid on the meetup talk's slides compiles, and finds what brute force finds."""
import json
import subprocess
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from program import ROOT

CHECK = """
#include <stdlib.h>

enum { COUNT = 3000 };

/* Some lie outside the grid, on every side. */
static Point anywhere(void) {
    return (Point){rand() % 4000 - 400, rand() % 4000 - 400};
}

int main(void) {
    static Point points[COUNT];
    static int hits[COUNT];
    int total = 0;
    for (int frame = 0; frame < 300; frame++) {
        for (int id = 0; id < COUNT; id++)
            points[id] = anywhere();
        build(points, COUNT);
        const Point at = anywhere();
        const int count = query(points, at, frame, hits);
        int times_found[COUNT] = {0};
        for (int i = 0; i < count; i++)
            times_found[hits[i]]++;
        for (int id = 0; id < COUNT; id++)
            if (times_found[id] != (hypot(points[id].x - at.x, points[id].y - at.y) <= frame))
                return 1;
        total += count;
    }
    return total < 1000;
}
"""


class FortyLines(unittest.TestCase):
    def test_the_listing_is_a_right_grid(self):
        slides = json.loads((ROOT / "scenes/meetup.json").read_text())["slides"]
        parts = ["\n".join(slide["body"][1:-1]) for slide in slides if "in forty lines:" in slide["title"]]
        listing = "\n\n".join(parts)
        self.assertLessEqual(len(listing.splitlines()), 40)
        with TemporaryDirectory() as folder:
            Path(folder, "grid.c").write_text(listing + CHECK)
            subprocess.run(["cc", "-std=c99", "-Wall", "-Werror", "grid.c", "-lm", "-o", "grid"], cwd=folder, check=True)
            self.assertEqual(subprocess.run([Path(folder, "grid")]).returncode, 0)


unittest.main()
