"""A plume that rises from a sphere in a closed cube, against Blender's Mantaflow."""

import math

import numpy as np
from programs import Comparison, Programs, require

CELLS, STEPS, FPS = 64, 48, 24
SIDE, HEIGHT, RADIUS, RATE = 2.0, -0.7, 0.2, 2.0


def plume(programs: Programs) -> Comparison:
    steps = programs.shortened(STEPS)
    source = {
        "name": "source",
        "type": "smoke_source",
        "position": [0, HEIGHT, 0],
        "radius": RADIUS,
        "rate": RATE,
    }
    smoke = {"name": "smoke", "type": "smoke", "size": [SIDE] * 3, "resolution": CELLS, "buoyancy": 1}
    ours = programs.time({"duration": steps / FPS, "fps": FPS, "objects": [smoke | {"children": [source]}]})

    cell = SIDE / CELLS
    layers = programs.array("smoke", steps).sum(axis=(0, 2)) * cell**3
    error = abs(layers.sum() / (RATE * steps / FPS * 4 / 3 * math.pi * RADIUS**3) - 1)
    require(error < 0.02, f"Kinetake's smoke is {error:.1%} off what its source gave")
    rise = np.average((np.arange(CELLS) + 0.5) * cell - SIDE / 2, weights=layers) - HEIGHT
    # From rest, a sphere whose density grows at this rate would rise RATE t³ / 9.
    least = min(RATE * (steps / FPS) ** 3 / 9, RADIUS) / 4
    require(rise > least, f"Kinetake's smoke has risen only {rise:.2g} m")

    answer = programs.blender(task="plume", cells=CELLS, steps=steps, side=SIDE, height=HEIGHT, radius=RADIUS)
    require(answer["steps_cached"] == steps, f"Mantaflow cached {answer['steps_cached']} of {steps} steps")
    evidence = f"Kinetake's mass is within {error:.2%} of the source's"
    return Comparison("step", "Mantaflow", answer["seconds"] / steps, ours / steps, evidence)
