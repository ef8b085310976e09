"""Scenes: building, saving and running."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable

from . import _native
from .errors import warn_of
from .take import Take
from .types import Objects


class _SceneStore:
    def __init__(self, native: _native.Scene) -> None:
        self._native = native

    def scene(self) -> _native.Scene:
        return self._native

    def editable(self) -> _native.Scene:
        return self._native

    def add(self, type: str, name: str, properties: str, parent: str, /) -> str:
        return self._native.add(type, name, properties, parent)

    def set(self, name: str, property: str, value: str, /) -> None:
        self._native.set(name, property, value)


class _ProgressLine:
    """One line on standard error, which a short run never shows."""

    def __init__(self, enabled: bool) -> None:
        self._due = time.monotonic() + 0.5 if enabled else float("inf")
        self._width = 0

    def __call__(self, frame: int, last: int) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.2
            self._width = sys.stderr.write(f"\rSimulating frame {frame} of {last}")
            sys.stderr.flush()

    def wipe(self) -> None:
        if self._width:
            sys.stderr.write("\r" + " " * self._width + "\r")


class Scene(Objects):
    """An empty scene, one from a file or from "example:ID", or a copy of another."""

    def __init__(self, source: str | os.PathLike[str] | Scene | _native.Scene | None = None) -> None:
        if isinstance(source, Scene):
            source = source._store.scene()
        if source is None:
            native = _native.Scene()
        else:
            native = _native.Scene(source if isinstance(source, _native.Scene) else os.fspath(source))
        super().__init__(_SceneStore(native), "")

    def __copy__(self) -> Scene:
        return Scene(self)

    def __deepcopy__(self, _: object) -> Scene:
        return Scene(self)

    def __delitem__(self, name: str) -> None:
        """Removes an object with its children, and whatever can't do without it."""
        self._store.editable().remove(name)

    def save(self, path: str | os.PathLike[str]) -> None:
        self._store.scene().save(os.fspath(path))

    def run(
        self,
        path: str | os.PathLike[str],
        *,
        resume: bool = False,
        progress: bool | Callable[[int, int], object] | None = None,
    ) -> Take:
        """Simulates to the scene's duration into a take, which it replaces unless `resume` continues it.

        Progress shows in a terminal or a notebook, or goes to a function of the frame and the last frame.
        Other threads run meanwhile, and Ctrl+C leaves a take that can be resumed.
        """
        is_watched = sys.stderr.isatty() or "ipykernel" in sys.modules
        line = _ProgressLine(is_watched if progress is None else progress is True)
        report: Callable[[int, int], object] = line
        if callable(progress):
            report = progress
        try:
            warn_of(self._store.scene().run(os.fspath(path), resume, report))
        finally:
            line.wipe()
        return Take(path)
