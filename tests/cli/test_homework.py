"""aoe practice, aoe grade and the printed sheets. The kept hand-ins were made in the page."""
import csv
import json
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from course import ROSTERS
from program import ROOT, InFolder, aoe, needs, output, rows, warnings

KEPT = ROOT / "tests/scene/homework"
TALK = KEPT / "talk.json"
AROUND = {"world": [10, 10], "casts": ["circle:5,5,2"]}


def marks(talk=TALK):
    summary = output("grade", talk, "in", "-o", "marks.csv")
    with open("marks.csv", encoding="utf-8", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}, summary


def pdf_text(name):
    needs("pdftotext")
    return subprocess.run(["pdftotext", name, "-"], capture_output=True, text=True, check=True).stdout


class Practice(InFolder):
    def test_the_printed_task_can_be_queried(self):
        for detector in "grid", "hash", "quadtree", "pr-quadtree", "kdtree", "sweep", "bvh":
            for kind in "hit", "compared":
                [task] = rows("practice", "--task", kind, "--detector", detector, "--seed", 9)
                options = {name: task[name] for name in ("cell", "capacity", "depth")}
                Path("a.json").write_text(json.dumps({"format": 1, "world": task["world"], "entities": task["entities"], "options": options}))
                [found] = rows("query", "a.json", "--detector", detector, "--cast", task["cast"])
                if kind == "hit":
                    self.assertEqual(task["answer"], found["hits"])
                else:
                    self.assertEqual(len(task["answer"]), found["comparisons"])

    def test_a_slide_that_lists_its_entities_sets_its_task_on_them(self):
        slide = {"entities": [[100, 110], [330, 310], [350, 120], [710, 520]], "casts": ["circle:300,300,90"], "options": {"cell": 200, "capacity": 1}}
        Path("a.json").write_text(json.dumps({"format": 2, "slides": [{**slide, "detector": detector, "task": {"kind": kind}} for kind, detector in (
            ("hit", "grid"), ("compared", "sweep"), ("nearest", "kdtree"), ("build", "sweep"), ("build", "kdtree"))]}))
        self.assertEqual(warnings(aoe("render", "a.json", "--notes", "-o", "a.pdf")), "")
        for answer in "Hit: B.", "Compared: B and C.", "Nearest: B.", "A; B; C; D.":
            self.assertIn(answer, pdf_text("a.pdf"))

    def test_a_task_that_cannot_be_set_says_why(self):
        self.refuses(2, "no `search` task for the detector `sweep`", "practice", "--task", "search", "--detector", "sweep", "--json")
        Path("in").mkdir()
        for slide, cause in (({"entities": [[n, n] for n in range(53)]}, "from 1 to 52"),
                             ({"entities": [[1, 1], [900, 900]], "detector": "grid"}, "fewer than 64 cells"),
                             ({"entities": [[1, 1]], "casts": ["line:0,0,9,9,1"]}, "must be a circle"),
                             ({"entities": [[1, 1], [1, 1]], **AROUND}, "B hides A"),
                             ({"entities": [[1, 1]], **AROUND, "casts": ["circle:99,5,1"]}, "the cast lies outside"),
                             ({"entities": [[1, 5], [9, 5]], **AROUND, "task": {"kind": "nearest"}}, "B is on a line or ties"),
                             ({"entities": [[1, 2], [1, 5]], **AROUND, "detector": "sweep", "task": {"kind": "build"}}, "B is on a line or ties"),
                             ({"entities": [[1, 2, 1]], **AROUND, "task": {"kind": "build"}}, "only points")):
            Path("a.json").write_text(json.dumps({"format": 2, "slides": [{}, {"task": {"kind": "search"}, **slide}]}))
            self.assertRegex(aoe("render", "a.json", "-o", "a.pdf").stderr, f"Slide 2: This task cannot be set: .*{cause}")
            self.refuses(1, cause, "grade", "a.json", "in", "-o", "marks.csv")
        self.refuses(1, "it has no task", "grade", "meetup", "in", "-o", "marks.csv")


