"""The images on the fabrics. Each is drawn larger and then reduced, for smooth edges."""

from __future__ import annotations

from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from surfaces import Floats

CREAM, NAVY, MARIGOLD, POPPY, TEAL = "#f6ecd9", "#2b4478", "#f0b13c", "#c8443c", "#1f7a80"


class Tile:
    """A square of side 1 whose drawing wraps round its edges, so that it repeats without a seam."""

    SIZE = 2048

    def __init__(self, ground: str) -> None:
        self.image = Image.new("RGB", (self.SIZE, self.SIZE), ground)

    def fill(self, outline: Floats, colour: str) -> None:
        for shift in product((-1, 0, 1), repeat=2):
            ImageDraw.Draw(self.image).polygon([tuple(p) for p in (outline + shift) * self.SIZE], fill=colour)

    def dot(self, centre: Floats, radius: float, colour: str) -> None:
        self.fill(centre + radius * heading(np.linspace(0, 2 * np.pi, 40)), colour)

    def leaf(
        self, root: Floats, angle: float, length: float, width: float, colour: str, blunt: float = 1
    ) -> None:
        """Pointed at both ends, or with `blunt` under 1 rounded at the tip like a petal."""
        turn = np.linspace(0, 2 * np.pi, 61)
        share = (1 - np.cos(turn)) / 2
        side = np.sign(np.sin(turn)) * 2 * width * share * (1 - share) ** blunt * (1 + blunt) / 2
        forward, left = heading(np.array([angle, angle + np.pi / 2]))
        self.fill(root + np.outer(share * length, forward) + np.outer(side, left), colour)


def heading(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def scattered(count: int, rng: np.random.Generator) -> Floats:
    """Each point is the furthest of many tries from those before it, so any first few are evenly spread."""
    points = rng.random((1, 2))
    while len(points) < count:
        tries = rng.random((400, 1, 2))
        room = np.linalg.norm((tries - points + 0.5) % 1 - 0.5, axis=2).min(axis=1)
        points = np.vstack([points, tries[room.argmax()]])
    return points


def daisies() -> Image.Image:
    tile, rng = Tile(POPPY), np.random.default_rng(5)
    for k, centre in enumerate(scattered(64, rng)):
        turn = rng.uniform(0, 2 * np.pi)
        if k >= 26:
            tile.dot(centre, 0.0085, CREAM if k % 3 else MARIGOLD)
            continue
        radius, petals = (0.07, 8) if k < 11 else (0.036, 5)
        for angle in (turn, turn + 2.5) if k < 11 else ():
            tile.leaf(centre, angle, 1.85 * radius, 0.85 * radius, NAVY)
        for angle in turn + (np.arange(petals) + 0.5) * 2 * np.pi / petals:
            tile.leaf(centre, angle, radius, radius * 2.6 / petals, CREAM if k < 11 else "#f3b9a4", 0.5)
        tile.dot(centre, 0.24 * radius, MARIGOLD if k < 11 else NAVY)
    return tile.image.resize((512, 512), Image.Resampling.LANCZOS)


def sprigs() -> Image.Image:
    tile, rng = Tile(TEAL), np.random.default_rng(2)
    for k, centre in enumerate(scattered(34, rng)):
        if k >= 13:
            tile.dot(centre, 0.011, MARIGOLD)
            continue
        angle = rng.uniform(0, 2 * np.pi)
        forward = heading(np.array([angle]))[0]
        colour = CREAM if k % 3 else "#9fd3c7"
        tile.leaf(centre - 0.1 * forward, angle, 0.17, 0.007, colour)
        tile.leaf(centre + 0.04 * forward, angle, 0.062, 0.024, colour)
        for place, side in product((-0.055, -0.018, 0.019), (-0.8, 0.8)):
            tile.leaf(centre + place * forward, angle + side, 0.06, 0.022, colour)
    return tile.image.resize((512, 512), Image.Resampling.LANCZOS)


def lemons() -> Image.Image:
    tile, rng = Tile("#2f5fae"), np.random.default_rng(8)
    for k, centre in enumerate(scattered(44, rng)):
        angle = rng.uniform(0, 2 * np.pi)
        forward, left = heading(np.array([angle, angle + np.pi / 2]))
        if k < 9:
            for side, colour in ((2.3, "#8cc7a1"), (3.8, "#4fa37f")):
                tile.leaf(centre - 0.06 * forward, angle + side, 0.11, 0.048, colour)
            turn = np.linspace(0, 2 * np.pi, 80)
            reach = 0.068 * np.cos(turn) + 0.012 * np.cos(turn) ** 41
            tile.fill(centre + np.outer(reach, forward) + np.outer(0.052 * np.sin(turn), left), "#f7d046")
            tile.leaf(centre + 0.027 * left - 0.035 * forward, angle, 0.07, 0.014, "#fdeea6")
        elif k < 22:
            for petal in angle + np.arange(5) * 2 * np.pi / 5:
                tile.leaf(centre, petal, 0.038, 0.02, CREAM, 0.5)
            tile.dot(centre, 0.008, MARIGOLD)
        else:
            tile.dot(centre, 0.007, CREAM)
    return tile.image.resize((512, 512), Image.Resampling.LANCZOS)


def sunrise_flag() -> Image.Image:
    width, height = 2304, 1536
    image = Image.new("RGB", (width, height), CREAM)
    draw = ImageDraw.Draw(image)
    sun = np.array([0.34 * width, 0.52 * height])
    for angle in np.arange(14) * 2 * np.pi / 14:
        ray = sun + 2 * width * heading(np.array([angle, angle + np.pi / 14]))
        draw.polygon([tuple(sun), *map(tuple, ray)], fill=MARIGOLD)
    for radius, colour in ((0.3 * height, CREAM), (0.265 * height, POPPY)):
        draw.ellipse([*(sun - radius), *(sun + radius)], fill=colour)
    x = np.linspace(0, width, 300)
    for level, colour in ((0.6, CREAM), (0.63, TEAL), (0.77, CREAM), (0.8, NAVY)):
        y = height * (level + 0.03 * np.sin(x / width * 7 * np.pi + round(level * 5) * 1.3))
        draw.polygon([*zip(x, y, strict=True), (width, height), (0, height)], fill=colour)
    return image.resize((768, 512), Image.Resampling.LANCZOS)


def gingham() -> Image.Image:
    """A whole cloth: checks where the dyed threads cross, inside a plain border."""
    size, check, border = 1024, 32, 48
    place = np.arange(size)
    dyed = ((place - border) // check % 2).astype(float)
    depth = np.array([0.0, 0.45, 1.0])[(dyed[:, None] + dyed).astype(int)]
    inset = np.minimum(place, place[::-1])
    from_edge = np.minimum(inset[:, None], inset)
    depth[from_edge < border] = 1
    depth[(from_edge >= 14) & (from_edge < 20)] = 0
    plain, dye = np.array([248, 243, 232]), np.array([46, 92, 158])
    return Image.fromarray((plain + depth[..., None] * (dye - plain)).astype(np.uint8))


def stripes() -> Image.Image:
    image = Image.new("RGB", (64, 64), CREAM)
    ImageDraw.Draw(image).rectangle((0, 0, 63, 21), fill=NAVY)
    return image


def save(image: Image.Image, path: Path) -> None:
    image.quantize(96, dither=Image.Dither.NONE).save(path, optimize=True)
