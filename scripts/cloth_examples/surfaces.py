"""Triangle surfaces with texture coordinates, and how to write them as OBJ."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

Floats = NDArray[np.float64]
Face = tuple[int, int, int]

SEAM_GAP = 1e-4


@dataclass
class Surface:
    """Points at one position are one vertex of the file, so panels that meet are sewn together."""

    points: list[Floats] = field(default_factory=list)
    uvs: list[Floats] = field(default_factory=list)
    faces: dict[str, list[Face]] = field(default_factory=dict)

    def add(self, points: Floats, uvs: Floats | None = None) -> list[int]:
        self.points.extend(points)
        self.uvs.extend(np.zeros((len(points), 2)) if uvs is None else uvs)
        return list(range(len(self.points) - len(points), len(self.points)))

    def cover(self, material: str, faces: Iterable[Face]) -> None:
        self.faces.setdefault(material, []).extend(faces)

    def join(self, material: str, lower: Sequence[int], upper: Sequence[int]) -> None:
        """Fill the band between two rows that run left to right, always along the shorter diagonal."""

        def gap(i: int, j: int) -> float:
            if i == len(lower) or j == len(upper):
                return np.inf
            return round(float(np.linalg.norm(self.points[lower[i]] - self.points[upper[j]])), 9)

        i = j = 0
        while i + j + 2 < len(lower) + len(upper):
            if gap(i + 1, j) <= gap(i, j + 1):
                self.cover(material, [(lower[i], lower[i + 1], upper[j])])
                i += 1
            else:
                self.cover(material, [(lower[i], upper[j + 1], upper[j])])
                j += 1

    def join_rings(self, material: str, rings: Sequence[list[int]]) -> None:
        """A ring of one point closes the surface."""
        closed = [ring + ring[:1] if len(ring) > 1 else ring for ring in rings]
        for lower, upper in zip(closed, closed[1:], strict=False):
            self.join(material, lower, upper)

    def vertices(self) -> tuple[Floats, list[int]]:
        """The distinct positions, and the number of each point among them."""
        firsts = [min(near) for near in cKDTree(self.points).query_ball_point(self.points, SEAM_GAP)]
        distinct, numbers = numbered([self.points[k] for k in firsts], 4)
        return np.array(distinct), numbers


def numbered(rows: Sequence[Floats], decimals: int) -> tuple[list[tuple[float, ...]], list[int]]:
    seen: dict[tuple[float, ...], int] = {}
    numbers = [seen.setdefault(tuple(row), len(seen)) for row in np.round(rows, decimals) + 0.0]
    return list(seen), numbers


def write_obj(path: Path, library: str, parts: dict[str, Surface]) -> None:
    lines = ["# Made by scripts/cloth_examples. Metres, Y up.", f"mtllib {library}"]
    first_vertex = first_uv = 1
    for name, surface in parts.items():
        vertices, vertex_of = surface.vertices()
        uvs, uv_of = numbered(surface.uvs, 3)
        lines += [f"o {name}", "s 1", *(f"v {x:g} {y:g} {z:g}" for x, y, z in vertices)]
        lines += [f"vt {u:g} {v:g}" for u, v in uvs]
        for material, faces in surface.faces.items():
            lines.append(f"usemtl {material}")
            for face in faces:
                corners = (f"{vertex_of[k] + first_vertex}/{uv_of[k] + first_uv}" for k in face)
                lines.append("f " + " ".join(corners))
        first_vertex += len(vertices)
        first_uv += len(uvs)
        triangles = sum(map(len, surface.faces.values()))
        print(f"{path.name}, {name}: {len(vertices)} vertices, {triangles} triangles")
    path.write_text("\n".join(lines) + "\n", encoding="ascii")


def smoothstep(share: float) -> float:
    t = min(max(share, 0.0), 1.0)
    return t * t * (3 - 2 * t)


def arc_lengths(curve: Floats) -> Floats:
    return np.concatenate([[0.0], np.cumsum(np.linalg.norm(np.diff(curve, axis=0), axis=1))])


def along(curve: Floats, shares: Floats) -> Floats:
    """The points at these shares of a curve's length."""
    lengths = arc_lengths(curve)
    return np.column_stack([np.interp(shares * lengths[-1], lengths, axis) for axis in curve.T])


def lathe(surface: Surface, sides: int, outline: Sequence[tuple[float, float, str]]) -> None:
    """Turn (radius, height, material of the band below) about Y, from the bottom up."""
    angle = np.arange(sides) * 2 * np.pi / sides
    below: list[int] = []
    for radius, height, material in outline:
        ring = np.column_stack([radius * np.sin(angle), np.full(sides, height), radius * np.cos(angle)])
        above = surface.add(ring if radius > 0 else ring[:1])
        if below:
            surface.join_rings(material, [below, above])
        below = above


def sheet(material: str, corner: Floats, first: Floats, second: Floats, cells: tuple[int, int]) -> Surface:
    """A rectangle whose vertices run along `first`, which is down the image from its top left."""
    surface = Surface()
    down = np.linspace(0, 1, cells[0] + 1)
    columns = [
        surface.add(corner + np.outer(down, first) + u * second, np.column_stack([0 * down + u, 1 - down]))
        for u in np.linspace(0, 1, cells[1] + 1)
    ]
    for j, (left, right) in enumerate(zip(columns, columns[1:], strict=False)):
        for i in range(cells[0]):
            a, b, c, d = left[i], left[i + 1], right[i + 1], right[i]
            # Alternating diagonals give the cloth no direction that it prefers to fold along.
            surface.cover(material, [(a, b, c), (a, c, d)] if (i + j) % 2 else [(a, b, d), (b, c, d)])
    return surface
