"""Tiled maps, through the command line."""
import base64
import gzip
import json
import random
import struct
import unittest
import zlib
from pathlib import Path

from program import ROOT, InFolder, aoe, output, rows

TILESET = '<tileset firstgid="1" name="t" tilewidth="32" tileheight="32"/>'


def write_map(body, name="map.tmx", orientation="orthogonal", size=(3, 2), tile=(32, 32), extra=""):
    Path(name).write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="{orientation}" width="{size[0]}" '
                          f'height="{size[1]}" tilewidth="{tile[0]}" tileheight="{tile[1]}" {extra}>{body}</map>')
    return name


def layer(data, attributes='encoding="csv"', name="Walls", size=(3, 2)):
    return f'<layer name="{name}" width="{size[0]}" height="{size[1]}"><data {attributes}>{data}</data></layer>'


def objects(text, name="Things"):
    return f'<objectgroup name="{name}">{text}</objectgroup>'


def packed(gids, pack=bytes):
    return base64.b64encode(pack(struct.pack(f"<{len(gids)}I", *gids))).decode()


def as_zstd(data):
    """One raw block in a frame, which needs no library."""
    return b"\x28\xb5\x2f\xfd\x20" + bytes([len(data)]) + (len(data) << 3 | 1).to_bytes(3, "little") + data


def read(*words):
    output("generate", *words, "-o", "read.json")
    return json.loads(Path("read.json").read_text())


