"""The released names that docs/compatibility.md promises. Add to these lists, and never take from them."""

import json
import re
import unittest
from collections.abc import Iterable
from typing import Any

from workshop import BUILD, PROGRAM, SOURCE, Workshop

OPTIONS = {
    "": "--help --version --present",
    "run": "-o --output --set --threads --resume --force --json",
    "verify": "--help",
    "export": "--object -o --output --frame --first --last",
    "render": "-o --output --frame --first --last --mode --size --camera --no-grid --transparent --turntable "
    "--plot --ghost",
    "inspect": "--json",
    "examples": "--json --save",
    "sweep": "--vary --set -o --output --jobs --threads --backend --partition --time --memory "
    "--measure --plot --sheet",
    "reference": "--schema -o --output",
    "import": "-o --output --size --force",
    "pattern": "--object -o --output --seam-allowance",
}
EXAMPLES = (
    "dress lined-dress flag tablecloth stable1 stable2 stable3 stable4 stable5 stable6 stable7 unstable1 "
    "unstable2 unstable3 unstable4 unstable5 unstable6 unstable7 solar-system galaxies absorb screensaver "
    "rosette smoke-horse smoke-path plume walker movers liquid pendulum fountain one-world "
    "walk t-shirt tiered-dress double-pendulum spring incline dominoes hohmann billiard-stars campfire "
    "smoke-text smoke-horse-classic"
)
DIAGNOSTICS = {
    "cloth": "energy kinetic_energy peak_strain contacts crushed",
    "smoke": "mass divergence inside_target target_covered air_speed pressure_iterations",
    "orbits": "energy kinetic_energy energy_error momentum_error angular_momentum_error bodies impacts",
    "balls": "kinetic_energy potential_energy energy momentum",
    "pendulum": "angle angular_velocity kinetic_energy potential_energy energy",
    "movers": "mean_speed",
    "walkers": "rms_distance",
    "emitter": "count",
    "rigid_body": "kinetic_energy rotational_energy potential_energy energy",
}
COLUMNS = "frame,time,id,name,mass,radius,x,y,z,vx,vy,vz"
EXTRA_COLUMNS = {
    "orbits": "",
    "balls": "force_x force_y force_z",
    "pendulum": "force_x force_y force_z anchor_x anchor_y anchor_z",
    "movers": "anchor_x anchor_y anchor_z",
    "walkers": "",
    "emitter": "opacity",
}


