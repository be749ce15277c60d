"""Runs the built program, whose path is in the environment as AOE."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

AOE = os.environ["AOE"]
ROOT = Path(__file__).resolve().parents[2]


def aoe(*words, **options):
    return subprocess.run([AOE, *map(str, words)], capture_output=True, text=True, timeout=600, **options)


def warnings(done):
    """What a command has printed as errors, but for what depends on the machine's speed."""
    return "".join(line for line in done.stderr.splitlines(True) if not re.search("The machine was busy|^aoe: progress: ", line))


def output(*words, **options):
    done = aoe(*words, **options)
    assert done.returncode == 0, f"aoe {words} gave {done.returncode}: {done.stderr}"
    return done.stdout


def rows(*words, **options):
    return [json.loads(line) for line in output(*words, "--json", **options).splitlines()]


def names(topic):
    return [line.split()[0] for line in output("list", topic).splitlines()]


def lacking(what):
    """Skips a test that cannot run here. Under AOE_NO_SKIPS, which CI sets, it fails instead."""
    if os.environ.get("AOE_NO_SKIPS"):
        raise AssertionError(f"{what} is missing")
    raise unittest.SkipTest(f"{what} is missing")


def needs(*programs):
    for program in programs:
        if not shutil.which(program):
            lacking(program)


class InFolder(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, ROOT)
        os.chdir(folder.name)

    def refuses(self, code, message, *words, **options):
        done = aoe(*words, **options)
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertIn(message, done.stderr)
