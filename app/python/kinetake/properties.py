"""A scene's objects, whose properties are Python attributes."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypedDict

from . import _native
from .errors import InputError, PropertyError


class Keys(TypedDict):
    """A value that changes in time."""

    keys: list[Any]


def keys(*entries: Sequence[object]) -> Keys:
    """Keyframes, each (seconds, value), or (seconds, value, "hold" or "smooth")."""
    return {"keys": list(entries)}


def to_json(value: object, name: str) -> str:
    def plain(part: Any) -> object:
        if isinstance(part, Object):
            return part.name
        if isinstance(part, os.PathLike):
            return os.fspath(part)
        if isinstance(part, range):
            return list(part)
        if hasattr(part, "tolist"):
            return part.tolist()
        raise TypeError(f"{name}: a {type(part).__name__} can't be a property's value")

    try:
        return json.dumps(value, default=plain, allow_nan=False)
    except ValueError:
        raise InputError(f"{name}: numbers must be finite; None restores a default") from None


class Store(Protocol):
    """Where the objects are: a scene, or a running simulation."""

    def scene(self) -> _native.Scene: ...
    def editable(self) -> _native.Scene: ...
    def add(self, type: str, name: str, properties: str, parent: str, /) -> str: ...
    def set(self, name: str, property: str, value: str, /) -> None: ...


class Properties:
    """Reads and writes one object's properties. A list that it gives is a copy, so assign a whole one."""

    _store: Store
    _name: str

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._name = store, name

    def _get(self, property: str) -> Any:
        try:
            return json.loads(self._store.scene().get(self._name, property))
        except InputError as error:
            raise PropertyError(*error.args) from None

    def __getattr__(self, property: str) -> Any:
        # Only what is no property comes here, and the library names the nearest that is.
        if property.startswith("_"):
            raise AttributeError(property)
        return self._get(property)

    if not TYPE_CHECKING:

        def __setattr__(self, property: str, value: object) -> None:
            if not property.startswith("_") and not hasattr(type(self), property):
                self._get(property)
            super().__setattr__(property, value)


class Object(Properties):
    """One object of a scene. `help(it)` lists its properties."""

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._store.editable().rename(self._name, name)
        self._name = name

    @property
    def type(self) -> str:
        return self._store.scene().type_of(self._name)

    @property
    def parent(self) -> str | None:
        """Its parent's name."""
        return self._store.scene().parent_of(self._name) or None

    def __repr__(self) -> str:
        return f"<{self.type} {self._name!r}>"
