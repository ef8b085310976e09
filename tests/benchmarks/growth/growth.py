"""Processor time and peak memory at ten times the usual size, and past each limit.

Usage: growth.py [sizes|limits]...
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[3]
PROGRAM = Path(os.environ.get("KINETAKE_BUILD", SOURCE / "build")) / "bin/kinetake"
MESHES = SOURCE / "resources/examples/meshes"


def cost(*words: object, status: int = 0) -> str:
    # GNU time, since a child's peak counts what it shared with this process before it became the program.
    timed = ["/usr/bin/time", "--format=%U %S %M", str(PROGRAM), *map(str, words)]
    done = subprocess.run(timed, capture_output=True, text=True)
    assert done.returncode == status, (words, done.stderr)
    lines = done.stderr.splitlines()
    user, system, kilobytes = map(float, lines[-1].split())
    return f"{user + system:6.2f} s {kilobytes / 1000:5.0f} MB" + (f"  {lines[0][17:130]}" if status else "")


def write(name: str, pieces: Iterable[str]) -> str:
    with open(name, "w") as file:
        file.writelines(pieces)
    return name


def scene(*objects: Mapping[str, Any], **properties: object) -> str:
    named = [{"name": f"o{k}", **each} for k, each in enumerate(objects)]
    return write("a.kinetake", [json.dumps({**properties, "objects": named})])


def run(path: str, status: int = 0) -> str:
    return cost("run", path, "-o", "a.take", "--force", "--threads", 1, status=status)


def finer_dress(cuts: int) -> str:
    """The example's dress, with each edge cut into so many."""
    points, faces, part = [], [], ""
    for word, *rest in filter(None, map(str.split, (MESHES / "dress.obj").read_text().splitlines())):
        if word == "v":
            points.append(list(map(float, rest)))
        elif word == "o":
            part = rest[0]
        elif word == "f" and part == "dress":
            faces.append([int(corner.split("/")[0]) - 1 for corner in rest])
    numbers: dict[frozenset[tuple[int, int]], int] = {}
    lines = []

    def vertex(face: list[int], i: int, j: int) -> int:
        key = frozenset(pair for pair in zip(face, (cuts - i - j, i, j), strict=True) if pair[1])
        if key not in numbers:
            numbers[key] = len(numbers) + 1
            place = (sum(points[v][axis] * weight for v, weight in key) / cuts for axis in range(3))
            lines.append("v {:.6f} {:.6f} {:.6f}\n".format(*place))
        return numbers[key]

    for face in faces:
        for i in range(cuts):
            for j in range(cuts - i):
                b, c = vertex(face, i + 1, j), vertex(face, i, j + 1)
                lines.append(f"f {vertex(face, i, j)} {b} {c}\n")
                if i + j < cuts - 1:
                    lines.append(f"f {b} {vertex(face, i + 1, j + 1)} {c}\n")
    return write("dress.obj", lines)


def table(rows: int) -> str:
    draw = random.Random(1).gauss
    lines = (f"b{k},1e-6,{draw(0, 1):.9f},{draw(0, 1):.9f},{draw(0, 1):.9f},0,0,0\n" for k in range(rows))
    return write("a.csv", ["name,mass,x,y,z,vx,vy,vz\n", *lines])


def costs_at(times: int) -> Iterator[tuple[str, str]]:
    hanger: dict[str, Any] = {"type": "collider", "mesh": str(MESHES / "dress.obj"), "part": "hanger"}
    dress = {"type": "cloth", "mesh": finer_dress(round(times**0.5))}
    yield "dress: inspect", cost("inspect", "dress.obj")
    yield "dress: set up", run(scene(dress, hanger, duration=0))
    yield "dress: 30 frames", run(scene(dress, hanger, duration=0.5))
    plain = {**hanger, "type": "cloth", "part": "dress"}
    rack = [{**each, "position": [2 * k, 0, 0]} for k in range(times) for each in (plain, hanger)]
    yield "dresses: 30 frames", run(scene(*rack, duration=0.5))
    stars = {"type": "orbits", "table": table(20_000 * times), "integrator": "leapfrog", "softening": 0.01}
    yield "table: set up", run(scene(stars, duration=0))
    yield "table: export", cost("export", "a.take", "--object", "o0", "-o", "out.csv")
    yield "take: record", run(scene({"type": "walkers", "count": 1000}, duration=10 * times))
    yield "take: inspect", cost("inspect", "a.take")
    yield "take: export one", cost("export", "a.take", "--object", "o0", "-o", "out.csv", "--frame", 500)
    yield "take: export all", cost("export", "a.take", "--object", "o0", "-o", "out.csv")
    yield "take: verify", cost("verify", "a.take")


def sizes() -> None:
    for (job, usual), (_, large) in zip(list(costs_at(1)), costs_at(10), strict=True):
        print(f"{job:18} {usual}  {large}", flush=True)


def limits() -> None:
    def refuse(label: str, path: str) -> None:
        print(f"{label:18} {run(path, status=2)}", flush=True)

    def mesh(name: str, *pieces: str) -> str:
        return scene({"type": "cloth", "mesh": write(name, pieces)})

    corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
    os.truncate(write("long.obj", []), 2**31)
    refuse("file size", scene({"type": "cloth", "mesh": "long.obj"}))
    refuse("vertices", mesh("a.obj", corners * 1_700_000))
    refuse("triangles", mesh("a.obj", corners, "f 1 2 3\n" * 10_000_001))
    refuse("parts", mesh("a.obj", corners, *(f"o {k}\nf 1 2 3\n" for k in range(100_001))))
    nodes = "".join(
        f'<node id="n{k}">' + 2 * f'<instance_node url="#n{k + 1}"/>' + "</node>" for k in range(40)
    )
    doubling = f"""<?xml version="1.0"?><COLLADA version="1.4.1"><library_nodes>{nodes}</library_nodes>
        <library_visual_scenes><visual_scene id="s"><node><instance_node url="#n0"/></node></visual_scene>
        </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>"""
    refuse("2^40 instances", mesh("a.dae", doubling))
    refuse("bodies", scene({"type": "orbits", "table": write("a.csv", ["1,0,0,0,0,0,0\n" * 2_000_001])}))
    refuse("cells", scene({"type": "smoke", "resolution": 100_000}))
    refuse("frames", scene(duration=1e7))
    refuse("objects", scene(*[{"type": "wind"}] * 100_001))
    refuse("values", write("a.kinetake", ['{"objects": [', "0," * 5_000_001, "0]}"]))
    refuse("nesting", write("a.kinetake", ["[" * 200_000]))
    refuse("10,000 crowds", scene(*[{"type": "walkers", "count": 2_000_000}] * 10_000))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for chosen in sys.argv[1:] or ["sizes", "limits"]:
            {"sizes": sizes, "limits": limits}[chosen]()
