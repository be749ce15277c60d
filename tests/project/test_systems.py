"""The recipes for installing name packages that exist, and all that are needed. .ci/desktops tries the rest of other systems."""
import configparser
import json
import os
import re
import shlex
import shutil
import subprocess
import unittest
from pathlib import Path

from program import ROOT, InFolder

WORKFLOW = (ROOT / ".github/workflows/release.yml").read_text()
INSTALLING = (ROOT / "docs/installing.md").read_text()
# An entry for `need`, "probe apt brew dnf pacman". It captures the name for apt.
NEED = r'"[^\s"$]+ ([a-z0-9][a-z0-9+.-]+)(?: [\w+.-]+){3}"'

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

    def test_no_call_is_deprecated_in_expat_2_9(self):
        Path("expat.h").write_text(EXPAT_2_9_HEADER)
        flags = shlex.split(self.succeeds("pkg-config", "--cflags", "expat", "jansson"))
        users = [path for path in ROOT.glob("src/**/*.c") if "<expat.h>" in path.read_text()]
        self.succeeds("cc", "-fsyntax-only", "-Werror", "-I.", f"-I{ROOT}/src", f"-I{ROOT}/src/core/include", *flags, *users)


class Debian(unittest.TestCase):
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
        for script in "run.sh", ".ci/run", ".ci/ports", ".ci/desktops", "cmake/packages.sh", "cmake/cross.sh":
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


def entries(*arrays):
    """Those of cmake/packages.sh, each as [probe, apt, brew, dnf, pacman]."""
    script = 'source cmake/packages.sh; printf "%s\\n" ' + " ".join(f'"${{{array}[@]}}"' for array in arrays)
    done = subprocess.run(["bash", "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    return [line.split() for line in done.stdout.splitlines()]


def named_after(start, text):
    return set(re.search(f"{start} (.+)", text)[1].split())


class OtherSystems(InFolder):
    """Their indexes are not at hand. packages.ini has the names that were looked up, and where."""

    COLUMNS = {"brew": 2, "dnf": 3, "pacman": 4}
    LINES = {"brew": "brew install", "dnf": "sudo dnf install", "pacman": "sudo pacman -S --needed"}

    def known(self, system):
        """Maps each name to what it provides."""
        record = configparser.ConfigParser()
        record.optionxform = str
        record.read(ROOT / "tests/project/packages.ini")
        return dict(record[system])

    def recipes(self):
        """Each is (where, system, names)."""
        for system, start in self.LINES.items():
            yield "installing.md", system, named_after(start, INSTALLING)
        yield "installing.md", "msys2", set(re.search(r"mingw-w64-ucrt-x86_64-\{(.+)\}", INSTALLING)[1].split(","))
        yield "release.yml", "brew", named_after("brew install", WORKFLOW)
        yield "release.yml", "msys2", {name.removesuffix(":p") for name in named_after("pacboy:", WORKFLOW)}

    def run_without_packages(self):
        """Runs run.sh where there is no apt, no compiler and no library."""
        Path("bin").mkdir()
        Path("bin/dirname").symlink_to(shutil.which("dirname"))
        return subprocess.run([shutil.which("bash"), ROOT / "run.sh"], env={"PATH": str(Path("bin").resolve())},
                              capture_output=True, text=True)

    def test_each_name_in_a_recipe_has_been_looked_up(self):
        for where, system, names in self.recipes():
            with self.subTest(where=where, system=system):
                self.assertEqual(names - set(self.known(system)), set())

    def test_each_name_that_run_sh_may_print_has_been_looked_up(self):
        for system, column in self.COLUMNS.items():
            with self.subTest(system):
                names = {entry[column] for entry in entries("PROGRAM_NEEDS", "TEST_NEEDS", "PEER_NEEDS")}
                self.assertEqual(names - set(self.known(system)), {"-"} & names)

    def test_each_recipe_brings_every_library_that_cmake_requires(self):
        calls = re.findall(r"^aoe_find\(\S+ \S+ ([^\s)]+)([^)]*)\)", (ROOT / "src/CMakeLists.txt").read_text(), re.M)
        required = {module for module, rest in calls if "OPTIONAL" not in rest}
        self.assertIn("sdl2", required)
        printed = self.run_without_packages().stderr
        from_run_sh = [("run.sh", system, named_after(start, printed)) for system, start in self.LINES.items()]
        for where, system, names in [*self.recipes(), *from_run_sh]:
            with self.subTest(where=where, system=system):
                self.assertEqual(required - {self.known(system).get(name) for name in names}, set())


class Cmark(InFolder):
    """Where the system has no cmark-gfm. .ci/desktops builds the program from the right archive."""

    def complaint_about(self, archive):
        Path("libcmark-gfm.pc").write_text("Name: hidden\nDescription: hidden\nVersion: 0\nRequires: no-such-module\n")
        done = subprocess.run(["cmake", "-S", ROOT, "-B", "made", f"-DAOE_CMARK_URL={Path(archive).resolve().as_uri()}"],
                              env=dict(os.environ, PKG_CONFIG_PATH=os.getcwd()), capture_output=True, text=True)
        self.assertNotEqual(done.returncode, 0)
        return " ".join(done.stderr.split())

    def test_another_archive_is_refused(self):
        Path("other.tar.gz").write_text("something else")
        self.assertIn("is not cmark-gfm", self.complaint_about("other.tar.gz"))

    def test_a_failed_download_says_how_to_give_a_copy(self):
        self.assertIn("If you have a copy", self.complaint_about("missing.tar.gz"))


class Workflow(unittest.TestCase):
    def test_playwright_gets_a_node_that_it_accepts(self):
        packages = json.loads((ROOT / "tests/web/package-lock.json").read_text())["packages"]
        oldest = int(packages["node_modules/playwright-core"]["engines"]["node"].removeprefix(">="))
        self.assertGreaterEqual(int(re.search(r"node-version: (\d+)", WORKFLOW)[1]), oldest)


unittest.main()
