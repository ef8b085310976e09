#!/usr/bin/env python3
"""Write the shapes that the smoke examples take: a trotting horse and a trefoil knot.

Each is a blend of tapered capsules, meshed by surface nets (Gibson 1998). Needs NumPy.
"""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Quads = NDArray[np.int64]
MESHES = Path(__file__).resolve().parents[1] / "resources/examples/meshes"


@dataclass
class Limb:
    """A chain of spheres (x, y, z, radius) and the cones between them, in metres."""

    joints: list[tuple[float, float, float, float]]
    width: float = 1  # along Z, as a share of its height
    blend: float = 0.05  # how far it melts into the limbs before it

    def distance(self, points: Floats) -> Floats:
        nearest = np.full(points.shape[:-1], np.inf)
        for first, second in itertools.pairwise(np.array(self.joints)):
            along = second[:3] - first[:3]
            offset = points - first[:3]
            share = np.clip(offset @ along / (along @ along), 0, 1)
            across = (offset - share[..., None] * along) / [1, 1, self.width]
            radius = first[3] + share * (second[3] - first[3])
            nearest = np.minimum(nearest, np.linalg.norm(across, axis=-1) - radius)
        return nearest


def profile(*joints: tuple[float, float, float], z: float = 0, width: float = 1, blend: float = 0.05) -> Limb:
    """A limb drawn from the side, as (x, y, radius)."""
    return Limb([(x, y, z, radius) for x, y, radius in joints], width, blend)


def foreleg(z: float, *joints: tuple[float, float]) -> Limb:
    """Shoulder, elbow, above the knee, knee, below it, fetlock, pastern and hoof."""
    radii = (0.17, 0.11, 0.058, 0.064, 0.045, 0.054, 0.046, 0.068)
    return profile(*((x, y, r) for (x, y), r in zip(joints, radii, strict=True)), z=z, width=0.85, blend=0.06)


def hind_leg(z: float, *joints: tuple[float, float]) -> Limb:
    """Hip, stifle, gaskin, hock, below it, fetlock, pastern and hoof."""
    radii = (0.24, 0.165, 0.085, 0.07, 0.048, 0.056, 0.047, 0.068)
    return profile(*((x, y, r) for (x, y), r in zip(joints, radii, strict=True)), z=z, width=0.75, blend=0.06)


def horse() -> list[Limb]:
    """It faces +X, and stands on Y = 0."""
    trunk = profile(
        (0.44, 1.23, 0.32), (0.08, 1.18, 0.315), (-0.28, 1.25, 0.265), (-0.56, 1.3, 0.29), width=0.8
    )
    neck = profile(
        (0.48, 1.34, 0.28), (0.73, 1.7, 0.19), (0.88, 1.95, 0.135), (1.02, 2.06, 0.1), width=0.62, blend=0.1
    )
    head = profile(
        (1.09, 2.02, 0.115),
        (1.14, 1.94, 0.132),
        (1.33, 1.77, 0.078),
        (1.42, 1.68, 0.08),
        width=0.75,
        blend=0.03,
    )
    ears = [
        profile((1.05, 2.12, 0.035), (1.06, 2.21, 0.04), (1.09, 2.3, 0.018), z=z, blend=0.02)
        for z in (-0.055, 0.055)
    ]
    crest = [(0.95, 2.12), (0.84, 2.05), (0.75, 1.96), (0.67, 1.86), (0.58, 1.77), (0.48, 1.68)]
    mane = [
        profile(
            (x, y, 0.06), (x - 0.12, y + 0.02, 0.045), (x - 0.23, y - 0.03, 0.022), width=0.8, blend=0.015
        )
        for x, y in crest
    ]
    tail = profile(
        (-0.8, 1.46, 0.055),
        (-0.98, 1.53, 0.06),
        (-1.15, 1.45, 0.095),
        (-1.27, 1.24, 0.12),
        (-1.33, 1.0, 0.09),
        (-1.46, 0.76, 0.022),
        width=0.7,
    )
    legs = [
        foreleg(
            -0.14,
            (0.5, 1.22),
            (0.42, 0.93),
            (0.41, 0.58),
            (0.41, 0.51),
            (0.39, 0.42),
            (0.37, 0.18),
            (0.4, 0.11),
            (0.42, 0.06),
        ),
        foreleg(
            0.14,
            (0.56, 1.22),
            (0.64, 1.0),
            (0.96, 0.95),
            (1.02, 0.93),
            (1.04, 0.84),
            (1.04, 0.6),
            (0.99, 0.53),
            (0.94, 0.49),
        ),
        hind_leg(
            0.13,
            (-0.6, 1.27),
            (-0.62, 0.98),
            (-0.78, 0.73),
            (-0.91, 0.6),
            (-0.93, 0.48),
            (-1.01, 0.19),
            (-1.0, 0.11),
            (-0.99, 0.06),
        ),
        hind_leg(
            -0.13,
            (-0.56, 1.27),
            (-0.41, 0.99),
            (-0.46, 0.73),
            (-0.53, 0.58),
            (-0.47, 0.47),
            (-0.33, 0.2),
            (-0.28, 0.13),
            (-0.25, 0.08),
        ),
    ]
    return [trunk, neck, head, *ears, *mane, tail, *legs]


