"""Star clusters and the figure-eight, against REBOUND. G is 1."""

import math

import numpy as np
from programs import Comparison, Floats, Json, Programs, require

COLUMNS = ["mass", "x", "y", "z", "vx", "vy", "vz"]
MASS, POSITION, VELOCITY = 0, slice(1, 4), slice(4, 7)
TABLE = "bodies.csv"

STEP, SOFTENING, STEPS_PER_FRAME = 1e-3, 0.01, 10
MOST_FORCE_ERROR, MOST_ENERGY_ERROR = 1e-3, 1e-14


def plummer_sphere(count: int) -> Floats:
    """Equal masses in Hénon's units, with the right speeds at each radius but a Gaussian spread."""
    random = np.random.default_rng(count)
    scale = 3 * math.pi / 16
    radius = scale / np.sqrt(random.uniform(1e-9, 0.999, (count, 1)) ** (-2 / 3) - 1)
    direction = random.normal(size=(count, 3))
    position = direction * radius / np.linalg.norm(direction, axis=1, keepdims=True)
    velocity = random.normal(size=(count, 3)) / np.sqrt(6 * np.hypot(radius, scale))
    return np.column_stack([np.full(count, 1 / count), position, velocity])


def with_neighbours_together(bodies: Floats, axis: int = 0) -> Floats:
    """REBOUND walks its tree in the order of the bodies, and is faster if that keeps to one place."""
    if len(bodies) <= 8:
        return bodies
    halves = np.array_split(bodies[np.argsort(bodies[:, POSITION][:, axis])], 2)
    return np.vstack([with_neighbours_together(half, (axis + 1) % 3) for half in halves])


def system(programs: Programs, bodies: Floats, frames: int, **properties: object) -> Json:
    """Writes the table that both sides read, and gives a scene of one frame a second."""
    np.savetxt(programs.folder / TABLE, bodies, "%.17g", ",", header=",".join(COLUMNS), comments="")
    stars: Json = {"name": "stars", "type": "orbits", "table": TABLE, **properties}
    return {"duration": frames, "fps": 1, "objects": [stars]}


def cluster(programs: Programs, bodies: Floats, force: str, frames: int, step: float = STEP) -> Json:
    leapfrog = {"integrator": "leapfrog", "step": step, "time_scale": step * STEPS_PER_FRAME}
    return system(programs, bodies, frames, force=force, softening=SOFTENING, **leapfrog)


def recorded(programs: Programs, frame: int) -> Floats:
    with programs.export("stars", ".csv", frame).open(encoding="utf-8-sig") as file:
        header = file.readline().strip().split(",")
        return np.loadtxt(file, delimiter=",", usecols=[header.index(name) for name in COLUMNS])


def exact_pull(bodies: Floats, body: int) -> Floats:
    offset = bodies[:, POSITION] - bodies[body, POSITION]
    square = np.einsum("ij,ij->i", offset, offset) + SOFTENING**2
    pull: Floats = (bodies[:, MASS] / (square * np.sqrt(square))) @ offset
    return pull


def direct_sum(programs: Programs) -> Comparison:
    frames = programs.shortened(10)
    steps = frames * STEPS_PER_FRAME
    ours = programs.time(cluster(programs, plummer_sphere(4096), "direct", frames))
    answer = programs.rebound(task="direct", table=TABLE, step=STEP, softening=SOFTENING, steps=steps)
    # One leapfrog kicks first and the other drifts first, so they agree to second order in the step.
    gap = np.linalg.norm(recorded(programs, frames)[:, POSITION] - answer["positions"], axis=1).max()
    require(gap < 1e-4, f"one of Kinetake's bodies ends {gap:.1e} from REBOUND's")
    return Comparison("step", "REBOUND", answer["seconds"], ours / steps, f"positions agree to {gap:.0e}")


def tree(programs: Programs) -> Comparison:
    bodies = with_neighbours_together(plummer_sphere(100_000))
    sample = np.arange(0, len(bodies), 100)
    exact = np.array([exact_pull(bodies, body) for body in sample])

    # In so short a time nothing moves, and the velocity gained from rest shows the force.
    instant, at_rest = 1e-6, bodies.copy()
    at_rest[:, VELOCITY] = 0
    programs.record(cluster(programs, at_rest, "tree", 1, instant))
    pulls = recorded(programs, 1)[sample, VELOCITY] / (instant * STEPS_PER_FRAME)
    error = np.median(np.linalg.norm(pulls - exact, axis=1) / np.linalg.norm(exact, axis=1))
    require(error < MOST_FORCE_ERROR, f"Kinetake's median force error is {error:.1e}")

    frames = programs.shortened(2)
    ours = programs.time(cluster(programs, bodies, "tree", frames)) / (frames * STEPS_PER_FRAME)
    check = {"sample": sample.tolist(), "exact": exact.tolist(), "error": error}
    answer = programs.rebound(task="tree", table=TABLE, step=instant, softening=SOFTENING, **check)
    evidence = (
        f"median force error {answer['error']:.1e} at an angle of {answer['angle']:.2f}, and {error:.1e}"
    )
    return Comparison("step", "REBOUND", answer["seconds"], ours, evidence)


def energy(bodies: Floats) -> float:
    mass, position = bodies[:, MASS], bodies[:, POSITION]
    i, j = np.triu_indices(len(bodies), 1)
    binding = (mass[i] * mass[j] / np.linalg.norm(position[i] - position[j], axis=1)).sum()
    return float(mass @ (bodies[:, VELOCITY] ** 2).sum(axis=1) / 2 - binding)


def figure_eight(programs: Programs) -> Comparison:
    # Chenciner and Montgomery's orbit, from Simó's eight digits.
    period, x, y, vx, vy = 6.32591398, 0.97000436, -0.24308753, -0.93240737, -0.86473146
    outer = [[1, side * x, side * y, 0, -vx / 2, -vy / 2, 0] for side in (1, -1)]
    bodies = np.array([*outer, [1, 0, 0, 0, vx, vy, 0]])
    periods = programs.shortened(1000)
    ours = programs.time(system(programs, bodies, periods, time_scale=period))

    end = recorded(programs, periods)
    error = abs(energy(end) / energy(bodies) - 1)
    require(error < MOST_ENERGY_ERROR, f"Kinetake's energy error is {error:.1e}")
    answer = programs.rebound(task="adaptive", table=TABLE, end=periods * period, error=MOST_ENERGY_ERROR)
    gap = abs(end[:, POSITION] - answer["positions"]).max()
    require(gap < 1e-8, f"one of Kinetake's bodies ends {gap:.1e} from REBOUND's")
    evidence = f"energy error {answer['error']:.0e} with {answer['setting']}, and {error:.0e}"
    return Comparison("period", "REBOUND", answer["seconds"] / periods, ours / periods, evidence)
