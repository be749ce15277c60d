"""The rules of docs/architecture.md that a program can check. Each failure names the files."""
import re
import subprocess
import unittest
from pathlib import Path

from program import AOE, ROOT, lacking, needs

# A folder uses only itself and those before it. A file belongs to the longest name that its path starts with.
CORE_FOLDERS = ["core", "core/include", "core/shapes", "core/walls", "core/index", "core/query", "core/structures",
                "core/space", "core/detectors"]
FOLDERS = [*CORE_FOLDERS, "base", "lessons", "world", "measure", "scene", "course", "student", "canvas", "app/ui",
           "app/screens", "app/jobs", "app/document", "app/host", "app/teach", "app/state", "app/actions", "app/parts",
           "app/tools", "forms", "modes", "app/screens/", "app/workbench", "app/talk", "app/export", "app/shell", "cli"]

# Each folder in one of these owns one concept, and uses none of the others but the one that they share.
OWNERS = {"app/screens": None, "modes": "crowd", "forms": "common"}
# These put a whole program together, and so may use a screen's, a mode's or a form's own headers.
ASSEMBLERS = ("app/export/", "app/shell/", "cli/")

# Files that may call each other, because they are the recursion of one algorithm: {"its name": {"a.c", "b.c"}}.
RECURSIONS = {}

TOP_LEVEL = {"CHANGELOG.md", "CMakeLists.txt", "LICENSE", "README.md", "assets", "cmake", "docs", "lab", "run.sh", "scenes", "src", "tests"}
MOST_FILES_IN_A_FOLDER = 45

SRC = ROOT / "src"
SOURCES = {path.relative_to(SRC).as_posix(): path.read_text() for path in sorted(SRC.glob("**/*.[ch]"))}


def owner_of(name):
    """The folder of the screen, mode or form that the file belongs to, or None."""
    found = re.match(f"({'|'.join(OWNERS)})/[^/]+/", name)
    return found and found[0]


def folder_of(name):
    if name.startswith("app/screens/") and owner_of(name):
        return "app/screens/"
    folders = [folder for folder in FOLDERS if name.startswith(folder + "/")]
    assert folders, f"{name} is in none of the folders that have an order"
    return max(folders, key=len)


def is_list(name):
    """Whether the file only names the rows of a table. Those rows may lie in any folder."""
    return re.search(r"_(list\.[ch]|rows\.h)$", name) and name not in ("course/class_list.c", "course/class_list.h", "scene/json/wall_list.c")


def includes():
    return [(name, used) for name, text in SOURCES.items() for used in re.findall(r'#include "(.*)"', text)]


def code_of(text):
    """The text without its comments and literals. Every line keeps its number."""
    literal = r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
    return re.sub(literal, lambda found: "0" + "\n" * found[0].count("\n") if found[0][0] in "\"'" else "\n" * found[0].count("\n"),
                  text, flags=re.S)


def is_count(members, type_name):
    """Whether an enum ends with the number of its members, as in FACE_REGULAR, FACE_BOLD, FACES."""
    prefix = members[0].split("_")[0] + "_"
    last = members[-1]
    is_plural_of_type = last.replace("_", "") == type_name.upper() + "S"
    return is_plural_of_type or last.endswith(("_COUNT", "_KINDS")) or (last.endswith("S") and not last.startswith(prefix))


def enumerators_in(code):
    """An enum without a name, whose members all have values, is a list of constants and is left out."""
    names = set(re.findall(r"^\s*(?:X|ACTION)\(([A-Z]\w+),", code, re.M))  # the rows of a table that makes an enum
    for tag, body, type_name in re.findall(r"\benum\s*(\w*)\s*\{(.*?)\}\s*(\w*)", code, re.S):
        body = re.sub(r"^#.*|\bEACH_\w+\(\w+\)", "", body, flags=re.M)
        entries = [entry for entry in re.sub(r"\([^()]*\)", "", body).split(",") if entry.strip()]
        members = [re.search(r"\w+", entry)[0] for entry in entries]
        if tag or type_name or any("=" not in entry for entry in entries):
            names.update(members[:-1] if is_count(members, type_name) else members)
    return names


def uses_of_order(code, enumerators):
    """The numbers of the lines on which an enumerator stands beside <, <=, >, >=, +, -, *, / or %."""
    tokens = list(re.finditer(r"\w+|<<=?|>>=?|->|\+\+|--|[-+*/%<>]=?|\S", code))
    operators = {"<", "<=", ">", ">=", "+", "-", "*", "/", "%", "+=", "-=", "*=", "/=", "%="}
    return sorted({code.count("\n", 0, token.start()) + 1 for before, token, after in zip(tokens, tokens[1:], tokens[2:])
                   if token[0] in enumerators and {before[0], after[0]} & operators})


