"""aoe bench world measures a scene's whole workload. Its times are never judged here."""
import json
import unittest
from pathlib import Path

from program import InFolder, aoe, output, rows

SMALL, LARGE = "circle:0,0,10", "circle:0,0,5000"


def scene(count=200, **fields):
    Path("a.json").write_text(json.dumps({"format": 1, "generator": {"count": count}, **fields}))
    return "a.json"


def brute(*words):
    return rows("bench", "world", *words, "--detector", "brute")[0]


class BenchWorld(InFolder):
    def test_a_barrage_is_part_of_the_frame(self):
        for view in "sandbox", "steps":
            row = brute(scene(barrage=50, view=view), "--casts", 10)
            self.assertEqual((row["casts"], row["comparisons"], row["frame_comparisons"]), (60, 200, 12000))
            self.assertAlmostEqual((row["update_us"] + 60 * row["cast_us"]) / row["frame_us"], 1, places=3)
        self.assertIn("barrage of 50 casts", output("bench", "world", "a.json", "--detector", "brute"))

    def test_every_shape_counts(self):
        hits = (brute(scene(), "--cast", SMALL)["hits"] + 200) / 2
        for row in (brute(scene(), "--cast", SMALL, "--cast", LARGE), brute(scene(casts=[SMALL, LARGE])),
                    brute(scene(casts=[SMALL], zones=[[LARGE, 400]]))):
            self.assertEqual(row["casts"], 200)
            self.assertAlmostEqual(row["hits"], hits, places=2)

    def test_other_modes_have_their_own_frames(self):
        for name, comparisons in ("mosh-pit", 500 * 499 // 2), ("rts-mid", 4800):
            row = brute(name)
            self.assertEqual((row["casts"], row["frame_comparisons"]), (None, comparisons))
        self.assertEqual(brute("horde", "--count", 100)["frame_comparisons"], 100 * 100)
        self.assertEqual(brute("space", "--count", 100, "--cast", "sphere:0,0,0,5", "--cast", "sphere:0,0,0,9")["casts"], 200)

    def test_a_detector_past_the_limit_is_named_and_left_out(self):
        self.refuses(1, "more tests than the limit: brute", "bench", "world", scene(9000, mode="pairs"), "--detector", "brute")
        done = aoe("bench", "world", "a.json", "--cell", 20, "--capacity", 8, "--json")
        self.assertIn("more tests than the limit: brute", done.stderr)
        self.assertEqual(len(done.stdout.splitlines()), 11)

    def test_flags_that_mean_nothing_are_refused(self):
        self.refuses(2, "makes its own query", "bench", "world", "mosh-pit", "--casts", 5)
        self.refuses(2, "makes its own query", "bench", "world", "mosh-pit", "--cast", SMALL)
        self.refuses(2, "move by themselves", "bench", "world", "rts-mid", "--moving", 5)
        self.refuses(2, "at most 9 casts", "bench", "world", "dozen", *["--cast", SMALL] * 10)
        self.refuses(2, "measures one --cast", "bench", "scaling", "--cast", SMALL, "--cast", LARGE)

    def test_a_flocks_own_queries_are_part_of_its_frame(self):
        for motion, has_queries in ("wander", False), ("flock", True):
            Path("moving.json").write_text('{"format": 1, "motion": "%s"}' % motion)
            [row] = rows("bench", "world", "moving.json", "--casts", 0, "--moving", 0, "--detector", "brute")
            self.assertEqual(row["frame_us"] > 0, has_queries)


unittest.main()
