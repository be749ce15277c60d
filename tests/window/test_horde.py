import unittest

from desktop import Desktop, around
from students import write_grid

HIT = (0xFF, 0x6B, 0x5E)
ROBE = (0x2F, 0x6B, 0xFF)


class Horde(Desktop):
    def has_hero_at(self, across, down):
        return self.count(ROBE, *around(self.on_map(across, down), 70)) > 150

    def test_the_hero_follows_the_mouse_and_the_arrows_with_any_detector(self):
        for words in [], ["--no-threads"]:
            self.open("horde", "--count", "100000", *words)
            self.titled("Brute force - horde - 100,000 monsters")
            self.key("2")  # in the middle of a frame that would take most of a minute
            self.titled("Grid")
            self.key(*["minus"] * 13)
            self.titled("horde - 5 monsters")
            self.point_at(self.on_map(0.7, 0.1))
            self.point_at(self.on_map(0.8, 0.05))
            self.until(lambda: self.has_hero_at(0.8, 0.05), "the hero to reach the pointer")
            self.xdotool("keydown", "Down")
            self.until(lambda: self.has_hero_at(0.8, 0.95), "the hero to reach the edge")
            self.xdotool("keyup", "Down")
            self.quit()

    def test_a_students_program_drives_a_small_horde(self):
        write_grid("detector.py")
        self.open("horde", "--count", "100", "--program", "detector.py")
        self.assertNotIn("Brute force", self.title())
        self.point_at(self.on_map(0.7, 0.1))
        self.point_at(self.on_map(0.8, 0.05))
        self.until(lambda: self.has_hero_at(0.8, 0.05), "the hero to reach the pointer")
        self.quit()

    def test_a_program_that_misses_neighbours_is_called_wrong_as_it_plays(self):
        write_grid("detector.py", "radius")
        self.open("horde", "--count", "100", "--program", "detector.py")
        left, top, width, _ = self.until(lambda: self.last_frame()["screen"]["maps"], "a map")[0]
        self.until(lambda: self.count(HIT, int(left + width) + 210, int(top), 80, 24) > 30, "the end of the verdict")
        self.quit()


unittest.main()
