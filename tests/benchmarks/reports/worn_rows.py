"""The examples' dress on a walking mannequin, and their T-shirt being sewn, against Blender's cloth."""

import json

import numpy as np
from cloth_rows import BLENDER_FPS, EXAMPLES, Surface, count_crossings, crossings_with, read_parts, strain_of
from programs import Comparison, Json, Programs, require

WALK_SECONDS, SEWING_SECONDS, GAP = 1.5, 2, 0.002


def example_without_wind(name: str, frames: int) -> Json:
    objects = json.loads((EXAMPLES / f"{name}.kinetake").read_text())["objects"]
    for item in objects:
        item |= {key: str(EXAMPLES / item[key]) for key in ("mesh", "print") if key in item}
    kept = [item for item in objects if item["type"] != "wind"]
    return {"duration": frames / BLENDER_FPS, "fps": BLENDER_FPS, "objects": kept}


def surface_at(programs: Programs, name: str, frame: int) -> Surface:
    return read_parts(programs.export(name, ".obj", frame), [])


def crossings_on(body: Surface, cloth: Surface) -> int:
    """A posed body may pass through itself, which is no fault of the cloth."""
    return crossings_with(cloth, body) - count_crossings(body)


def walk(programs: Programs) -> Comparison:
    frames = programs.shortened(round(WALK_SECONDS * BLENDER_FPS))
    ours = programs.time(example_without_wind("walk", frames))
    dress, body = (surface_at(programs, name, 0) for name in ("dress", "mannequin"))
    answer = programs.blender(
        task="cloth",
        garment=[dress.points.tolist(), [], dress.triangles.tolist()],
        collider=[body.points.tolist(), [], body.triangles.tolist()],
        poses=[programs.array("mannequin", frame).tolist() for frame in range(1, frames + 1)],
        gap=GAP,
        fps=BLENDER_FPS,
        frames=frames,
    )
    ends = np.array(answer["points"]), programs.array("dress", frames)
    require(ends[1][:, 1].max() > dress.points[:, 1].max() - 0.1, "Kinetake's dress has slipped off")
    posed = surface_at(programs, "mannequin", frames)
    strains = " and ".join(f"{strain_of(dress, end):.1%}" for end in ends)
    crossings = " and ".join(str(crossings_on(posed, Surface(end, dress.triangles))) for end in ends)
    seconds = frames / BLENDER_FPS
    evidence = f"strain {strains}; crossings {crossings}"
    return Comparison("simulated second", "Blender", answer["seconds"] / seconds, ours / seconds, evidence)


def sewing(programs: Programs) -> Comparison:
    """Blender gets the panels as Kinetake placed them, and a sewing spring for each stitch."""
    frames = SEWING_SECONDS * BLENDER_FPS
    ours = programs.time(example_without_wind("t-shirt", frames))
    panels, body = (surface_at(programs, name, 0) for name in ("t-shirt", "mannequin"))
    sewn = programs.array("t-shirt", frames)
    _, first, place = np.unique(sewn, axis=0, return_index=True, return_inverse=True)
    joined = first[place.reshape(-1)]
    stitches = np.array([(a, b) for a, b in enumerate(joined) if a != b])
    require(len(stitches) > 0, "Kinetake has joined no seam")
    answer = programs.blender(
        task="cloth",
        garment=[panels.points.tolist(), stitches.tolist(), panels.triangles.tolist()],
        collider=[body.points.tolist(), [], body.triangles.tolist()],
        sewing_frames=BLENDER_FPS,
        gap=GAP,
        fps=BLENDER_FPS,
        frames=frames,
    )
    ends = np.array(answer["points"]), sewn
    strains = " and ".join(f"{strain_of(panels, end):.1%}" for end in ends)
    crossings = " and ".join(str(crossings_on(body, Surface(end, joined[panels.triangles]))) for end in ends)
    widest = np.linalg.norm(ends[0][stitches[:, 0]] - ends[0][stitches[:, 1]], axis=1).max()
    evidence = f"strain {strains}; crossings {crossings}; widest seam {1000 * widest:.0f} mm and 0"
    theirs = answer["seconds"] / SEWING_SECONDS
    return Comparison("simulated second", "Blender", theirs, ours / SEWING_SECONDS, evidence)
