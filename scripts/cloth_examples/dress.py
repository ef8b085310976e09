"""A sleeveless dress with a fluted skirt, its lining and its hanger. The front faces +Z."""

from __future__ import annotations

import numpy as np
from scipy.spatial import Delaunay, cKDTree
from surfaces import Floats, Surface, along, arc_lengths, smoothstep

EDGE = 0.02
ROW = EDGE * np.sqrt(0.75)
PRINT_REPEAT = 0.26

NECK, ARMPIT, WAIST = 1.5, 1.305, 1.14  # heights
WAIST_SIZE, BUST_SIZE = (0.145, 0.07), (0.182, 0.088)  # half width, half depth
STRAP_INNER, STRAP_OUTER = 0.088, 0.15
TRIM = 0.013  # the width of the neckline's binding
STRAP_ARCH = 0.0185  # clears the hanger's arm by more than any fabric's thickness
SHOULDER_SLOPE = 0.2  # shallow enough for friction to hold the straps
ARM_RADIUS, ARM_REACH = 0.012, 0.205
WAIST_EDGES = 17  # in each half
SKIRT_ROWS, BAND_ROWS, HEM_ROWS = 38, 2, 2
LINING_ROWS, LINING_GAP = 41, 0.006
FLUTES = 11


def arm_drop(x: Floats) -> Floats:
    """How far the hanger's middle line lies below the neck. Its tips turn up beyond the straps."""
    tip = np.maximum(np.abs(x) - STRAP_OUTER - 0.012, 0.0)
    drop: Floats = SHOULDER_SLOPE * (np.hypot(x, 0.02) - 0.02) - 11 * tip**2
    return drop


class Bodice:
    """The front half, as a map from its flat pattern: across from the middle, and up from the waist."""

    def __init__(self) -> None:
        rows = []
        for y in np.linspace(WAIST, NECK, 150):
            bust, chest = (
                smoothstep((y - WAIST) / (ARMPIT - WAIST)),
                smoothstep((y - ARMPIT) / (NECK - ARMPIT)),
            )
            width, depth = (w + (b - w) * bust for w, b in zip(WAIST_SIZE, BUST_SIZE, strict=True))
            rows.append((depth + (STRAP_ARCH - depth) * chest, y, width, chest))
        for angle in np.linspace(0, np.pi / 2, 30)[1:]:
            rows.append((STRAP_ARCH * np.cos(angle), NECK + STRAP_ARCH * np.sin(angle), BUST_SIZE[0], 1.0))
        self.profile = np.array(rows)
        self.lengths = arc_lengths(self.profile[:, :2])
        # The pattern is drawn longer over the shoulder, which gives the tight curve there shorter edges.
        stretch = [1 + 0.5 * smoothstep((y - NECK + 0.04) / 0.04) for y in self.profile[1:, 1]]
        self.ups = np.concatenate([[0.0], np.cumsum(np.diff(self.lengths) * stretch)])
        self.top = float(self.ups[-1])
        self.armpit = float(np.interp(ARMPIT - 0.004, self.profile[:, 1], self.ups))

    def section(self, up: float) -> Floats:
        depth, y, width, chest = (np.interp(up, self.ups, column) for column in self.profile.T)
        angle = np.linspace(0, np.pi / 2, 181)
        x = width * np.sin(angle)
        return np.column_stack([x, y - chest * arm_drop(x), depth * np.cos(angle) ** (1 - chest)])

    def half_width(self, up: float) -> float:
        return float(arc_lengths(self.section(up))[-1])

    def point(self, across: float, up: float) -> Floats:
        point: Floats = along(self.section(up), np.array([abs(across) / self.half_width(up)]))[0]
        point[0] *= np.sign(across)
        return point

    def outline(self, neck_depth: float) -> tuple[Floats, Floats]:
        """The edge, anticlockwise from the left of the waist, and the binding's inner line."""

        def spaced(curve: Floats, edge: float = EDGE) -> Floats:
            return along(curve, np.linspace(0, 1, round(arc_lengths(curve)[-1] / edge) + 1))[:-1]

        side = np.array([(self.half_width(up), up) for up in np.linspace(0, self.armpit, 400)])
        turn = np.linspace(0, np.pi / 2, 200)
        armhole_x = side[-1, 0] + (STRAP_OUTER - side[-1, 0]) * np.sin(turn) ** 0.9
        armhole = np.column_stack([armhole_x, self.top - (self.top - self.armpit) * np.cos(turn) ** 1.1])
        shoulder = np.array([(STRAP_OUTER, self.top), (STRAP_INNER + TRIM, self.top)])
        scoop = np.column_stack([STRAP_INNER * np.cos(turn) ** 0.8, self.top - neck_depth * np.sin(turn)])
        # The side seam's points must lie exactly on the edge, where the back's do too.
        seam = np.array([(self.half_width(up), up) for up in spaced(side)[:, 1]])
        neck = np.vstack([spaced(scoop), scoop[-1:], spaced(scoop)[::-1] * [-1, 1]])
        outward = np.gradient(neck, axis=0)[:, ::-1] * [-1, 1]
        binding = (neck + TRIM * outward / np.linalg.norm(outward, axis=1, keepdims=True))[1:-1]
        right = np.vstack([seam, spaced(armhole), spaced(shoulder, 0.8 * EDGE), shoulder[1:]])
        waist = np.linspace(-1, 1, WAIST_EDGES + 1)[1:-1] * side[0, 0]
        return np.vstack([np.column_stack([waist, 0 * waist]), right, neck, right[::-1] * [-1, 1]]), binding


