#!/usr/bin/env python3
"""Render the gallery picture of the named examples, or of all, into resources/examples.

It uses build/bin/kinetake and ffmpeg. Build before, for the scenes, and after, for the pictures.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build/bin/kinetake"
USUAL_SECONDS = 6.0
# The moment at which an example looks most like itself.
SECONDS = {
    "dress": 0.15,
    "walk": 3.05,
    "t-shirt": 0.45,
    "tiered-dress": 2.9,
    "lined-dress": 0.3,
    "flag": 2.0,
    "tablecloth": 2.5,
    "smoke-horse": 10,
    "plume": 5,
    "smoke-horse-classic": 10,
    "smoke-text": 7,
    "campfire": 4,
    "double-pendulum": 7,
    "spring": 0.3,
    "incline": 0.8,
    "dominoes": 1.8,
    "hohmann": 9,
}


def call(*words: object) -> str:
    return subprocess.run(list(map(str, words)), check=True, stdout=subprocess.PIPE, text=True).stdout


def make_thumbnail(name: str, scratch: Path) -> None:
    take, picture = scratch / "example.take", scratch / "example.png"
    duration = f"duration={SECONDS.get(name, USUAL_SECONDS)}"
    call(PROGRAM, "run", f"example:{name}", "-o", take, "--force", "--threads", 1, "--set", duration)
    call(PROGRAM, "render", take, "-o", picture, "--size", "816x488", "--no-grid")
    thumbnail = ROOT / f"resources/examples/{name}.jpg"
    call("ffmpeg", "-v", "error", "-y", "-i", picture, "-vf", "scale=408:244", "-q:v", 3, thumbnail)


def main() -> None:
    names = sys.argv[1:] or [example["id"] for example in json.loads(call(PROGRAM, "examples", "--json"))]
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            print(name, flush=True)
            make_thumbnail(name, Path(scratch))


if __name__ == "__main__":
    main()
