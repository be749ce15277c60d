import subprocess
import unittest
from pathlib import Path

from desktop import Desktop
from program import AOE

TEXT = (0xE8, 0xEC, 0xF4)


class Lab(Desktop):
    def test_the_entity_in_dispute_stays_pointed_out_while_the_mouse_moves(self):
        program = Path(AOE).resolve().with_name("lab_mistakes")
        self.start_server()
        self.env["MISTAKE"] = "skips-first"
        subprocess.run([program, "check", "--detector", "mine", "-o", "fault.json"], env=self.env, capture_output=True)
        self.open("fault.json", program=program)
        world = (10, 140, 1100, 700)
        self.until(lambda: self.count(TEXT, *world) > 500, "the callout")
        self.move(600, 700)
        self.move(610, 710)
        self.key("t")  # once the theme has changed, the moves have been seen too
        self.until(lambda: self.pixel(2, 2)[0] > 128, "the light theme")
        self.key("t")
        self.until(lambda: self.pixel(2, 2)[0] < 128, "the dark theme")
        self.until(lambda: self.count(TEXT, *world) > 500, "the callout to stay")
        self.quit()


if __name__ == "__main__":
    unittest.main()