def encloses(outline: Floats, points: Floats) -> Floats:
    """How often the outline winds anticlockwise round each point."""
    a, b = outline[:, None] - points, np.roll(outline, -1, axis=0)[:, None] - points
    turns = np.arctan2(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0], np.sum(a * b, axis=2)).sum(axis=0)
    inside: Floats = np.round(turns / (2 * np.pi))
    return inside


def fill_evenly(outline: Floats, kept: Floats) -> tuple[Floats, list[tuple[int, int, int]]]:
    """A lattice inside the outline and around the kept points, relaxed until its triangles are even."""
    fixed = np.vstack([outline, kept])
    lattice = np.array([((i + j % 2 / 2) * EDGE, j * ROW) for j in range(40) for i in range(-20, 20)])
    clear = cKDTree(fixed).query(lattice)[0] > 0.72 * EDGE
    points = np.vstack([fixed, lattice[clear & (encloses(outline, lattice) > 0)]])
    for _ in range(12):
        faces = Delaunay(points).simplices
        faces = faces[encloses(outline, points[faces].mean(axis=1)) > 0]
        sums, counts = np.zeros_like(points), np.bincount(faces.ravel())
        np.add.at(sums, faces, points[faces].mean(axis=1, keepdims=True))
        points[len(fixed) :] = (sums / counts[:, None])[len(fixed) :]
    return points, [(a, b, c) for a, b, c in faces]


def add_bodice(dress: Surface, facing: int, neck_depth: float) -> None:
    bodice = Bodice()
    outline, binding = bodice.outline(neck_depth)
    pattern, faces = fill_evenly(outline, binding)
    points = np.array([bodice.point(across, up) for across, up in pattern])
    points[:, ::2] *= facing
    uvs = np.column_stack([pattern[:, 0], np.interp(pattern[:, 1], bodice.ups, bodice.lengths)])
    first = dress.add(points, uvs / PRINT_REPEAT)[0]
    ends = np.array([[STRAP_INNER + TRIM, bodice.top]])
    bound = encloses(np.vstack([ends, binding, ends * [-1, 1]]), pattern[np.array(faces)].mean(axis=1))
    for (a, b, c), inside in zip(faces, bound, strict=True):
        dress.cover("band" if inside else "print", [(first + a, first + b, first + c)])


def skirt_half(drop: float, facing: int, inset: float) -> Floats:
    """One half of the skirt's section this far below the waist, from left to right as seen from outside."""
    angle = np.linspace(-np.pi / 2, np.pi / 2, 361) + (0 if facing > 0 else np.pi)
    below_band = max(drop - BAND_ROWS * ROW, 0.0)
    hips = 0.03 * (1 - np.exp(-below_band / 0.08))
    width, depth = WAIST_SIZE[0] + hips + 0.19 * below_band, WAIST_SIZE[1] + hips + 0.2 * below_band
    # Unequal flutes, deeper towards the hem, as a full skirt falls.
    phase = FLUTES * angle + 1.1 * np.sin(3 * angle + 0.6) + 0.7 * np.sin(2 * angle) + np.pi / 2
    flute = 0.04 * below_band * (1 + 0.25 * np.cos(4 * angle + 1)) * np.sin(phase)
    x, z = (width + flute) * np.sin(angle), (depth + flute) * np.cos(angle)
    section = np.column_stack([x, np.full_like(x, WAIST - drop), z])
    if inset:
        ring = np.vstack([skirt_half(drop, -facing, 0)[-2:-1], section, skirt_half(drop, -facing, 0)[1:2]])
        inward = np.cross([0, 1, 0], ring[2:] - ring[:-2])
        section += inset * inward / np.linalg.norm(inward, axis=1, keepdims=True)
    return section


