"""The generated documents are current, and the schema agrees with the reader."""

import json
import unittest

import jsonschema
from workshop import PROGRAM, SOURCE, Workshop


class Reference(Workshop):
    def test_the_documents_are_current(self) -> None:
        for name, flags in (("reference.md", []), ("scene.schema.json", ["--schema"])):
            current = (SOURCE / "docs" / name).read_text("utf-8") == self.call(PROGRAM, "reference", *flags)
            self.assertTrue(current, f"docs/{name} is stale: run `cmake --build build --target reference`")

    def test_the_schema_and_the_reader_agree(self) -> None:
        schema = json.loads(self.call(PROGRAM, "reference", "--schema"))
        jsonschema.Draft7Validator.check_schema(schema)
        validator = jsonschema.Draft7Validator(schema)
        examples = list(SOURCE.glob("resources/examples/*.kinetake"))
        self.assertTrue(examples)
        for path in examples:
            validator.validate(json.loads(path.read_text("utf-8")))

        cases = [
            ({"scale": 2, "color": "#a0b0c0", "part": ["a"]}, True),
            ({"position": {"keys": [[0, [0, 0, 0], "hold"], [1, [1, 0, 0]]]}}, True),
            ({"position": {"keys": [[0, [0, 0, 0], "bounce"]]}}, False),
            ({"radius": {"keys": [[0, 1]]}}, False),
            ({"radius": -1}, False),
            ({"shape": "cone"}, False),
            ({"size": [1, 1]}, False),
            ({"fricton": 1}, False),
            ({"type": "colider"}, False),
            ({"type": "cloth"}, False),
        ]
        for properties, valid in cases:
            with self.subTest(properties):
                scene = self.write_scene([{"name": "a", "type": "collider", **properties}])
                self.call(PROGRAM, "inspect", scene, status=0 if valid else 2)
                self.assertEqual(validator.is_valid(json.loads((self.folder / scene).read_text())), valid)


if __name__ == "__main__":
    unittest.main()
