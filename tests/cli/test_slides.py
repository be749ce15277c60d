"""A slide's text and pictures, as `aoe render` draws them and warns of them."""
import base64
import json
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from pictures import brightness, png, turned
from program import ROOT, InFolder, aoe, needs, output, warnings

KEPT = ROOT / "tests/scene"


def talk(*slides, version=2, **fields):
    Path("talk.json").write_text(json.dumps({"format": version, "view": "text", "slides": slides, **fields}))
    return "talk.json"


def drawn(file, slide=1):
    """The SVG's elements, by their names."""
    output("render", file, "--slide", slide, "-o", "a.svg")
    found = {}
    for element in ElementTree.parse("a.svg").iter():
        found.setdefault(element.tag.split("}")[1], []).append(element)
    return found


def words(file, slide=1):
        return " ".join(word for text in drawn(file, slide)["text"] for word in "".join(text.itertext()).split())


def pdf_pages(name):
    needs("pdftotext")
    return subprocess.run(["pdftotext", name, "-"], capture_output=True, text=True, check=True).stdout.split("\f")[:-1]


class Text(InFolder):
    def test_format_1_looks_as_release_1_1_drew_it(self):
        output("render", KEPT / "text-1.json", "--slide", 1, "--size", "960x540", "-o", "a.png")
        self.assertIn("A caption with **stars**, a_b_c, \\ and $n^2$, of 2,000 entities.", words(KEPT / "text-1.json", 1))
        # The caption is larger than in that picture, which moves the text five pixels down.
        for rows_now, rows_then in (range(40), range(40)), (range(85, 525), range(80, 520)):
            for now, then in zip(brightness("a.png", rows_now), brightness(KEPT / "text-1.png", rows_then), strict=True):
                self.assertAlmostEqual(now, then, delta=4)

    def test_the_kept_talk_of_format_2_opens_whole(self):
        file = KEPT / "talk-2.json"
        for slide, text, pictures in ((1, "Who is in the blast?", 1), (2, "A fireball lands", 2), (3, "A quadtree splits", 1),
                                      (4, "float dx = e.x - c.x", 1), (6, "Quadtree 558", 1), (7, "The cast", 2)):
            self.assertIn(text, words(file, slide))
            self.assertEqual(len(drawn(file, slide)["image"]), pictures)
        self.assertEqual(warnings(aoe("render", file, "--slide", 5, "-o", "a.png")), "")

    def test_signs_can_be_written(self):
        for version in 1, 2:
            self.assertIn("$5, 2**10 and 2**20", words(talk({"body": "\\$5, " + (
                "2**10 and 2**20" if version == 1 else "2\\*\\*10 and 2\\*\\*20")}, version=version)))

    def test_every_text_takes_the_inline_forms(self):
        marked = "**bold** `{count}` {count}"
        self.assertEqual(words(talk({"title": marked, "caption": marked})).count("bold {count}"), 2)
        output("render", talk({"notes": marked}), "--notes", "-o", "a.pdf")
        self.assertIn("bold {count} 2,000", pdf_pages("a.pdf")[0])

    def test_braces_in_a_formula_are_a_group(self):
        self.assertIn("r cell", words(talk({"body": "$r_{\\text{cell}}$"})))
        self.assertNotIn("50", words(talk({"body": "$r_{cell} + \\sqrt{cell}$"})))
        self.assertIn("50", words(talk({"body": "$r = {cell}$"})))

    def test_a_fraction_stands_over_its_denominator(self):
        places = {text.text: text for text in drawn(talk({"body": "$$\\frac{a}{b} = c^d_e$$"}))["text"]}
        a, b, c, d, e = (float(places[letter].get("y")) for letter in "abcde")
        self.assertLess(a, c)
        self.assertLess(c, b)
        self.assertLess(d, c)
        self.assertLess(c, e)

    def test_html_and_other_links_stay_text(self):
        file = talk({"body": "So <script>x</script> [a](javascript:alert(1)) [b](https://example.org/?a&b) <file:///c>"})
        elements = drawn(file)
        self.assertNotIn("script", elements)
        self.assertEqual([list(link.attrib.values())[0] for link in elements["a"]], ["https://example.org/?a&b"])
        self.assertIn("<script>x</script>", words(file))

    def test_nothing_vanishes_without_a_warning_that_names_the_slide(self):
        file = talk({}, {"body": [f"- Bullet {n}" for n in range(40)]}, {"title": "日本語"}, {"body": "![](gone.png)"},
                    {"caption": "$\\foo$"}, {"body": "$" + "\\sqrt{" * 40 + "x" + "}" * 40 + "$"}, {"body": "- " * 12 + "x"},
                    {"body": "![](https://example.org/a.png)"}, {"title": "Long " * 60}, {"logo": "gone.png"})
        warnings = aoe("render", file, "-o", "a.pdf").stderr
        causes = ("The text does not fit", "The fonts lack", "The picture 'gone.png' is missing", "A formula has the unknown command \\foo",
                  "A formula is nested more than 16", "Lists are nested more than 8", "The picture 'https://example.org/a.png' is missing, since nothing is fetched",
                  "The title does not fit", "The picture 'gone.png' is missing")
        for number, cause in enumerate(causes, 2):
            self.assertIn(f"talk.json: Slide {number}: {cause}", warnings)
        self.assertNotIn("Slide 1:", warnings)
        self.assertIn("Slide 2: The text", aoe("render", file, "--slide", 2, "-o", "a.png").stderr)
        self.refuses(1, "limit of 11999 bytes", "render", talk({"body": "x" * 12000}), "-o", "a.png")

    def test_what_commonmark_or_the_formulas_would_drop_is_kept_or_warned_of(self):
        self.assertIn("[1]: Knuth", words(talk({"body": "[1]: Knuth"})))
        output("render", talk({"notes": "```\nx = 1\n```"}), "--notes", "-o", "a.pdf")
        self.assertIn("\nx=1\n", pdf_pages("a.pdf")[0].replace(" ", ""))
        for body, cause in (("| a |\n|---|\n| b | c |", "more cells than its header"), ("| a |\n|---|\n| ![b](c.png) |", "not in a table"),
                            ("$\\mathcal{F}$", "calligraphic"), ("$x^a^b$", "two ^"), ("$$x", "is not closed"),
                            ("```\n" + "x" * 200 + "\n```", "listing is too long")):
            self.assertIn(cause, aoe("render", talk({"body": body}), "-o", "a.pdf").stderr)

    def test_a_course_s_formulas_need_no_warning(self):
        file = talk({"body": [r"$$f(n) = \begin{cases} 1 & \text{if $n = 0$} \\[4pt] n & \text{else} \end{cases}$$",
                              r"$$\begin{aligned} a &= \Pr[\hat x \in \mathbb{R}] \\ &= \mathcal{O}\big(\vec v\big) \pmod n \end{aligned}$$"]})
        self.assertEqual(warnings(aoe("render", file, "-o", "a.pdf")), "")
        self.assertNotRegex(words(file), r"\$|4pt|\\")

    def test_hidden_slides_are_not_printed(self):
        output("render", talk({"title": "Secret", "hidden": True}, {"reveal": True, "body": "- One\n- Two"}), "-o", "a.pdf")
        [page] = pdf_pages("a.pdf")
        self.assertIn("Two", page)
        self.refuses(1, "every slide is hidden", "render", talk({"hidden": True}, {"hidden": True}), "-o", "a.pdf")
        self.refuses(2, "must end in .html", "render", "lecture", "--students", "-o", "a.pdf")


