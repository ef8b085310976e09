"""Write resources/examples/meshes/sundress.*: a flared dress cut to fit the default mannequin at rest.

Its argument is that mannequin as an OBJ file, which `kinetake export` writes from a take of a scene that
holds one `mannequin` object. It needs the `examples` group of scripts/packages.txt.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np
import prints
from dress import EDGE, PRINT_REPEAT, ROW, WAIST_EDGES, add_skirt_panel, encloses, fill_evenly
from generate import write_model
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline, RBFInterpolator
from scipy.spatial import cKDTree
from surfaces import Floats, Surface, along, arc_lengths, smoothstep

Indices = NDArray[np.int64]

CLEARANCE = 0.005
WAIST, CHEST = 1.105, 1.26  # heights; the first is the top of the waistband
AXIS_Z = -0.01
DOME_RADIUS = 0.14  # roughly from the middle of the chest to the shoulders
TRIM = 0.014  # the width of the neckline's binding
SKIRT_ROWS, BAND_ROWS, HEM_ROWS = 36, 2, 2
FLUTES = 12

# Points near the left half of each edge, with z forward from the axis.
UNDERARM, STRAP_OUTER, STRAP_INNER = (0.14, 1.235, 0.0), (0.122, 1.425, 0.0), (0.076, 1.445, 0.0)
ARMHOLES = {
    1: [UNDERARM, (0.132, 1.252, 0.052), (0.118, 1.31, 0.074), (0.116, 1.38, 0.047), STRAP_OUTER],
    -1: [UNDERARM, (0.132, 1.252, 0.048), (0.116, 1.31, 0.078), (0.114, 1.385, 0.057), STRAP_OUTER],
}
NECKLINES = {
    1: [STRAP_INNER, (0.074, 1.39, 0.06), (0.055, 1.333, 0.088), (0.0, 1.312, 0.098)],
    -1: [STRAP_INNER, (0.071, 1.41, 0.06), (0.048, 1.36, 0.084), (0.0, 1.34, 0.088)],
}


def unit(vectors: Floats) -> Floats:
    units: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return units


def vertex_normals(points: Floats, faces: Indices) -> Floats:
    a, b, c = points[faces].transpose(1, 0, 2)
    sums = np.zeros_like(points)
    np.add.at(sums, faces, np.cross(b - a, c - a)[:, None])
    return unit(sums)


def edges_of(faces: Indices) -> Indices:
    edges: Indices = np.unique(np.sort(faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)), axis=0)
    return edges


class Body:
    def __init__(self, path: Path) -> None:
        rows = [line.split() for line in path.read_text("utf-8").splitlines()]
        points = np.array([row[1:4] for row in rows if row[:1] == ["v"]], dtype=float)
        faces = np.array([[int(c.split("/")[0]) - 1 for c in row[1:]] for row in rows if row[:1] == ["f"]])
        weights = np.array([(i, j, 4 - i - j) for i in range(5) for j in range(5 - i)]) / 4
        self.samples = (weights @ points[faces]).reshape(-1, 3)
        self.normals = unit((weights @ vertex_normals(points, faces)[faces]).reshape(-1, 3))
        self.tree = cKDTree(self.samples)

    def distance(self, points: Floats) -> Floats:
        """Negative inside."""
        nearest = self.tree.query(points)[1]
        distances: Floats = np.sum((points - self.samples[nearest]) * self.normals[nearest], axis=1)
        return distances

    def wrap(self, chart: Floats, facing: int) -> Floats:
        """Points just clear of the torso, from their places on a chart of its front or its back.

        Rays leave the axis level up to the chest, and fan out from there over the shoulders. The chart is
        their sinusoidal projection: across from the middle, and up from the chest.
        """
        elevation = np.maximum(chart[:, 1], 0) / DOME_RADIUS
        azimuth = chart[:, 0] / (DOME_RADIUS * np.cos(elevation))
        level = facing * np.cos(elevation)
        rays = np.column_stack([level * np.sin(azimuth), np.sin(elevation), level * np.cos(azimuth)])
        points: Floats = np.outer(np.minimum(chart[:, 1], 0), [0, 1, 0]) + [0, CHEST, AXIS_Z] + 0.06 * rays
        for _ in range(30):
            points += 0.6 * rays * (CLEARANCE - self.distance(points))[:, None]
        return points


def chart_curve(places: list[tuple[float, float, float]]) -> Floats:
    """A smooth curve on the chart of `Body.wrap`, through the rays to these places."""
    x, y, z = np.array(places).T
    elevation = np.arctan2(np.maximum(y - CHEST, 0), np.hypot(x, z))
    up = DOME_RADIUS * elevation + np.minimum(y - CHEST, 0)
    knots = np.column_stack([DOME_RADIUS * np.cos(elevation) * np.arctan2(x, z), up])
    lengths = arc_lengths(knots)
    curve: Floats = CubicSpline(lengths, knots)(np.linspace(0, lengths[-1], 200))
    return curve


def flatten(points: Floats, faces: Indices, start: Floats) -> Floats:
    """The flat pattern whose edges best keep their lengths, by stress majorisation."""
    edges = edges_of(faces)
    difference = np.eye(len(points))[edges[:, 0]] - np.eye(len(points))[edges[:, 1]]
    solve, lengths = np.linalg.pinv(difference), np.linalg.norm(difference @ points, axis=1, keepdims=True)
    pattern = start
    for _ in range(60):
        pattern = solve @ (lengths * unit(difference @ pattern))
    pattern[:, 1] -= pattern[:, 1].min()
    return pattern


def bridge_hollows(body: Body, points: Floats, faces: Indices, free: Indices) -> None:
    """Taut cloth spans the body's hollows, so vertices that lie below their neighbours rise."""
    edges = edges_of(faces)
    degrees = np.bincount(edges.ravel())[:, None]
    for _ in range(40):
        sums, normals = np.zeros_like(points), vertex_normals(points, faces)
        np.add.at(sums, edges, points[edges[:, ::-1]])
        rise = np.maximum(np.sum((sums / degrees - points) * normals, axis=1), 0)
        # A flat triangle comes nearer to a round body than its corners do.
        np.maximum.at(rise, faces, CLEARANCE - 0.001 - body.distance(points[faces].mean(axis=1))[:, None])
        points[free] += 0.7 * (rise[:, None] * normals)[free]


