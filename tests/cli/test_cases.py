"""The answers in tests/cases come from GEOS, SciPy and a separate model of the paper's counting."""
import json
import unittest

from program import ROOT, names, rows


class Cases(unittest.TestCase):
    def test_every_detector_gives_the_right_answers(self):
        paths = sorted(ROOT.glob("tests/cases/*/expected.json"))
        self.assertGreater(len(paths), 10)
        for path in paths:
            case = json.loads(path.read_text())
            for detector in case.get("detectors", names("detectors")):
                with self.subTest(case=path.parent.name, detector=detector):
                    self.check(case, detector, [path.parent / case.get("input", "entities.csv"), *case["args"], "--detector", detector])

    def test_six_sprites_take_two_tests_in_place_of_fifteen(self):
        answers = rows("pairs", ROOT / "tests/cases/six-sprites/entities.csv", "--cell", 250, "--detector", "all")
        counts = {answer["detector"]: answer["comparisons"] for answer in answers}
        self.assertEqual((counts["hash"], counts["brute"]), (2, 15))

    def check(self, case, detector, common):
        if "pairs" in case:
            self.assertEqual(rows("pairs", *common)[0]["pairs"], case["pairs"])
        casts = case["casts"]
        answers = rows("query", *common, *(f"--cast={cast['cast']}" for cast in casts))
        self.assertEqual([answer["hits"] for answer in answers], [cast["hits"] for cast in casts])
        for cast, answer in zip(casts, answers):
            if detector in cast.get("comparisons", {}):
                self.assertEqual(answer["comparisons"], cast["comparisons"][detector])


unittest.main()
