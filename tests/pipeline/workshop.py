"""What the pipeline tests share: a scratch folder, and the program run in it."""

from __future__ import annotations

import csv
import json
import os
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("KINETAKE_BUILD", SOURCE / "build"))
PROGRAM = BUILD / "bin/kinetake"


class Workshop(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="kinetake-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}

    def start(self, *words: object) -> subprocess.Popen[str]:
        process = subprocess.Popen(
            list(map(str, words)),
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def call(self, *words: object, status: int = 0) -> str:
        """What it printed: its result, or its complaint if it was meant to fail."""
        process = self.start(*words)
        out, err = process.communicate(timeout=600)
        self.assertEqual(process.returncode, status, f"{words}\n{out}\n{err}")
        return err if status else out

    def wait_until(self, holds: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + 180
        while not holds():
            self.assertLess(time.monotonic(), deadline, f"gave up waiting until {what}")
            time.sleep(0.1)

    def write_scene(self, objects: list[dict[str, object]], **properties: object) -> str:
        (self.folder / "scene.kinetake").write_text(
            json.dumps({"format": 1, **properties, "objects": objects})
        )
        return "scene.kinetake"

    def write_falling_sheet(self, name: str = "sheet", **properties: object) -> str:
        (self.folder / "sheet.obj").write_text("v 0 0 0\nv 1 0 0\nv 1 0 1\nv 0 0 1\nf 1 2 3 4\n")
        cloth = {"name": name, "type": "cloth", "mesh": "sheet.obj", "damping": 0}
        return self.write_scene([cloth], **{"duration": 0.2, "air_density": 0, **properties})

    def write_one_world(self, **properties: object) -> str:
        """Something of every kind of geometry, and a camera. The crate falls freely from (3, 2, 0)."""
        self.write_falling_sheet()
        objects: list[dict[str, object]] = [
            {"name": "sheet", "type": "cloth", "mesh": "sheet.obj"},
            {"name": 'a "crate"', "type": "rigid_body", "position": [3, 2, 0]},
            {"name": "sparks", "type": "emitter", "rate": 20, "position": [-2, 0, 0]},
            {
                "name": "air",
                "type": "smoke",
                "resolution": 8,
                "position": [0, 0, -3],
                "children": [{"name": "fire", "type": "smoke_source", "fuel": 5, "position": [0, 0, -3]}],
            },
            {"name": "eye", "type": "camera", "position": [0, 1, 9]},
        ]
        return self.write_scene(objects, **{"duration": 0.2, **properties})

    def table(self, path: Path | str) -> list[dict[str, str]]:
        with (self.folder / path).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))
