"""The installed program, the Debian package and the engine's CMake package, away from the checkout."""

import gzip
import json
import re
import shutil
import unittest
from pathlib import Path

from workshop import BUILD, SOURCE, Workshop

# Run under Xvfb with the program as $0: prints the title of its window once that is up.
OPEN_WINDOW = """
"$0" example:dress & window=$!
shown='xdotool search --onlyvisible --class Kinetake getwindowname %@ | grep -i dress'
timeout 120 sh -c "until $shown; do sleep 0.5; done"; found=$?
kill $window; wait; exit $found
"""


class Install(Workshop):
    def setUp(self) -> None:
        super().setUp()
        for kind in ("CONFIG", "DATA", "CACHE", "STATE"):
            self.environment[f"XDG_{kind}_HOME"] = str(self.folder / "home")

    def check_program(self, prefix: Path) -> None:
        program = prefix / "bin/kinetake"
        self.call(program, "run", "example:dress", "-o", "dress.take", "--set", "duration=0.1")
        self.call(program, "render", "dress.take", "-o", "dress.png", "--size", "160x120")
        self.assertEqual((self.folder / "dress.png").read_bytes()[:4], b"\x89PNG")
        smoke = self.write_scene([{"name": "smoke", "type": "smoke", "resolution": 8}], duration=0)
        self.call(program, "run", smoke, "-o", "smoke.take")
        self.call(program, "export", "smoke.take", "--object", "smoke", "-o", "smoke.vdb")
        self.assertEqual((self.folder / "smoke.vdb").read_bytes()[:4], b" BDV")

    def test_the_package_runs_the_dress_and_opens_its_window(self) -> None:
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        (package,) = self.folder.glob("kinetake_*.deb")
        depends = self.call("dpkg-deb", "--field", package, "Depends")
        for library in ("libqt6widgets6", "libqt6svg6", "libassimp", "libopenvdb", "qt6-qpa-plugins"):
            self.assertIn(library, depends)
        self.call("dpkg-checkbuilddeps", "-I", "-d", depends.strip(), "/dev/null")
        self.call("dpkg-deb", "--extract", package, "root")
        prefix = self.folder / "root/usr"
        self.check_program(prefix)
        title = self.call("xvfb-run", "--auto-servernum", "sh", "-c", OPEN_WINDOW, prefix / "bin/kinetake")
        self.assertIn("Kinetake", title)

    def test_an_installation_has_its_desktop_files_manual_and_completion(self) -> None:
        prefix = self.folder / "my prefix"
        self.call("cmake", "--install", BUILD, "--prefix", prefix)
        self.check_program(prefix)
        program, share = prefix / "bin/kinetake", prefix / "share"
        self.assertEqual(self.call("desktop-file-validate", share / "applications/kinetake.desktop"), "")
        self.assertTrue((share / "icons/hicolor/scalable/apps/kinetake.svg").exists())
        self.call("update-mime-database", share / "mime")
        self.assertIn("application/x-kinetake-take:*.take", (share / "mime/globs").read_text())

        manual = gzip.decompress((share / "man/man1/kinetake.1.gz").read_bytes()).decode().replace("\\-", "-")
        for option in re.findall(r"--[a-z]+", self.call(program, "sweep", "--help")):
            self.assertTrue(option == "--help" or option in manual, option)

        def completions(line: str, *words: str) -> list[str]:
            script = 'source "$0"; COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDS=("${@:2}") COMP_CWORD=$(($# - 2))'
            script += '; _kinetake; echo "${COMPREPLY[@]}"'
            return self.call(
                "bash", "-c", script, share / "bash-completion/completions/kinetake", line, program, *words
            ).split()

        self.assertEqual(completions("kinetake sw", "sw"), ["sweep"])
        self.assertEqual(completions("kinetake run --res", "run", "--res"), ["--resume"])
        self.assertEqual(completions("kinetake run example:dr", "run", "example", ":", "dr"), ["dress"])
        self.assertEqual(completions("kinetake sweep --backend s", "sweep", "--backend", "s"), ["slurm"])

    def test_the_example_program_builds_against_the_installed_engine(self) -> None:
        prefix = self.folder / "prefix"
        self.call("cmake", "--install", BUILD, "--prefix", prefix)
        shutil.copytree(SOURCE / "examples/step_scene", self.folder / "example")
        self.call("cmake", "-S", "example", "-B", "built", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
        self.call("cmake", "--build", "built")
        example, scene = self.folder / "built/step_scene", self.write_falling_sheet()
        self.assertNotIn("Qt", self.call("ldd", example))

        lines = self.call(
            example, scene, "sheet", "duration=1", "gravity=" + json.dumps([0, -4, 0])
        ).splitlines()
        time, height = map(float, lines[-1].split())
        self.assertEqual((len(lines), time), (60, 1))
        self.assertAlmostEqual(height, -2, delta=0.04)
        self.assertIn("friction", self.call(example, scene, "sheet", "sheet.fricton=1", status=1))


if __name__ == "__main__":
    unittest.main()
