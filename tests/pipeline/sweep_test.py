"""Sweeps on this machine."""

import json
import signal
import unittest

from workshop import PROGRAM, Workshop


class LocalSweep(Workshop):
    def test_runs_every_combination_with_its_own_values(self) -> None:
        scene = self.write_falling_sheet("=a b")
        varied = ("--vary", "=a b.areal_density=[1, 2]", "--vary", "gravity=[[0, -1, 0], [0, -3, 0]]")
        self.call(PROGRAM, "sweep", scene, *varied, "-o", "out $x 'y'", "--jobs", 2)
        runs = self.table("out $x 'y'/runs.csv")
        self.assertEqual([run["status"] for run in runs], ["done"] * 4)
        for run in runs:
            mass, gravity = float(run["'=a b.areal_density"]), json.loads(run["gravity"])[1]
            energy = float(run["final.=a b.kinetic_energy"])
            self.assertAlmostEqual(energy / (mass * (gravity * 0.2) ** 2 / 2), 1, delta=0.02)

    def test_measures_a_range_of_one_component(self) -> None:
        scene = self.write_scene([{"name": "ball", "type": "rigid_body", "shape": "sphere"}], duration=0.5)
        peak = "max:ball.position[0].y"
        words = ("sweep", scene, "--vary", "ball.velocity.y=1:4:1.5", "-o", "out", "--measure")
        self.assertIn("energy", self.call(PROGRAM, *words, "ball.enrgy", status=2))
        self.call(PROGRAM, *words, peak, "--plot", "--sheet")
        runs = self.table("out/runs.csv")
        self.assertEqual([float(run["ball.velocity.y"]) for run in runs], [1, 2.5, 4])
        for run in runs:
            self.assertAlmostEqual(float(run[peak]), float(run["ball.velocity.y"]) ** 2 / 19.62, delta=5e-4)
        for picture in ("plot.png", "sheet.png"):
            self.assertEqual((self.folder / "out" / picture).read_bytes()[:4], b"\x89PNG")

    def test_survives_failed_runs_and_says_why(self) -> None:
        scene = self.write_falling_sheet()
        self.call(PROGRAM, "sweep", scene, "--vary", "sheet.pins=[[99], [-1], [0]]", "-o", "out", status=1)
        runs = self.table("out/runs.csv")
        self.assertEqual([run["status"] for run in runs], ["failed", "failed", "done"])
        self.assertIn("99", runs[0]["error"])
        self.assertIn("-1", runs[1]["error"])

    def test_keeps_finished_runs_until_their_files_change(self) -> None:
        scene = self.write_falling_sheet()

        def sweep(values: str) -> dict[str, tuple[str, int]]:
            self.call(PROGRAM, "sweep", scene, "--vary", f"sheet.fabric={values}", "-o", "out")
            takes = {run["sheet.fabric"]: run["take"] for run in self.table("out/runs.csv")}
            return {k: (take, (self.folder / "out" / take).stat().st_mtime_ns) for k, take in takes.items()}

        first = sweep('["silk"]')
        self.assertEqual(sweep('["wool", "silk"]')["silk"], first["silk"])
        (self.folder / "sheet.obj").write_text("v 0 0 0\nv 2 0 0\nv 1 0 1\nf 1 2 3\n")
        self.assertNotEqual(sweep('["silk"]')["silk"][0], first["silk"][0])

    def test_ctrl_c_stops_the_runs_and_still_writes_the_table(self) -> None:
        scene = self.write_falling_sheet(duration=1e6, gravity=[0, 0, 0])
        sweep = self.start(PROGRAM, "sweep", scene, "--vary", "seed=[1, 2]", "-o", "out", "--jobs", 1)
        self.wait_until(lambda: list(self.folder.glob("out/*.take")), "a take appears")
        sweep.send_signal(signal.SIGINT)
        self.assertEqual(sweep.wait(120), 1)
        runs = self.table("out/runs.csv")
        self.assertIn("stopped", runs[0]["error"])
        self.assertEqual(runs[1]["error"], "it was not started")

    def test_a_refused_sweep_leaves_nothing(self) -> None:
        scene = self.write_falling_sheet()
        for vary, word in (("sheet.fricton=[1]", "friction"), ("seed=3", "list"), ("fps=[0, -1]", "fps")):
            self.assertIn(word, self.call(PROGRAM, "sweep", scene, "--vary", vary, "-o", "out", status=2))
        self.assertFalse((self.folder / "out").exists())

    def test_the_warnings_of_its_runs_are_passed_on(self):
        scene = self.write_falling_sheet(duration=0)
        sweep = self.start(
            PROGRAM, "sweep", scene, "--vary", "sheet.scale=[[1,1,1], [0.001,0.001,0.001]]", "-o", "out"
        )
        self.assertIn("units and scale", str(sweep.communicate(timeout=60)))
        self.assertEqual([bool(run["warnings"]) for run in self.table("out/runs.csv")], [False, True])


if __name__ == "__main__":
    unittest.main()
