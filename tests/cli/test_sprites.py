"""The horde's sprites in the vector formats."""
import subprocess
import unittest
from pathlib import Path

from pictures import brightness
from program import InFolder, needs, output

# The counts at which monsters are shapes, a picture of sprites, and a picture of dots.
COUNTS = [300, 12001, 40000]
COLUMNS = 48


def render(count, name):
    Path("a.json").write_text('{"format": 3, "mode": "horde", "detector": "packed", "compare": ["packed"], "generator": {"count": %d}}' % count)
    output("render", "a.json", "--present", "--size", f"{COLUMNS * 20}x540", "-o", name)
    return Path(name)


def map_of(name):
    """The figures beside the map differ from run to run."""
    return [level for block, level in enumerate(brightness(name)) if block % COLUMNS < COLUMNS * 0.6]


class Sprites(InFolder):
    def assert_like_png(self, name, count):
        differences = [abs(a - b) for a, b in zip(map_of(render(count, "a.png")), map_of(name))]
        self.assertLess(sum(differences) / len(differences), 4, count)

    def test_svg_and_pdf_look_like_the_png(self):
        needs("rsvg-convert")
        needs("pdftoppm")
        for count in COUNTS:
            subprocess.run(["rsvg-convert", render(count, "a.svg"), "-o", "svg.png"], check=True)
            self.assert_like_png("svg.png", count)
            subprocess.run(["pdftoppm", "-png", "-singlefile", "-scale-to", str(COLUMNS * 20), render(count, "a.pdf"), "pdf"], check=True)
            self.assert_like_png("pdf.png", count)

    def test_each_sprite_is_stored_once(self):
        svg = render(5000, "a.svg").read_text()
        self.assertGreater(svg.count("<use"), 5000)
        self.assertNotIn("<image", svg)
        self.assertLess(len(svg), 1000000)
        self.assertLess(render(5000, "a.pdf").stat().st_size, 600000)


unittest.main()
