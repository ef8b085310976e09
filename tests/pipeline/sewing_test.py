"""Importing patterns and meshes, sewing them, and exporting the result, from a shell."""

import json
import unittest

from workshop import PROGRAM, SOURCE, Workshop

SAMPLES = SOURCE / "tests/fuzz/samples"


class Sewing(Workshop):
    def imported(self, file: object, *options: str) -> dict:
        self.call(PROGRAM, "import", file, "-o", "scene.kinetake", "--force", *options)
        return json.loads((self.folder / "scene.kinetake").read_text())["objects"][0]

    def test_a_pattern_becomes_a_garment_whose_obj_has_a_group_for_each_panel(self) -> None:
        garment = self.imported(SAMPLES / "garment_code/curves.json")
        self.assertEqual([child["type"] for child in garment["children"]], ["panel", "panel", "seam", "seam"])
        self.call(PROGRAM, "run", "scene.kinetake", "-o", "a.take", "--set", "duration=0")
        self.call(PROGRAM, "export", "a.take", "--object", "curves", "-o", "a.obj")
        rows = [line.split() for line in (self.folder / "a.obj").read_text().splitlines() if line]
        self.assertEqual([row[1] for row in rows if row[0] == "g"], ["front", "back"])
        self.assertAlmostEqual(max(float(row[1]) for row in rows if row[0] == "vt"), 0.2, places=2)

    def test_a_size_goes_in_and_out_as_dxf(self) -> None:
        def width(garment: dict) -> float:
            xs = [x for x, _ in garment["children"][0]["outline"]]
            return max(xs) - min(xs)

        self.assertAlmostEqual(width(self.imported(SAMPLES / "dxf/graded-half.dxf", "--size", "S")), 0.4064)
        self.call(PROGRAM, "pattern", "scene.kinetake", "--object", "graded-half", "-o", "out.dxf")
        self.assertAlmostEqual(width(self.imported("out.dxf")), 0.4064)
        self.assertIn("--force", self.call(PROGRAM, "import", "out.dxf", "-o", "scene.kinetake", status=2))

    def test_the_loose_edges_of_an_obj_become_seams(self) -> None:
        corners = [(x, top - y) for top in (1, 0.7) for x, y in ((0, 0), (0.2, 0), (0.2, 0.2), (0, 0.2))]
        vertices = "".join(f"v {x} {y} 0\n" for x, y in corners)
        (self.folder / "two.obj").write_text(vertices + "f 1 2 3 4\nf 5 6 7 8\nl 4 5\nl 3 6\n")
        self.assertEqual(sorted(self.imported("two.obj")["seams"]), [[2, 5], [3, 4]])

    def test_each_example_closes_its_seams_with_no_crossing(self) -> None:
        for example in ("t-shirt", "tiered-dress"):
            run = ("run", f"example:{example}", "-o", "a.take", "--force", "--json", "--set", "duration=1.6")
            self.assertEqual(json.loads(self.call(PROGRAM, *run))["warnings"], [])
            found = json.loads(self.call(PROGRAM, "inspect", "a.take", "--json"))["objects"][0]["diagnostics"]
            self.assertEqual((found["open_stitches"], found["crossings"]), (0, 0), example)


if __name__ == "__main__":
    unittest.main()
