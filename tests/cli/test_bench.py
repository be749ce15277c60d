"""The benchmarks' fields and counts. Their times are never judged here."""
import csv
import unittest
from pathlib import Path

from program import InFolder, names, output, rows

FIELDS = {"distribution", "count", "detector", "hits", "comparisons", "cast_us", "build_us", "bytes"}


class Bench(InFolder):
    def test_paper(self):
        answers = rows("bench", "paper", "--distribution", "uniform")
        self.assertEqual([answer["detector"] for answer in answers], names("detectors"))
        self.assertLess(FIELDS, answers[0].keys())
        self.assertEqual(len({answer["hits"] for answer in answers}), 1)
        # A separate model of the paper's counting gave these means.
        for answer, comparisons in zip(answers, [2000, 336, 381]):
            self.assertAlmostEqual(answer["comparisons"], comparisons, delta=comparisons * 0.05)
        self.assertEqual((answers[0]["paper_winner"], answers[0]["fewest_comparisons"]), ("grid", "grid"))

    def test_horde(self):
        answers = rows("bench", "horde", "--count", 300, "--seed", 4)
        self.assertEqual([answer["detector"] for answer in answers], names("detectors"))
        self.assertLess({"detector", "count", "frame_ms", "holds", "state"}, answers[0].keys())
        self.assertEqual({(answer["count"], answer["state"]) for answer in answers}, {(300, answers[0]["state"])})
        alone = [rows("bench", "horde", "--count", 300, "--seed", seed, "--detector", "brute") for seed in (4, 5)]
        self.assertEqual([[row["state"] == answers[0]["state"] for row in table] for table in alone], [[True], [False]])

    def test_a_horde_takes_no_list_of_entities(self):
        Path("crowd.csv").write_text("x,y\n1,2\n")
        self.refuses(2, "--mode horde is for a generated world", "render", "crowd.csv", "--mode", "horde", "-o", "a.png")
        Path("listed.json").write_text('{"format": 3, "mode": "horde", "entities": [[1, 2]]}')
        self.refuses(1, "makes its own monsters", "render", "listed.json", "-o", "a.png")

    def test_scaling_as_csv(self):
        table = list(csv.DictReader(output("bench", "scaling", "--count", 300, "--csv").splitlines()))
        self.assertEqual(table[0].keys(), FIELDS)
        self.assertEqual([row["count"] for row in table], ["300"] * len(names("detectors")))

    def test_world_ranks_by_the_frame(self):
        answers = rows("bench", "world", "one-cell", "--casts", 7, "--moving", 0, "--cell", 30, "--depth", 6)
        frames = [answer["frame_us"] for answer in answers]
        self.assertEqual(frames, sorted(frames))
        verdicts = [answer["verdict"] for answer in answers if answer["verdict"]]
        self.assertEqual(verdicts, ["cheapest"] if len(verdicts) == 1 else ["tie"] * max(len(verdicts), 2))
        for answer in answers:
            self.assertEqual(answer["update_us"], 0)
            self.assertAlmostEqual(answer["frame_us"] / answer["cast_us"], 7, places=3)
        self.assertEqual({answer["detector"] for answer in answers if answer["cell"] == 30}, {"grid", "hash"})
        self.refuses(2, "needs a scene or CSV", "bench", "world")

    def test_one_cast_is_singular(self):
        self.assertIn("makes 1 cast (", output("bench", "world", "dozen", "--casts", 1, "--detector", "brute"))

    def test_rts(self):
        answers = rows("bench", "rts", "--detector", "brute")
        self.assertEqual([answer["checks_per_frame"] for answer in answers], [560, 4800, 19200, 48000])

    def test_load_refuses_what_it_cannot_time(self):
        self.refuses(1, "--runs: 61 is out of range", "bench", "load", "--runs", 61)
        self.refuses(1, "other than polygons", "bench", "load", "--cast", "polygon:0,0,9,0,9,9")

    def test_frames(self):
        (answer,) = rows("bench", "frames", "--count", 500)
        self.assertEqual((answer["count"], answer["detector"]), (500, "packed"))
        self.assertGreater(answer["frame_ms"], 0)


unittest.main()
