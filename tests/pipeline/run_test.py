"""`run` and `verify`, through kills, full disks and rival writers."""

import contextlib
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import unittest

import numpy as np
from workshop import PROGRAM, SOURCE, Workshop

ENDLESS = ("--set", "duration=1e6", "--threads", 1)


class Run(Workshop):
    def setUp(self) -> None:
        super().setUp()
        swing = {"name": "bob", "type": "pendulum", "angle": 120}
        self.scene = self.write_scene([swing], duration=0.5)

    def frames_in(self, take: str) -> int:
        if not (self.folder / take).exists():
            return 0
        return int(json.loads(self.call(PROGRAM, "inspect", take, "--json"))["frames"])

    def stored(self, take: str) -> list[object]:
        with contextlib.closing(sqlite3.connect(self.folder / take)) as database:
            return database.execute("SELECT * FROM frames").fetchall()

    def files(self) -> set[str]:
        return {path.name for path in self.folder.iterdir()}

    def assert_resumes_exactly(self, take: str) -> None:
        duration = ("--set", f"duration={(self.frames_in(take) + 10) / 60}")
        self.call(PROGRAM, "run", self.scene, "-o", take, "--resume", *duration)
        self.call(PROGRAM, "run", self.scene, "-o", "unbroken.take", *duration)
        self.assertTrue(self.stored(take) == self.stored("unbroken.take"))
        self.assertEqual(self.files(), {self.scene, take, "unbroken.take"})

    def test_a_take_is_replaced_or_continued_only_when_asked(self) -> None:
        run = (PROGRAM, "run", self.scene, "-o", "a.take")
        result = json.loads(self.call(*run, "--json", "--set", "gravity=[0,-1,0]", "--set", "bob.length=2"))
        self.assertEqual((result["frames"], result["warnings"]), (31, []))
        self.call(PROGRAM, "verify", "a.take")
        before = (self.folder / "a.take").read_bytes()
        self.assertIn("--force", self.call(*run, status=2))
        self.assertIn("another scene", self.call(*run, "--resume", status=2))
        self.assertIn("lenght", self.call(*run, "--force", "--set", "bob.lenght=2", status=2))
        self.assertEqual((self.folder / "a.take").read_bytes(), before)

        self.call(*run, "--force")
        stamp = (self.folder / "a.take").stat().st_mtime_ns
        self.assertIn("complete already", self.call(*run, "--resume"))
        self.assertEqual((self.folder / "a.take").stat().st_mtime_ns, stamp)
        self.assertEqual(self.files(), {self.scene, "a.take"})

    def test_bad_usage_is_named_and_leaves_nothing(self) -> None:
        for words, said in [
            (("run", self.scene), "--output"),
            (("run", self.scene, "-o", "a.take", "--threads", "0"), "--threads"),
            (("run", self.scene, "-o", self.scene, "--force"), ".take"),
            (("run", self.scene, "-o", "absent/a.take"), "absent/a.take"),
            (("run", "absent.kinetake", "-o", "a.take"), "absent.kinetake"),
            (("verify", self.scene), "not a take"),
            (("rnu",), '"run"'),
            ((), "no display"),
        ]:
            self.environment.pop("QT_QPA_PLATFORM", None)
            self.assertIn(said, self.call(PROGRAM, *words, status=2))
        self.assertEqual(self.files(), {self.scene})

    def test_a_kill_keeps_every_committed_frame_and_a_rival_is_refused(self) -> None:
        process = self.start(PROGRAM, "run", self.scene, "-o", "a.take", *ENDLESS)
        self.wait_until(lambda: self.frames_in("a.take") > 1, "a reader sees the writer's frames")
        seen = self.frames_in("a.take")
        process.send_signal(signal.SIGSTOP)
        self.addCleanup(process.kill)
        said = self.call(PROGRAM, "run", self.scene, "-o", "a.take", "--force", status=2)
        self.assertIn("another program", said)
        process.kill()
        process.wait()
        self.assertGreaterEqual(self.frames_in("a.take"), seen)
        self.assert_resumes_exactly("a.take")

    def test_ctrl_c_leaves_one_file_that_resumes(self) -> None:
        process = self.start(PROGRAM, "run", self.scene, "-o", "a.take", *ENDLESS)
        self.wait_until((self.folder / "a.take").exists, "the take appears")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 1)
        self.assertEqual(self.files(), {self.scene, "a.take"})
        self.assert_resumes_exactly("a.take")

    def test_a_full_disk_is_named_and_loses_nothing(self) -> None:
        said = self.call(
            "prlimit", "--fsize=500000", PROGRAM, "run", self.scene, "-o", "a.take", *ENDLESS, status=1
        )
        self.assertIn("a.take", said)
        self.assert_resumes_exactly("a.take")

    def test_a_take_opens_in_a_read_only_folder(self) -> None:
        self.call(PROGRAM, "run", self.scene, "-o", "a.take")
        self.call(PROGRAM, "run", self.scene, "-o", "unsettled.take")
        with contextlib.closing(sqlite3.connect(self.folder / "unsettled.take")) as database:
            database.execute("PRAGMA journal_mode = WAL")
        # A killed run's frames are in its log. People copy that without its index.
        process = self.start(PROGRAM, "run", self.scene, "-o", "killed.take", *ENDLESS)
        self.wait_until(lambda: self.frames_in("killed.take") > 1, "frames are in the log")
        process.kill()
        process.wait()
        for suffix in ("", "-wal"):
            shutil.copy(self.folder / f"killed.take{suffix}", self.folder / f"copied.take{suffix}")
        for file in self.folder.iterdir():
            file.chmod(0o444)
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o755)
        # Root may write anywhere, unless it gives that up.
        ordinary = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()
        if subprocess.run([*ordinary, "test", "!", "-w", self.folder]).returncode != 0:
            return
        for take in ("a.take", "unsettled.take"):
            self.assertIn("31 frames", self.call(*ordinary, PROGRAM, "verify", take))
        killed, copied = (
            json.loads(self.call(*ordinary, PROGRAM, "inspect", take, "--json"))["frames"]
            for take in ("killed.take", "copied.take")
        )
        self.assertGreater(killed, 1)
        self.assertEqual(copied, killed)
        self.assertIn("b.take", self.call(*ordinary, PROGRAM, "run", self.scene, "-o", "b.take", status=2))

    def test_verify_and_resume_notice_damage(self) -> None:
        self.call(PROGRAM, "run", self.scene, "-o", "a.take")
        with contextlib.closing(sqlite3.connect(self.folder / "a.take")) as database, database:
            database.execute(
                "UPDATE frames SET data = (SELECT data FROM frames WHERE frame = 3) WHERE frame = 4"
            )
        self.assertIn("frame 4", self.call(PROGRAM, "verify", "a.take", status=1))
        self.assertIn("frame 4", self.call(PROGRAM, "run", self.scene, "-o", "a.take", "--resume", status=2))

    def test_the_manuals_python_reads_what_export_writes(self) -> None:
        manual = (SOURCE / "docs/takes.md").read_text("utf-8")
        reader: dict[str, object] = {}
        exec(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0], reader)
        for family, name, key in (("cloth", "sheet", "positions"), ("smoke", "air", "density")):
            self.call(
                PROGRAM, "run", SOURCE / f"tests/samples/format-1/{family}.kinetake", "-o", f"{name}.take"
            )
            self.call(PROGRAM, "export", f"{name}.take", "--object", name, "-o", "a.npy", "--frame", 3)
            got = reader["read_frame"](self.folder / f"{name}.take", 3)[1][key]
            self.assertTrue(got.any())
            np.testing.assert_array_equal(got.ravel(), np.load(self.folder / "a.npy").ravel())


if __name__ == "__main__":
    unittest.main()
