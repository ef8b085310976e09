#!/usr/bin/env python3
"""Render the README's animation from three examples, into docs/images/animation.webp.

It uses build/bin/kinetake and ffmpeg. It opens on the takes' last frame, which makes the best still,
scrubs back to their start, and plays them side by side.
"""

from __future__ import annotations

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

from make_thumbnails import PROGRAM, ROOT, call

FRAMES, FRAMES_A_SECOND, REWIND_SPEED = 88, 20, 8
HEIGHT, TRACK_HEIGHT, OVERSAMPLING = 360, 4, 1.5


@dataclass(frozen=True)
class Panel:
    example: str
    width: int
    fps: int
    settings: dict[str, object]


PANELS = [
    Panel("tiered-dress", 290, 14, {"view_eye": [1.7, 1.3, 3.3], "view_target": [0, 0.9, 0.2]}),
    Panel("campfire", 280, 20, {}),
    Panel("galaxies", 310, 12, {"view_eye": [0, -4.8, 10.3]}),
]


def render(panel: Panel, scratch: Path) -> None:
    take = scratch / f"{panel.example}.take"
    settings: dict[str, object] = {"duration": FRAMES / panel.fps, "fps": panel.fps, **panel.settings}
    assignments = [f"--set={name}={json.dumps(value)}" for name, value in settings.items()]
    call(PROGRAM, "run", f"example:{panel.example}", "-o", take, "--force", *assignments)
    size = f"{round(panel.width * OVERSAMPLING)}x{round(HEIGHT * OVERSAMPLING)}"
    call(PROGRAM, "render", take, "-o", scratch / f"{panel.example}_##.png", "--size", size, "--no-grid")


def compose(scratch: Path, animation: Path) -> None:
    width = sum(panel.width for panel in PANELS)
    rate = FRAMES_A_SECOND
    inputs = [word for p in PANELS for word in ("-r", rate, "-i", scratch / f"{p.example}_%02d.png")]
    filters = [
        f"hstack={len(PANELS)},scale={width}:{HEIGHT}:flags=lanczos,"
        f"pad=iw:ih+{TRACK_HEIGHT}:color=#2b2f38[takes]",
        f"color=#3d8bfd:{width}x{TRACK_HEIGHT}:rate={rate}[played]",
        f"[takes][played]overlay=x=w*(t*{rate}/{FRAMES}-1):y=H-h:shortest=1:format=rgb,split[forth][copy]",
        f"[copy]reverse,select='not(mod(n,{REWIND_SPEED}))',tpad=start_mode=clone:start=10[back]",
        f"[back][forth]concat,setpts=N/{rate}/TB",
    ]
    # Every frame by itself: libwebp_anim leaves blocks of earlier ones in the smoke.
    encoding = ["-r", rate, "-c:v", "libwebp", "-quality", 72, "-compression_level", 6, "-loop", 0]
    call("ffmpeg", "-v", "error", "-y", *inputs, "-filter_complex", ";".join(filters), *encoding, animation)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for panel in PANELS:
            print(panel.example, flush=True)
            render(panel, Path(scratch))
        compose(Path(scratch), ROOT / "docs/images/animation.webp")


if __name__ == "__main__":
    main()
