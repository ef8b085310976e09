#!/usr/bin/env python3
"""Run clang-tidy on every source of the build, or on those under the given folders.

Library headers cost most of clang-tidy's time, so the sources of a target are checked as one
unit: names local to a file must be unique in its target. Clean verdicts are cached by content.
"""

from __future__ import annotations

import hashlib
import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
VERDICTS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "kinetake/tidy"
TIDY = "clang-tidy-16"
KEPT_FLAGS = ("-D", "-I", "-isystem", "-std", "-fPIC", "/usr/")


@dataclass
class Unit:
    name: str
    flags: list[str]
    sources: list[Path]


def find_units(folders: list[Path]) -> list[Unit]:
    sources: dict[str, list[Path]] = defaultdict(list)
    flags: dict[str, list[str]] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if source.is_relative_to(BUILD) or not any(map(source.is_relative_to, folders)):
            continue
        words = shlex.split(entry["command"])
        name = words[words.index("-o") + 1].split("CMakeFiles/")[1].split(".dir/")[0]
        # Highway includes such a file into itself, which it can do for only one in a unit.
        if "HWY_TARGET_INCLUDE" in source.read_text(encoding="utf-8"):
            name += f"_{source.stem}"
        sources[name].append(source)
        flags[name] = [word for word in words[1:] if word.startswith(KEPT_FLAGS) and word != str(source)]
    return [Unit(name, flags[name], sorted(sources[name])) for name in sources]


def fingerprint(unit: Unit, joined: Path) -> str:
    rule = subprocess.run(["g++", "-MM", *unit.flags, joined], capture_output=True, text=True, check=False)
    digest = hashlib.sha256(" ".join(unit.flags).replace(str(ROOT), "").encode())
    included = shlex.split(rule.stdout.replace("\\\n", " "))[2:]
    for file in [ROOT / ".clang-tidy", *unit.sources, *map(Path, included)]:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def check(unit: Unit) -> bool:
    joined = BUILD / "tidy" / f"{unit.name}.cpp"
    joined.write_text("".join(f'#include "{source}"  // NOLINT\n' for source in unit.sources))
    verdict = VERDICTS / fingerprint(unit, joined)
    if verdict.exists():
        return True
    ours = f"--header-filter=^{ROOT}/(model|views|app|tests|examples)/"
    command = [TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", ours, str(joined), "--", *unit.flags]
    done = subprocess.run(
        [*command, "-DHWY_COMPILE_ONLY_STATIC"], capture_output=True, text=True, check=False
    )
    if done.returncode != 0:
        print(f"{unit.name}:\n{done.stdout or done.stderr}", flush=True)
        return False
    verdict.touch()
    return True


def main() -> int:
    units = find_units([Path(folder).resolve() for folder in sys.argv[1:]] or [ROOT])
    for folder in (BUILD / "tidy", VERDICTS):
        folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = list(pool.map(check, units))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} units are clean")
    return 0 if clean and all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
