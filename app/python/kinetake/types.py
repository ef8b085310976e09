"""A class for each type of object, such as `Cloth` or `RigidBody`, made from the program's own descriptors.

The build writes their stubs.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from . import _native
from .properties import Object, Properties, to_json

_SCHEMA = json.loads(_native.schema())


def _properties_in(schema: dict[str, Any]) -> dict[str, property]:
    def describe(name: str, help: str) -> property:
        def assign(self: Properties, value: object) -> None:
            self._store.set(self._name, name, to_json(value, name))

        return property(lambda self: self._get(name), assign, lambda self: assign(self, None), help)

    members = schema["properties"].items()
    return {
        name: describe(name, it["description"])
        for name, it in members
        if it is not True and "description" in it
    }


def _class_of(name: str) -> type[Object]:
    schema = _SCHEMA["definitions"][name]
    members = {"__doc__": schema["description"], "__module__": __name__, **_properties_in(schema)}
    return type(name.title().replace("_", ""), (Object,), members)


_CLASSES = {name: _class_of(name) for name in _SCHEMA["definitions"]["object"]["properties"]["type"]["enum"]}
globals().update({made.__name__: made for made in _CLASSES.values()})


class Objects(Properties):
    """A scene's own properties, and its objects by name."""

    def add(self, type: str, name: str = "", parent: str | Object = "", **properties: Any) -> Object:
        """Adds an object. Without a parent, a type that needs one gets the first there is, or a new one."""
        home = parent.name if isinstance(parent, Object) else parent
        added: Object = self[self._store.add(type, name, to_json(properties, name or type), home)]
        return added

    def __getitem__(self, name: str) -> Any:
        return _CLASSES[self._store.scene().type_of(name or " ")](self._store, name)

    def __contains__(self, name: str) -> bool:
        return name in self._store.scene().objects()

    def __iter__(self) -> Iterator[Any]:
        return (self[name] for name in self._store.scene().objects())


for _name, _property in _properties_in(_SCHEMA).items():
    setattr(Objects, _name, _property)
