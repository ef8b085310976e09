"""An export harms no other file, even when it is killed."""

import shutil
import unittest

from workshop import PROGRAM, Workshop


class Exports(Workshop):
    def export(self, name, status=0):
        return self.call(PROGRAM, "export", "a.take", "--object", "sheet", "-o", name, status=status)

    def hidden(self):
        return [path for path in self.folder.iterdir() if path.name.startswith(".")]

    def test_the_projects_own_mesh_is_never_replaced(self):
        self.call(PROGRAM, "run", self.write_falling_sheet(), "-o", "a.take")
        mesh = (self.folder / "sheet.obj").read_text()
        (self.folder / "link.obj").symlink_to("sheet.obj")
        for name in ("sheet.obj", "link.obj"):
            self.assertIn("the project reads this file", self.export(name, status=2))
        self.assertEqual((self.folder / "sheet.obj").read_text(), mesh)
        (self.folder / "out").mkdir()
        for _ in range(2):
            self.export("out/sheet.obj")

    def test_only_two_hashes_make_a_sequence(self):
        self.call(PROGRAM, "run", self.write_falling_sheet(duration=1 / 60), "-o", "a.take")
        self.export("one #2.obj")
        self.export("two ## #2.obj")
        written = sorted(path.name for path in self.folder.glob("*2.obj"))
        self.assertEqual(written, ["one #2.obj", "two 00 #2.obj", "two 01 #2.obj"])

    def test_what_a_killed_export_leaves_goes_with_the_next(self):
        self.call(PROGRAM, "run", self.write_falling_sheet(duration=10, fps=1000), "-o", "a.take")
        process = self.start(PROGRAM, "export", "a.take", "--object", "sheet", "-o", "sheet_####.obj")
        while not any(len(list(folder.iterdir())) > 2 for folder in self.hidden()):
            self.assertIsNone(process.poll())
        process.kill()
        process.wait()
        self.assertEqual(len(self.hidden()), 1)
        self.export("last.obj")
        self.assertEqual(self.hidden(), [])

    def test_a_video_needs_no_libx264(self):
        self.call(PROGRAM, "run", self.write_falling_sheet(duration=0.05), "-o", "a.take")
        wrapper = self.folder / "bin" / "ffmpeg"
        wrapper.parent.mkdir()
        wrapper.write_text(f'#!/bin/sh\n{shutil.which("ffmpeg")} "$@" | sed /264/d\n')
        wrapper.chmod(0o755)
        self.environment["PATH"] = f"{wrapper.parent}:{self.environment['PATH']}"
        render = self.start(PROGRAM, "render", "a.take", "-o", "a.mp4", "--size", "64x64")
        self.assertIn("no H.264 encoder", str(render.communicate(timeout=60)))
        self.assertIn("mpeg4", self.call("ffprobe", "-v", "error", "-show_streams", "a.mp4"))


if __name__ == "__main__":
    unittest.main()
