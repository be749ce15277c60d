"""Files that releases 1, 1.1 and 1.2 wrote. Each expected result is the one that the file's own release gave."""
import json
import re
import shutil
import unittest
from pathlib import Path
from xml.etree import ElementTree

from course import table
from desktop import Desktop
from program import ROOT, output

KEPT = ROOT / "tests/scene/releases"

# Each talk was saved from the window. Four slides share a painted crowd, and the fifth is a running RTS.
CAPTION = "[{count} {buildings} {hits} {comparisons} {visited}]"
FIGURES = {
    "1": ["84 0 72 74 81", "84 0 72 74 81", "84 0 8 17 25", "84 0 0 122 1,388", "20 30 22 788 1,240"],
    "1.1": ["72 0 60 62 81", "72 0 60 62 81", "72 0 2 12 16", "72 0 0 83 1,086", "20 30 16 736 1,216"],
    "1.2": ["13 0 1 3 81", "13 0 1 3 81", "13 0 2 8 7", "13 0 0 15 73", "20 30 16 736 1,216"],
}


def read(path):
    return json.loads(Path(path).read_text("utf-8"))


def figures_of(path):
    talk = read(path)
    for slide in talk["slides"]:
        slide["caption"] = CAPTION
    Path("captioned.json").write_text(json.dumps(talk))
    figures = []
    for number in range(1, len(talk["slides"]) + 1):
        output("render", "captioned.json", "--slide", number, "-o", "slide.svg")
        words = " ".join(ElementTree.parse("slide.svg").getroot().itertext()).split()
        figures.append(re.search(r"\[(.*?)\]", " ".join(words))[1])
    return figures


def marks_in(path):
    return [{name: value for name, value in row.items() if re.fullmatch(r"student|points|out_of|task_\d+", name)} for row in table(path)]


class Releases(Desktop):
    def test_each_slide_keeps_its_figures_also_when_it_is_saved_again(self):
        for release, figures in FIGURES.items():
            with self.subTest(release):
                output("generate", KEPT / release / "talk.json", "-o", "again.json")
                self.assertEqual(figures_of(KEPT / release / "talk.json"), figures)
                self.assertEqual(figures_of("again.json"), figures)

    def test_hand_ins_keep_their_marks_in_every_kind_of_task(self):
        output("grade", KEPT / "1.2/tasks.json", KEPT / "1.2/hand-ins", "-o", "marks.csv")
        self.assertEqual(marks_in("marks.csv"), marks_in(KEPT / "1.2/marks.csv"))

    def test_hand_ins_for_the_bundled_lectures_keep_their_marks(self):
        for talk in "lecture", "lecture-2":
            output("grade", talk, KEPT / "1.2" / talk, "-o", "marks.csv")
            self.assertEqual([(row["points"], row["out_of"]) for row in table("marks.csv")], [("2", "2")])

    def restore_and_save(self, release, title):
        backup = Path("aoe-sandbox/unsaved-1.json")
        backup.parent.mkdir(exist_ok=True)
        shutil.copy(KEPT / release / "backup.json", backup)
        self.open(size=(1280, 720))
        self.click("Restore")
        self.titled(title)
        self.key("ctrl+s")
        self.until(lambda: not backup.exists(), "the save to end the backup")
        self.quit()

    def test_a_backup_of_a_painted_crowd_is_restored(self):
        for release in "1", "1.1":
            self.restore_and_save(release, "custom - 72 entities")
            self.assertEqual(read("aoe-scene.json")["entities"], read(KEPT / release / "backup.json")["entities"])
            Path("aoe-scene.json").unlink()

    def test_a_backup_of_a_talk_goes_back_to_its_file(self):
        shutil.copy(KEPT / "1.2/talk.json", ".")
        self.restore_and_save("1.2", "BVH - custom - 13 entities - slide 2 of 6")
        figures = figures_of("talk.json")
        self.assertEqual(figures[2:], FIGURES["1.2"][1:])


unittest.main()
