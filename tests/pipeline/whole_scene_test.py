"""Exports of a whole scene, and of points as an array."""

import json
import re
import struct
import unittest

import numpy as np
from workshop import PROGRAM, Workshop

FALLEN = 2 - 9.81 * 0.2**2 / 2


class WholeScene(Workshop):
    def setUp(self):
        super().setUp()
        self.call(PROGRAM, "run", self.write_one_world(), "-o", "a.take")

    def test_usd_has_a_prim_for_each_object_and_files_for_its_volumes(self):
        self.call(PROGRAM, "export", "a.take", "-o", "a.usda")
        text = (self.folder / "a.usda").read_text()
        self.assertEqual(
            re.findall(r'^    def (\w+) "\w+"', text, re.MULTILINE),
            ["Mesh", "Mesh", "Points", "Volume", "Camera"],
        )
        self.assertIn(r'"a \"crate\""', text)
        self.assertEqual(set(re.findall(r'fieldName = "(\w+)"', text)), {"density", "flame", "temperature"})
        volumes = set(re.findall("@(.*)@", text))
        self.assertEqual(len(volumes), 13)
        for name in volumes:
            self.assertEqual((self.folder / name).read_bytes()[:4], b" BDV")
        (pose,) = re.findall(r" 12: (\( ?\(.*\)),", text)
        np.testing.assert_allclose(
            json.loads(pose.translate(str.maketrans("()", "[]")))[3], [3, FALLEN, 0, 1], atol=1e-5
        )

    def test_gltf_has_a_node_for_each_and_says_what_it_leaves_out(self):
        said = self.start(PROGRAM, "export", "a.take", "-o", "a.glb").communicate(timeout=60)[1]
        self.assertIn("air is left out", said)
        data = (self.folder / "a.glb").read_bytes()
        (length,) = struct.unpack_from("<I", data, 12)
        gltf = json.loads(data[20 : 20 + length])
        names = [node["name"] for node in gltf["nodes"]]
        self.assertLessEqual({"sheet", 'a "crate"', "eye"}, set(names))
        (animation,) = gltf["animations"]
        wanted = {"node": names.index('a "crate"'), "path": "translation"}
        (channel,) = (it for it in animation["channels"] if it["target"] == wanted)
        accessor = gltf["accessors"][animation["samplers"][channel["sampler"]]["output"]]
        start = 28 + length + gltf["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
        path = np.frombuffer(data, "<f4", 3 * 13, start + accessor.get("byteOffset", 0))
        np.testing.assert_allclose(path[-3:], [3, FALLEN, 0], atol=1e-5)

    def test_points_have_a_row_for_each_id(self):
        for name in ("a.npy", "a.csv"):
            self.call(PROGRAM, "export", "a.take", "--object", "sparks", "-o", name)
        points, rows = np.load(self.folder / "a.npy"), self.table("a.csv")
        self.assertEqual(np.isfinite(points).sum(), 3 * len(rows))
        self.assertEqual(points.shape[0], 13)
        np.testing.assert_allclose(
            points[12, int(rows[-1]["id"])], [float(rows[-1][k]) for k in "xyz"], atol=1e-6
        )

    def test_a_format_for_one_object_asks_for_one(self):
        self.assertIn(".usda", self.call(PROGRAM, "export", "a.take", "-o", "a.pc2", status=2))


if __name__ == "__main__":
    unittest.main()
