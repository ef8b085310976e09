"""REBOUND's side of a comparison. It does the task in job.json, records nothing, and writes answer.json."""

import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import rebound

Json = dict[str, Any]


def load(job: Json, integrator: str) -> Any:
    simulation = rebound.Simulation()
    simulation.integrator = integrator
    for m, x, y, z, vx, vy, vz in np.loadtxt(job["table"], delimiter=",", skiprows=1).tolist():
        simulation.add(m=m, x=x, y=y, z=z, vx=vx, vy=vy, vz=vz)
    if integrator == "leapfrog":
        simulation.dt, simulation.softening = job["step"], job["softening"]
    return simulation


def timed(action: Callable[[Any], object], argument: object) -> float:
    began = time.perf_counter()
    action(argument)
    return time.perf_counter() - began


def positions(simulation: Any) -> list[list[float]]:
    return [list(body.xyz) for body in simulation.particles]


def direct(job: Json) -> Json:
    simulation = load(job, "leapfrog")
    seconds = statistics.median(timed(simulation.steps, 1) for _ in range(job["steps"]))
    return {"seconds": seconds, "positions": positions(simulation)}


def tree(job: Json) -> Json:
    """Finds an opening angle whose error is Kinetake's or a little more, and times a step at it."""
    simulation, exact = load(job, "leapfrog"), np.array(job["exact"])
    simulation.root_size = 2.01 * np.abs(positions(simulation)).max()
    simulation.gravity = "tree"
    angle = 0.5
    for _ in range(8):
        simulation.opening_angle2 = angle**2
        seconds = timed(simulation.steps, 1)
        pulls = [(body.ax, body.ay, body.az) for body in (simulation.particles[k] for k in job["sample"])]
        error = float(np.median(np.linalg.norm(pulls - exact, axis=1) / np.linalg.norm(exact, axis=1)))
        if 1 <= error / job["error"] < 1.1:
            seconds = statistics.median([seconds, timed(simulation.steps, 1), timed(simulation.steps, 1)])
            return {"seconds": seconds, "angle": angle, "error": error}
        # The error goes about as the cube of the angle.
        angle *= (1.05 * job["error"] / error) ** (1 / 3)
    raise RuntimeError("no opening angle gives Kinetake's force error")


def adaptive(job: Json) -> Json:
    """The fastest of IAS15's step controls, each at the loosest tolerance that keeps the energy error."""

    def attempt(control: str, tolerance: float) -> Json:
        simulation = load(job, "ias15")
        simulation.integrator.adaptive_mode, simulation.integrator.epsilon = control, tolerance
        # The default control would stall where the middle body feels no force.
        simulation.integrator.min_dt = 1e-3
        start = simulation.energy()
        seconds = timed(simulation.integrate, job["end"])
        error = abs(simulation.energy() / start - 1)
        setting = f"`{control}` at {tolerance:.0e}"
        return {"seconds": seconds, "error": error, "setting": setting, "positions": positions(simulation)}

    def loosest(control: str) -> list[Json]:
        for tolerance in np.logspace(-3, -9, 13):
            if (first := attempt(control, tolerance))["error"] < job["error"]:
                repeats = [first["seconds"], *(attempt(control, tolerance)["seconds"] for _ in range(2))]
                return [first | {"seconds": statistics.median(repeats)}]
        return []

    found = [result for control in ("aarseth85", "global", "prs23") for result in loosest(control)]
    return min(found, key=lambda result: float(result["seconds"]))


def main() -> None:
    job = json.loads(Path("job.json").read_text())
    answer = {"direct": direct, "tree": tree, "adaptive": adaptive}[job["task"]](job)
    Path("answer.json").write_text(json.dumps(answer | {"version": f"REBOUND {rebound.__version__}"}))


if __name__ == "__main__":
    main()
