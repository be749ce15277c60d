"""build/aoe.exe under Wine, against the native program. .ci/run calls this; ./run.sh test needs no Wine."""
import json
import os
import re
import subprocess
import time
import unittest
import zipfile
from pathlib import Path

from desktop import Desktop
from course import in_moodle, write_zip
from program import ROOT, output, warnings
from students import solution, write_changed

EXE = ROOT / "build/aoe.exe"
WINE = dict(WINEPREFIX=str(ROOT / "build-windows/wine"), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree=;mshtml=", LC_ALL="C.UTF-8")


def wine(*words):
    return subprocess.run(["wine", EXE, *map(str, words)], env=dict(os.environ, **WINE), capture_output=True, encoding="utf-8", timeout=300)


def wine_tool(*words):
    return subprocess.run(words, env=dict(os.environ, **WINE), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def end_wine():
    """Ends the server of the tests' own prefix."""
    wine_tool("wineserver", "--kill")
    wine_tool("wineserver", "--wait")


def ends(name):
    """Whether the program ends within ten seconds. A process in state Z has ended, and only waits for its parent."""
    for _ in range(100):
        processes = subprocess.run(["ps", "-e", "-o", "stat,args"], capture_output=True, text=True, check=True).stdout
        if not any(name in line and not line.startswith("Z") for line in processes.splitlines()):
            return True
        time.sleep(0.1)
    return False


class UnderWine(Desktop):
    @classmethod
    def setUpClass(cls):
        """The server stays until it is told to end, so that no program starts while it shuts down."""
        Path(WINE["WINEPREFIX"]).mkdir(exist_ok=True)
        wine_tool("wineserver", "--persistent")
        cls.addClassCleanup(end_wine)
        wine_tool("wineboot").check_returncode()

    def test_it_is_one_static_window_program_with_its_licences(self):
        headers = subprocess.run(["x86_64-w64-mingw32-objdump", "-p", EXE], capture_output=True, text=True, check=True).stdout
        self.assertIn("(Windows GUI)", headers)
        self.assertEqual([name for name in re.findall(r"DLL Name: (\S+)", headers) if name.lower().startswith(("lib", "sdl", "zlib"))], [])
        self.assertIn(b"PerMonitorV2", EXE.read_bytes())
        self.assertIn("aoe-sandbox/licences/sdl.txt", zipfile.ZipFile(ROOT / "build/aoe-windows.zip").namelist())

    def test_tasks_marks_and_slides_are_as_on_linux(self):
        for kind, detector in ("compared", "grid"), ("search", "bvh"), ("nearest", "kdtree"), ("build", "pr-quadtree"):
            words = ("practice", "--task", kind, "--detector", detector, "--seed", 3, "--json")
            self.assertEqual(json.loads(wine(*words).stdout), json.loads(output(*words)))
        kept = ROOT / "tests/scene/homework"
        attempts = ROOT / "tests/scene/hand-ins"
        write_zip("Софья.zip", {in_moodle("Áda Lovelace", 71, "a.handin"): (attempts / "ten-tasks.handin").read_bytes()})
        for talk, source in (kept / "talk.json", kept), (attempts / "ten-tasks.json", "Софья.zip"):
            self.assertEqual(wine("grade", talk, source, "-o", "wine.csv").returncode, 0)
            output("grade", talk, source, "-o", "linux.csv")
            self.assertEqual(Path("wine.csv").read_bytes(), Path("linux.csv").read_bytes())
        for slide in 2, 5:
            wine("render", ROOT / "tests/scene/talk-2.json", "--slide", slide, "-o", "wine.svg")
            output("render", ROOT / "tests/scene/talk-2.json", "--slide", slide, "-o", "linux.svg")
            self.assertEqual(Path("wine.svg").read_text("utf-8").count("<"), Path("linux.svg").read_text("utf-8").count("<"))

    def test_the_cases_give_the_same_answers_as_on_linux(self):
        for path in sorted(ROOT.glob("tests/cases/*/expected.json")):
            case = json.loads(path.read_text())
            common = [path.parent / case.get("input", "entities.csv"), *case["args"], "--detector", "all", "--json"]
            commands = [["query", *common, *(f"--cast={cast['cast']}" for cast in case["casts"])]]
            if "pairs" in case:
                commands.append(["pairs", *common])
            for words in commands:
                result = wine(*words)
                self.assertEqual(result.stdout, output(*words), f"{path.parent.name}: status {result.returncode}, {result.stderr}")

    def test_paths_in_any_script_and_every_export(self):
        Path("地図 карта").mkdir()
        self.assertEqual(wine("generate", "dozen", "-o", "地図 карта/θ.json").returncode, 0)
        for name, start in ("é.png", b"\x89PNG"), ("é.pdf", b"%PDF"), ("é.html", b"<!doctype"):
            self.assertEqual(warnings(wine("render", "地図 карта/θ.json", "-o", name)), "")
            self.assertTrue(Path(name).read_bytes().startswith(start))
        self.assertIn("нет.csv", wine("query", "нет.csv", "--cast", "circle:0,0,1").stderr)

    def test_a_students_program_is_checked_as_on_linux(self):
        self.assertEqual(wine("lab", "--language", "c", "new/kit").returncode, 0)
        for name, change in [("right", ("", "")), ("crash", ("return grid;", "return NULL;")),
                             ("endless", ("return grid;", "for (volatile int i = 0;;) i++;"))]:
            write_changed("new/kit/detector.c", solution("grid", "c"), change)
            subprocess.run(["x86_64-w64-mingw32-gcc", "-Inew/kit", "new/kit/detector.c", "new/kit/lab.c", "-o", f"my {name}.exe"], check=True)
        on_windows = json.loads(wine("check", "--program", '"my right.exe"', "--json").stdout)
        on_linux = json.loads(output("check", "--program", solution("grid", "c"), "--json"))
        self.assertEqual({**on_windows, "growth": "timed"}, {**on_linux, "growth": "timed"})
        query = ["query", "--count", 20000, "--cast", "circle:600,400,200", "--json", "--program"]
        self.assertEqual(wine(*query, '"my right.exe"').stdout, output(*query, solution("grid", "c")))
        self.assertIn("crashes or exits in its search", wine(*query, '"my crash.exe"').stderr)
        self.assertIn("no reply within 5 s", wine(*query, '"my endless.exe"').stderr)
        self.assertTrue(ends("my endless.exe"))
        self.assertIn("cannot start gcc: it is not in the PATH", wine(*query, "new/kit/detector.c").stderr)

    def test_window_opens_and_takes_keys(self):
        end_wine()  # its desktop has no display
        self.start_server()
        self.env.update(WINE)
        del self.env["SDL_VIDEODRIVER"]
        self.program = subprocess.Popen(["wine", EXE], env=self.env)
        self.addCleanup(self.stop, self.program)
        self.until(self.drawn, "the first frame")
        self.window = self.until(lambda: self.xdotool("search", "--onlyvisible", "--name", "^AoE Sandbox", check=False))
        self.xdotool("windowfocus", self.window)
        self.xdotool("mousemove", 960, 540, "click", 1)  # the middle of the screen, to give the window the keys
        self.until(lambda: self.key("2") or "Grid" in self.title(), "the key")
        # With the input method off, a sign still goes by the text that it types: here Shift and =.
        before = self.title()
        self.key("plus")
        self.until(lambda: self.title() != before, "the sign")
        self.quit()


unittest.main()
