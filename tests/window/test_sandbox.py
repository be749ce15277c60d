import unittest
from pathlib import Path

from desktop import Desktop, around

HIT, TESTED, PANEL = (0xFF, 0x6B, 0x5E), (0xF5, 0xC8, 0x42), (0x18, 0x1C, 0x26)
TEXT = (0xE8, 0xEC, 0xF4)
HEALTH = (0x5F, 0xD6, 0xA8)


class Sandbox(Desktop):
    def test_the_cast_follows_the_mouse(self):
        self.open()
        self.titled("AoE Sandbox - Quadtree - uniform - 2,000 entities")
        left, right = self.on_map(0.22, 0.45), self.on_map(0.79, 0.45)
        for near, far in (left, right), (right, left):
            self.move(*near)
            self.until(lambda: self.count(HIT, *around(near, 60)) > 50, "hits at the pointer")
            self.until(lambda: self.count(HIT, *around(far, 60)) == 0, "no hits far from it")
        self.key("1")
        self.until(lambda: self.count(TESTED, *around(left, 60)) > 50, "brute force to test far entities")
        self.xdotool("click", "--repeat", 16, "--delay", 5, 4)
        self.until(lambda: self.count(HIT, *around(left, 60)) > 50, "the circle to grow")
        self.quit()

    def test_a_click_flashes(self):
        self.open("--count", "0", "--detector", "brute")
        x, y = self.on_map(0.52, 0.46)
        self.move(x + 10, y + 20)
        self.until(lambda: 30 < self.pixel(x, y)[0] < 60, "the circle's faint red")
        self.until(lambda: self.xdotool("click", 1) or self.pixel(x, y)[0] > 70, "the flash")
        self.until(lambda: self.pixel(x, y)[0] < 60, "the flash to fade")

    def test_keys_and_buttons(self):
        self.open()
        for key, text in [("2", "Grid"), ("d", "clustered"), ("shift+d", "uniform"), ("plus", "5,000"), ("minus", "2,000")]:
            self.key(key)
            self.titled(text)
        self.click("Brute force")
        self.titled("Brute force")
        self.click("Clustered")
        self.titled("clustered")
        self.click("More detectors")
        self.click("Z-order")
        self.titled("Z-order")
        self.key("shift+r")
        self.titled("R-tree")
        self.key("h")
        self.until(lambda: self.pixel(230, 500) == PANEL, "the help screen")
        self.key("Escape", "Escape")
        self.until(lambda: self.pixel(230, 500) != PANEL)
        self.quit()

    def test_every_shape_is_cast_by_mouse(self):
        self.open()
        world = (20, 70, 1140, 720)
        for name in ["point-blank", "donut", "cone", "line", "rect", "polygon", "chain"]:
            self.key("s")
            self.titled(name)
            self.move(*self.on_map(0.6, 0.33))
            self.until(lambda: self.count(HIT, *world) > 100, f"the hits of a {name}")
            self.key("space")  # a paused flash stays lit
            self.click_map(0.6, 0.33)
            self.until(lambda: self.count(HEALTH, *world) > 0, f"the wounds of a {name}")
            self.key("space", "r")
            self.until(lambda: self.count(HEALTH, *world) == 0)

    def test_a_polygon_is_drawn_corner_by_corner(self):
        self.open()
        self.key("Return")
        for corner in [(0.16, 0.35), (0.28, 0.35), (0.22, 0.54)]:
            self.click_map(*corner)
        self.key("Return")
        self.titled("polygon")
        self.until(lambda: self.count(HIT, *around(self.on_map(0.22, 0.45), 60)) > 50, "hits inside the polygon")
        self.until(lambda: self.count(HIT, *around(self.on_map(0.56, 0.45), 240)) == 0, "no hits outside it")

    def test_edits_can_be_undone(self):
        self.open()
        self.key("Tab", "Tab")
        self.click_map(0.25, 0.33)
        self.titled("custom - 2,0")
        self.key("ctrl+z")
        self.titled("uniform - 2,000")

    def test_the_map_and_the_diagram_point_at_each_other(self):
        self.open("dozen", "--present", size=(1280, 720))
        square, diagram = (30, 400, 240, 240), (600, 160, 660, 300)
        self.until(lambda: self.count(HIT, *diagram) > 500, "the hits in the tree")
        self.assertLess(self.count(TEXT, *square), 150)
        self.key("w")
        self.move(450, 560)
        self.move(460, 540)
        self.until(lambda: self.count(TEXT, *diagram) > 500, "the path to the square")
        self.move(1101, 244)
        self.until(lambda: self.count(TEXT, 10, 380, 300, 300) > 2000, "the node's square")

    def test_resizing_moves_the_panel(self):
        self.open()
        self.assertGreater(self.place_of("Brute force")[0], 1024)
        self.xdotool("windowsize", self.window, 1024, 768)
        self.until(lambda: self.place_of("Brute force")[0] < 1024 and self.pixel(1300, 300) == (0, 0, 0))

    def test_keys_that_come_faster_than_frames_find_and_press_the_right_thing(self):
        self.open()
        self.key("2")  # at its first key SDL reads which others are down, and must find none
        self.titled("Grid")
        self.xdotool("key", "--delay", 0, "ctrl+k", "r", "i", "n", "g", "Return",
                     "sleep", 0.005,  # SDL takes a key that is pressed again within 2 ms for one that is held
                     "key", "--delay", 0, "ctrl+k", "b", "v", "h", "Return")
        self.titled("BVH - ring")
        self.xdotool("key", "--delay", 0, "o", "Down", "Right", "Return")
        self.titled("slide 1 of 31")

    def test_reduced_motion_is_remembered(self):
        marker = Path("aoe-sandbox/reduced-motion")
        for is_reduced in True, False:
            self.open()
            self.key("ctrl+k")
            self.xdotool("type", "reduce\r")
            self.quit()
            self.assertEqual(marker.exists(), is_reduced)


unittest.main()