def object_files():
    """The object file of each source in the build under test. That of a source which has moved is passed over."""
    built = Path(AOE).parent / "src"
    objects = {}
    for path in sorted(built.glob("**/*.c.o"), key=lambda path: path.stat().st_mtime):
        name = re.sub(r"CMakeFiles/[^/]+\.dir/", "", path.relative_to(built).as_posix())[:-len(".o")]
        if name in SOURCES:
            objects[name] = path
    return objects


def calls_between(objects):
    """For each file, the files whose functions or tables it refers to, with one such symbol for each."""
    owners, wanted = {}, {name: [] for name in objects}
    names = {str(path): name for name, path in objects.items()}
    listing = subprocess.run(["nm", "-AgP", *names], capture_output=True, text=True, check=True).stdout
    for path, symbol, kind in re.findall(r"^(.*): (\S+) (\S)", listing, re.M):
        if kind == "U":
            wanted[names[path]].append(symbol)
        else:
            owners[symbol] = names[path]
    return {name: {owners[symbol]: symbol for symbol in symbols if symbol in owners} for name, symbols in wanted.items()}


def reached_from(start, calls):
    reached, waiting = set(), [start]
    while waiting:
        new = calls[waiting.pop()].keys() - reached
        reached |= new
        waiting += new
    return reached


def circles_in(calls):
    """Each largest set of files of which every one leads to every other."""
    reached = {name: reached_from(name, calls) for name in calls}
    circles = {frozenset(other for other in reached[name] if name in reached[other]) for name in calls}
    return sorted(circles - {frozenset()}, key=sorted)


