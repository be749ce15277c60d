import json
import os
import resource
import signal
import subprocess
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from program import AOE, ROOT, InFolder, names, output, rows

CAST = "--cast=circle:600,400,200"


class Files(InFolder):
    def test_every_bundled_scene_renders(self):
        # A render spends a second of wall time on its timings, however many others run beside it.
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda name: output("render", name, "-o", name + ".png", "--size", "800x450"), names("scenes")))
        for name in names("scenes"):
            self.assertGreater(Path(name + ".png").stat().st_size, 1000 if name == "new-talk" else 10000, name)

    def test_flags_override_a_scene(self):
        output("generate", "ring", "--count", 77, "-o", "a.json")
        self.assertEqual(rows("query", "a.json", "--detector", "brute")[0]["comparisons"], 77)
        self.assertEqual(rows("query", "a.json", "--detector", "brute", "--count", 5)[0]["comparisons"], 5)

    def test_a_flag_that_replaces_listed_entities_says_so(self):
        self.refuses(0, "--radius replaces the listed entities", "query", "six-sprites", "--radius", 5)

    def test_standard_input_in_any_locale(self):
        env = dict(os.environ, LC_ALL="de_DE.UTF-8")
        self.assertEqual(output("generate", "-", "-o", "-", input="y;x\n1,5;2\n", env=env), "x,y,radius\n2,1.5,0\n")

    def test_limits(self):
        with open("big.csv", "wb") as big:
            big.truncate((256 << 20) + 1)
        self.refuses(1, "256 MB", "query", "big.csv", CAST)
        Path("long.json").write_text('{"format":1,"entities":[' + "0," * 5000000 + "0]}")
        self.refuses(1, "5,000,000", "query", "long.json", CAST)
        self.assertTrue(rows("query", "--cast=polygon:" + ",".join(["1,2"] * 256)))
        self.refuses(2, "256 corners", "query", "--cast=polygon:" + ",".join(["1,2"] * 257))
        self.refuses(2, "10,000,000", "query", "--cast=circle:10000001,0,1")

    def keeps_the_old_file(self, restrict):
        Path("old.json").write_text("precious")
        self.refuses(1, "old.json: cannot write it", "generate", "one-cell", "-o", "old.json", preexec_fn=restrict)
        self.assertEqual(Path("old.json").read_text(), "precious")
        self.assertEqual(os.listdir(), ["old.json"])

    def test_a_full_disk_keeps_the_old_file(self):
        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

        self.keeps_the_old_file(fill_disk)

    def test_a_read_only_folder_keeps_the_old_file(self):
        def lock_folder():
            os.chmod(".", 0o555)
            if os.geteuid() == 0:
                os.setuid(65534)

        self.addCleanup(os.chmod, os.getcwd(), 0o700)
        try:
            self.keeps_the_old_file(lock_folder)
        except PermissionError:
            self.skipTest("an unprivileged user cannot reach the program")

    def test_labels_and_teams_stay_text_through_both_formats(self):
        labels = ['=1+1', 'say "hi", twice', "", "Ωμέγα", "'-5", "two\nlines"]
        entities = [{"x": i, "y": 2, "label": label, "team": 7} for i, label in enumerate(labels)]
        Path("a.json").write_text(json.dumps({"format": 1, "entities": entities}))
        output("generate", "a.json", "-o", "a.csv")
        self.assertIn("x,y,radius,label,team\n0,2,0,\"'=1+1\",\"7\"\n", Path("a.csv").read_text())
        output("generate", "a.csv", "-o", "b.json")
        output("generate", "b.json", "-o", "c.json")
        self.assertEqual([entity[3:] for entity in json.loads(Path("c.json").read_text())["entities"]],
                         [[label, "7"] for label in labels])

    def test_no_label_is_an_error(self):
        Path("a.csv").write_bytes(b"Label,x,y,team,label\n\xc3\xa9,1,2,#N/A,\xff\n" + b"w" * 9000 + b",3,4\n")
        output("generate", "a.csv", "-o", "a.json")
        self.assertEqual([entity[3] for entity in json.loads(Path("a.json").read_text())["entities"]],
                         ["é", "w" * 9000])

    def test_a_roster_in_another_encoding_is_refused(self):
        roster = ROOT / "tests/faults/windows-1252.csv"
        self.refuses(1, "this text is not UTF-8. Save", "render", "exercises", "--questions", "--roster", roster, "-o", "a.pdf")

    def test_a_z_column_in_2d_is_mentioned(self):
        self.refuses(0, "row 1, column 3: 'z' is ignored", "query", "-", CAST, input="x,y,z\n1,2,3\n")

    def test_output_follows_a_dangling_link(self):
        os.mkdir("links")
        os.symlink("second.csv", "links/first.csv")
        os.symlink("../real.csv", "links/second.csv")
        output("generate", "--count", 1, "-o", "links/first.csv")
        self.assertTrue(Path("links/first.csv").is_symlink())
        self.assertTrue(Path("links/second.csv").is_symlink())
        self.assertEqual(len(Path("real.csv").read_text().splitlines()), 2)
        os.symlink("loop.csv", "loop.csv")
        self.refuses(1, "cannot write it", "generate", "-o", "loop.csv")
        self.assertTrue(Path("loop.csv").is_symlink())

    def test_output_may_have_the_longest_name(self):
        name = "n" * 251 + ".csv"
        output("generate", "--count", 1, "-o", name)
        self.assertEqual(os.listdir(), [name])

    def test_an_interrupted_command_leaves_no_temporary_file(self):
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            command = subprocess.Popen([AOE, "generate", "--count", "3000000", "-o", "large.csv"],
                                       preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
            while not os.listdir():
                self.assertIsNone(command.poll())
                time.sleep(0.01)
            command.send_signal(number)
            self.assertEqual(command.wait(), -number)
            self.assertEqual(os.listdir(), [])

    def test_a_mode_flag_takes_the_world_that_the_file_keeps_for_it(self):
        kept = {"mode": "casts", "entities": [[600, 400], [0, 0]]}
        Path("both.json").write_text(json.dumps({"format": 1, "mode": "rts", "other_modes": [[0, kept]]}))
        self.assertEqual(rows("query", "both.json", "--mode", "casts", CAST)[0]["hits"], [0])


unittest.main()
