"""The commands give the same files in every locale."""

import subprocess
import unittest

from workshop import PROGRAM, Workshop

SHEET = "mtllib a.mtl\no 裙子\nusemtl a\nv 0 0 0\nv 1.5 0 0\nv 1.5 0 0.25\nv 0 0 0.25\nf 1 2 3 4\n"
TABLE = "name;mass;x;y;z;vx;vy;vz\n太阳;1,5;-0,5;0;0;0;-0,25;0\nÉtoile;1234,5;1,5;0;0;0;0,5;0\n"


class Locales(Workshop):
    def outputs(self, locale: str) -> dict[str, object]:
        self.environment["LC_ALL"] = locale
        out, take = self.folder / "输出", "输出/a.take"
        out.mkdir()
        self.call(PROGRAM, "run", "scene.kinetake", "-o", take, "--set", "裙.damping=0.5")
        self.call(PROGRAM, "sweep", "scene.kinetake", "--vary", "裙.damping=[0.5, 1.25]", "-o", "输出/runs")
        for name, file in (("裙", "a.obj"), ("裙", "a.glb"), ("stars", "a.csv")):
            self.call(PROGRAM, "export", take, "--object", name, "-o", out / file)
        found: dict[str, object] = {file: (out / file).read_bytes() for file in ("a.obj", "a.glb", "a.csv")}
        found |= {
            file: self.call(PROGRAM, "inspect", file, "--json") for file in (take, "裙子.obj", "输出/a.glb")
        }
        found["runs"] = [
            {k: v for k, v in run.items() if k.startswith(("裙", "final", "status"))}
            for run in self.table("输出/runs/runs.csv")
        ]
        out.rename(self.folder / f"from {locale}")
        return found

    def test_decimal_commas_and_legacy_encodings_change_nothing(self) -> None:
        for name, text in (("裙子.obj", SHEET), ("a.mtl", "newmtl a\nKd 0.25 0.5 1\n"), ("a.csv", TABLE)):
            (self.folder / name).write_text(text, "utf-8")
        cloth = {"name": "裙", "type": "cloth", "mesh": "裙子.obj"}
        self.write_scene([cloth, {"name": "stars", "type": "orbits", "table": "a.csv"}], duration=0.05)
        expected = self.outputs("C.UTF-8")
        self.assertEqual([row["mass"] for row in self.table("from C.UTF-8/a.csv")[:2]], ["1.5", "1234.5"])
        self.assertEqual(self.outputs("C"), expected)

        self.environment["LOCPATH"] = str(self.folder)
        for language, charset, point in (("de_DE", "UTF-8", ","), ("zh_CN", "GBK", ".")):
            locale = f"{language}.{charset}"
            subprocess.run(["localedef", "-i", language, "-f", charset, self.folder / locale], check=True)
            self.assertEqual(self.outputs(locale), expected, locale)
            self.assertEqual(self.call("locale", "charmap", "decimal_point").split(), [charset, point])


if __name__ == "__main__":
    unittest.main()
