"""Recovers a fabric's bending stiffness from its drape coefficient (Cusick's test, ISO 9073-9).

A disc of 30 cm hangs over a support of 18 cm. The coefficient is the share of the overhang that still casts
a shadow. It rises with the stiffness, so a wide sweep brackets the answer and a narrow one refines it.
"""

import argparse
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import kinetake as kt
import numpy as np
from numpy.typing import NDArray

SPECIMEN, SUPPORT, SECTORS = 0.15, 0.09, 72


def drape_test(density: float, folder: Path) -> kt.Scene:
    angles = np.linspace(0, 2 * np.pi, SECTORS, endpoint=False)
    rim = "".join(f"v {SUPPORT * np.sin(angle)} 0 {SUPPORT * np.cos(angle)}\n" for angle in angles)
    (folder / "support.obj").write_text(f"{rim}f {' '.join(str(k + 1) for k in range(SECTORS))}\n")
    scene = kt.Scene()
    scene.duration = 1.5
    scene.add("collider", "support", mesh=folder / "support.obj", friction=1)
    scene.add("garment", "specimen", areal_density=density, edge_length=0.008, damping=8)
    outline, arcs = [[-SPECIMEN, 0], [SPECIMEN, 0]], [[0, 1], [1, 1]]
    scene.add("panel", outline=outline, arcs=arcs, rotation=[-90, 0, 0], position=[0, 0.002, 0])
    return scene


def drape_coefficient(scene: kt.Scene, bending: float) -> float:
    scene = kt.Scene(scene)
    scene["specimen"].bending_stiffness = bending
    with tempfile.TemporaryDirectory() as folder:
        x, _, z = scene.run(Path(folder) / "drape.take", progress=False).array("specimen", frames=-1).T
    sectors = np.floor(np.arctan2(z, x) / (2 * np.pi) * SECTORS).astype(int) % SECTORS
    shadow = np.full(SECTORS, SUPPORT)
    np.maximum.at(shadow, sectors, np.hypot(x, z))
    return float(np.mean(shadow**2) - SUPPORT**2) / (SPECIMEN**2 - SUPPORT**2)


def sweep(scene: kt.Scene, exponents: NDArray[np.float64]) -> list[float]:
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda exponent: drape_coefficient(scene, 10**exponent), exponents))


def fit(scene: kt.Scene, measured: float) -> float:
    wide = np.linspace(-7, -3, 6)
    drapes = sweep(scene, wide)
    if not min(drapes) <= measured <= max(drapes):
        raise SystemExit(f"a fabric of this weight drapes between {min(drapes):.2f} and {max(drapes):.2f}")
    narrow = np.interp(measured, drapes, wide) + np.linspace(-0.3, 0.3, 6)
    # The number of folds jumps from run to run, and a fitted line evens that out.
    slope, offset = np.polyfit(narrow, sweep(scene, narrow), 1)
    return float(10 ** ((measured - offset) / slope))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--density", type=float, required=True, help="in kg/m²")
    known = parser.add_mutually_exclusive_group(required=True)
    known.add_argument("--drape", type=float, help="the measured coefficient, from 0 to 1")
    known.add_argument("--bending", type=float, help="in N·m, to predict the coefficient instead")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scene = drape_test(options.density, Path(folder))
        if options.drape is None:
            print(f"drape coefficient: {drape_coefficient(scene, options.bending):.3f}")
        else:
            print(f"bending_stiffness: {fit(scene, options.drape):.2g}")


if __name__ == "__main__":
    main()
