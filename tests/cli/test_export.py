import json
import os
import struct
import subprocess
import unittest
import zlib
from pathlib import Path
from xml.etree import ElementTree

from program import ROOT, InFolder, aoe, lacking, needs, output


def brightness(path):
    """Decodes an 8-bit PNG, and gives the mean green of each block of 20 by 20 pixels."""
    data = Path(path).read_bytes()
    width, height, _, kind = struct.unpack(">IIBB", data[16:26])
    size, at, packed = {2: 3, 6: 4}[kind], 8, b""
    while at < len(data):
        length, name = struct.unpack(">I4s", data[at:at + 8])
        packed += data[at + 8:at + 8 + length] if name == b"IDAT" else b""
        at += length + 12
    raw, above, blocks = zlib.decompress(packed), [0] * (width + 1), {}
    for y in range(height):
        line, row = raw[y * (width * size + 1):(y + 1) * (width * size + 1)], [0]
        for x, value in enumerate(line[2::size]):
            a, b, c = row[x], above[x + 1], above[x]
            nearest = min((a, b, c), key=lambda guess: abs(a + b - c - guess))
            row.append((value + (0, a, b, (a + b) // 2, nearest)[line[0]]) % 256)
            blocks[x // 20, y // 20] = blocks.get((x // 20, y // 20), 0) + row[-1] / 400
        above = row
    return list(blocks.values())


def with_our_fonts():
    Path("fonts.conf").write_text(f"<fontconfig><dir>{ROOT}/assets/fonts</dir><cachedir>.</cachedir></fontconfig>")
    return dict(os.environ, FONTCONFIG_FILE=os.path.abspath("fonts.conf"))


class Export(InFolder):
    def test_captions_stay_text_in_svg(self):
        caption = 'Déjà <b>&amp; "Ωμέγα" ]]> Привет 日本 😀'
        Path("a.json").write_text(json.dumps({"format": 1, "title": "a\x01b", "caption": caption + "\n" + "long " * 100}))
        output("render", "a.json", "-o", "a.svg")
        texts = [text.text for text in ElementTree.parse("a.svg").iter("{http://www.w3.org/2000/svg}text")]
        self.assertIn(caption, texts)
        self.assertGreater(sum(text.startswith("long") for text in texts), 2)
        self.assertNotIn("<image", Path("a.svg").read_text())

    def test_svg_looks_like_the_png(self):
        needs("rsvg-convert")
        for words in [["--cast", "polygon:100,100,900,200,500,400,800,700"], ["giant", "--theme", "light"], ["rts-mid"], ["dozen", "--explain"]]:
            for name in ["a.png", "a.svg"]:
                output("render", *words, "--size", "800x460", "-o", name)
            subprocess.run(["rsvg-convert", "a.svg", "-o", "b.png"], check=True, env=with_our_fonts())
            differences = sorted(abs(a - b) for a, b in zip(brightness("a.png"), brightness("b.png")))
            # Timings differ between the two renders, and take up a few blocks.
            self.assertLess(differences[len(differences) * 96 // 100], 4, words)
            self.assertLess(sum(differences) / len(differences), 1.5, words)

    def test_gifs_are_animated(self):
        for words in [["--view", "steps"], ["--motion", "wander", "--diagram"]]:
            done = aoe("render", *words, "--count", 200, "--size", "320x180", "-o", "a.gif")
            if "install cgif" in done.stderr:
                lacking("cgif")
            data = Path("a.gif").read_bytes()
            self.assertEqual(data[:10], b"GIF89a" + struct.pack("<HH", 320, 180))
            self.assertGreater(data.count(b"\x00\x21\xf9\x04"), 30)

    def test_a_missing_slide_is_named(self):
        self.refuses(2, "no slide 99", "render", "lecture", "--slide", 99, "-o", "a.png")


unittest.main()
