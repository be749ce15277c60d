"""The docs' commands and links work, and the source's dependencies run one way."""
import re
import shlex
import unittest
from pathlib import Path

from program import ROOT, InFolder, aoe

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LAYERS = ["core", "base", "world", "measure", "scene", "canvas", "app/jobs", "app/document", "app/teach", "app/ui",
          "app/views", "app/actions", "app/shell", "cli"]
SOURCES = sorted(ROOT.glob("src/**/*.[ch]"))


def layer_of(path):
    name = str(path).replace(f"{ROOT}/src/", "")
    return next(layer for layer in LAYERS if name.startswith(layer + "/"))


class Tree(InFolder):
    def test_every_command_in_the_docs_runs(self):
        Path("level.csv").write_text((ROOT / "tests/cases/shapes/entities.csv").read_text())
        Path("dungeon.tmx").write_text((ROOT / "scenes/dungeon.tmx").read_text())
        commands = set()
        for page in PAGES:
            for name, scene in re.findall(r"`(\w+\.json)`:\n\n```json\n(.*?)```", page.read_text(), re.S):
                Path(name).write_text(scene)
            commands |= {tuple(shlex.split(line, comments=True)) for line in re.findall(r"^(?:aoe|build/aoe) (.*)", page.read_text(), re.M)}
        self.assertGreater(len(commands), 15)
        for words in sorted(commands):
            done = aoe(*words, env={"SDL_VIDEODRIVER": "none"})
            # The window's commands get as far as the display, and GIF and the page are optional.
            if not re.search("cannot open a display|install cgif|a web page needs", done.stderr):
                self.assertEqual((done.returncode, done.stderr), (0, ""), words)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_a_folder_uses_only_those_before_it(self):
        for path in SOURCES:
            for used in re.findall(r'#include "(.*)"', path.read_text()):
                self.assertLessEqual(LAYERS.index(layer_of(used)), LAYERS.index(layer_of(path)), path)

    def test_widgets_know_no_scene_and_few_folders_know_sdl(self):
        for path in SOURCES:
            text = path.read_text()
            if layer_of(path) == "app/ui":
                self.assertNotRegex(text, r'#include "(world|measure|scene|core/inspect|app/(?!ui))', path)
            if layer_of(path) not in ["canvas", "app/jobs", "app/shell"]:
                self.assertNotIn("SDL", text, path)

    def test_no_two_files_share_a_name(self):
        names = [path.name for path in SOURCES]
        self.assertEqual(sorted(names), sorted(set(names)))


unittest.main()