class Interface(Workshop):
    def assert_keeps(self, released: str, found: Iterable[str]) -> None:
        self.assertEqual(set(released.split()) - set(found), set(), "released names have gone")

    def printed(self, *words: object) -> Any:
        return json.loads(self.call(PROGRAM, *words, "--json"))

    def write_one_of_each(self) -> str:
        self.write_falling_sheet()
        needs: dict[str, dict[str, object]] = {
            "cloth": {"mesh": "sheet.obj"},
            "smoke": {"resolution": 8},
            "orbits": {"children": [{"name": "body", "type": "body"}]},
            "balls": {"children": [{"name": "ball", "type": "ball"}]},
            "movers": {"target": "pendulum"},
        }
        objects = [{"name": kind, "type": kind, **needs.get(kind, {})} for kind in DIAGNOSTICS]
        return self.write_scene(objects, duration=0.05)

    def test_commands_and_options(self) -> None:
        self.assertRegex(self.call(PROGRAM, "--version"), r"^Kinetake 1\.\d+\.\d+\n$")
        for command, options in OPTIONS.items():
            with self.subTest(command):
                usage = self.call(PROGRAM, *command.split(), "--help")
                self.assert_keeps(options, re.findall(r"(?:^ +|,)(--?[a-z-]+)", usage, re.MULTILINE))

    def test_exit_statuses(self) -> None:
        scene = self.write_falling_sheet()
        self.call(PROGRAM, "run", scene, "-o", "a.take")
        self.call(PROGRAM, "sweep", scene, "--vary", "sheet.pins=[[0], [99]]", "-o", "out", status=1)
        for words in [
            ("run", scene, "-o", "a.take"),
            ("verify", "absent.take"),
            ("export", "a.take", "--object", "absent", "-o", "a.npy"),
            ("export", "a.take", "--object", "sheet", "-o", "a.npy", "--frame", 99),
            ("render", "a.take", "-o", "a.png", "--mode", "absent"),
            ("inspect", "absent.obj"),
            ("examples", "--save", "absent"),
            ("sweep", scene, "--vary", "absent=[1]", "-o", "other"),
            ("reference", "--absent"),
        ]:
            self.assertIn("\n", self.call(PROGRAM, *words, status=2))

    def test_examples(self) -> None:
        examples = self.printed("examples")
        self.assert_keeps(EXAMPLES, (example["id"] for example in examples))
        self.assert_keeps("id title sentence group", examples[0])

    def test_keys_for_scenes_and_takes(self) -> None:
        scene = self.write_one_of_each()
        self.assert_keeps(
            "take frames kept_frames fps complete bytes seconds real_time_factor warnings",
            self.printed("run", scene, "-o", "a.take"),
        )
        of_scene, of_take = self.printed("inspect", scene), self.printed("inspect", "a.take")
        self.assert_keeps("kind frames fps duration objects", of_scene)
        self.assert_keeps("kind frames fps duration objects complete build", of_take)
        self.assertEqual((of_scene["kind"], of_take["kind"]), ("scene", "take"))
        objects = {entry["name"]: entry for entry in of_take["objects"]}
        self.assertEqual((objects["ball"]["type"], objects["ball"]["parent"]), ("ball", "balls"))
        for name, diagnostics in DIAGNOSTICS.items():
            with self.subTest(name):
                self.assert_keeps(diagnostics, objects[name]["diagnostics"])

    def test_keys_for_meshes(self) -> None:
        (self.folder / "a.mtl").write_text("newmtl red\nKd 1 0 0\n")
        (self.folder / "a.obj").write_text(
            "mtllib a.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 1 2 3\n"
        )
        mesh = self.printed("inspect", "a.obj")
        self.assert_keeps("kind parts size likely_units has_uvs materials suggested_weld oddities", mesh)
        self.assertEqual((mesh["kind"], mesh["likely_units"]), ("mesh", "m"))
        self.assert_keeps("name vertices triangles", mesh["parts"][0])
        self.assert_keeps("name textured", mesh["materials"][0])
        self.assert_keeps("name count first_at", mesh["oddities"][0])

    def test_columns_of_exports(self) -> None:
        self.call(PROGRAM, "run", self.write_one_of_each(), "-o", "a.take")
        for name, extra in EXTRA_COLUMNS.items():
            with self.subTest(name):
                self.call(PROGRAM, "export", "a.take", "--object", name, "-o", "a.csv")
                header = (self.folder / "a.csv").read_text().splitlines()[0].split(",")
                self.assertEqual(",".join(header[:12]), COLUMNS)
                self.assert_keeps(extra, header[12:])

    def test_columns_of_sweeps(self) -> None:
        self.call(PROGRAM, "sweep", self.write_falling_sheet(), "--vary", "sheet.damping=[1]", "-o", "out")
        (run,) = self.table("out/runs.csv")
        self.assert_keeps("take status sheet.damping frames final.sheet.energy error", run)
        self.assertEqual(run["status"], "done")
        self.assertTrue((self.folder / "out" / run["take"]).is_file())

    def test_the_library_shows_its_interface_and_nothing_else(self) -> None:
        # The list is mangled, since a program that is already linked asks for exactly those names.
        library = BUILD / "app/library/libkinetake.so.1"
        symbols = self.call("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
        self.assert_keeps((SOURCE / "tests/samples/library_symbols.txt").read_text(), symbols)
        self.assertEqual([symbol for symbol in symbols if "8kinetake3api" not in symbol], [])


if __name__ == "__main__":
    unittest.main()