class Tiled(InFolder):
    def test_every_encoding_gives_the_same_outline(self):
        gids = [1, 0x80000001, 0, 0x10000000, 1, 0]
        layers = [layer(",".join(map(str, gids))), layer(packed(gids), 'encoding="base64"'),
                  layer("".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids), "")]
        for name, pack in [("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", as_zstd)]:
            layers.append(layer(packed(gids, pack), f'encoding="base64" compression="{name}"'))
        for text in layers:
            self.assertEqual(read(write_map(text))["walls"], [[64, 0, 64, 64, 32, 64, 32, 32, 0, 32, 0, 0]], text)

    def test_a_json_file_may_be_a_map(self):
        for name in ["map.tmj", "map.json"]:
            Path(name).write_bytes((ROOT / "tests/cases/tiled-dungeon/map.tmj").read_bytes())
            self.assertEqual(read(name), read(ROOT / "tests/cases/tiled-dungeon/map.tmx"))
        self.refuses(1, "is an input", "generate", "map.json", "-o", "./map.json")

    def test_outlines_block_as_single_tiles_do(self):
        for seed in range(25):
            dice = random.Random(seed)
            gids = [int(dice.random() < 0.3 + seed / 45) for _ in range(144)]
            places = [(dice.randrange(25) * 16, dice.randrange(25) * 16) for _ in range(210)]
            origins, places = set(places[:60]), [place for place in places if place not in places[:60]]
            points = objects("".join(f'<object x="{x}" y="{y}"/>' for x, y in places))
            squares = "".join(f'<object x="{i % 12 * 32}" y="{i // 12 * 32}" width="32" height="32"/>' for i, gid in enumerate(gids) if gid)
            casts = [f"--cast=circle:{x},{y},600" for x, y in origins]
            merged = rows("query", write_map(layer(",".join(map(str, gids)), size=(12, 12)) + points), *casts)
            self.assertEqual(merged, rows("query", write_map(objects(squares, "solid") + points), *casts), seed)

    def test_chunks_join_at_negative_places(self):
        chunks = '<chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="-1" width="2" height="1">1,0</chunk>'
        far = '<chunk x="90000" y="90000" width="1" height="1">1</chunk>'
        self.assertEqual(read(write_map(layer(chunks), extra='infinite="1"'))["walls"], [[32, -32, 32, 0, -32, 0, -32, -32]])
        self.assertEqual(len(read(write_map(layer(chunks + far), extra='infinite="1"'))["walls"]), 3)

    def test_an_isometric_map_is_placed_as_tiled_draws_it(self):
        things = objects('<object x="32" y="0" width="32" height="32"/><object gid="1" x="96" y="64" width="20" height="40"/>')
        scene = read(write_map(TILESET + layer("1,0,0,0,0,0") + things, orientation="isometric", tile=(64, 32)))
        self.assertEqual(scene["walls"], [[96, 16, 64, 32, 32, 16, 64, 0]])
        self.assertEqual(scene["entities"], [[96, 32, 16], [96, 60, 10]])

    def test_a_template_has_its_own_tiles(self):
        Path("parts").mkdir()
        Path("parts/set.tsx").write_text('<tileset tilewidth="16" tileheight="16" objectalignment="center">'
                                         '<tileoffset x="2" y="0"/><tile id="3" type="orcs"/></tileset>')
        Path("parts/orc.tx").write_text('<template><tileset firstgid="7" source="set.tsx"/><object name="Grub" gid="10"/></template>')
        things = objects('<object template="parts/orc.tx" x="50" y="60"/><object template="parts/orc.tx" name="007" class="elves" '
                         'x="0" y="0" width="32" height="32" rotation="90"/><object x="1" y="1"><text>words</text></object>')
        self.assertEqual(read(write_map(TILESET + things))["entities"], [[52, 60, 8, "Grub", "orcs"], [0, 4, 16, "007", "elves"]])

    def test_flags_choose_the_layers(self):
        fence = objects('<object x="0" y="0"><polyline points="0,0 8,0 8,8"/></object>', "Fence, low")
        name = write_map(layer("1,0,0,0,0,0", name="BLOCKS") + f'<group name="Yard">{fence}</group>')
        self.assertEqual(read(name)["entities"], [[4, 4, 4]])
        for walls in ["Fence, low", "Yard"]:
            scene = read(name, "--walls", walls, "--entities", "BLOCKS")
            self.assertEqual((scene["walls"], scene["entities"]), ([[0, 0, 8, 0], [8, 0, 8, 8]], [[16, 16, 16]]))
        self.assertNotIn("walls", read(name, "--walls="))
        self.assertEqual(len(read(name, "--count", 9)["walls"]), 1)
        self.assertEqual(len(rows("bench", "world", name, "--detector", "brute")), 1)
        self.refuses(1, "no layer 'Gate'; the map has 'BLOCKS', 'Yard'", "generate", name, "--walls", "Yard,Gate", "-o", "-")
        self.refuses(2, "layers of a Tiled map", "generate", "dozen", "--walls", "Gate", "-o", "-")

    def test_a_tiles_shapes_follow_its_flips_and_offset(self):
        tall = ('<tileset firstgid="1" tilewidth="32" tileheight="64"><tileoffset x="1" y="2"/><tile id="0"><objectgroup>'
                '<object x="2" y="4"><polyline points="0,0 8,0"/></object></objectgroup></tile></tileset>')
        for flips, wall in [(0, [35, 6, 43, 6]), (0x80000000, [63, 6, 55, 6]), (0x40000000, [35, 62, 43, 62]),
                            (0x20000000, [37, 36, 37, 44]), (0xA0000000, [93, 36, 93, 44])]:
            self.assertEqual(read(write_map(tall + layer(f"0,0,0,0,{flips + 1},0", name="Ground")))["walls"], [wall])

    def test_marked_tiles_merge_and_the_flag_limits_where_they_are_looked_for(self):
        tiles = ('<tileset firstgid="1" name="t" tilewidth="32" tileheight="32"><tile id="0"><properties>'
                 '<property name="isSolid" value="True"/></properties></tile><tile id="1"><objectgroup>'
                 '<object width="32" height="32"/></objectgroup></tile></tileset>')
        crate = objects('<object class="Block" width="4" height="4"/>')
        name = write_map(tiles + layer("1,2,3,0,0,0", name="Ground") + layer("0,0,0,0,0,3", name="Roof") + crate)
        self.assertEqual(read(name)["walls"], [[64, 0, 64, 32, 0, 32, 0, 0], [0, 0, 4, 0, 4, 4, 0, 4]])
        notes = aoe("query", name).stderr
        for words in "Walls: 2 tiles of 'Ground', 1 object of 'Things'.", "tile 0 of 't', tile 1 of 't'", "came from 'Roof'":
            self.assertIn(words, notes)
        scene = read(name, "--walls", "Roof")
        self.assertEqual((scene["walls"], len(scene["entities"])), ([[96, 32, 96, 64, 64, 64, 64, 32]], 1))
        self.assertIn("Nothing became a wall", aoe("query", name, "--walls=").stderr)

    def test_the_flag_names_a_property(self):
        own = ROOT / "tests/faults/maps/own-property.tmx"
        self.assertNotIn("walls", read(own))
        self.assertEqual(read(own, "--walls", "enter_from")["walls"], [[32, 0, 32, 16, 16, 16, 16, 0]])
        self.refuses(1, "the layers 'Ground', 'Things', and 'enter_from'", "query", own, "--walls", "exit")
        tiles = "".join(f'<tile id="{number}"><properties><property name="kind" value="{value}"/><property name="solid" value="true"/></properties></tile>'
                        for number, value in enumerate(["rock", "false", "sand"]))
        write_map(f'<tileset firstgid="1" tilewidth="32" tileheight="32">{tiles}</tileset>' + layer("1,2,3,0,0,0", name="Ground"))
        self.assertEqual([min(wall[::2]) for wall in read("map.tmx", "--walls", "kind")["walls"]], [0, 64])
        self.assertEqual([min(wall[::2]) for wall in read("map.tmx", "--walls", "kind=sand")["walls"]], [64])

    def test_a_tile_object_keeps_its_collision_shapes(self):
        path = ROOT / "tests/faults/maps/tile-object.tmx"
        self.assertEqual((read(path)["walls"], read(path)["entities"]), ([[24, 0, 24, 4, 22, 4, 22, 0]], [[40, 2]]))
        self.assertEqual(read(path, "--entities", "Things")["entities"], [[24, 8, 8], [40, 2]])

    def test_a_tile_that_keeps_its_shape_is_not_stretched(self):
        tiles = '<tileset firstgid="1" tilewidth="10" tileheight="20" fillmode="preserve-aspect-fit"/>'
        scene = read(write_map(tiles + objects('<object gid="1" x="0" y="40" width="100" height="40"/>')))
        self.assertEqual(scene["entities"], [[50, 20, 10]])

    def test_known_faults(self):
        faults = ROOT / "tests/faults"
        self.assertEqual(len(read(faults / "colliders-layer.tmx")["walls"]), 1)
        self.assertIn("3 tiles of 'Wall', 1 object of 'Collisions'", aoe("query", faults / "art-layer-named-wall.tmx").stderr)
        self.assertIn("warning", aoe("query", faults / "region-giant.tmx").stderr)
        self.assertEqual(read(faults / "region-giant.tmx", "--largest", 64)["entities"], [[144, 48, 0, "Orc"]])
        self.assertEqual(read(faults / "world-size.tmx", "--count", 500)["world"], [0, 0, 1280, 1280])
        self.assertIn("rounding moves a point by 0.2", aoe("query", faults / "far-points.csv", "--cast=circle:0,0,1").stderr)
        answers = rows("query", faults / "zero-ray.json", "--cast=ray:50,50,50,50", "--cast=circle:50,50,10", "--cast=nearest:50,50,1")
        self.assertEqual([answer["hits"] for answer in answers], [[], [], []])

    def test_a_crowd_on_an_empty_map_stands_on_open_floor(self):
        name = write_map(layer("1,1,0,1,1,1"))
        read(name, "--count", 300, "--distribution", "clustered")
        places = [row.split(",") for row in output("generate", "read.json", "-o", "-").split()[1:]]
        self.assertEqual(len(places), 300)
        self.assertEqual([x for x, _, _ in places if not 64 < float(x) <= 96], [])
        self.assertEqual([y for _, y, _ in places if not 0 <= float(y) < 32], [])
        self.assertIn("too little open floor", aoe("query", write_map(layer("1,1,1,1,1,1")), "--count", 9).stderr)

    def test_the_art_is_saved_and_exported_and_a_missing_image_is_named(self):
        dungeon = ROOT / "scenes/dungeon.tmx"
        scene = read(dungeon)
        self.assertEqual(scene["backdrop"], json.loads((ROOT / "scenes/dungeon.json").read_text())["backdrop"])
        output("generate", "read.json", "-o", "again.json")
        self.assertEqual(json.loads(Path("again.json").read_text()), scene)
        output("render", "read.json", "-o", "a.svg")
        self.assertIn("data:image/png", Path("a.svg").read_text())
        Path("bare.tmx").write_bytes(dungeon.read_bytes())
        self.assertIn("missing, and not drawn: 'dungeon-tiles.png'", aoe("render", "bare.tmx", "-o", "a.svg").stderr)
        self.assertNotIn("data:image/png", Path("a.svg").read_text())
        scene["pictures"][scene["backdrop"]]["count"] += 1
        Path("broken.json").write_text(json.dumps(scene))
        self.refuses(1, "sprites: the data is damaged", "query", "broken.json")

    def test_what_cannot_be_read_is_refused_by_name(self):
        Path("loop.tx").write_text('<template><object template="loop.tx"/></template>')
        Path("loop.tsx").write_text('<tileset source="loop.tsx"/>')
        for body, message in [
            ('<tileset firstgid="1" source="gone.tsx"/>', "tileset 'gone.tsx': the file is missing"),
            ('<tileset firstgid="1" source="a.tsx"/><tileset firstgid="9" source="b.tsx"/>', "Also missing: 'b.tsx'"),
            ('<tileset firstgid="1" source="loop.tsx"/>', "circle"),
            ('<tileset firstgid="1" source="map.tmx"/>', "not a tileset"),
            (objects('<object id="4" template="gone.tx"/>'), "object 4: template 'gone.tx'"),
            (objects('<object template="loop.tx"/>'), "circle"),
            (objects('<object gid="3"/>'), "no tileset has tile 3"),
            (objects('<object x="east"/>'), "x: expected a number"),
            (objects("<object><spiral/></object>"), "<spiral>"),
            (objects('<object><polygon points="0,0 1"/></object>'), "'1' is not a point"),
            (layer("1,0"), "holds 2 tiles"),
            (layer("1"), "holds 1 tile,"),
            (layer("1,0,x,0,0,0"), "tile 3: 'x'"),
            (layer(packed([0] * 500000, zlib.compress), 'encoding="base64" compression="zlib"'), "more than the 6 tiles"),
            (layer(packed([0] * 6, zlib.compress)[:-4], 'encoding="base64" compression="zlib"'), "cut short"),
            (layer("AAAA", 'encoding="base64" compression="lz4"'), "'lz4'"),
            (layer("", size=(900000, 900000)), "limit of 64,000,000"),
            ("<group>" * 40 + "</group>" * 40, "32 deep"),
            ("<layer>", "line 2"),
        ]:
            with self.subTest(message):
                self.refuses(1, message, "generate", write_map(body), "-o", "-")
        self.refuses(1, "hexagonal maps are not supported", "generate", write_map("", orientation="hexagonal"), "-o", "-")
        Path("laughs.tmx").write_text('<!DOCTYPE map [<!ENTITY a "ha">]><map>&a;</map>')
        self.refuses(1, "entity declarations", "generate", "laughs.tmx", "-o", "-")


unittest.main()
