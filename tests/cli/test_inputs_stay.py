"""No command replaces a file that it has read, unless it writes all that the file held."""
import json
import shutil
import unittest
from pathlib import Path

from program import ROOT, InFolder, output

FAULTS = ROOT / "tests/faults"


class Inputs(InFolder):
    def stays(self, path, *words, **options):
        before = Path(path).read_bytes()
        self.refuses(1, "is an input of this command", *words, "-o", path, **options)
        self.assertEqual(Path(path).read_bytes(), before)

    def test_a_students_program(self):
        Path("detector.py").write_text("raise SystemExit(1)\n")
        self.stays("detector.py", "check", "--program", "detector.py")
        self.stays("detector.py", "check", "--program", "python3 ./detector.py")

    def test_a_maps_parts(self):
        shutil.copytree(FAULTS / "maps/two", "two")
        self.stays("two/wall/tiles.png", "render", "two/two.tmx")
        shutil.copy(FAULTS / "shot.png", "unused.png")
        Path("set.json").write_text('{"tilewidth": 8, "tileheight": 8, "image": "unused.png"}')
        Path("map.json").write_text('{"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "set.json"}]}')
        self.stays("set.json", "generate", "map.json")
        self.stays("map.json", "generate", "map.json")
        self.stays("unused.png", "render", "map.json")

    def test_a_talks_picture_under_any_name(self):
        for name in ["full-disk.json", "shot.png"]:
            shutil.copy(FAULTS / name, name)
        Path("link.png").symlink_to("shot.png")
        self.stays("shot.png", "render", "full-disk.json")
        self.stays("link.png", "render", "full-disk.json")

    def test_a_table(self):
        Path("a.csv").write_text("x,y,health\n1,2,30\n")
        self.stays("a.csv", "generate", "a.csv")
        with open("a.csv") as table:
            self.stays("a.csv", "generate", "-", stdin=table)

    def test_a_scene_is_replaced_only_if_all_of_it_is_kept(self):
        Path("a.json").write_text('{"format": 1, "entities": [[1, 2]], "mine": 1}')
        self.stays("a.json", "generate", "a.json")
        Path("a.json").write_text('{"format": 1, "entities": [[1, 2]]}')
        self.stays("a.json", "generate", "a.json", "--count", 5)
        output("generate", "a.json", "--detector", "hash", "-o", "a.json")
        scene = json.loads(Path("a.json").read_text())
        self.assertEqual((scene["detector"], scene["entities"]), ("hash", [[1, 2]]))


unittest.main()
