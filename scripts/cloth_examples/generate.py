"""Write the meshes, materials and images of the cloth examples into resources/examples/meshes.

It needs the `examples` group of scripts/packages.txt.
"""

from __future__ import annotations

import json
import re
from pathlib import Path

import dress
import numpy as np
import prints
from PIL import Image, ImageColor
from surfaces import Surface, lathe, sheet, write_obj

EXAMPLES = Path(__file__).resolve().parents[2] / "resources/examples"
MESHES = EXAMPLES / "meshes"
WOOD, BRASS, IRON = "#c79a66", "#d2b56c", "#59606b"


def write_model(name: str, parts: dict[str, Surface], materials: dict[str, str | Image.Image]) -> None:
    """A material is a colour or an image."""
    lines = []
    for material, look in materials.items():
        if isinstance(look, str):
            levels = " ".join(f"{level / 255:.3f}" for level in ImageColor.getrgb(look))
            lines += [f"newmtl {material}", f"Kd {levels}"]
        else:
            prints.save(look, MESHES / f"{name}.png")
            lines += [f"newmtl {material}", "Kd 1 1 1", f"map_Kd {name}.png"]
    (MESHES / f"{name}.mtl").write_text("\n".join(lines) + "\n", encoding="ascii")
    write_obj(MESHES / f"{name}.obj", f"{name}.mtl", parts)


def write_dresses() -> None:
    outer, lining, hanger = dress.make_dress(), dress.make_lining(), dress.make_hanger()
    write_model(
        "dress",
        {"dress": outer, "hanger": hanger},
        {"print": prints.daisies(), "band": prints.NAVY, "wood": WOOD, "brass": BRASS},
    )
    write_model(
        "lined-dress",
        {"dress": outer, "lining": lining, "hanger": hanger},
        {
            "print": prints.sprigs(),
            "band": prints.CREAM,
            "lining": prints.MARIGOLD,
            "wood": WOOD,
            "brass": BRASS,
        },
    )
    scene = EXAMPLES / "lined-dress.kinetake"
    stitches = '"stitches": ' + json.dumps(dress.stitches(outer, lining))
    scene.write_text(re.sub(r'"stitches": \[[][\d,\s]*\]', stitches, scene.read_text("utf-8")), "utf-8")


def write_flag() -> None:
    """The flag's first 33 vertices are the edge along the pole, which its scene pins."""
    flag = sheet("flag", np.array([0.03, 2.4, 0]), np.array([0, -0.9, 0]), np.array([1.35, 0, 0]), (32, 48))
    pole = Surface()
    foot = [(0.0, 0.0), (0.2, 0.0), (0.2, 0.025), (0.19, 0.04), (0.06, 0.07), (0.035, 0.11), (0.03, 0.26)]
    shaft = [(0.018, y) for y in np.linspace(0.27, 2.44, 12)]
    ball = [(0.038 * np.sin(a), 2.485 + 0.038 * np.cos(a)) for a in np.linspace(0.85 * np.pi, 0, 8)]
    sections = (("iron", foot), ("paint", shaft), ("brass", ball))
    lathe(pole, 20, [(radius, y, material) for material, rows in sections for radius, y in rows])
    materials = {"iron": IRON, "paint": "#e4e2dc", "brass": BRASS}
    write_model("flag", {"flag": flag, "pole": pole}, {"flag": prints.sunrise_flag(), **materials})


def write_tablecloth() -> None:
    side = 1.4
    corner = np.array([-side / 2, 1.1, -side / 2])
    cloth = sheet("gingham", corner, np.array([0, 0, side]), np.array([side, 0, 0]), (54, 54))
    table = Surface()
    leg = [(0.0, 0.0), (0.24, 0.0), (0.24, 0.015), (0.225, 0.028), (0.08, 0.055), (0.04, 0.11), (0.03, 0.2)]
    leg += [(0.045, 0.3), (0.028, 0.42), (0.028, 0.64), (0.05, 0.69), (0.13, 0.712)]
    top = [(0.39, 0.712), (0.41, 0.716), (0.42, 0.731), (0.41, 0.746), (0.39, 0.75), (0.2, 0.75), (0.0, 0.75)]
    lathe(
        table,
        48,
        [(radius, y, material) for material, rows in (("iron", leg), ("wood", top)) for radius, y in rows],
    )
    write_model(
        "tablecloth",
        {"cloth": cloth, "table": table},
        {"gingham": prints.gingham(), "iron": IRON, "wood": WOOD},
    )


if __name__ == "__main__":
    write_dresses()
    write_flag()
    write_tablecloth()
    prints.save(prints.stripes(), MESHES / "stripes.png")
