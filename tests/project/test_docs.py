"""The docs' commands and links work.

The long commands take minutes, and one of them needs the built page. They run only where AOE_LONG_COMMANDS is set, as
in .ci/run. Elsewhere only their flags are checked."""
import os
import re
import shlex
import shutil
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from course import ROSTERS, write_folder, write_zip
from desktop import Desktop
from program import ROOT, aoe, output
from students import solution, write_grid

PAGES = {page: page.read_text() for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]}
COMMANDS = sorted({tuple(shlex.split(line, comments=True)) for text in PAGES.values()
                   for line in re.findall(r"^(?:aoe|build/aoe) (.*)", text, re.M)})
SUBCOMMANDS = set(re.findall(r"^  aoe ([a-z]+) ", output("--help").split("Flags:")[0], re.M))


def is_long(words):
    return words[0] == "bench" or words[-1].endswith((".gif", ".html", ".pdf")) or "charts" in words


class Docs(Desktop):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "tests/cases/shapes/entities.csv", "level.csv")
        for name in "scenes/dungeon.tmx", "scenes/dungeon-tiles.png":
            shutil.copy(ROOT / name, ".")
        hand_in = (ROOT / "tests/scene/hand-ins/exercises.handin").read_bytes()
        write_folder("hand-ins", {"a.handin": hand_in})
        write_zip("submissions.zip", {"lovelaceada_301_9001_a.handin": hand_in})
        write_zip("labs.zip", {"lovelaceada_301_9002_grid.py": solution("grid", "python").read_text()})
        shutil.copy(ROSTERS / "canvas.csv", "grades.csv")
        write_grid("detector.py")
        write_grid("labs/ada.py")
        for text in PAGES.values():
            for name, scene in re.findall(r"`(\w+\.\w+)`:\n\n```(?:json|csv)\n(.*?)```", text, re.S):
                Path(name).write_text(scene)

    def test_every_subcommand_in_the_docs_runs(self):
        runs_long = bool(os.environ.get("AOE_LONG_COMMANDS"))
        commands = [words if runs_long or not is_long(words) else (*words, "--help") for words in COMMANDS if words[0] in SUBCOMMANDS]
        self.assertGreater(len(commands), 15)
        with ThreadPoolExecutor(2) as pool:
            for words, done in zip(commands, pool.map(lambda words: aoe(*words), commands)):
                with self.subTest(shlex.join(words)):
                    self.assertEqual((done.returncode, re.sub(r"aoe: (note|progress): .*\n", "", done.stderr)), (0, ""))

    def test_every_window_in_the_docs_opens_and_quits(self):
        commands = [words for words in COMMANDS if words[0] not in SUBCOMMANDS]
        self.assertGreater(len(commands), 5)
        for words in commands:
            with self.subTest(shlex.join(words)):
                self.open(*words)
                self.quit()

    def test_links_lead_somewhere(self):
        for page, text in PAGES.items():
            for target in re.findall(r"\]\((?!https:)([^)#]+)", re.sub("`[^`\n]+`", "", text)):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")


unittest.main()