class Grading(InFolder):
    def setUp(self):
        super().setUp()
        shutil.copytree(KEPT, "in", ignore=shutil.ignore_patterns("*.json"))

    def test_the_kept_hand_ins_keep_their_marks(self):
        table, summary = marks()
        self.assertEqual({row["student"]: (row["points"], row["out_of"]) for row in table.values()},
                         {"Ada Lovelace": ("3.5", "4"), "Alan Turing": ("3.5", "4"), "Софья Ковалевская": ("1.5", "4")})
        self.assertEqual(list(table["Ada Lovelace.handin"]), ["student", "file", "points", "out_of", "task_1", "task_2", "task_3", "note", "id", "attempts"])
        percents = [int(line.split()[-1]) for line in summary.splitlines()[3:6]]
        self.assertEqual((len(percents), percents), (3, sorted(percents)))

    def test_a_bad_file_gets_its_own_row_and_stops_no_other(self):
        good = Path("in/Ada Lovelace.handin").read_text(encoding="utf-8")
        files = {"cut.handin": (good[:100], "damaged"), "essay.pdf": ("%PDF-1.4", "not a hand-in"), "empty": ("", "not a hand-in"),
                 "big.handin": (good + " " * (1 << 20), "limit of 1 MB"), "new.handin": (good.replace('"hand_in": 1', '"hand_in": 3'), "newer"),
                 "other.handin": (re.sub('"task": ".', '"task": "0', re.sub('(?<="task": ".).', "0", good)), "another talk")}
        for name, (text, _) in files.items():
            Path("in", name).write_text(text, encoding="utf-8")
        Path("in/week 1/Ada_123").mkdir(parents=True)
        Path("in/week 1/Ada_123/again.txt").write_text("\ufeff" + good, encoding="utf-8")
        Path("in/sum.handin").write_text(good.replace("Ada Lovelace", '=SUM(1,\\"2\\")'), encoding="utf-8")
        Path("in/.DS_Store").write_text("x")
        table, _ = marks()
        for name, (_, cause) in files.items():
            self.assertEqual(table[name]["points"], "")
            self.assertIn(cause, table[name]["note"])
        self.assertIn("repeated: this student also has Ada Lovelace.handin", table["week 1/Ada_123/again.txt"]["note"])
        self.assertEqual(table["sum.handin"]["student"], '\'=SUM(1,"2")')
        self.assertEqual((len(table), table["Ada Lovelace.handin"]["note"]), (11, ""))

    def test_words_points_and_order_may_change_afterwards(self):
        talk = json.loads(TALK.read_text())
        talk["slides"].reverse()
        for slide in talk["slides"]:
            slide["title"] = "Renamed"
            slide.get("task", {})["points"] = 10
        Path("talk.json").write_text(json.dumps(talk))
        self.assertEqual(marks("talk.json")[0]["Ada Lovelace.handin"]["points"], "25")


class Paper(InFolder):
    def printed(self, roster, flag="--notes"):
        Path("names.csv").write_bytes(roster.encode("utf-8") if isinstance(roster, str) else roster)
        output("render", "exercises", "--slide", 1, flag, "--roster", "names.csv", "-o", "a.pdf")
        return pdf_text("a.pdf")

    def test_each_student_gets_a_sheet_and_the_key_matches_the_name(self):
        sheets = self.printed("Ada Lovelace\nÉmile Borel\n", "--questions").split("\f")[:-1]
        self.assertEqual([sheet.splitlines()[0] for sheet in sheets], ["Ada Lovelace", "Émile Borel"])
        self.assertNotIn("Hit:", "".join(sheets))
        first, second = re.findall("Hit: (.*)", self.printed("Ada Lovelace\nÉmile Borel\n"))
        self.assertNotEqual(first, second)
        self.assertEqual(re.findall("Hit: (.*)", self.printed("Émile Borel")), [second])

    def test_a_roster_is_read_as_a_spreadsheet_saves_it(self):
        plain = self.printed("Ada Lovelace\nÉmile Borel\n")
        for roster in ("Students\r\n\r\nID;LAST NAME;First name\r\n1;Lovelace;Ada\r\n;;\r\n2; Borel ;Émile\r\n",
                       '\ufeff"Name","Email"\n"Ada  Lovelace",a\n\n"Émile Borel",b',
                       "Name\tGroup\nAda Lovelace\t1\nÉmile Borel\t2\n".encode("utf-16")):
            self.assertEqual(self.printed(roster), plain)
        for roster, cause in (("1,Ada\n2,Alan", "row 1: it is not clear which field is the name"), ("Name\n", "lists no student"),
                              ("Name\n----\nAda", "row 2: '----' is not a name")):
            Path("names.csv").write_text(roster)
            self.refuses(1, cause, "render", "exercises", "--questions", "--roster", "names.csv", "-o", "a.pdf")

    def test_a_course_systems_export_is_a_roster(self):
        for name, students in (("moodle", "Ada Lovelace\nAlan Turing"), ("canvas", "Ada Lovelace\nAlan Turing\nTest Student"),
                               ("student-number", "Ada Lovelace"), ("first-names", "Ada Lovelace"), ("full-and-first", "Ada Lovelace")):
            self.assertEqual(self.printed((ROSTERS / f"{name}.csv").read_bytes()), self.printed(students), name)


if __name__ == "__main__":
    unittest.main()
