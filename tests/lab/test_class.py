"""Marking a folder of hand-ins."""
import csv
import json
import os
import unittest
from pathlib import Path

from course import ROSTERS, in_moodle, table, worksheet, write_folder, write_zip
from program import ROOT, InFolder, aoe, needs, output
from students import solution, write_changed, write_grid

BROKEN = "def build(level):\n    return 1 / 0\n\n\ndef search(structure, cast):\n    pass\n"


def marks(*words):
    output("check", "in", "-o", "marks.csv", *words)
    with open("marks.csv", newline="", encoding="utf-8") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


class Class(InFolder):
    def test_each_hand_in_gets_its_own_verdict(self):
        needs("javac", "cc")
        write_grid("in/a-endless.py", "endless")
        write_changed("in/broken.c", solution("grid", "c"), ("return grid;", "return grid"))
        write_grid("in/crash.py", "beyond")
        write_changed("in/grid_1234_Detector.java", solution("grid", "java"))
        write_changed("in/quadtree/lab/detector.c", solution("quadtree", "c"))
        output("lab", "--language", "python", "in/starter")
        Path("in/starter/notes.py").write_text("x = 1")
        write_grid("in/wrong/DETECTOR.PY", "radius")
        Path("in/zipped").mkdir()
        Path("in/zipped/lab.zip").write_text("PK")
        found = marks()
        self.assertEqual({student: row["verdict"] for student, row in found.items()}, {
            "a-endless": "never ends", "broken": "does not compile", "crash": "crashes", "grid_1234_Detector": "right",
            "quadtree/lab": "right", "starter": "right but saves little", "wrong": "wrong", "zipped": "not checked"})
        self.assertEqual(float(found["starter"]["work"]), 1)
        self.assertLess(float(found["grid_1234_Detector"]["work"]), 0.05)
        self.assertRegex(found["broken"]["note"], r"broken.c:\d+")
        self.assertRegex(found["crash"]["note"], r"crash.py:\d+: IndexError")
        self.assertEqual([student for student, row in found.items() if row["scene"]], ["a-endless", "crash", "wrong"])
        self.assertEqual(len(json.loads(Path(found["wrong"]["scene"]).read_text())["entities"]), 1)
        self.assertIn("mine disagrees", aoe("query", found["wrong"]["scene"], "--program", "in/wrong/DETECTOR.PY", "--detector", "all").stderr)

    def test_a_slow_hand_in_meets_the_limit_and_a_name_stays_text(self):
        name = '=Zoë, "$(touch ran)"'
        write_changed(f"in/{name}.py", ROOT / "lab/python/detector.py",
                      ("    return Structure", "    __import__('time').sleep(0.2)\n    return Structure"))
        row = marks("--limit", 1)["'" + name]
        self.assertEqual((row["verdict"], row["work"]), ("too slow", ""))
        self.assertEqual(sorted(os.listdir()), ["in", "marks.csv"])

    def test_both_parts_are_marked_into_the_gradebook(self):
        grid, quadtree = (solution(structure, "python").read_text() for structure in ("grid", "quadtree"))
        files = {in_moodle("Ada Lovelace", 71, "grid.py"): grid, in_moodle("Ada Lovelace", 71, "src/quadtree.py"): BROKEN,
                 "Ada Lovelace_71_assignsubmission_onlinetext/onlinetext.html": "Hi",
                 in_moodle("Alan Turing", 72, "grid.py"): BROKEN + "\n", in_moodle("Alan Turing", 72, "Quadtree.py"): BROKEN,
                 in_moodle("Grace Hopper", 73, "quadtree (1).py"): quadtree, in_moodle("Emmy Noether", 74, "lab.zip"): "PK",
                 in_moodle("Grace Hopper", 73, "detector.py"): (ROOT / "lab/python/detector.py").read_text()}
        write_zip("labs.zip", files, "Lab 2/")
        Path("book.csv").write_text(worksheet({71: "Ada Lovelace", 72: "Alan Turing", 73: "Grace Hopper", 74: "Emmy Noether"}), "utf-8")
        summary = output("check", "labs.zip", "--gradebook", "book.csv", "-o", "upload.csv")
        self.assertEqual([row["Grade"] for row in table("upload.csv")], ["50", "0", "50", ""])
        self.assertIn("Grace Hopper (73) has one detector where most have two", summary)
        self.assertIn("lab.zip: it is an archive inside the submissions", summary)
        output("check", "labs.zip", "--file", "quadtree.py", "--points", 4, "-o", "marks.csv")
        self.assertEqual([(row["id"], row["points"], row["out_of"]) for row in table("marks.csv")],
                         [("71", "0", "4"), ("72", "0", "4"), ("74", "", ""), ("73", "4", "4")])

    def test_a_detector_that_fails_while_it_is_timed_needs_a_look(self):
        write_changed("in/ada.py", solution("grid", "python"), ("    return grid", "    assert len(level.entities) <= 2000\n    return grid"))
        summary = output("check", "in", "-o", "marks.csv")
        self.assertIn("These need a look:\n  ada.py: fails when it is timed among 3,000 entities", summary)
        self.assertEqual([(row["verdict"], row["points"]) for row in table("marks.csv")], [("right", "10")])
        self.assertIn("It fails when it is timed among 3,000 entities", output("check", "--program", "in/ada.py"))

    def test_a_second_detector_that_lowers_a_mark_needs_a_look(self):
        write_grid("in/ada/grid.py")
        write_folder("in", {"ada/quadtree.py": BROKEN, "alan/grid.py": BROKEN, "emmy/grid.py": BROKEN})
        summary = output("check", "in", "-o", "marks.csv")
        self.assertIn("ada has two detectors where one would do, and the worse one lowers the mark.", summary)

    def test_canvas_gives_a_students_files_their_own_names_back(self):
        grid = "import sizes\n" + solution("grid", "python").read_text()
        write_zip("labs.zip", {"lovelaceada_301_9001_detector-1.py": grid, "lovelaceada_301_9002_sizes.py": "", "lovelaceada_301_9003_lab.py": "",
                               "turingalan_LATE_302_9004_detector.py": grid, "turingalan_LATE_302_9005_../../out.py": BROKEN})
        summary = output("check", "labs.zip", "--gradebook", ROSTERS / "canvas.csv", "--column", "Lab 2", "-o", "upload.csv")
        self.assertEqual([row["Lab 2"] for row in table("upload.csv")], ["", "10", "10", "0", ""])
        self.assertEqual([line.split(": ")[1].split(",")[0] for line in summary.splitlines()[:3]], ["right", "crashes", "not checked"])

    def test_no_depth_of_folders_drops_or_merges_a_student(self):
        files = {"ada_lovelace/detector.py": BROKEN, "ada_lovelace/util/more.py": "", "Alan Turing/src/mine.py": BROKEN, "Alan Turing/report.pdf": "",
                 "grace/essay.txt": "", "emmy.py": BROKEN}
        for folder in "", "week 1/", "course/week 1/":
            output("check", write_zip("labs.zip", files, folder), "-o", "marks.csv")
            self.assertEqual([row["student"] for row in table("marks.csv")], ["Alan Turing/src", "ada_lovelace", "emmy", "grace"])
        write_folder("in/A", files)
        write_folder("in/B", {"Alan Turing/detector.py": BROKEN})
        self.assertEqual(len(marks()), 5)
        Path("book.csv").write_text('Name\n"Lovelace, Ada"\nAlan Turing\n')
        output("check", "in", "--gradebook", "book.csv", "-o", "upload.csv")
        self.assertEqual([row["points"] for row in table("upload.csv")], ["0", ""])

    def test_bad_usage_is_refused_before_any_marking(self):
        os.mkdir("in")
        self.refuses(1, "holds no file", "check", "in", "-o", "marks.csv")
        write_grid("in/a.py")
        self.refuses(2, "name a CSV file", "check", "in")
        self.refuses(2, "need a folder or a zip", "check", "--detector", "grid", "--points", 5)
        self.refuses(2, "--column needs --gradebook", "check", "in", "--column", "Lab", "-o", "marks.csv")
        self.refuses(2, "--program in/a.py", "check", "in/a.py")
        self.refuses(1, "no such folder for the marks", "check", "in", "-o", "nowhere/marks.csv")
        self.refuses(1, "cannot read this folder", "check", "absent", "-o", "marks.csv")


unittest.main()
