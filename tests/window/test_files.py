import json
import unittest
from pathlib import Path

from desktop import Desktop

ERROR_EDGE = (0xFF, 0x6B, 0x5E)
QUESTION = (0xF5, 0xC8, 0x42)


class Files(Desktop):
    def paint(self):
        self.key("Tab", "Tab")
        self.click_map(0.25, 0.33)
        self.titled("custom")
        self.key("Tab", "Tab")
        self.key("2")
        self.titled("Grid")
        return self.title()

    def test_saving_replaces_no_other_file_and_loads_back(self):
        Path("aoe-scene.json").write_text("someone else's")
        self.open()
        title = self.paint()
        self.key("ctrl+s")
        self.until(Path("aoe-scene-2.json").exists)
        self.quit()
        self.assertEqual(Path("aoe-scene.json").read_text(), "someone else's")
        self.assertEqual(list(Path().glob("aoe-sandbox/*.json")), [])
        self.open("aoe-scene-2.json")
        self.assertEqual(self.title(), title)

    def test_edits_survive_a_crash(self):
        self.open()
        count = self.paint().split(" - ")[-1]
        self.until(lambda: list(Path().glob("aoe-sandbox/*.json")), "the backup")
        self.program.kill()
        self.program.wait()
        self.open()
        self.titled("uniform")
        self.click("Restore")
        self.titled(count)

    def test_a_changed_file_reloads_and_a_bad_one_changes_nothing(self):
        scene = Path("live.json")
        scene.write_text(json.dumps({"format": 1, "generator": {"count": 11}, "casts": ["circle:0,800,1"]}))
        self.open(scene)
        self.titled("11 entities")
        scene.write_text('{"format": 1, "generator": {"count": ')
        self.until(lambda: self.count(ERROR_EDGE, 20, 805, 1140, 45) > 100, "the error")
        self.assertIn("11 entities", self.title())
        scene.write_text(json.dumps({"format": 1, "generator": {"count": 22}}))
        self.titled("22 entities")

    def test_quitting_without_a_backup_asks_and_then_fails(self):
        Path("aoe-sandbox").write_text("a file where the folder should be")
        self.open()
        self.paint()
        self.key("ctrl+q")
        self.until(lambda: self.count(QUESTION, 20, 805, 1140, 45) > 100, "the question")
        self.key("ctrl+Return")
        self.assertEqual(self.program.wait(60), 1)


unittest.main()