class Design(unittest.TestCase):
    def assert_none(self, faults, what):
        if faults:
            self.fail(f"{what}:\n  " + "\n  ".join(faults))

    def test_a_folder_uses_only_those_before_it(self):
        self.assert_none([f"{name} includes {used}" for name, used in includes()
                          if not is_list(name) and not is_list(used) and FOLDERS.index(folder_of(used)) > FOLDERS.index(folder_of(name))],
                         "These include a later folder")

    def test_only_its_own_folder_includes_a_screen_a_mode_or_a_form(self):
        shared = {f"{parent}/{folder}/" for parent, folder in OWNERS.items() if folder}
        self.assert_none([f"{name} includes {used}" for name, used in includes()
                          if owner_of(used) not in (None, owner_of(name)) and not name.startswith(ASSEMBLERS) and not is_list(name)
                          and not (owner_of(used) in shared and folder_of(name) == folder_of(used))], "These should ask the row")

    def test_only_its_own_folder_names_the_actions_and_menus_of_a_screen(self):
        owners = {row: owner_of(name) for name, text in SOURCES.items() if name.endswith("_rows.h") and owner_of(name)
                  for row in re.findall(r"^(?:ACTION|MENU|SCREEN)\((\w+)", text, re.M)}
        self.assertLessEqual({"ACTION_RACE", "MENU_TASKS", "SCREEN_CHARTS"}, owners.keys())
        self.assert_none([f"{name} names {row}" for name, text in SOURCES.items() if not name.startswith(ASSEMBLERS)
                          for row in owners.keys() & set(re.findall(r"\w+", code_of(text))) if owners[row] != owner_of(name)],
                         "These should ask the row")

    def test_only_the_benchmarks_include_a_benchmark(self):
        self.assert_none([f"{name} includes {used}" for name, used in includes()
                          if used.startswith("cli/bench/") and not name.startswith("cli/bench/")], "These are no benchmarks")

    def test_no_files_call_each_other_in_a_circle(self):
        needs("nm")
        objects = object_files()
        self.assert_none([name for name in SOURCES if name.endswith(".c") and name not in objects], "These have not been compiled")
        calls = {name: {} if is_list(name) else used for name, used in calls_between(objects).items()}
        self.assertIn("base/error.c", calls["cli/subcommands.c"])
        circles = circles_in(calls)
        for circle in circles:
            with self.subTest(files=len(circle)):
                if circle not in RECURSIONS.values():
                    self.assert_none([f"{name} uses {calls[name][used]} of {used}" for name in sorted(circle)
                                      for used in sorted(circle & calls[name].keys())], "These files form a circle")
        self.assert_none([name for name, files in RECURSIONS.items() if files not in circles], "These exceptions are not needed")

    def test_no_folder_is_crowded(self):
        counts = {folder: sum(path.is_file() for path in folder.iterdir()) for folder in SRC.glob("**/")}
        self.assert_none([f"{folder.relative_to(ROOT)} has {count}" for folder, count in counts.items() if count > MOST_FILES_IN_A_FOLDER],
                         f"These have over {MOST_FILES_IN_A_FOLDER} files")

    def test_no_code_asks_which_row_of_a_table_it_has(self):
        row = r"(?:(?:MODE|CHART|FORM|TASK|VIEW|TOOL|SCREEN)_(?!NONE)[A-Z0-9_]+\b|&\w+_(?:screen|mode|form|tool|drag|workload|lesson)\b)"
        faults = []
        for name, text in SOURCES.items():
            own_name = re.search(r"^app/screens/(\w+)/|^app/tools/(\w+)_tool", name)  # a row may ask whether it is the chosen one
            own_rows = rf"VIEW_{own_name[1].upper()}|SCREEN_\w+" if own_name and own_name[1] else own_name and f"&{own_name[2]}_drag"
            for number, line in enumerate(code_of(text).splitlines(), 1):
                if re.search(rf"([=!]=|\bcase) {row}|{row} [=!]=", re.sub(own_rows or "$^", "own", line)):
                    faults.append(f"{name}:{number}: {line.strip()}")
        self.assert_none(faults, "These should ask the row")

    def test_no_flag_is_set_by_one_row_alone(self):
        for row_type in ("ScreenType", "ModeType", "FormType", "ToolType"):
            rows = [row for text in SOURCES.values() for row in re.findall(rf"^const {row_type} \w+ = \{{(.*?)\}};$", code_of(text), re.M | re.S)]
            flags = [flag for row in rows for flag in set(re.findall(r"\.(\w+) = true", row))]
            with self.subTest(row_type):
                self.assertGreater(len(rows), 3)
                self.assert_none([flag for flag in flags if flags.count(flag) == 1], "These are a row's name in disguise")

    def test_only_files_compare_whole_settings(self):
        """An action says what it has changed. Whether work is saved is still found by comparing it with its file."""
        allowed = {"scene/fields.c", "scene/fields.h", "scene/json/write.c", "app/document/document.c", "app/document/document.h",
                   "app/document/origin.c"}
        self.assert_none([name for name, text in SOURCES.items() if re.search(r"\b(settings_equal|stored_alike)\(", text.split("void editor_prepare_save")[0])
                          and name not in allowed],
                         "These should be told of a change")

    def test_no_meaning_hangs_on_the_order_of_an_enum(self):
        codes = {name: code_of(text) for name, text in SOURCES.items()}
        shared = set().union(*(enumerators_in(code) for name, code in codes.items() if name.endswith(".h")))
        self.assertLessEqual({"FACE_BOLD", "CAST_RAY", "ACTION_UNDO"}, shared)
        self.assert_none([f"{name}:{line}: {SOURCES[name].splitlines()[line - 1].strip()}" for name, code in codes.items()
                          for line in uses_of_order(code, shared | enumerators_in(code))],
                         "These compare an enumerator by its order, or compute with it")

    def test_the_top_level_shows_the_design(self):
        if not (ROOT / ".git").exists():
            lacking("a git checkout")
        files = subprocess.run(["git", "-C", ROOT, "ls-files"], capture_output=True, text=True, check=True).stdout.splitlines()
        self.assertEqual({name.split("/")[0] for name in files if not name.startswith(".")}, TOP_LEVEL)

    def test_widgets_know_no_scene(self):
        self.assert_none([name for name, text in SOURCES.items() if folder_of(name) == "app/ui" and
                          re.search(r'#include "(world|measure|scene|core/(\w+/)?inspect|app/(?!ui))', text)], "These know more than widgets")

    def test_few_folders_know_sdl(self):
        self.assert_none([name for name, text in SOURCES.items() if "SDL" in text and name != "base/encoding.c" and
                          folder_of(name) not in ["canvas", "app/jobs", "app/host", "app/shell"]],
                         "These name SDL")

    def test_no_two_files_share_a_name(self):
        names = [Path(name).name for name in SOURCES]
        self.assert_none([name for name in SOURCES if names.count(Path(name).name) > 1], "These share a name")


unittest.main()
