"""The installed files, and the manual's example built against them in every documented way."""
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from program import AOE, ROOT, InFolder

MANUAL = (ROOT / "docs/library.md").read_text()


def run(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{words}\n{done.stdout}{done.stderr}"
    return done.stdout


class Install(InFolder):
    def setUp(self):
        super().setUp()
        example = re.search(r"```c\n(.*?)```", MANUAL, re.S)[1]
        self.assertLessEqual(len(example.splitlines()), 30)
        Path("game.c").write_text(example)
        Path("game.cpp").write_text(example)

    def check_game(self, path):
        self.assertEqual(run(path), re.search(r"It prints `(.*?)`", MANUAL)[1] + "\n")

    def test_the_hordes_loop_wounds_round_the_nearest_enemy(self):
        loop = re.findall(r"```c\n(.*?)```", MANUAL, re.S)[1]
        Path("horde.c").write_text(loop + """
            int main(void) {
                const aoe_entity monsters[] = {{10, 0, 1}, {200, 0, 1}, {230, 0, 1}, {290, 0, 1}};
                const aoe_options options = aoe_options_default();
                aoe_index *index;
                int wounds[4] = {0};
                return aoe_create(&options, &index) || aoe_build(index, monsters, 4) ||
                    play_frame(index, monsters, (uint32_t[]){ALLY, ENEMY, ENEMY, ENEMY}, 4, wounds, (aoe_point[]){{0, 0}, {600, 0}}, 2) ||
                    wounds[0] != 0 || wounds[1] != 1 || wounds[2] != 1 || wounds[3] != 0;
            }""")
        run("cc", "-Wall", "-Werror", "horde.c", f"-I{ROOT}/src/core/include", Path(AOE).parent / "libaoe.a", "-lm", "-o", "horde")
        run("./horde")

    def check_cmake(self, lines, *flags):
        Path("CMakeLists.txt").write_text("cmake_minimum_required(VERSION 3.16)\nproject(game C)\nadd_executable(game game.c)\n" + lines)
        run("cmake", "-B", "made", *flags)
        run("cmake", "--build", "made", "--parallel", 2)
        self.check_game("made/game")

    def test_an_installed_tree_works_after_a_move(self):
        run("cmake", "--install", Path(AOE).parent, "--prefix", Path("first").resolve())
        prefix = Path(shutil.move("first", "moved")).resolve()
        for name in ["aoe.h", "libaoe.a", "aoe.1", "aoe.desktop", "aoe.svg", "OFL.txt"]:
            self.assertTrue(list(prefix.rglob(name)), name)
        run(prefix / "bin/aoe", "render", "lecture", "-o", "slide.png")

        env = dict(os.environ, PKG_CONFIG_PATH=str(next(prefix.rglob("aoe.pc")).parent))
        flags = run("pkg-config", "--cflags", "--libs", "aoe", env=env).split()
        for compiler in [["cc", "-std=c99", "game.c"], ["c++", "-std=c++11", "game.cpp"]]:
            run(*compiler, "-Wall", "-Wextra", "-pedantic", "-Werror", *flags, "-o", "game")
            self.check_game("./game")
        self.check_cmake(re.search(r"```cmake\n(find_package.*?)```", MANUAL, re.S)[1], f"-DCMAKE_PREFIX_PATH={prefix}")

    @unittest.skipUnless((ROOT / ".git").exists(), "needs a git checkout")
    def test_fetch_content_needs_no_sdl(self):
        lines = re.search(r"```cmake\n(include.*?)```", MANUAL, re.S)[1]
        commit = run("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        self.check_cmake(lines.replace("<this repository's URL>", f'"file://{ROOT}"').replace("GIT_TAG main", f"GIT_TAG {commit}"))
        self.assertNotIn("SDL2", Path("made/CMakeCache.txt").read_text().replace("which needs SDL2", ""))

    def test_a_program_for_release_1_runs_on_the_shared_library(self):
        library = Path(AOE).parent / "libaoe.so"
        run("cc", "game.c", "-I", ROOT / "tests/project/release-1", library, f"-Wl,-rpath,{library.parent}", "-o", "game")
        self.check_game("./game")
        header = (ROOT / "src/core/include/aoe.h").read_text()
        exported = {line.split()[-1] for line in run("nm", "-D", "--defined-only", library).splitlines()}
        self.assertEqual(exported, set(re.findall(r"^\w[\w ]* \*?(aoe_\w+)\(", header, re.M)))
        self.assertIn("libaoe.so.1", run("readelf", "-d", library))

    def test_the_python_example(self):
        Path("build").symlink_to(Path(AOE).parent)
        example = re.search(r"```python\n(.*?)```\n\nIt prints `(.*?)`", MANUAL, re.S)
        self.assertEqual(run(sys.executable, "-c", example[1]), example[2] + "\n")


unittest.main()
