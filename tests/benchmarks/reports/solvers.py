#!/usr/bin/env python3
"""Runs the solvers' benchmarks, and prints as Markdown how cost grows and how near kernels are to the limits.

docs/performance.md gives the method.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from formatting import duration, figure, processor, table, times

ROOT = Path(__file__).resolve().parents[3]
Json = dict[str, Any]

FAMILIES = {
    "cloth": "Cloth",
    "smoke": "Smoke",
    "orbits": "Stars",
    "particles": "Particles",
    "rigid": "Rigid bodies",
}
SECONDS_IN = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}


@dataclass
class Timing:
    """The best run of one case, as tests/benchmarks/measure.h describes it."""

    path: list[str]
    arguments: dict[str, str]
    title: str
    size: str
    seconds: float
    counters: Json

    @staticmethod
    def of(run: Json) -> "Timing":
        path = run["run_name"].split("/")
        arguments = dict(part.split(":") for part in path if ":" in part)
        title, _, size = run["label"].partition(" | ")
        seconds = run["real_time"] * SECONDS_IN[run["time_unit"]]
        return Timing(path, arguments, title, size.format(f"{run['elements']:,.0f}"), seconds, run)

    def for_each_element(self) -> float:
        return self.seconds / float(self.counters["elements"])


def measure(program: Path, wanted: list[str]) -> list[Timing]:
    with tempfile.TemporaryDirectory(prefix="kinetake-solvers-") as folder:
        output = Path(folder) / "runs.json"
        flags = [f"--benchmark_filter=^(limits|{'|'.join(wanted)})", f"--benchmark_out={output}"]
        # Spread over the whole run, the repetitions of a case outlast a spell of noise.
        flags += ["--benchmark_enable_random_interleaving"]
        subprocess.run([program, *flags], stdout=sys.stderr, check=True)
        runs = json.loads(output.read_text())["benchmarks"]
    best: dict[str, Json] = {}
    for run in sorted(runs, key=lambda r: (r["family_index"], r["per_family_instance_index"])):
        if run["run_type"] == "iteration" and "elements" in run:
            best[run["run_name"]] = min(
                run, best.get(run["run_name"], run), key=lambda r: float(r["real_time"])
            )
    return [Timing.of(run) for run in best.values()]


def scaling_table(timings: list[Timing]) -> str:
    variants: dict[tuple[str, str], dict[str, Timing]] = defaultdict(dict)
    for timing in timings:
        kind = timing.arguments["threads"] if timing.arguments["vectors"] == "1" else "scalar"
        variants[timing.title, timing.size][kind] = timing
    rows, last_title = [], ""
    for (title, size), found in variants.items():
        one, two, scalar = (found.get(kind) for kind in ("1", "2", "scalar"))
        rows.append(
            [
                "" if title == last_title else title,
                size,
                duration(two.seconds) if two else "",
                duration(two.for_each_element()) if two else "",
                times(one.seconds / two.seconds) if one and two else "",
                times(scalar.seconds / one.seconds) if one and scalar else "",
            ]
        )
        last_title = title
    return table(["Work", "Size", "Time", "Per element", "2-thread speed-up", "SIMD speed-up"], rows)


def kernel_table(kernels: list[Timing], limits: dict[str, float]) -> str:
    rows = []
    for kernel in kernels:
        seconds = kernel.for_each_element()
        shares: dict[str, float] = {
            name: kernel.counters[name] / rate / seconds
            for name, rate in limits.items()
            if name in kernel.counters
        }
        nearest, *others = (
            f"{kernel.counters[name]:g} {name}: {shares[name]:.0%}"
            for name in sorted(shares, key=lambda n: -shares[n])
        )
        rows.append(
            [kernel.title, f"{duration(seconds)} a {kernel.size}", f"**{nearest}**", "; ".join(others)]
        )
    return table(["Kernel", "Time", "Nearest limit", "Other limits"], rows)


def report(timings: list[Timing]) -> str:
    sections = []
    for family, heading in FAMILIES.items():
        if rows := [
            timing for timing in timings if timing.path[0] == family and "threads" in timing.arguments
        ]:
            sections += [f"### {heading}", scaling_table(rows)]
    peaks = [timing for timing in timings if timing.path[0] == "limits"]
    limits = {peak.path[1]: 1 / peak.for_each_element() for peak in peaks}
    if kernels := [timing for timing in timings if timing.path[1] == "kernel"]:
        sections += ["### Kernels", kernel_table(kernels, limits)]
    rates = [[name.replace(name[0], name[0].upper(), 1), figure(rate / 1e9)] for name, rate in limits.items()]
    sections += ["### Limits", table([f"One core of {processor()}, {peaks[0].title}", "10⁹ a second"], rates)]
    return "\n\n".join(sections)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "cases",
        nargs="*",
        metavar="CASES",
        help=f"how names start, as a pattern: {', '.join(FAMILIES)}, smoke/plume, .*/kernel (default: all)",
    )
    parser.add_argument("--benchmarks", type=Path, default=ROOT / "build/bin/benchmarks", metavar="PROGRAM")
    options = parser.parse_args()
    if not options.benchmarks.exists():
        parser.error(f"{options.benchmarks} is missing; scripts/test builds it")
    try:
        timings = measure(options.benchmarks.absolute(), options.cases or list(FAMILIES))
    except (subprocess.CalledProcessError, json.JSONDecodeError):
        print("The benchmarks did not finish.", file=sys.stderr)
        return 1
    print(report(timings))
    return 0


if __name__ == "__main__":
    sys.exit(main())
