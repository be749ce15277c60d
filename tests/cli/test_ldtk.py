"""LDtk projects, through the command line."""
import base64
import json
import shutil
import struct
import unittest
import zlib
from pathlib import Path

from pictures import brightness
from program import ROOT, InFolder, output

CASTLE = ROOT / "tests/fuzz/ldtk/castle.ldtk"


def read(*words):
    output("generate", *words, "-o", "read.json")
    return json.loads(Path("read.json").read_text())


def write(project, name="a.ldtk"):
    Path(name).write_text(json.dumps(project))
    return name


def aseprite(depth, layers):
    """A file of 60 by 20 pixels. Each layer is its flags, its opacity, its left edge, and the pixel that fills 40 by 20."""
    def chunk(kind, data):
        return struct.pack("<IH", len(data) + 6, kind) + data
    frame = chunk(0x2019, struct.pack("<III8xH4BH4B", 2, 0, 1, 0, 9, 9, 9, 255, 0, 0, 200, 0, 255))
    frame += b"".join(chunk(0x2004, struct.pack("<6HB3xH", flags, 0, 0, 0, 0, 0, opacity, 0)) for flags, opacity, _, _ in layers)
    frame += b"".join(chunk(0x2005, struct.pack("<HhhBH7xHH", number, left, 0, 255, 2, 40, 20) + zlib.compress(pixel * 800))
                      for number, (_, _, left, pixel) in enumerate(layers))
    return struct.pack("<I5HI110x", 0, 0xA5E0, 1, 60, 20, depth, 1) + struct.pack("<IH10x", len(frame) + 16, 0xF1FA) + frame


class Ldtk(InFolder):
    def test_values_with_a_walls_name_are_solid_or_else_all_of_a_layer_that_has_one(self):
        scene = read(CASTLE)
        self.assertEqual((scene["walls"], scene["entities"]), ([[32, -16, 32, 0, 0, 0, 0, -16]], [[24, 24, 4, "", "Orc"]]))
        self.assertEqual(read(CASTLE, "--level", "cellar")["walls"], [[48, 16, 48, 32, 16, 32, 16, 16]])
        self.assertEqual(read(CASTLE, "--walls", "Wall_tops")["walls"], [[32, 16, 32, 32, 16, 32, 16, 16]])

    def test_separate_files_worlds_and_windows_give_the_same(self):
        wanted = read(CASTLE)
        project = json.loads(CASTLE.read_text())
        hall, cellar = project["levels"]
        Path("parts").mkdir()
        Path("parts/Hall.ldtkl").write_bytes(b"\xef\xbb\xbf" + json.dumps(hall, indent=1).replace("\n", "\r\n").encode())
        apart = {"identifier": "Hall", "layerInstances": None, "externalRelPath": "parts\\Hall.ldtkl"}
        self.assertEqual(read(write({**project, "levels": [apart]}, "a.json")), wanted)
        worlds = [{"identifier": "Low", "levels": [cellar]}, {"identifier": "High", "levels": [hall]}]
        self.assertEqual(read(write({**project, "levels": [], "worlds": worlds}), "--level", "High/Hall"), wanted)
        self.refuses(1, "open the project's .ldtk file", "query", "parts/Hall.ldtkl")
        Path("parts/Hall.ldtkl").unlink()
        self.refuses(1, "Hall.ldtkl': the file is missing", "query", "a.json")

    def test_tiles_are_the_art(self):
        shutil.copy(CASTLE, ".")
        shutil.copy(ROOT / "scenes/dungeon-tiles.png", ".")
        scene = read("castle.ldtk")
        art = scene["pictures"][scene["backdrop"]]
        self.assertEqual((art["tiles"][0][1:5], art["poses"][0][2]), ([32, 0, 16, 16], [16, 0, -16, 0, 0, 16]))

    def test_the_flag_names_a_value(self):
        for name in ["water", "Ground=2", "2"]:
            self.assertEqual(read(CASTLE, "--walls", name)["walls"], [[48, -16, 48, 0, 32, 0, 32, -16]])
        self.assertEqual(read(CASTLE, "--level", "Cellar", "--walls", "Collisions=1")["walls"], [[32, 16, 32, 32, 16, 32, 16, 16]])
        self.refuses(1, "and 'Stone_wall', 'water'", "query", CASTLE, "--walls", "lava")

    def test_a_tile_stands_on_its_pivot(self):
        shutil.copy(ROOT / "scenes/dungeon-tiles.png", ".")
        project = json.loads(CASTLE.read_text())
        project["defs"]["tilesets"][0]["tileGridSize"] = 32
        project["defs"]["layers"].append({"uid": 3, "tilePivotX": 0.5, "tilePivotY": 1})
        scene = read(write(project))
        sprites = zlib.decompress(base64.b64decode(scene["pictures"][scene["backdrop"]]["sprites"]))
        self.assertEqual(struct.unpack("<3i", sprites), (0, 8, 0))

    def test_a_tileset_may_be_a_file_of_aseprite_in_any_letter_case(self):
        Path("Art").mkdir()
        Path("a.ldtk").write_text(CASTLE.read_text().replace("dungeon-tiles.png", "art/TILES.aseprite"))
        green, black = bytes([0, 200, 0, 255]), bytes([0, 0, 0, 255])
        for depth, layers, wanted in [(32, [(1, 255, -20, green), (0, 255, 0, black), (1, 255, 20, green), (1, 51, 40, black)], [200, 200, 160]),
                                      (8, [(1, 255, 0, b"\1"), (1, 255, 20, b"\0")], [200, 200, 0]), (16, [(1, 255, 20, b"\x64\xff")], [0, 100, 100])]:
            Path("Art/tiles.aseprite").write_bytes(aseprite(depth, layers))
            Path("sheet.png").write_bytes(base64.b64decode(next(iter(read("a.ldtk")["pictures"].values())).split(",")[1]))
            self.assertEqual([round(block) for block in brightness("sheet.png")], wanted)
        Path("Art/tiles.aseprite").write_bytes(aseprite(32, [(1, 255, 0, green)])[:-5])
        self.refuses(0, "this Aseprite file is damaged", "generate", "a.ldtk", "-o", "a.json")

    def test_an_old_project_is_refused_by_its_version(self):
        old = {"jsonVersion": "0.5.2", "defs": {}, "levels": [{"identifier": "Hall", "pxWid": 8, "pxHei": 8, "layerInstances": [{}]}]}
        self.refuses(1, "it was saved by LDtk 0.5.2; open it in LDtk 0.8 or later", "query", write(old, "old.json"))

    def test_what_cannot_be_read_is_refused_by_name(self):
        self.refuses(1, "no level 'Attic'; the project has 'Hall', 'Cellar'", "query", CASTLE, "--level", "Attic")
        self.refuses(1, "a Tiled map is one level", "query", ROOT / "scenes/dungeon.tmx", "--level", "Attic")
        self.refuses(2, "--level and --largest", "query", "dozen", "--level", "Attic")
        for old, new, message in [("1, 1, 2, 0, 0, 0", "1, 1", "a.ldtk: level 'Hall': layer 'Ground': the data holds 2 tiles"),
                                  ("[20, 30]", '"here"', "entity 1: px"), ('"Tiles"', '"Voxels"', "'Voxels' is not supported"),
                                  ('"intGridCsv"', '"intGrid"', "LDtk 0.8 or later"), ('"defs"', '"x"', "not an LDtk project"),
                                  ('"worlds": []}', "", "line 2")]:
            Path("a.ldtk").write_text(CASTLE.read_text().replace(old, new))
            self.refuses(1, message, "query", "a.ldtk")


unittest.main()
