"""Blender's side of a comparison. It does the task in job.json, and writes answer.json. Y is up in both."""

import json
import time
from pathlib import Path
from typing import Any

import bpy

Json = dict[str, Any]


def empty_scene(frames: int) -> Any:
    """Blender counts the initial state as frame 1."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.frame_end = 1 + frames
    return bpy.context.scene


def add_mesh(job: Json, name: str) -> Any:
    """From its points, its loose edges and its triangles."""
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(*job[name])
    mesh.update(calc_edges=True, calc_edges_loose=True)
    added = bpy.data.objects.new(name, mesh)
    bpy.context.scene.collection.objects.link(added)
    return added


def animate(body: Any, poses: list[list[list[float]]]) -> None:
    """With a shape key for each frame after the first."""
    body.shape_key_add()
    for frame, points in enumerate(poses, start=2):
        key = body.shape_key_add(from_mix=False)
        key.data.foreach_set("co", [number for point in points for number in point])
        for offset in (-1, 0, 1):
            key.value = float(offset == 0)
            key.keyframe_insert("value", frame=frame + offset)


def cloth(job: Json) -> Json:
    """Blender's default fabric is its cotton, and its default steps let the dress fall through the hanger."""
    steps_per_frame, collision_rounds, gap = 20, 5, job["gap"]
    scene = empty_scene(job["frames"])
    scene.render.fps, scene.gravity = job["fps"], (0, -9.81, 0)
    collider, garment = add_mesh(job, "collider"), add_mesh(job, "garment")
    if "poses" in job:
        animate(collider, job["poses"])
    collider.modifiers.new("collider", "COLLISION")
    collider.collision.thickness_outer = gap
    solver = garment.modifiers.new("garment", "CLOTH")
    solver.settings.quality = steps_per_frame
    # Its mass is that of a vertex, however fine the mesh.
    solver.settings.mass /= job.get("lightening", 1)
    if "sewing_frames" in job:
        solver.settings.use_sewing_springs, solver.settings.sewing_force_max = True, 15
        for frame, weight in ((job["sewing_frames"], 0), (job["sewing_frames"] + 8, 1)):
            solver.settings.effector_weights.gravity = weight
            solver.settings.effector_weights.keyframe_insert("gravity", frame=frame)
    contacts = solver.collision_settings
    contacts.use_self_collision, contacts.collision_quality = True, collision_rounds
    contacts.distance_min = contacts.self_distance_min = gap

    scene.frame_set(1)
    began = time.perf_counter()
    for frame in range(2, scene.frame_end + 1):
        scene.frame_set(frame)
    seconds = time.perf_counter() - began
    moved = garment.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    return {"seconds": seconds, "points": [list(vertex.co) for vertex in moved.vertices]}


def add_fluid(kind: str) -> Any:
    fluid = bpy.context.object.modifiers.new(kind, "FLUID")
    fluid.fluid_type = kind
    return fluid


def bake(job: Json, steps: int) -> tuple[float, int]:
    """Returns the seconds taken and the frames cached."""
    scene = empty_scene(steps)
    scene.gravity = (0, -9.81, 0)
    bpy.ops.mesh.primitive_ico_sphere_add(radius=job["radius"], location=(0, job["height"], 0))
    source = add_fluid("FLOW").flow_settings
    source.flow_behavior, source.volume_density, source.surface_distance = "INFLOW", 1, 0.5

    bpy.ops.mesh.primitive_cube_add(size=job["side"])
    box, cache = add_fluid("DOMAIN").domain_settings, Path(f"cache{steps}").resolve()
    box.resolution_max = job["cells"]
    box.use_adaptive_timesteps, box.timesteps_min, box.timesteps_max = False, 1, 1
    for wall in ("left", "right", "front", "back", "bottom", "top"):
        setattr(box, f"use_collision_border_{wall}", True)
    box.cache_type, box.cache_directory, box.cache_frame_end = "ALL", str(cache), scene.frame_end

    began = time.perf_counter()
    bpy.ops.fluid.bake_all()
    return time.perf_counter() - began, len(list(cache.glob("data/*")))


def plume(job: Json) -> Json:
    (start_up, first), (whole, last) = bake(job, 0), bake(job, job["steps"])
    return {"seconds": whole - start_up, "steps_cached": last - first}


def main() -> None:
    job = json.loads(Path("job.json").read_text())
    answer = {"cloth": cloth, "plume": plume}[job["task"]](job)
    Path("answer.json").write_text(json.dumps(answer | {"version": f"Blender {bpy.app.version_string}"}))


if __name__ == "__main__":
    main()
