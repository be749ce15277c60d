"""A saved talk survives a text editor."""
import itertools
import json
import unittest
from pathlib import Path

from program import ROOT, InFolder, output

THREE = json.loads((ROOT / "tests/faults/shared-world.json").read_text())
MIXED = {"format": 2, "world": [400, 400], "slide": 2, "slides": [
    {"title": "a", "generator": {"count": 3}, "extra": [[5, 6]], "walls": [[1, 1, 9, 9]]},
    {"title": "b", "generator": {"count": 3}, "entities_of": 1, "walls_of": 1},
    {"title": "c", "mode": "rts", "rts": {"tiles": 20, "buildings": [[3, 3, 2, "mine"]]}, "entities": [[9, 9]]},
    {"title": "d", "mode": "3d", "entities": [[1, 2, 3]]}],
    "other_modes": [[4, {"mode": "rts", "rts": {"tiles": 20}, "entities_of": 3}], [3, {"mode": "3d", "entities_of": 4}]]}
STRANGER = {"title": "new", "entities": [[7, 7]], "walls": [[2, 2, 3, 3]]}


def saved(talk):
    Path("talk.json").write_text(json.dumps(talk))
    output("generate", "talk.json", "-o", "saved.json")
    return json.loads(Path("saved.json").read_text())


def worlds_of(talk):
    """Each slide's lists by its title, wherever they stand."""
    def lists(slide):
        crowd = talk["worlds"][slide["entities_of"]] if "entities_of" in slide else slide
        walls = talk["worlds"][slide["walls_of"]] if "walls_of" in slide else slide
        return [crowd.get("entities", crowd.get("extra")), walls.get("walls"), slide.get("resumed"), *map(lists, slide.get("other_modes", []))]
    return {slide["title"]: lists(slide) for slide in talk["slides"]}


class TextEditor(InFolder):
    def test_numbers_are_read_and_become_names(self):
        self.assertEqual(worlds_of(saved(THREE))["The same three"][0], [[50, 50], [200, 200], [230, 180]])
        worlds = worlds_of(saved(MIXED))
        self.assertEqual(worlds["b"], [[[5, 6]], [[1, 1, 9, 9]], True])
        self.assertEqual((worlds["c"][3][0], worlds["d"][3]), ([[1, 2, 3]], worlds["c"][:3]))
        self.assertEqual(saved(saved(MIXED)), saved(MIXED))

    def test_inserting_deleting_and_reordering_change_no_other_slide(self):
        for talk in map(saved, [THREE, MIXED]):
            before = worlds_of(talk)
            for slides in itertools.permutations([*talk["slides"], STRANGER], 3):
                after = worlds_of(saved({**talk, "slides": slides}))
                after.pop("new", None)
                self.assertEqual(after, {title: before[title] for title in after})

    def test_an_unknown_name_is_an_error(self):
        Path("talk.json").write_text('{"format": 3, "slides": [{"walls_of": "maze"}]}')
        self.refuses(1, "slides[0].walls_of: \"worlds\" has none that is named 'maze'", "query", "talk.json")


unittest.main()
