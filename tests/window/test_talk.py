"""A talk is written, given and handed out by mouse and keyboard alone."""
import json
import subprocess
import unittest
from pathlib import Path

from desktop import Desktop
from program import ROOT, needs

HIT = (0xFF, 0x6B, 0x5E)


class Talk(Desktop):
    def write(self, *texts):
        """Tab leads from one text of a slide to the next."""
        for text in texts:
            self.xdotool("type", "--delay", 4, "--", text)
            self.key("Tab")
        self.key("Escape")

    def add(self, button, number, *texts):
        self.click(button)
        self.titled(f"slide {number} of {number}")
        self.write(*texts)

    def saved(self, name):
        self.until(Path(name).exists, "the file")
        return json.loads(Path(name).read_text())["slides"]

    def build(self):
        self.open()
        self.click("File")
        self.click("Start from nothing")
        self.titled("slide 1 of 1")
        self.click("Click to add a title")
        self.write("Spatial search", "", "- Brute force costs $n^2$\rAn **index** costs less", "Welcome the room.")
        self.add("+ Slide", 2, "The quadtree", "It compares {comparisons} of {count}.")
        self.add("+ Slide", 3, "How many are hit?", "The answer is {hits}.", "Let them guess.")
        self.click("Ask first")
        self.add("+ Text", 4, "Summary", "", "Measure first.")
        self.add("+ Slide", 5, "The grid")
        self.key("2")
        self.titled("Grid")

    def reorder(self):
        self.click("Summary")  # the slide on screen shows its title a second time, so it must be none of the three below
        self.titled("slide 4 of 5")
        way = [self.place_of("How many are hit?"), self.place_of("The quadtree")]
        self.point_at_control("The grid")
        self.xdotool("mousedown", 1)
        for place in way:
            self.point_at(place)
        self.xdotool("mouseup", 1)
        self.titled("slide 2 of 5")
        self.key("Delete")
        self.titled("of 4")
        self.key("ctrl+z")
        self.titled("slide 2 of 5")

    def present(self):
        self.open("mine.json")
        for slide in 2, 3, 4:
            self.key("Next")
            self.titled(f"slide {slide} of 5")
        self.titled("question")
        self.until(lambda: self.count(HIT, 520, 420, 160, 160) == 0, "the hits to be hidden")
        self.key("Next")
        self.until(lambda: self.count(HIT, 520, 420, 160, 160) > 300, "the answer")
        self.assertTrue(self.title().endswith("slide 4 of 5"))
        self.key("Next")
        self.titled("slide 5 of 5")

    def test_five_slides_from_nothing(self):
        needs("pdftotext")
        self.build()
        self.reorder()
        self.key("ctrl+shift+s")
        self.xdotool("sleep", 0.3, "type", "mine\r")
        slides = self.saved("mine.json")
        titles = ["Spatial search", "The grid", "The quadtree", "How many are hit?", "Summary"]
        self.assertEqual([slide["title"] for slide in slides], titles)
        self.assertEqual(slides[0]["body"], ["- Brute force costs $n^2$", "- An **index** costs less"])
        self.assertEqual([slide.get("ask", False) for slide in slides], [False, False, False, True, False])
        self.assertEqual(slides[3]["notes"], "Let them guess.")
        self.quit()

        self.present()
        self.key("Escape")
        self.click("File")
        self.click("Slides, as PDF")
        self.until(Path("mine.pdf").exists, "the PDF")
        pages = subprocess.run(["pdftotext", "mine.pdf", "-"], capture_output=True, text=True, check=True).stdout.split("\f")[:-1]
        self.assertEqual([page.splitlines()[0] for page in pages], titles[:4] + titles[3:])
        self.assertIn("The answer is ____.", pages[3])
        self.assertRegex(pages[4], r"The answer is \d+\.")

    def test_the_speaker_aims_and_turns_pages_from_a_second_window(self):
        self.open(ROOT / "tests/scene/talk-1.json", "--slide", "2", size=(900, 506))
        self.key("shift+F5")
        speaker = self.until(lambda: self.xdotool("search", "--onlyvisible", "--name", "^Speaker", check=False))
        self.xdotool("windowmove", speaker, 950, 0, "windowfocus", speaker, "sleep", 0.5)
        self.xdotool("mousemove", 1050, 160, "sleep", 0.2, "mousemove", 1060, 170)
        self.until(lambda: self.count(HIT, 20, 90, 200, 150) > 200, "the cast in the room's window")
        self.key("Next")
        self.titled("slide 3 of")


unittest.main()
