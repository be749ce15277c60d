"""What is stored of a picture."""
import base64
import json
import re
import struct
import unittest
import zlib
from pathlib import Path

from pictures import chunk, png, turned
from program import ROOT, InFolder, needs, output

JPEG = (ROOT / "tests/scene/corner.jpg").read_bytes()
SECRET = b"48.8584 N 2.2945 E"


def segment(marker, data):
    return bytes([0xFF, marker]) + struct.pack(">H", len(data) + 2) + data


def with_secrets(jpeg):
    return jpeg[:2] + segment(0xE1, b"Exif\0\0" + SECRET) + segment(0xFE, SECRET) + jpeg[2:-2] + segment(0xED, SECRET) + jpeg[-2:] + SECRET


def wide_png(width, height):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return png()[:8] + header + chunk(b"IDAT", zlib.compress((b"\0" + b"\x50" * width) * height)) + chunk(b"IEND", b"")


def pictures_in(path):
    return [base64.b64decode(data) for data in re.findall(r'data:image/\w+;base64,([^"]*)', Path(path).read_text())]


def size_of(picture):
    if picture.startswith(b"\x89PNG"):
        return struct.unpack(">II", picture[16:24])
    return struct.unpack_from(">HH", picture, picture.index(b"\xff\xc0") + 5)[::-1]


class Pictures(InFolder):
    def stored(self, picture):
        Path("given").write_bytes(picture)
        Path("talk.json").write_text(json.dumps({"format": 2, "slides": [{"view": "text", "body": "![](given)"}]}))
        output("generate", "talk.json", "-o", "saved.json")
        output("generate", "saved.json", "-o", "again.json")
        self.assertEqual(Path("again.json").read_text(), Path("saved.json").read_text())
        return pictures_in("saved.json")[0]

    def test_metadata_goes_and_the_pixels_stay(self):
        self.assertEqual(self.stored(with_secrets(JPEG)), self.stored(JPEG))
        self.assertTrue(self.stored(JPEG).endswith(JPEG[JPEG.index(b"\xff\xda"):]))
        notes = chunk(b"eXIf", SECRET) + chunk(b"tEXt", b"Place\0" + SECRET)
        self.assertEqual(self.stored(png()[:33] + notes + png()[33:] + SECRET), png())

    def test_no_export_has_it(self):
        needs("pdftotext")
        address = "data:image/jpeg;base64," + base64.b64encode(with_secrets(JPEG)).decode()
        name = "picture:0123456789abcdef"
        Path("old.json").write_text(json.dumps({"format": 2, "pictures": {name: address}, "slides": [{"view": "text", "body": f"![]({name})"}]}))
        output("render", "old.json", "-o", "a.svg")
        output("render", "old.json", "-o", "a.pdf")
        self.assertEqual(pictures_in("a.svg"), [self.stored(JPEG)])
        self.assertIn(self.stored(JPEG), Path("a.pdf").read_bytes())
        self.assertNotIn(SECRET, Path("a.pdf").read_bytes())

    def test_a_photo_is_stored_upright(self):
        upright = self.stored(turned(JPEG, 6))
        self.assertNotIn(b"Exif", upright)
        self.assertEqual(size_of(upright), size_of(JPEG)[::-1])

    def test_only_a_maps_image_keeps_more_pixels_than_a_slide_draws(self):
        self.assertEqual(size_of(self.stored(wide_png(3840, 1080))), (1920, 540))
        Path("map.tmx").write_text('<map orientation="orthogonal" tilewidth="8" tileheight="8"><imagelayer><image source="given"/></imagelayer></map>')
        output("generate", "map.tmx", "-o", "map.json")
        output("generate", "map.json", "-o", "again.json")
        self.assertEqual(size_of(pictures_in("again.json")[0]), (3840, 1080))

    def test_an_interlaced_png_of_16_bits(self):
        for name in ["interlaced-16", "plain-16"]:
            Path("talk.json").write_text(json.dumps({"format": 2, "slides": [{"view": "text", "body": f"![]({ROOT}/tests/faults/{name}.png)"}]}))
            output("render", "talk.json", "--size", "640x360", "-o", f"{name}.png")
        self.assertEqual(Path("interlaced-16.png").read_bytes(), Path("plain-16.png").read_bytes())


unittest.main()
