"""The real window on a private Xvfb, driven by xdotool."""
import array
import json
import os
import struct
import subprocess
import time
from pathlib import Path

from program import AOE, InFolder, lacking, needs

# The program, which also says after each frame where its controls are. See window/report_controls.c.
REPORTING = Path(AOE).with_name("aoe_reporting")
REPORT = Path("controls.json")


def place_in(area, across, down):
    x, y, width, height = area
    return round(x + across * width), round(y + down * height)


def around(place, reach):
    """The square about a place, as `count` takes it."""
    return place[0] - reach, place[1] - reach, 2 * reach, 2 * reach


class Desktop(InFolder):
    def open(self, *words, size=(1600, 900), program=REPORTING):
        """Starts the program. The window lies in the screen's top left corner."""
        if not hasattr(self, "env"):
            self.start_server()
        self.size = size
        REPORT.unlink(missing_ok=True)
        self.program = subprocess.Popen([program, *words, "--size", "%dx%d" % size], env=self.env)
        self.addCleanup(self.stop, self.program)
        self.window = self.until(lambda: self.xdotool("search", "--onlyvisible", "--name", "^AoE Sandbox", check=False))
        self.until(lambda: self.drawn(), "the first frame")
        self.window = self.xdotool("search", "--onlyvisible", "--name", "^AoE Sandbox")
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", self.window, "mousemove", 3, 3)
        self.until(lambda: self.pixel(2, 2) != (0, 0, 0), "the window to move")

    def drawn(self):
        return self.pixel(960, 540) != (0, 0, 0)

    def start_server(self):
        needs("Xvfb", "xdotool")
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-fbdir", ".",
                                   "-nolisten", "tcp", "-noreset", "-br"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(self.stop, server)
        self.addCleanup(server.stdout.close)
        display = server.stdout.readline().decode().strip()
        if not display:
            lacking("a display from Xvfb")
        # Graphics drivers leak by design, so leaks are looked for in the tests that need no display.
        self.env = dict(os.environ, DISPLAY=":" + display, SDL_VIDEODRIVER="x11", XDG_DATA_HOME=os.getcwd(),
                        ASAN_OPTIONS="detect_leaks=0")

    @staticmethod
    def stop(process):
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()

    def xdotool(self, *words, check=True):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True,
                              check=check).stdout.strip()

    def until(self, condition, what="a change"):
        """Returns the condition's first true value. `what` may be a function, which is asked on giving up."""
        deadline = time.monotonic() + int(os.environ.get("AOE_PATIENCE", 60))
        while not (value := condition()):
            self.assertIsNone(self.program.poll(), "the program ended")
            if time.monotonic() > deadline:
                self.fail(f"gave up waiting for {what() if callable(what) else what}")
            time.sleep(0.02)
        return value

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def titled(self, text):
        self.until(lambda: text in self.title(), f"'{text}' in the title")

    def key(self, *keys):
        self.xdotool("key", *keys)

    def move(self, x, y):
        self.xdotool("mousemove", x, y)

    def last_frame(self):
        self.until(REPORT.exists, "the report of aoe_reporting")
        return json.loads(REPORT.read_text("utf-8"))

    def controls(self):
        return self.last_frame()["screen"]["controls"]

    def areas_named(self, name):
        return [control["area"] for control in self.controls() if name in control["texts"]]

    def place_of(self, name):
        """Waits until exactly one control has this text on it, and returns its middle."""
        def only_area():
            areas = self.areas_named(name)
            return len(areas) == 1 and areas[0]

        def complaint():
            names = "".join(f"\n  {' | '.join(control['texts'])}" for control in self.controls() if control["texts"])
            return f"one control named '{name}', but there are {len(self.areas_named(name))} among:{names}"

        return place_in(self.until(only_area, complaint), 0.5, 0.5)

    def on_map(self, across, down):
        """The place at these shares of the first map's width and height."""
        return place_in(self.until(lambda: self.last_frame()["screen"]["maps"], "a map")[0], across, down)

    def point_at(self, place):
        """Waits for a frame with the pointer there. That frame has taken all earlier input too."""
        self.move(*place)
        self.until(lambda: self.last_frame()["pointer"] == list(place), f"the pointer to reach {place}")

    def point_at_control(self, name):
        """Input that is still on its way may move the control, so it is looked for again after that."""
        x, y = self.place_of(name)
        self.point_at((x + 1, y))
        self.point_at(self.place_of(name))

    def click(self, name):
        self.point_at_control(name)
        self.xdotool("click", 1)

    def click_map(self, across, down):
        self.xdotool("mousemove", *self.on_map(across, down), "click", 1)

    def pixels(self, x, y, width, height):
        """Blue, green, red and a spare byte for each pixel."""
        with open("Xvfb_screen0", "rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            start, stride = header[0] + 12 * header[19], header[12]
            return b"".join(os.pread(screen.fileno(), 4 * width, start + row * stride + 4 * x) for row in range(y, y + height))

    def pixel(self, x, y):
        return tuple(self.pixels(x, y, 1, 1)[2::-1])

    def count(self, colour, x, y, width, height):
        data = bytearray(self.pixels(x, y, width, height))
        data[3::4] = bytes(width * height)
        return array.array("I", data).count(int.from_bytes(bytes(colour), "big"))

    def quit(self):
        self.key("ctrl+q")
        self.assertEqual(self.program.wait(60), 0)
