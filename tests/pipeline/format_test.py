"""A scene leaves its defaults out, so it means what it did only while they stay as they were released."""

import json
import unittest
from collections.abc import Iterator

from workshop import PROGRAM, SOURCE, Workshop

RELEASED = [SOURCE / f"tests/samples/format-{number}/properties.jsonl" for number in (1, 3)]
# Every released scene gives these a value, so a default changes none.
NO_LONGER_REQUIRED = {"smoke_target.mesh"}


def facts_of(schema: dict) -> Iterator[tuple[str, object]]:
    """The default, the bounds and the choices of a property, and whether it takes keys."""
    for word in ("default", "minimum", "maximum", "enum"):
        if word in schema:
            yield word, schema[word]
    if "keys" in schema.get("required", []):
        yield "keys", True
    elif isinstance(schema.get("items"), dict):
        yield from facts_of(schema["items"])
    for form in schema.get("anyOf", []):
        yield from facts_of(form)


def properties_of(schema: dict) -> dict[str, dict[str, object]]:
    return {
        f"{name}.{member}": dict(facts_of(form))
        for name, definition in {"scene": schema, **schema["definitions"]}.items()
        for member, form in definition.get("properties", {}).items()
        if member not in ("$schema", "name", "type", "id", "children", "objects")
    }


class FormatOne(Workshop):
    def test_every_released_property_keeps_its_default_and_accepts_what_it_did(self) -> None:
        self.call(PROGRAM, "reference", "--schema", "-o", "schema.json")
        present = properties_of(json.loads((self.folder / "schema.json").read_text("utf-8")))
        lines = [line for file in RELEASED for line in file.read_text("utf-8").splitlines()]
        for name, was in map(json.loads, lines):
            with self.subTest(name):
                now = present[name]
                if name not in NO_LONGER_REQUIRED:
                    self.assertEqual(now.get("default"), was.get("default"))
                self.assertLessEqual(now.get("minimum", -1e999), was.get("minimum", -1e999))
                self.assertGreaterEqual(now.get("maximum", 1e999), was.get("maximum", 1e999))
                self.assertLessEqual(set(was.get("enum", [])), set(now.get("enum", [])))
                self.assertGreaterEqual(now.get("keys", False), was.get("keys", False))


if __name__ == "__main__":
    unittest.main()
