"""What can be checked of other systems without them: Debian 13's libraries, and the packages that are named."""
import json
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from program import ROOT, InFolder

WORKFLOW = (ROOT / ".github/workflows/release.yml").read_text()
INSTALLING = (ROOT / "docs/installing.md").read_text()
# An entry for `need`, "probe apt brew dnf pacman". It captures the name for apt.
NEED = r'"[^\s"$]+ ([a-z0-9][a-z0-9+.-]+)(?: [\w+.-]+){3}"'

# These stand in for Debian 13's pixman and Cairo, and keep what differs from Debian 12's, which .ci/ports really builds.
NOT_FOR_THIS_TARGET = "#error This file must be left out\n"
DEBIAN_13_SOURCES = {
    "pixman/COPYING": "",
    "pixman/pixman/pixman-version.h.in": "#define PIXMAN_VERSION_MINOR @PIXMAN_VERSION_MINOR@\n",
    "cairo/COPYING": "",
    "pixman/meson.build": "project(\n  'pixman',\n  version : '0.44.0',\n  meson_version : '>= 0.52.0',\n)\n",
    "pixman/pixman/pixman.c": '#include <pixman-version.h>\n_Static_assert(PIXMAN_VERSION_MINOR == 44, "");\n',
    "pixman/pixman/pixman-rvv.c": NOT_FOR_THIS_TARGET,
    "cairo/src/cairo-version.h": "1.18",
    "cairo/src/cairo.c": '#include "config.h"\n#include <pixman-version.h>\n',
    "cairo/src/cairo-image-mask-compositor.c": NOT_FOR_THIS_TARGET,
}
CAIRO_ALONE = """
cmake_minimum_required(VERSION 3.16)
project(cairo_alone C)
set(SOURCES ${PROJECT_SOURCE_DIR})
set(config ${RECIPES}/config)
set(generated ${PROJECT_BINARY_DIR}/generated)
include_directories(${generated})
add_library(libraries STATIC)
add_library(freetype INTERFACE)
add_library(zlib INTERFACE)
include(${RECIPES}/library.cmake)
include(${RECIPES}/cairo.cmake)
"""

# The installed Expat's header, with what version 2.9 changes in it.
EXPAT_2_9_HEADER = """
#include_next <expat.h>
#include <stdint.h>
#undef XML_MINOR_VERSION
#define XML_MINOR_VERSION 9
__attribute__((deprecated)) XML_Size XML_GetCurrentLineNumber(XML_Parser parser);
uint64_t XML_GetCurrentLineNumber64(XML_Parser parser);
"""


class Libraries(InFolder):
    def succeeds(self, *words):
        done = subprocess.run(list(map(str, words)), capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def test_cairo_builds_as_debian_13_lays_it_out(self):
        for name, text in {**DEBIAN_13_SOURCES, "CMakeLists.txt": CAIRO_ALONE}.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)
        self.succeeds("cmake", "-B", "made", f"-DRECIPES={ROOT}/cmake/libraries")
        self.succeeds("cmake", "--build", "made")
        self.succeeds("cmake", "--install", "made", "--prefix", Path("installed").resolve())
        self.assertEqual(Path("installed/include/cairo-version.h").read_text(), "1.18")

    def test_no_call_is_deprecated_in_expat_2_9(self):
        Path("expat.h").write_text(EXPAT_2_9_HEADER)
        flags = shlex.split(self.succeeds("pkg-config", "--cflags", "expat", "jansson"))
        users = [path for path in ROOT.glob("src/**/*.c") if "<expat.h>" in path.read_text()]
        self.succeeds("cc", "-fsyntax-only", "-Werror", "-I.", f"-I{ROOT}/src", f"-I{ROOT}/src/core/include", *flags, *users)


class Packages(unittest.TestCase):
    """Each name is looked up in the index that apt keeps on this machine, so nothing is fetched."""

    @classmethod
    def setUpClass(cls):
        release = Path("/etc/debian_version")
        wanted = re.search(r"container: debian:(\d+)", WORKFLOW)[1]
        if not release.exists() or release.read_text().split(".")[0] != wanted:
            raise unittest.SkipTest(f"the names are those of Debian {wanted}")
        index = subprocess.run(["apt-cache", "dumpavail"], capture_output=True, check=True).stdout.decode(errors="replace")
        if not list(Path("/var/lib/apt/lists").glob("*_Packages*")):
            raise unittest.SkipTest("apt has no index")
        cls.binaries = set(re.findall(r"^Package: (\S+)", index, re.M))
        cls.sources = cls.binaries | set(re.findall(r"^Source: (\S+)", index, re.M))

    def test_apt_has_each_package_that_a_script_installs(self):
        for script in "run.sh", ".ci/run", ".ci/ports", "cmake/packages.sh", "cmake/cross.sh":
            with self.subTest(script):
                code = re.sub(r"^\s*#.*", "", (ROOT / script).read_text(), flags=re.M)
                names = set(re.findall(NEED, code))
                self.assertNotEqual(names, set())
                self.assertEqual(names - self.binaries, set())

    def test_apt_has_each_package_that_the_workflow_installs(self):
        names = set(" ".join(re.findall(r"apt-get install -y ([^&\n]+)", WORKFLOW)).split())
        self.assertIn("git", names)
        self.assertEqual(names - self.binaries, set())

    def test_apt_has_the_source_of_each_library_that_is_cross_built(self):
        entries = subprocess.run(["bash", "-c", 'source cmake/sources.sh; printf "%s\\n" "${LIBRARY_SOURCES[@]}"'],
                                 cwd=ROOT, capture_output=True, text=True, check=True).stdout.splitlines()
        self.assertEqual({entry.split()[1] for entry in entries} - self.sources, set())


class Workflow(unittest.TestCase):
    """Only a run of the workflow shows that Homebrew or MSYS2 has a package, so the docs may name none that it does not install."""

    def test_it_installs_what_the_docs_name_for_homebrew(self):
        named, installed = (set(re.search(r"brew install (.+)", text)[1].split()) for text in (INSTALLING, WORKFLOW))
        self.assertEqual(named - installed, {"cmake"})  # GitHub's Macs come with it

    def test_it_installs_what_the_docs_name_for_msys2(self):
        named = set(re.search(r"mingw-w64-ucrt-x86_64-\{(.+)\}", INSTALLING)[1].split(","))
        installed = set(re.findall(r"(\S+):p\b", re.search(r"pacboy: (.+)", WORKFLOW)[1]))
        self.assertEqual(named - installed, set())

    def test_playwright_gets_a_node_that_it_accepts(self):
        packages = json.loads((ROOT / "tests/web/package-lock.json").read_text())["packages"]
        oldest = int(packages["node_modules/playwright-core"]["engines"]["node"].removeprefix(">="))
        self.assertGreaterEqual(int(re.search(r"node-version: (\d+)", WORKFLOW)[1]), oldest)


unittest.main()
