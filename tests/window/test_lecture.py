import json
import re
import unittest
from pathlib import Path

from desktop import Desktop
from program import AOE


class Lecture(Desktop):
    def place(self):
        slide, slides, stop, stops = re.search(r"slide (\d+) of (\d+)(?: - stop (\d+) of (\d+))?", self.title()).groups("0")
        return int(slide), int(slides), int(stop), int(stops)

    def press(self, key):
        before = self.title()
        self.key(key)
        self.until(lambda: self.title() != before, f"{key} to leave {before}")
        return self.place()

    def give(self, talk, wanted_questions):
        self.open(talk, size=(1024, 768), program=AOE)
        slide, slides, stop, stops = self.place()
        seen, stepped, questions = [slide], 0, 0
        while (slide, stop) != (slides, stops):
            slide, slides, stop, stops = self.press("Next")
            questions += "question" in self.title()
            self.assertLessEqual(stops, 8)
            stepped += stop > 0
            seen.append(slide)
        self.assertEqual(sorted(set(seen)), list(range(1, slides + 1)))
        self.assertGreater(stepped, 8)
        self.assertEqual(questions, wanted_questions)
        for key in ["F5", "Escape", "F5", "Escape", "Escape"]:
            self.key(key)
        while slide > 1:
            slide = self.press("Prior")[0]
        self.quit()

    def test_a_clicker_runs_the_first_lecture(self):
        self.give("lecture", 4)

    def test_a_clicker_runs_the_second_lecture(self):
        self.give("lecture-2", 1)

    def test_blanking_hides_no_slide(self):
        self.open("lecture", size=(1024, 768))
        self.key("period")
        self.until(lambda: self.pixel(2, 2) == (0, 0, 0))
        self.key("Next")
        self.until(lambda: self.pixel(2, 2) != (0, 0, 0))
        self.assertEqual(self.place()[0], 1)

    def test_slides_and_pictures_are_made_in_the_window(self):
        self.open()
        self.key("ctrl+n", "v", "ctrl+n", "ctrl+s", "shift+p")
        self.until(lambda: Path("aoe-scene.json").exists() and Path("aoe-picture.svg").exists())
        self.assertEqual([slide.get("view") for slide in json.loads(Path("aoe-scene.json").read_text())["slides"]], ["sandbox", None])


class Tour(Desktop):
    def test_it_is_offered_once_and_ends_in_the_sandbox(self):
        self.open()
        self.click("Take the tour")
        self.titled("slide 1 of 6")
        self.key(*["Next"] * 6)
        self.until(lambda: "slide" not in self.title(), "the sandbox")
        self.titled("Quadtree - uniform - 2,000")
        self.quit()
        self.open()
        self.place_of("File")
        self.assertEqual(self.areas_named("Take the tour"), [])


unittest.main()
