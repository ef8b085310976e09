"""The examples' dresses on their hanger, with no pins and no wind, against Blender's cloth."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from programs import ROOT, Comparison, Floats, Programs, require

Indices = NDArray[np.int64]

EXAMPLES = ROOT / "resources/examples"
SECONDS = 1.5
# A twelfth of a second is a whole number of frames on both sides.
TWELFTHS, OUR_FPS, BLENDER_FPS = 12, 60, 24
MOST_DROP, MOST_STRAIN = 0.05, 0.05


@dataclass
class Surface:
    points: Floats
    triangles: Indices

    def edges(self) -> Indices:
        return np.unique(np.sort(self.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)), axis=0)


def read_parts(path: Path, names: list[str]) -> Surface:
    """These parts of an example's OBJ file, with vertices numbered as Kinetake numbers them."""
    points, triangles, wanted = [], [], False
    for line in path.read_text().splitlines():
        key, *words = line.split() or [""]
        if key == "o":
            wanted = words[0] in names
        elif key == "v":
            points.append([float(word) for word in words])
        elif key == "f" and wanted:
            triangles.append([int(word.partition("/")[0]) - 1 for word in words])
    used, renumbered = np.unique(triangles, return_inverse=True)
    return Surface(np.array(points)[used], renumbered.reshape(-1, 3))


def volume(a: Floats, b: Floats, c: Floats, d: Floats) -> Floats:
    product: Floats = (np.cross(b - a, c - a) * (d - a)).sum(axis=1)
    return product


def count_crossings(surface: Surface) -> int:
    """How many times an edge passes through a triangle that it has no vertex of."""
    points, edges = surface.points, surface.edges()
    edges = edges[np.argsort(points[edges[:, 0], 1])]
    low, high = points[surface.triangles].min(axis=1), points[surface.triangles].max(axis=1)
    count = 0
    for slice_ in np.array_split(edges, len(edges) // 200):
        least, most = points[slice_].min(axis=1), points[slice_].max(axis=1)
        level = np.flatnonzero((low[:, 1] <= most[:, 1].max()) & (high[:, 1] >= least[:, 1].min()))
        near = np.nonzero(((least[:, None] <= high[level]) & (most[:, None] >= low[level])).all(axis=2))
        ends, corners = slice_[near[0]], surface.triangles[level[near[1]]]
        apart = (ends[:, :, None] != corners[:, None]).all(axis=(1, 2))
        (p, q), (a, b, c) = points[ends[apart].T], points[corners[apart].T]
        sides = np.sign([volume(p, q, a, b), volume(p, q, b, c), volume(p, q, c, a)])
        count += int(((volume(a, b, c, p) * volume(a, b, c, q) < 0) & (abs(sides.sum(axis=0)) == 3)).sum())
    return count


def judge(who: str, garment: Surface, hanger: Surface, end: Floats) -> tuple[int, float]:
    """Requires that it has moved and still hangs. Returns its crossings and 99th-percentile strain."""
    require(abs(end - garment.points).max() > 1e-3, f"{who}'s dress has not moved")
    drop = garment.points[:, 1].max() - end[:, 1].max()
    require(drop < MOST_DROP, f"{who}'s dress has slipped {drop:.2f} m off the hanger")
    first, second = garment.edges().T
    rest, now = (np.linalg.norm(points[first] - points[second], axis=1) for points in (garment.points, end))
    triangles = np.vstack([garment.triangles, hanger.triangles + len(end)])
    crossings = count_crossings(Surface(np.vstack([end, hanger.points]), triangles))
    return crossings, float(np.percentile(now / rest - 1, 99))


def hang(programs: Programs, example: str) -> Comparison:
    objects = json.loads((EXAMPLES / f"{example}.kinetake").read_text())["objects"]
    cloth, collider = (next(item for item in objects if item["type"] == t) for t in ("cloth", "collider"))
    path = EXAMPLES / cloth["mesh"]
    garment, hanger = (read_parts(path, list(np.atleast_1d(item["part"]))) for item in (cloth, collider))
    seconds = programs.shortened(round(SECONDS * TWELFTHS)) / TWELFTHS

    items = [item | {"mesh": str(path)} for item in (cloth, collider)]
    ours = programs.time({"duration": seconds, "fps": OUR_FPS, "objects": items})
    crossings, strain = judge(
        "Kinetake", garment, hanger, programs.array(cloth["name"], round(seconds * OUR_FPS))
    )
    require(crossings == 0, f"Kinetake's dress has {crossings} crossings")
    require(strain < MOST_STRAIN, f"Kinetake's dress is stretched by {strain:.1%}")

    answer = programs.blender(
        task="cloth",
        garment=[garment.points.tolist(), cloth.get("stitches", []), garment.triangles.tolist()],
        hanger=[hanger.points.tolist(), [], hanger.triangles.tolist()],
        fps=BLENDER_FPS,
        frames=round(seconds * BLENDER_FPS),
    )
    their_crossings, their_strain = judge("Blender", garment, hanger, np.array(answer["points"]))
    evidence = f"strain {their_strain:.1%} and {strain:.1%}; crossings {their_crossings} and {crossings}"
    return Comparison("simulated second", "Blender", answer["seconds"] / seconds, ours / seconds, evidence)


def dress(programs: Programs) -> Comparison:
    return hang(programs, "dress")


def lined_dress(programs: Programs) -> Comparison:
    return hang(programs, "lined-dress")
