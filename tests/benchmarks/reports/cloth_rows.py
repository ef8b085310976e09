"""The examples' dresses on their hanger, with no pins and no wind, against Blender's cloth."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from programs import ROOT, Comparison, Floats, Programs, require

Indices = NDArray[np.int64]

EXAMPLES = ROOT / "resources/examples"
SECONDS, FINE_SECONDS = 1.5, 0.5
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
    """These parts of an OBJ file, or all, with vertices numbered as Kinetake numbers them."""
    points, triangles, wanted = [], [], False
    for line in path.read_text().splitlines():
        key, *words = line.split() or [""]
        if key == "o":
            wanted = words[0] in names
        elif key == "v":
            points.append([float(word) for word in words])
        elif key == "f" and (wanted or not names):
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
    return crossings_with(Surface(end, garment.triangles), hanger), strain_of(garment, end)


def subdivided(surface: Surface) -> Surface:
    """Nine triangles for each, in its plane."""
    lattice = [(i, j, 3 - i - j) for i in range(4) for j in range(4 - i)]
    at = {place[:2]: number for number, place in enumerate(lattice)}
    cells = [(at[i, j], at[i + 1, j], at[i, j + 1]) for i, j in at if i + j < 3]
    cells += [(at[i + 1, j], at[i + 1, j + 1], at[i, j + 1]) for i, j in at if i + j < 2]
    # A new point is named by the three old ones whose mean it is.
    parents = np.sort(surface.triangles[:, [np.repeat([0, 1, 2], place) for place in lattice]], axis=2)
    names, numbers = np.unique(parents.reshape(-1, 3), axis=0, return_inverse=True)
    return Surface(
        surface.points[names].mean(axis=1), numbers.reshape(-1, len(lattice))[:, cells].reshape(-1, 3)
    )


def write_obj(path: Path, surface: Surface) -> None:
    with path.open("w") as file:
        np.savetxt(file, surface.points, "v %.7f %.7f %.7f")
        np.savetxt(file, surface.triangles + 1, "f %d %d %d")


def strain_of(rest: Surface, end: Floats) -> float:
    """The 99th percentile over its edges."""
    first, second = rest.edges().T
    before, now = (np.linalg.norm(points[first] - points[second], axis=1) for points in (rest.points, end))
    return float(np.percentile(now / before - 1, 99))


def crossings_with(cloth: Surface, solid: Surface) -> int:
    triangles = np.vstack([cloth.triangles, solid.triangles + len(cloth.points)])
    return count_crossings(Surface(np.vstack([cloth.points, solid.points]), triangles))


def hang(programs: Programs, example: str, fine: bool = False) -> Comparison:
    objects = json.loads((EXAMPLES / f"{example}.kinetake").read_text())["objects"]
    cloth, collider = (next(item for item in objects if item["type"] == t) for t in ("cloth", "collider"))
    path = EXAMPLES / cloth["mesh"]
    garment, hanger = (read_parts(path, list(np.atleast_1d(item["part"]))) for item in (cloth, collider))
    seconds = programs.shortened(round((FINE_SECONDS if fine else SECONDS) * TWELFTHS)) / TWELFTHS

    items = [item | {"mesh": str(path)} for item in (cloth, collider)]
    if fine:
        garment = subdivided(garment)
        write_obj(programs.folder / "fine.obj", garment)
        items[0] = {"name": cloth["name"], "type": "cloth", "mesh": "fine.obj"}
    ours = programs.time({"duration": seconds, "fps": OUR_FPS, "objects": items})
    crossings, strain = judge(
        "Kinetake", garment, hanger, programs.array(cloth["name"], round(seconds * OUR_FPS))
    )
    require(crossings == 0, f"Kinetake's dress has {crossings} crossings")
    require(strain < MOST_STRAIN, f"Kinetake's dress is stretched by {strain:.1%}")

    answer = programs.blender(
        task="cloth",
        garment=[garment.points.tolist(), cloth.get("stitches", []), garment.triangles.tolist()],
        collider=[hanger.points.tolist(), [], hanger.triangles.tolist()],
        gap=0.002 if fine else 0.003,
        lightening=9 if fine else 1,
        fps=BLENDER_FPS,
        frames=round(seconds * BLENDER_FPS),
    )
    their_crossings, their_strain = judge("Blender", garment, hanger, np.array(answer["points"]))
    evidence = f"strain {their_strain:.1%} and {strain:.1%}; crossings {their_crossings} and {crossings}"
    return Comparison("simulated second", "Blender", answer["seconds"] / seconds, ours / seconds, evidence)


def dress(programs: Programs) -> Comparison:
    return hang(programs, "dress")


def fine_dress(programs: Programs) -> Comparison:
    return hang(programs, "dress", fine=True)


def lined_dress(programs: Programs) -> Comparison:
    return hang(programs, "lined-dress")
