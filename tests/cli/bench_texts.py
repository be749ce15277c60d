"""The memory that a talk's texts need at their limits: 200 slides, each as full as it may be."""
import json
import os
import subprocess
import tempfile
from pathlib import Path

from program import AOE

SLIDES = 200
MOST_BYTES = 11999
MOST_CAPTION_BYTES = 2399
TEXTS = {
    "nothing": "",
    "wide table": "a|" * 1000 + "\n" + "-|" * 1000 + "\n" + "b\n" * 5,
    "tall table": "a|b|c\n-|-|-\n" + "1|2|3\n" * 1997,
    "words": "a " * 5999,
    "emphasis": "*a* " * 2999,
    "bullets": "- a\n" * 2999,
    "formulas": "$a^b$ " * 1999,
    "listing": "```\n" + "\ta\n" * 3990 + "```",
}


def peak_megabytes(text: str, folder: Path) -> float:
    assert len(text) <= MOST_BYTES
    slide = {"view": "text", "body": text, "notes": text, "caption": text[:MOST_CAPTION_BYTES]}
    talk = folder / "talk.json"
    talk.write_text(json.dumps({"format": 2, "slides": [dict(slide, title=str(number)) for number in range(SLIDES)]}))
    program = subprocess.Popen([AOE, "render", talk, "--notes", "-o", folder / "talk.pdf"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(program.pid, 0)
    assert status == 0, f"the export ended with status {status}"
    return usage.ru_maxrss / 1000


with tempfile.TemporaryDirectory() as scratch:
    for name, sample in TEXTS.items():
        print(f"{name:12}{peak_megabytes(sample, Path(scratch)):6.0f} MB", flush=True)