def add_skirt_panel(surface: Surface, sections: list[Floats], materials: list[str], band_rows: int) -> None:
    """Cut from a ring, so that the print keeps its size as the skirt widens.

    The first `band_rows` sections have as many edges as the waist.
    """
    widths = [arc_lengths(section)[-1] for section in sections]
    opening = (widths[-1] - widths[0]) / (len(materials) * ROW)
    rows = []
    for k, (section, width) in enumerate(zip(sections, widths, strict=True)):
        edges = WAIST_EDGES if k < band_rows else round(width / EDGE)
        shares, radius = np.linspace(0, 1, edges + 1), widths[0] / opening + k * ROW
        turn = (shares - 0.5) * width / radius
        uvs = radius * np.column_stack([np.sin(turn), -np.cos(turn)]) / PRINT_REPEAT
        rows.append(surface.add(along(section, shares), uvs))
    for material, upper, lower in zip(materials, rows, rows[1:], strict=False):
        surface.join(material, lower, upper)


def add_skirt(surface: Surface, materials: list[str], first_row: int, inset: float) -> None:
    step = 0.975 * ROW
    for facing in (1, -1):
        sections = [
            skirt_half(k * step, facing, inset) for k in range(first_row, first_row + len(materials) + 1)
        ]
        add_skirt_panel(surface, sections, materials, BAND_ROWS + 1 - first_row)


def make_dress() -> Surface:
    dress = Surface()
    add_bodice(dress, 1, 0.175)
    add_bodice(dress, -1, 0.09)
    printed = SKIRT_ROWS - BAND_ROWS - HEM_ROWS
    add_skirt(dress, ["band"] * BAND_ROWS + ["print"] * printed + ["band"] * HEM_ROWS, 0, 0)
    return dress


def make_lining() -> Surface:
    """From under the waistband to a little below the hem, where it shows."""
    lining = Surface()
    add_skirt(lining, ["lining"] * (LINING_ROWS - BAND_ROWS), BAND_ROWS, LINING_GAP)
    return lining


def stitches(dress: Surface, lining: Surface) -> list[list[int]]:
    """The lining's top ring to the dress's nearest vertices, numbered as in a cloth made of both."""
    outer, inner = dress.vertices()[0], lining.vertices()[0]
    ring = np.flatnonzero(inner[:, 1] == inner[:, 1].max())
    nearest = cKDTree(outer).query(inner[ring])[1]
    return [[int(a), len(outer) + int(b)] for a, b in zip(nearest, ring, strict=True)]


def tube(surface: Surface, path: Floats, radii: Floats, sides: int) -> list[list[int]]:
    """Rings about a path in the XY plane. Each starts on the left of the path."""
    tangents = np.gradient(path, axis=0)
    lefts = np.cross([0, 0, 1], tangents / np.linalg.norm(tangents, axis=1, keepdims=True))
    angle = np.arange(sides)[:, None] * 2 * np.pi / sides
    return [
        surface.add(centre + radius * (np.cos(angle) * left + np.sin(angle) * [0, 0, 1]))
        for centre, radius, left in zip(path, radii, lefts, strict=True)
    ]


def make_hanger() -> Surface:
    """One closed surface: a wooden bar, and a hook that grows from an opening in its top."""
    hanger = Surface()
    sides = 12
    half = np.concatenate(
        [[0.005], np.linspace(0.018, ARM_REACH - 0.009, 15), [ARM_REACH - 0.003, ARM_REACH]]
    )
    x = np.concatenate([-half[::-1], [0], half])
    middle = len(half)
    path = np.column_stack([x, NECK - arm_drop(x), 0 * x])
    radii = np.full(len(x), ARM_RADIUS)
    radii[[1, -2]] *= 0.8
    radii[[0, -1]] *= 0.45
    bar = tube(hanger, path, radii, sides)
    for k in range(2 * middle):
        for j in range(sides):
            if k not in (middle - 1, middle) or j not in (0, sides - 1):
                hanger.join("wood", *([ring[j], ring[(j + 1) % sides]] for ring in bar[k : k + 2]))
    hanger.join_rings("wood", [hanger.add(path[:1] - [0.001, 0, 0]), bar[0]])
    hanger.join_rings("wood", [bar[-1], hanger.add(path[-1:] + [0.001, 0, 0])])

    turn = np.linspace(-0.3 * np.pi, 1.08 * np.pi, 16)
    curl = np.column_stack([0.023 * np.cos(turn), 0.078 + 0.023 * np.sin(turn), 0 * turn])
    stem = np.array([[0, 0.016, 0], [0, 0.03, 0], [0.0003, 0.044, 0], [0.005, 0.053, 0]])
    hook_path = np.vstack([stem, curl]) + [0, NECK, 0]
    hook = tube(hanger, hook_path, np.full(len(hook_path), 0.0026), 8)
    around = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
    opening = [bar[middle + k][j] for k, j in around]
    hanger.join_rings("brass", [opening, *hook, hanger.add(1.4 * hook_path[-1:] - 0.4 * hook_path[-2:-1])])
    return hanger