def knot() -> list[Limb]:
    angles = [2 * math.pi * k / 96 for k in range(97)]
    curve = [
        (math.sin(t) + 2 * math.sin(2 * t), math.cos(t) - 2 * math.cos(2 * t), -math.sin(3 * t))
        for t in angles
    ]
    return [Limb([(0.33 * x, 0.33 * y, 0.3 * z, 0.14) for x, y, z in curve])]


def blended_distance(limbs: list[Limb], points: Floats) -> Floats:
    total = limbs[0].distance(points)
    for limb in limbs[1:]:
        distance = limb.distance(points)
        overlap = np.maximum(0, 1 - np.abs(total - distance) / limb.blend)
        total = np.minimum(total, distance) - overlap**2 * limb.blend / 4
    return total


def surface_net(limbs: list[Limb], cell: float) -> tuple[Floats, Quads]:
    """A quad across each grid edge that the surface cuts; a vertex at the mean of each cell's cuts."""
    joints = np.array([joint for limb in limbs for joint in limb.joints])
    low = (joints[:, :3] - joints[:, 3:]).min(axis=0) - 2.5 * cell
    high = (joints[:, :3] + joints[:, 3:]).max(axis=0) + 2.5 * cell
    shape = tuple(np.ceil((high - low) / cell).astype(int))
    distance = blended_distance(limbs, low + cell * np.moveaxis(np.indices(shape), 0, -1))

    cuts, cells = [], []
    for axis in range(3):
        step, u, v = np.roll(np.eye(3, dtype=int), -axis, axis=0)
        ahead = np.roll(distance, -1, axis)
        cut = (distance < 0) != (ahead < 0)
        nodes = np.argwhere(cut)
        cuts.append(nodes + step * (distance[cut] / (distance[cut] - ahead[cut]))[:, None])
        around = np.stack([nodes - u - v, nodes - v, nodes, nodes - u], axis=1)
        cells.append(np.where((distance[cut] < 0)[:, None, None], around, around[:, ::-1]))
    used, corners = np.unique(np.concatenate(cells).reshape(-1, 3), axis=0, return_inverse=True)
    quads = corners.reshape(-1, 4)
    sums = np.zeros((len(used), 3))
    np.add.at(sums, quads, np.concatenate(cuts)[:, None])
    return low + cell * sums / np.bincount(quads.ravel())[:, None], quads


def write(name: str, vertices: Floats, quads: Quads) -> None:
    lines = ["# Made by scripts/make_smoke_targets.py. Metres, Y up.", f"o {name}"]
    lines += [f"v {x:.3f} {y:.3f} {z:.3f}" for x, y, z in vertices]
    lines += ["f " + " ".join(map(str, quad + 1)) for quad in quads]
    (MESHES / f"{name}.obj").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write("horse", *surface_net(horse(), 0.032))
    write("knot", *surface_net(knot(), 0.07))
