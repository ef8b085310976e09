"""Stepping a scene by hand."""

from __future__ import annotations

import os
import threading

from . import _native
from .errors import InputError, warn_of
from .scene import Scene
from .take import Array, to_numpy
from .types import Objects


class _LiveStore:
    """A step lets other threads run, and they must wait to touch this simulation."""

    def __init__(self, native: _native.Simulation) -> None:
        self.native = native
        self.lock = threading.RLock()

    def scene(self) -> _native.Scene:
        with self.lock:
            return self.native.scene()

    def editable(self) -> _native.Scene:
        raise InputError("an object can't be renamed while it is simulated")

    def add(self, type: str, name: str, properties: str, parent: str, /) -> str:
        with self.lock:
            return self.native.add(type, name, properties, parent)

    def set(self, name: str, property: str, value: str, /) -> None:
        with self.lock:
            self.native.set(name, property, value)


class Simulation(Objects):
    """Stands at frame 0 of a copy of a scene, and records nothing.

    Setting a property changes it from the present frame on, and a timed object that is added starts there.
    """

    def __init__(self, scene: Scene | str | os.PathLike[str]) -> None:
        self._live = _LiveStore(_native.Simulation(Scene(scene)._store.scene()))
        self._warned = 0
        super().__init__(self._live, "")

    def step(self, frames: int = 1) -> None:
        """Goes on, also past the scene's duration."""
        with self._live.lock:
            for _ in range(frames):
                self._live.native.step()
            said = self._live.native.warnings()
        new, self._warned = said[self._warned :], len(said)
        warn_of(new)

    @property
    def frame(self) -> int:
        with self._live.lock:
            return self._live.native.frame()

    @property
    def time(self) -> float:
        with self._live.lock:
            return self._live.native.time()

    @property
    def scene(self) -> Scene:
        """A copy with all the changes, so running it gives the same frames."""
        return Scene(self._live.scene())

    def attributes(self, name: str) -> list[str]:
        with self._live.lock:
            return self._live.native.attributes(name)

    def array(self, name: str, attribute: str = "position") -> Array:
        """[element, component], or [x, y, z] for a grid."""
        with self._live.lock:
            return to_numpy(self._live.native.attribute(name, attribute), attribute)

    def diagnostics(self, name: str) -> dict[str, float]:
        with self._live.lock:
            return self._live.native.diagnostics(name)
