"""Runs Kinetake and its peers, each in a process of its own."""

import json
import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]

Floats = NDArray[np.float64]
Json = dict[str, Any]

NO_KINETAKE = "{} is missing. Build it with: scripts/run --version"
NO_BLENDER = "Blender is missing. Install it with: sudo apt-get install blender python3-numpy"
NO_REBOUND = """{} can't import REBOUND 5 and NumPy. Install them with:
    micromamba create -y -p ~/.cache/kinetake/rebound -c conda-forge 'rebound>=5' numpy
or name a Python that has them with --rebound-python."""


class NoResult(Exception):
    """A row has no ratio, because a program is missing, failed, or computed something wrong."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise NoResult(complaint)


@dataclass
class Comparison:
    """Seconds that each side took for one `unit` of the same work."""

    unit: str
    peer: str
    theirs: float
    ours: float
    evidence: str


@dataclass
class Programs:
    kinetake: Path
    rebound_python: Path
    threads: int
    folder: Path
    share: float
    """Of each row's usual length."""
    versions: set[str] = field(default_factory=set)

    def shortened(self, count: int) -> int:
        return max(1, round(count * self.share))

    def call(self, command: Sequence[object]) -> str:
        # Spinning OpenMP threads would take the cores from Blender's own.
        environment = os.environ | {"OMP_NUM_THREADS": str(self.threads), "OMP_WAIT_POLICY": "PASSIVE"}
        words = [str(word) for word in command]
        done = subprocess.run(words, cwd=self.folder, env=environment, capture_output=True, text=True)
        require(done.returncode == 0, f"{' '.join(words)} failed:\n{done.stderr[-2000:]}")
        return done.stdout

    def ask(self, command: Sequence[object], job: Json) -> Json:
        """A peer's script reads job.json and writes answer.json."""
        (self.folder / "job.json").write_text(json.dumps(job))
        self.call(command)
        answer: Json = json.loads((self.folder / "answer.json").read_text())
        (self.folder / "answer.json").unlink()
        self.versions.add(answer["version"])
        return answer

    def blender(self, **job: object) -> Json:
        require(shutil.which("blender"), NO_BLENDER)
        flags = ["--background", "--factory-startup", "--threads", self.threads, "--python-exit-code", 1]
        return self.ask(["blender", *flags, "--python", HERE / "in_blender.py"], job)

    def rebound(self, **job: object) -> Json:
        probe = "import numpy, rebound; assert int(rebound.__version__.split('.')[0]) >= 5"
        try:
            self.call([self.rebound_python, "-c", probe])
        except (NoResult, OSError):
            raise NoResult(NO_REBOUND.format(self.rebound_python)) from None
        return self.ask([self.rebound_python, HERE / "in_rebound.py"], job)

    def record(self, scene: Json) -> float:
        """Runs a scene into the take that `export` reads, and returns the whole process's wall time."""
        require(self.kinetake.exists(), NO_KINETAKE.format(self.kinetake))
        (self.folder / "scene.kinetake").write_text(json.dumps({"format": 1} | scene))
        (self.folder / "run.take").unlink(missing_ok=True)
        began = time.perf_counter()
        self.call([self.kinetake, "run", "scene.kinetake", "-o", "run.take", "--threads", self.threads])
        return time.perf_counter() - began

    def time(self, scene: Json) -> float:
        """The wall time to simulate and record a scene, less that of one that stops at frame 0."""
        start_up, whole = (
            statistics.median(self.record(version) for _ in range(3))
            for version in (scene | {"duration": 0}, scene)
        )
        require(whole > start_up, "the run is too short to be told from its start-up")
        return whole - start_up

    def export(self, name: str, suffix: str, frame: int) -> Path:
        path = self.folder / f"export{suffix}"
        self.call([self.kinetake, "export", "run.take", "--object", name, "--frame", frame, "-o", path])
        return path

    def array(self, name: str, frame: int) -> Floats:
        values: Floats = np.load(self.export(name, ".npy", frame))[0].astype(np.float64)
        require(np.isfinite(values).all(), f"Kinetake's {name} is not finite")
        return values
