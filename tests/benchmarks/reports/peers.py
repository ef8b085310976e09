#!/usr/bin/python3
"""Runs Blender, Mantaflow and REBOUND beside Kinetake, and prints how much faster it is, as Markdown.

The status is 1 if a program is missing or a result is wrong. docs/performance.md gives the method.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import cloth_rows
import smoke_row
import star_rows
import worn_rows
from formatting import duration, processor, table, times
from programs import ROOT, NoResult, Programs

ROWS = {
    "dress": ("Dress on its hanger", cloth_rows.dress),
    "lined-dress": ("The same with a lining", cloth_rows.lined_dress),
    "fine-dress": ("The dress with 9 times the triangles", cloth_rows.fine_dress),
    "walk": ("Dress on a walking body", worn_rows.walk),
    "sewing": ("Sewing a T-shirt", worn_rows.sewing),
    "plume": ("Plume at 64³", smoke_row.plume),
    "direct-sum": ("Direct sum, 4,096 bodies", star_rows.direct_sum),
    "tree": ("Tree, 100,000 bodies", star_rows.tree),
    "figure-eight": ("Figure-eight", star_rows.figure_eight),
}
HEADINGS = ["Work", "For one", "Peer", "Kinetake", "Faster by", "Accuracy: the peer's, and Kinetake's"]


def read_options() -> argparse.Namespace:
    cached = Path.home() / ".cache/kinetake/rebound/bin/python"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--threads", type=int, default=2, help="for every program (default: 2)")
    parser.add_argument("--share", type=float, default=1, help="of each row's length, for a quick trial")
    parser.add_argument("--kinetake", type=Path, default=ROOT / "build/bin/kinetake", metavar="PROGRAM")
    parser.add_argument(
        "--rebound-python",
        type=Path,
        default=os.environ.get("REBOUND_PYTHON", cached if cached.exists() else sys.executable),
        metavar="PROGRAM",
        help="the path of a Python that has REBOUND 5 (default: $REBOUND_PYTHON)",
    )
    options = parser.parse_args()
    for name in set(options.rows) - set(ROWS):
        parser.error(f"there is no row {name}; choose from {', '.join(ROWS)}")
    if options.threads < 1 or not 0 < options.share <= 1:
        parser.error("--threads must be at least 1, and --share above 0 and at most 1")
    return options


def main() -> int:
    options = read_options()
    names, rows, versions = options.rows or list(ROWS), [], set()
    for name in names:
        title, compare = ROWS[name]
        print(f"{title}…", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="kinetake-peers-") as folder:
            paths = options.kinetake.absolute(), options.rebound_python.absolute()
            programs = Programs(*paths, options.threads, Path(folder), options.share)
            try:
                found = compare(programs)
            except NoResult as fault:
                print(f"{name}: {fault}", file=sys.stderr)
                continue
        versions |= programs.versions
        peer, ratio = f"{found.peer}: {duration(found.theirs)}", times(found.theirs / found.ours)
        rows.append([title, found.unit, peer, duration(found.ours), f"**{ratio}**", found.evidence])
    if rows:
        print(table(HEADINGS, rows))
        print(f"\n{processor()}, {options.threads} threads; {', '.join(sorted(versions))}.")
    return 0 if len(rows) == len(names) else 1


if __name__ == "__main__":
    sys.exit(main())
