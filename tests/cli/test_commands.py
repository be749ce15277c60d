import json
import os
import struct
import subprocess
import unittest
from pathlib import Path

from program import AOE, InFolder, names, output, rows

CAST = "--cast=circle:600,400,200"


class Commands(InFolder):
    def test_generated_files_read_back_the_same(self):
        for distribution in names("distributions"):
            flags = ["--distribution", distribution, "--sizes", "mixed"]
            output("generate", *flags, "-o", "a.csv")
            self.assertEqual(rows("query", "a.csv", CAST)[0]["hits"], rows("query", *flags, CAST)[0]["hits"])
            self.assertEqual(output("generate", "a.csv", "-o", "-"), Path("a.csv").read_text())

    def test_rows_come_by_cast_then_detector(self):
        answers = rows("query", CAST, "--cast", "circle:0,0,1", "--detector", "all")
        self.assertEqual([answer["detector"] for answer in answers], names("detectors") * 2)
        self.assertRegex(output("query", CAST, "--detector", "brute"), r"comparisons.*\n.*brute +2,000")

    def test_render_writes_a_png_of_that_size(self):
        for width, height in [(640, 480), (1, 1), (3, 900)]:
            output("render", "-o", "a.png", "--size", f"{width}x{height}")
            self.assertEqual(struct.unpack(">II", Path("a.png").read_bytes()[16:24]), (width, height))

    def test_help_and_version_work_everywhere(self):
        for words in [[], ["query"], ["render"], ["generate"], ["list"]]:
            self.assertIn("Examples:", output(*words, "--help"))
            self.assertRegex(output(*words, "--version"), r"^aoe \d+\.\d+\.\d+")

    def test_too_many_pairs_are_refused(self):
        self.refuses(1, "skipped", "pairs", "--count", 200000, "--detector", "brute")
        self.refuses(1, "too many to list", "pairs", "--count", 7000, "--sizes", "equal", "--radius", 2000, "--json")

    def test_bad_usage(self):
        self.refuses(2, "did you mean --count", "query", "--cuont", "1")
        self.refuses(2, "brute, grid, quadtree", "query", CAST, "--detector", "gird")
        self.refuses(2, "unknown command 'qeury'", "qeury")
        self.refuses(2, "needs a cast", "query")
        self.refuses(2, "needs a value", "query", "--cast")
        self.refuses(2, "5,000,000", "query", CAST, "--count", "5000001")
        self.refuses(2, "'nan' is not a number", "query", "--cast", "circle:1,nan,3")
        self.refuses(2, "negative", "query", "--cast", "circle:1,2,-3")
        self.refuses(2, "8,192", "render", "-o", "a.png", "--size", "8193x10")

    def test_bad_files_and_no_display(self):
        Path("bad.csv").write_text("x,y\n1,2\n3,oops\n")
        self.refuses(1, "bad.csv: row 3", "query", "bad.csv", CAST)
        self.refuses(1, "missing.csv", "query", "missing.csv", CAST)
        self.refuses(1, "cannot write", "generate", "-o", "no/folder.csv")
        if os.uname().sysname == "Linux":
            bare = {"ASAN_OPTIONS": "detect_leaks=0"}
            self.refuses(1, "cannot open a display", env=bare)

    def test_a_refusal_spares_the_others_and_a_wrong_answer_is_named(self):
        Path("a.csv").write_text("x,y,r\n600,400,5\n601,400,5\n")
        for words in [["query", "a.csv", CAST], ["pairs", "a.csv"]]:
            done = subprocess.run([AOE + "_faulty", *words, "--detector", "all", "--json"], capture_output=True, text=True)
            self.assertEqual(done.returncode, 1)
            self.assertEqual([json.loads(line)["detector"] for line in done.stdout.splitlines()],
                             [name for name in names("detectors") if name != "grid"])
            self.assertRegex(done.stderr, r"^aoe: .*grid: out of memory\naoe: .*: bvh disagrees with brute\n$")


unittest.main()
