"""The Python package, installed away from the checkout, and every example of its manual."""

import re
import shutil
import signal
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path
from subprocess import DEVNULL, run

from workshop import BUILD, PROGRAM, SOURCE, Workshop


class Python(Workshop):
    @classmethod
    def setUpClass(cls):
        cls.prefix = Path(tempfile.mkdtemp(prefix="kinetake-"))
        cls.addClassCleanup(shutil.rmtree, cls.prefix)
        run(["cmake", "--install", BUILD, "--prefix", cls.prefix], check=True, stdout=DEVNULL)

    def setUp(self):
        super().setUp()
        self.environment["PYTHONPATH"] = str(self.prefix / "lib/python3/dist-packages")
        self.environment["PATH"] = f"{self.prefix}/bin:{self.environment['PATH']}"

    def command(self, code):
        return (
            sys.executable,
            "-W",
            "error",
            "-c",
            "import kinetake as kt, numpy as np\n" + textwrap.dedent(code),
        )

    def test_the_manuals_examples_run(self):
        blocks = re.findall(r"```python\n(.*?)```", (SOURCE / "docs/python.md").read_text(), re.DOTALL)
        self.assertGreater(len(blocks), 3)
        self.call(sys.executable, "-W", "error", "-c", "\n".join(blocks))

    def test_the_worked_example_finds_the_stiffness_that_gave_a_drape(self):
        script = shutil.copy(SOURCE / "examples/fit_bending/fit_bending.py", self.folder)
        drape = self.call(sys.executable, script, "--density", 0.15, "--bending", 2.5e-5).split()[-1]
        found = self.call(sys.executable, script, "--density", 0.15, "--drape", drape).split()[-1]
        self.assertAlmostEqual(float(found) / 2.5e-5, 1, delta=0.2)

    def test_a_stepped_scene_replays_exactly_and_verifies(self):
        code = f"""
            live = kt.Simulation("{self.write_one_world()}")
            live.step(4)
            live.gravity = (1, 0, 0)
            live.step(8)
            take = live.scene.run("a.take")
            for name, attribute in (("sheet", "position"), ("sparks", "velocity"), ("air", "flame")):
                assert np.array_equal(take.array(name, attribute, -1), live.array(name, attribute)), name
            assert take.array("sheet")[-1, 0, 0] > 0.003
            assert np.isnan(take.array("sparks")[0]).all()
        """
        self.call(*self.command(code))
        self.call(PROGRAM, "verify", "a.take")

    def test_errors_have_the_command_lines_words(self):
        said = self.call(PROGRAM, "run", "example:spring", "-o", "a.take", "--set", "weight.mass=0", status=2)
        raised = self.call(*self.command("kt.Scene('example:spring')['weight'].mass = 0"), status=1)
        self.assertIn("InputError", raised)
        self.assertIn(said.rpartition(": ")[2].strip(), raised)
        self.assertIn(
            '"mass"', self.call(*self.command("kt.Scene('example:spring')['weight'].mas = 1"), status=1)
        )
        export = "kt.Scene('example:spring').run('a.take').export('a.xyz')"
        self.assertIn("InputError", self.call(*self.command(export), status=1))
        self.assertIn("absent.take", self.call(*self.command("kt.Take('absent.take')"), status=1))

    def test_a_run_lets_threads_work_and_stops_on_ctrl_c(self):
        code = f"""
            import pathlib, threading
            threading.Timer(1, pathlib.Path("running").touch).start()
            try:
                kt.Scene("{self.write_falling_sheet(duration=1e6, gravity=[0, 0, 0])}").run("a.take")
            except KeyboardInterrupt:
                print(kt.Take("a.take").frames)
        """
        process = self.start(*self.command(code))
        self.wait_until(lambda: (self.folder / "running").exists(), "the other thread has run")
        process.send_signal(signal.SIGINT)
        self.assertGreater(int(process.communicate(timeout=60)[0]), 0)

    def test_the_stubs_know_each_types_properties(self):
        stubs = (self.prefix / "lib/python3/dist-packages/kinetake/types.pyi").read_text()
        compile(stubs, "types.pyi", "exec")
        self.assertRegex(stubs, r"class Spring\(Object\):(\n    .*)*\n    rest_length: float")


if __name__ == "__main__":
    unittest.main()
