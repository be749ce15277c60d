"""A slide's texts as people write them into a file."""
import json
import re
import subprocess
import unittest
from pathlib import Path

from program import ROOT, InFolder, aoe, needs, output, rows


def talk(**slide):
    Path("talk.json").write_text(json.dumps({"format": 2, "slides": [{"view": "text", **slide}]}))
    return "talk.json"


def printed(*words):
    needs("pdftotext")
    output("render", *words, "-o", "a.pdf")
    return " ".join(subprocess.run(["pdftotext", "a.pdf", "-"], capture_output=True, text=True, check=True).stdout.split())


class Figures(InFolder):
    def test_a_tasks_figures_are_of_its_own_world(self):
        key = printed(ROOT / "tests/faults/figures.json", "--notes")
        task = rows("practice", "--task", "compared", "--detector", "grid")[0]
        self.assertIn(f"There are {len(task['entities'])} entities", key)
        self.assertIn(f"The grid makes {len(task['answer'])} comparisons", key)
        self.assertIn("Hit are B and C.", key)

    def test_a_sheet_of_questions_holds_no_answer(self):
        self.assertIn("Hit are ____.", printed(ROOT / "tests/faults/figures.json", "--questions"))

    def test_steps_name_all_who_are_compared(self):
        self.assertEqual(set(re.findall(r"Compared: (.*?)\.", printed(ROOT / "tests/faults/steps-names.json"))), {"B, C and E"})


class Texts(InFolder):
    def test_a_single_backslash_is_named(self):
        self.refuses(0, r"'slides[0].body': \frac has lost its backslash", "query", ROOT / "tests/faults/backslash.json")
        for text, command in [("$a \times b$", "times"), ("$a \ne b$", "ne"), ("$$\rho$$", "rho")]:
            self.refuses(0, f"\\{command} has lost", "query", talk(caption=text))
        self.assertEqual(aoe("query", talk(body="$a$\nto\ttimes $$\ne^x\n$$")).stderr, "")
        Path("talk.json").write_text(r'{"format": 2, "title": "$\log n$"}')
        self.refuses(1, "in JSON a backslash is written twice", "query", "talk.json")

    def test_a_table_has_a_limit(self):
        def table(columns, rows):
            return talk(body="|a" * columns + "\n" + "|-" * columns + "\nx" * rows)
        self.refuses(1, "slides[0].body: its tables have more than the limit of 6,000 cells", "query", table(1300, 2000))
        self.refuses(1, "6,000 cells", "query", table(100, 60))
        output("query", table(100, 59))

    def test_a_pdf_has_a_plain_title_and_even_gaps(self):
        needs("pdftotext")
        output("render", talk(title="Cost $n^2 \\times 2$", body="In 1111 of 2111 cases **bold** follows"), "-o", "a.pdf")
        page = subprocess.run(["pdftotext", "-bbox", "a.pdf", "-"], capture_output=True, text=True, check=True).stdout
        self.assertIn("<title>Cost n² × 2</title>", page)
        edges = {word: (float(left), float(right)) for left, right, word in re.findall(r'xMin="(\S+)".*xMax="(\S+)".*>(.*)<', page)}
        self.assertLess(edges["bold"][0] - edges["cases"][1], 1.2 * (edges["of"][0] - edges["1111"][1]))


unittest.main()
