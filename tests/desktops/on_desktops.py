"""The real window under weston and under Openbox, neither of which has a GPU. Both run on a private Xvfb.

.ci/desktops runs this twice. The second time, AOE_SDL names sdl2-compat's library, which replaces the system's SDL."""
import os
import subprocess
import unittest
from pathlib import Path

from desktop import REPORT, REPORTING, Desktop
from program import needs

OTHER_SDL = os.environ.get("AOE_SDL", "")
HIT = (0xFF, 0x6B, 0x5E)
WALLPAPER = (0x00, 0xFF, 0x00)
WESTON_INI = """
[shell]
background-color=0xff00ff00
panel-position=none
startup-animation=none
focus-animation=none
close-animation=none
"""


class Managed(Desktop):
    """A window that the system places."""

    def start(self, *words):
        process = subprocess.Popen(words, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(self.stop, process)
        return process

    def launch(self, *words, size="640x400"):
        self.program = subprocess.Popen([REPORTING, *words, "--size", size], env=dict(self.env, LD_PRELOAD=OTHER_SDL))
        self.addCleanup(self.stop, self.program)
        self.until(REPORT.exists, "the first frame")
        _, minor, patch = self.fact("sdl")
        self.assertEqual((minor, patch) >= (32, 50), bool(OTHER_SDL))  # sdl2-compat's versions begin at 2.32.50

    def fact(self, name):
        return self.last_frame()["window"][name]

    def comes_to(self, name, value):
        self.until(lambda: self.fact(name) == value, lambda: f"{name} to be {value!r}, and not {self.fact(name)!r}")

    def title(self):
        return self.fact("title")


class Weston(Managed):
    def start_weston(self, displays=1, scale=1):
        """The displays lie side by side, from the screen's top left corner."""
        needs("weston")
        self.start_server()
        self.move(1919, 1079)  # weston learns where the pointer is when it enters a display
        self.display_size = 800 * scale, 500 * scale
        self.env.update(XDG_RUNTIME_DIR=os.getcwd(), WAYLAND_DISPLAY="weston", SDL_VIDEODRIVER="wayland")
        Path("weston.ini").write_text(WESTON_INI)
        self.program = self.start("env", "-u", "WAYLAND_DISPLAY", "weston", "--backend=x11-backend.so", "--use-pixman", "--socket=weston",
                                  f"--config={os.getcwd()}/weston.ini", "--width=800", "--height=500", f"--scale={scale}",
                                  f"--output-count={displays}")
        self.until(lambda: len(self.outputs()) == displays, "weston's displays")
        for display, output in enumerate(self.outputs()):
            self.xdotool("windowmove", output, display * self.display_size[0], 0)
        self.xdotool("windowfocus", self.outputs()[0], "mousemove", 400, 250)
        self.until(lambda: all(self.covered_share(display) < 0.01 for display in range(displays)), "the wallpaper")

    def outputs(self):
        return sorted(self.xdotool("search", "--onlyvisible", "--class", "Weston", check=False).split(), key=int)

    def area_of(self, display):
        return display * self.display_size[0], 0, *self.display_size

    def covered_share(self, display):
        return 1 - self.count(WALLPAPER, *self.area_of(display)) / (self.display_size[0] * self.display_size[1])

    def shows_window(self):
        self.until(lambda: 0.3 < self.covered_share(0) < 0.9, "a window on the wallpaper")

    def fills(self, display):
        """Weston's own black ground covers the wallpaper too, so the window's corners are looked at."""
        left, _, width, height = self.area_of(display)
        corners = (left + 1, 1), (left + width - 2, height - 2)
        self.until(lambda: {self.pixel(*corner) for corner in corners}.isdisjoint({WALLPAPER, (0, 0, 0)}), f"display {display} to be filled")

    def test_the_window_opens_and_takes_keys_and_clicks(self):
        self.start_weston()
        self.launch("dozen")
        self.shows_window()
        self.until(lambda: self.count(HIT, *self.area_of(0)) > 50, "the cast")
        self.key("2")
        self.titled("Grid")
        self.key("F11")
        self.fills(0)
        self.click("Find a command")
        self.xdotool("type", "Who is hit?")
        self.comes_to("typed", "Who is hit?")
        self.quit()

    def test_a_dense_display_is_known_as_one(self):
        self.start_weston(scale=2)
        self.launch("dozen")
        self.shows_window()
        self.comes_to("density", 2)
        self.comes_to("width", 1280)
        self.key("F11")
        self.fills(0)
        self.comes_to("width", 1600)
        self.xdotool("mousemove", *self.place_of("Steps"), "click", 1)
        self.titled("steps")

    def test_ctrl_d_goes_round_the_displays(self):
        self.start_weston(displays=2)
        self.launch("dozen")
        self.shows_window()
        for display in 1, 0, 1:
            self.key("ctrl+d")
            self.fills(display)
            self.until(lambda: self.covered_share(1 - display) < 0.01, "the other display to be left")

    def test_a_talk_starts_on_the_display_that_is_asked_for(self):
        self.start_weston(displays=2)
        self.launch("lecture", "--display", "2", "--fullscreen")
        self.fills(1)
        self.until(lambda: self.covered_share(0) < 0.01, "the first display to be free")

    def test_the_speakers_window_sends_the_slides_to_the_projector(self):
        self.start_weston(displays=2)
        self.launch("lecture")
        self.shows_window()
        self.key("shift+F5")
        self.fills(1)
        self.until(lambda: self.covered_share(0) > 0.3, "the speaker's window")
        self.key("Next")
        self.titled("slide 2 of")

    def test_fullscreen_that_the_system_ends_is_noticed(self):
        self.start_weston()
        self.launch("dozen", "--fullscreen")
        self.fills(0)
        self.key("super+shift+f")
        self.shows_window()
        self.comes_to("fullscreen", False)
        self.key("F11")
        self.fills(0)


class Openbox(Managed):
    def setUp(self):
        super().setUp()
        needs("openbox", "wmctrl")
        self.start_server()
        self.program = self.start("openbox", "--sm-disable", "--startup", f"touch {os.getcwd()}/ready")
        self.until(Path("ready").exists, "Openbox")

    def open(self, *words):
        self.launch(*words)
        self.window = self.until(lambda: self.xdotool("search", "--onlyvisible", "--name", "^AoE Sandbox", check=False))
        self.until(lambda: self.xdotool("getactivewindow", check=False) == self.window, "the focus")

    def wmctrl(self, *words):
        subprocess.run(["wmctrl", "-i", *words], env=self.env, check=True)

    def test_fullscreen_that_the_system_ends_is_noticed(self):
        self.open("dozen", "--fullscreen")
        self.comes_to("width", 1920)
        self.wmctrl("-r", self.window, "-b", "remove,fullscreen")
        self.comes_to("fullscreen", False)
        for width in 1920, 640:
            self.key("F11")
            self.comes_to("width", width)

    def test_the_rate_of_a_fast_display_is_known(self):
        needs("xrandr")
        timings = "288 1920 1930 1940 2000 1080 1090 1100 1200"  # 288 MHz over 2,000 by 1,200 pixels is 120 Hz
        for words in f"--newmode fast {timings}", "--addmode screen fast", "--output screen --mode fast":
            subprocess.run(["xrandr", *words.split()], env=self.env, check=True)
        self.open("dozen")
        self.comes_to("refresh rate", 120)

    def test_closing_the_window_quits(self):
        self.open("dozen")
        self.wmctrl("-c", self.window)
        self.assertEqual(self.program.wait(60), 0)

    def test_closing_the_slides_quits_though_the_speakers_window_is_open(self):
        self.open("lecture")
        self.key("shift+F5")
        self.until(lambda: self.xdotool("search", "--onlyvisible", "--name", "^Speaker", check=False))
        self.wmctrl("-c", self.window)
        self.assertEqual(self.program.wait(60), 0)

    @unittest.skipUnless(OTHER_SDL, "SDL 2 itself drops a long text of X11's own input method")
    def test_a_long_text_from_the_input_method_arrives_whole(self):
        text = "範囲の中にいる敵をすべて見つける"  # 48 bytes, where one of SDL's events holds 31
        Path("compose").write_text(f'<q> <q> : "{text}"\n', "utf-8")
        self.env.update(XCOMPOSEFILE=f"{os.getcwd()}/compose", LC_ALL="C.UTF-8", XMODIFIERS="@im=local")
        self.open("dozen")
        self.key("ctrl+k", "q", "q")
        self.comes_to("typed", text)


unittest.main()