def add_bodice(dress: Surface, body: Body, facing: int, waistline: Floats) -> None:
    def spaced(curve: Floats, edges: int = 0) -> Floats:
        """Evenly on the body, without its last point."""
        lengths = arc_lengths(body.wrap(curve, facing))
        steps = np.linspace(0, lengths[-1], (edges or round(lengths[-1] / EDGE)) + 1)[:-1]
        return np.column_stack([np.interp(steps, lengths, axis) for axis in curve.T])

    side = spaced(chart_curve([(0.12, WAIST, 0), UNDERARM]))
    armhole = spaced(chart_curve(ARMHOLES[facing]))
    across_strap = [(x, y, 0.0) for x, y, _ in np.linspace(STRAP_OUTER, STRAP_INNER, 8)]
    right = np.vstack([side, armhole, spaced(chart_curve(across_strap), 3)])
    scoop = chart_curve(NECKLINES[facing] + [(-x, y, z) for x, y, z in NECKLINES[facing][-2::-1]])
    neck = np.vstack([spaced(scoop), scoop[-1:]])
    waist = spaced(np.linspace(side[0] * [-1, 1], side[0], 200), WAIST_EDGES)[1:]
    outline = np.vstack([waist, right, neck, right[::-1] * [-1, 1]])
    neckline = len(waist) + len(right) + np.arange(len(neck))

    # A first mesh on the chart gives the pattern, on which the triangles can be made even.
    origin = [0, side[0, 1]]
    chart, rough = fill_evenly(outline - origin, np.empty((0, 2)))
    chart += origin
    flat = flatten(body.wrap(chart, facing), np.array(rough), chart)
    outward = unit(np.gradient(flat[neckline], axis=0)[:, ::-1] * [-1, 1])
    binding = (flat[neckline] + TRIM * outward)[1:-1]
    pattern, triangles = fill_evenly(flat[: len(outline)], binding)
    faces = np.array(triangles)
    points = body.wrap(RBFInterpolator(flat, chart)(pattern), facing)
    points[: len(waist)] = along(waistline, np.linspace(0, 1, WAIST_EDGES + 1))[1:-1]
    bridge_hollows(body, points, faces, np.arange(len(outline), len(points)))

    first = dress.add(points, pattern / PRINT_REPEAT)[0]
    bound = np.vstack([flat[[neckline[0] - 1]], binding, flat[[neckline[-1] + 1]]])
    for (a, b, c), inside in zip(triangles, encloses(bound, pattern[faces].mean(axis=1)), strict=True):
        dress.cover("band" if inside else "print", [(first + a, first + b, first + c)])


def body_section(body: Body, height: float, facing: int) -> Floats:
    """From left to right as seen from outside."""
    across = DOME_RADIUS * np.linspace(-np.pi / 2, np.pi / 2, 241)
    return body.wrap(np.column_stack([across, np.full_like(across, height - CHEST)]), facing)


def skirt_sections(body: Body, facing: int) -> list[Floats]:
    band = [body_section(body, WAIST - k * ROW, facing) for k in range(BAND_ROWS + 1)]
    angle = np.linspace(-np.pi / 2, np.pi / 2, len(band[-1])) + (0 if facing > 0 else np.pi)
    outward = np.column_stack([np.sin(angle), 0 * angle, np.cos(angle)])
    # Unequal flutes, deeper towards the hem, as a full skirt falls.
    flutes = np.cos(FLUTES * angle + 0.8 * np.sin(3 * angle + 0.6) + 0.5 * np.sin(2 * angle))
    sections, drop = band, 0.0
    for _ in range(SKIRT_ROWS - BAND_ROWS):
        drop += ROW * (0.85 + 0.12 * smoothstep(drop / 0.15))
        over_hips = (0.033 - 0.021 * np.cos(angle)) * (1 - np.exp(-drop / 0.08))
        flare = over_hips + 0.235 * drop + 0.05 * drop * smoothstep(drop / 0.2) * flutes
        sections.append(band[BAND_ROWS] + flare[:, None] * outward - [0, drop, 0])
    return sections


def make_sundress(body: Body) -> Surface:
    dress = Surface()
    materials = ["band"] * BAND_ROWS + ["print"] * (SKIRT_ROWS - BAND_ROWS - HEM_ROWS) + ["band"] * HEM_ROWS
    for facing in (1, -1):
        sections = skirt_sections(body, facing)
        add_bodice(dress, body, facing, sections[0])
        add_skirt_panel(dress, sections, materials, BAND_ROWS + 1)
    return dress


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mannequin", type=Path, help="the default mannequin at rest, as an OBJ file")
    sundress = make_sundress(Body(parser.parse_args().mannequin))
    write_model("sundress", {"dress": sundress}, {"print": prints.lemons(), "band": prints.MARIGOLD})