class Pictures(InFolder):
    def test_a_picture_is_found_beside_the_talk_or_in_its_address(self):
        Path("talks").mkdir()
        Path("talks/my shot.png").write_bytes(png())
        for address in "my%20shot.png", "<my shot.png>", "data:image/png;base64," + base64.b64encode(png()).decode():
            Path(talk({"body": f"![a]({address})"})).rename("talks/talk.json")
            self.assertEqual(len(drawn("talks/talk.json")["image"]), 1)

    def test_a_photo_stands_upright(self):
        """The photo is 64 by 32, and white only in the corner that is stored first."""
        for orientation, corner in enumerate(["top left", "top right", "bottom right", "bottom left"] * 2, 1):
            Path("a.jpg").write_bytes(turned((KEPT / "corner.jpg").read_bytes(), orientation))
            file = talk({"view": "sandbox", "figures": False, "generator": {"count": 0}, "world": [100, 100], "backdrop": "a.jpg",
                         "casts": ["circle:50,50,1"]})
            output("render", file, "--slide", 1, "--size", "400x400", "-o", "a.png")
            blocks = brightness("a.png")
            corners = {"top left": 6 * 20 + 6, "top right": 6 * 20 + 13, "bottom left": 14 * 20 + 6, "bottom right": 14 * 20 + 13}
            self.assertEqual(max(corners, key=lambda name, seen=blocks, at=corners: seen[at[name]]), corner, orientation)
            [image] = drawn(talk({"body": "![](a.jpg)"}))["image"]
            self.assertEqual(float(image.get("width")) < float(image.get("height")), orientation > 4)

    def test_a_bad_picture_is_refused_with_its_name_and_cause(self):
        jpeg = (KEPT / "corner.jpg").read_bytes()
        for data, cause in ((b"GIF89a", "neither a PNG nor a JPEG"), (png()[:45], "PNG is damaged"), (jpeg[:-40], "JPEG cannot be read"),
                            (png(8193, 2), "8193 by 2 pixels"), (png() + bytes(20 << 20), "limit of 20 MB")):
            Path("bad.png").write_bytes(data)
            done = aoe("render", talk({"body": "![](bad.png)"}), "-o", "a.png")
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, f"'bad.png'.*{cause}")


if __name__ == "__main__":
    unittest.main()
