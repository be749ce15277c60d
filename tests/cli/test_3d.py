"""The third dimension, through the command line."""
import csv
import json
import math
import unittest
from pathlib import Path

from program import InFolder, names, output, rows


def balls(*words):
    return [[float(row[key]) for key in "xyz"] for row in csv.DictReader(output("generate", *words, "-o", "-").splitlines())]


class Space(InFolder):
    def test_z_is_read_in_3d_only(self):
        Path("a.csv").write_text("pos_z;x;y;r\n100;0;0;1\n0;3;0;0\n")
        self.assertEqual(rows("query", "a.csv", "--cast", "circle:0,0,5")[0]["hits"], [0, 1])
        self.assertEqual(rows("query", "a.csv", "--mode", "3d", "--cast", "sphere:0,0,0,5")[0]["hits"], [1])
        Path("b.csv").write_text("x,y,z\n1,2,up\n")
        self.assertEqual(rows("query", "b.csv", "--cast", "circle:0,0,5")[0]["hits"], [0])
        self.refuses(1, "column 3 (z)", "query", "b.csv", "--mode", "3d", "--cast", "sphere:0,0,0,5")
        Path("c.csv").write_text("1,2,3\n")
        self.assertEqual(balls("c.csv", "--mode", "3d"), [[1, 2, 3]])
        Path("d.csv").write_text("x,y\n1,2\n")
        self.refuses(1, "a column named z", "generate", "d.csv", "--mode", "3d", "-o", "-")

    def test_balls_survive_a_scene_file(self):
        Path("a.csv").write_text("x,y,z,radius,label\n1,2,-3,4,Moon\n5,6,7,0,\n")
        output("generate", "a.csv", "--mode", "3d", "-o", "a.json")
        self.assertEqual(json.loads(Path("a.json").read_text())["entities"], [[1, 2, -3, 4, "Moon"], [5, 6, 7]])
        self.assertEqual(balls("a.json"), [[1, 2, -3], [5, 6, 7]])

    def test_every_distribution_fills_the_box_and_the_ring_is_a_shell(self):
        for name in names("distributions"):
            heights = [ball[2] for ball in balls("--mode", "3d", "--distribution", name)]
            self.assertGreater(max(heights) - min(heights), 400, name)
            answers = rows("query", "--mode", "3d", "--distribution", name, "--cast", "sphere:500,400,400,300", "--detector", "all")
            self.assertEqual([answer["detector"] for answer in answers], ["brute", "grid", "octree"])
        for ball in balls("--mode", "3d", "--distribution", "ring"):
            self.assertTrue(239.9 < math.dist(ball, [600, 400, 400]) < 320.1)

    def test_the_mode_decides_what_is_listed_and_measured(self):
        self.assertNotIn("octree", names("detectors"))
        self.assertEqual([line.split()[0] for line in output("list", "detectors", "--mode", "3d").splitlines()], ["brute", "grid", "octree"])
        measured = rows("bench", "scaling", "--mode", "3d", "--count", 1000)
        self.assertEqual((len(measured), len({row["hits"] for row in measured})), (3, 1))

    def test_what_does_not_apply_says_so(self):
        self.refuses(2, "only in the mode 3d", "query", "--cast", "sphere:0,0,0,1")
        self.refuses(2, "only in the mode 3d", "query", "--cast", "circle:0,0,1", "--detector", "octree")
        self.refuses(2, "sphere:X,Y,Z,R", "query", "--mode", "3d", "--cast", "circle:0,0,1")
        self.refuses(2, "does not work in 3D", "query", "space", "--detector", "hash")
        self.refuses(2, "do not apply in 3D", "pairs", "space")
        self.refuses(2, "does not apply in 3D", "bench", "paper", "--mode", "3d")


unittest.main()
