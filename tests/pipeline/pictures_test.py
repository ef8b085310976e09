"""Pictures for compositing and for lessons, read back through ffmpeg."""

import unittest

import numpy as np
from workshop import PROGRAM, Workshop

WIDTH, HEIGHT = 160, 120
VIEW = {"view_eye": [0, 0, 3], "view_target": [0, 0, 0], "ground": False}


class Pictures(Workshop):
    def record(self, objects, *options, take="a.take", **properties):
        scene = self.write_scene(objects, **{"duration": 0.2, **VIEW, **properties})
        self.call(PROGRAM, "run", scene, "-o", take, "--force", *options)

    def render(self, *options, name="a.png"):
        """[frame, row, column, RGBA]"""
        self.call(PROGRAM, "render", "a.take", "-o", name, "--size", f"{WIDTH}x{HEIGHT}", *options)
        decoder = ["-c:v", "libvpx-vp9"] if name.endswith(".webm") else []
        self.call("ffmpeg", "-y", *decoder, "-i", name, "-f", "rawvideo", "-pix_fmt", "rgba", "raw")
        return np.fromfile(self.folder / "raw", np.uint8).reshape(-1, HEIGHT, WIDTH, 4).astype(float)

    def test_smoke_over_a_colour_is_the_transparent_picture_composited(self):
        source = {"name": "source", "type": "smoke_source", "radius": 0.3, "rate": 1}
        smoke = {"name": "air", "type": "smoke", "resolution": 16, "show_box": False, "children": [source]}
        self.record([smoke], background=[0, 0.2, 0.6])
        (opaque,), (cut,) = self.render(), self.render("--transparent")
        alpha = cut[..., 3:] / 255
        self.assertEqual(alpha[0, 0], 0)
        self.assertGreater(((alpha > 0.1) & (alpha < 0.9)).sum(), 100)
        np.testing.assert_allclose(
            cut[..., :3] * alpha + opaque[0, 0, :3] * (1 - alpha), opaque[..., :3], atol=4
        )
        for video in ("a.mov", "a.webm"):
            self.assertLess(
                np.abs(self.render("--transparent", name=video)[-1] - cut)[..., 3].mean(), 1, video
            )
        self.assertIn(
            ".mov", self.call(PROGRAM, "render", "a.take", "-o", "a.mp4", "--transparent", status=2)
        )

    def test_a_turntable_goes_round_once(self):
        balls = [
            {
                "name": name,
                "type": "collider",
                "shape": "sphere",
                "radius": 0.2,
                "position": [x, 0, 0],
                "color": color,
            }
            for name, x, color in (("red", 0.6, [1, 0, 0]), ("blue", -0.6, [0, 0, 1]))
        ]
        self.record(balls, duration=11 / 60, background=[0, 0, 0])
        frames = self.render("--turntable", name="a.mov")
        red = frames[..., 0] > frames[..., 2] + 40
        offsets = [np.nonzero(red[k])[1].mean() - WIDTH / 2 for k in (0, 6, 11)]
        self.assertGreater(min(offsets[0], offsets[2]), 10)
        self.assertAlmostEqual(offsets[1], -offsets[0], delta=3)

    def test_an_orbiting_camera_keeps_its_distance(self):
        ball = {"name": "ball", "type": "collider", "shape": "sphere", "radius": 0.5}
        position = {"keys": [[0, [0, 0, 3]], [0.2, [3, 0, 0]]]}
        camera = {"name": "eye", "type": "camera", "look_at": "ball", "position": position}
        for path, growth in (("orbit", 1), ("straight", 2.06)):
            self.record([ball, {**camera, "path": path}])
            areas = [self.render("--transparent", "--frame", k)[..., 3].sum() for k in (0, 6)]
            self.assertAlmostEqual(areas[1] / areas[0], growth, delta=0.05)

    def test_a_ghost_and_the_plot_can_be_included(self):
        crate = {"name": "crate", "type": "rigid_body", "position": [-0.5, 0, 0]}
        self.record([crate], "--set", "crate.position.x=0.5", take="ghost.take")
        self.record([crate])
        self.assertIn("no plot", self.call(PROGRAM, "render", "a.take", "-o", "a.png", "--plot", status=2))
        changed = np.abs(self.render("--ghost", "ghost.take") - self.render()).max(axis=(0, 1, 3)) > 10
        self.assertTrue(changed[WIDTH // 2 :].any())
        self.assertFalse(changed[: WIDTH // 2].any())
        self.record([crate], plot_y=["crate.energy"])
        self.assertGreater((self.render("--plot") != self.render()).any(axis=3).mean(), 0.05)

    def test_fabrics_and_lights_shade_differently(self):
        self.write_falling_sheet()
        sheet = {"name": "sheet", "type": "cloth", "mesh": "sheet.obj", "color": [0.3, 0.1, 0.1]}
        pictures = []
        for fabric, lighting in (("denim", "studio"), ("silk", "studio"), ("denim", "night")):
            self.record(
                [{**sheet, "fabric": fabric}],
                duration=0,
                lighting=lighting,
                view_eye=[0.5, 1, 3],
                background=[0, 0, 0],
            )
            pictures.append(self.render()[..., :3])
        for other in pictures[1:]:
            self.assertGreater((np.abs(other - pictures[0]) > 2).sum(), 100)


if __name__ == "__main__":
    unittest.main()
