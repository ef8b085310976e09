"""Reading, drawing and exporting takes."""

from __future__ import annotations

import base64
import html
import os
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from .errors import InputError, warn_of

if TYPE_CHECKING:
    from .scene import Scene

Array: TypeAlias = NDArray[Any]
Frames: TypeAlias = slice | Iterable[int] | None


def to_numpy(native: Any, attribute: str) -> Array:
    values = np.frombuffer(native, np.float64) if all(native.shape) else np.empty(0)
    shape = native.shape[:1] if native.shape[1:] == [1] else native.shape
    return values.reshape(shape).astype(
        np.int64 if attribute in ("id", "triangles") else np.float64, copy=False
    )


def _flags(options: dict[str, object]) -> list[str]:
    """Keyword arguments as the program's options."""
    words = []
    for name, value in options.items():
        text = "x".join(map(str, value)) if isinstance(value, tuple | list) else value
        if value is not None and value is not False:
            words.append("--" + name.replace("_", "-") + ("" if value is True else f"={text}"))
    return words


class Video:
    """What a notebook shows as a player."""

    def __init__(self, webm: bytes, title: str) -> None:
        self.webm, self._title = webm, title

    def _repr_html_(self) -> str:
        source = "data:video/webm;base64," + base64.b64encode(self.webm).decode()
        return f'<video controls loop title="{html.escape(self._title)}" src="{source}"></video>'


class Take:
    """A recording. It reads only the frames that are asked for; negative numbers count from the end."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._native = _native.Take(os.fspath(path))
        self.frames = self._native.frames()
        self.fps = self._native.fps()

    def __repr__(self) -> str:
        return f"<Take {str(self.path)!r}: {self.frames} frames at {self.fps:g} fps>"

    @property
    def times(self) -> Array:
        return np.arange(self.frames) / self.fps

    @property
    def scene(self) -> Scene:
        """The scene that made it, for reading: its paths name files inside the take."""
        from .scene import Scene

        return Scene(self._native.scene())

    def _index(self, frame: int) -> int:
        return frame + self.frames if -self.frames <= frame < 0 else frame

    def _chosen(self, frames: Frames) -> list[int]:
        if frames is None or isinstance(frames, slice):
            return list(range(self.frames)[frames or slice(None)])
        return [self._index(frame) for frame in frames]

    def _read(self, name: str, attribute: str, frame: int) -> Array:
        return to_numpy(self._native.attribute(name, attribute, frame), attribute)

    def objects(self, frame: int = -1) -> list[str]:
        """The names of those that have values in this frame."""
        return self._native.objects(self._index(frame))

    def attributes(self, name: str, frame: int = -1) -> list[str]:
        return self._native.attributes(name, self._index(frame))

    def array(self, name: str, attribute: str = "position", frames: int | Frames = None) -> Array:
        """[frame, element, component], without the first axis for one frame's number.

        Over several frames, a point's row is its id, and is NaN while it is absent. A grid has three axes in
        place of the element's, and is 0 before a channel begins.
        """
        if isinstance(frames, int | np.integer):
            return self._read(name, attribute, self._index(int(frames)))
        chosen = self._chosen(frames)
        present = [k for k in chosen if attribute in self._native.attributes(name, k)]
        sample = self._read(name, attribute, present[0] if present else self.frames - 1)
        if "id" not in self._native.attributes(name, (present or [0])[0]) or "triangles" in self.attributes(
            name
        ):
            result = np.zeros((len(chosen), *sample.shape), sample.dtype)
            for row, frame in enumerate(chosen):
                if attribute in self._native.attributes(name, frame):
                    result[row] = self._read(name, attribute, frame)
            return result
        ids = {frame: self._read(name, "id", frame) for frame in present}
        count = max((each[-1] + 1 for each in ids.values() if len(each)), default=0)
        result = np.full((len(chosen), count, *sample.shape[1:]), np.nan)
        for row, frame in enumerate(chosen):
            if frame in ids:
                result[row, ids[frame]] = self._read(name, attribute, frame)
        return result

    def table(self, name: str, frames: Frames = None) -> dict[str, Array]:
        """The columns of its .csv export, for `pandas.DataFrame`: a row for each point in each frame."""
        leads = {"position": "", "centre": "", "velocity": "v"}
        pieces: dict[str, list[Array]] = {}
        for frame in self._chosen(frames):
            attributes = self._native.attributes(name, frame)
            if not attributes:
                continue
            if "id" not in attributes:
                raise InputError(f"{name}: only points and rigid bodies make a table; use array")
            names = np.array(self._native.names(name, frame), dtype=str)
            columns = {
                "frame": np.full(len(names), frame),
                "time": np.full(len(names), frame / self.fps),
                "name": names,
            }
            skipped = {"owner", "triangles", "position" if "centre" in attributes else ""}
            for attribute in (each for each in attributes if each not in skipped):
                values = self._read(name, attribute, frame)
                if values.ndim == 1:
                    columns[attribute] = values
                else:
                    lead = leads.get(attribute, attribute + "_")
                    columns.update({lead + axis: values[:, k] for k, axis in enumerate("xyz")})
            for column, values in columns.items():
                pieces.setdefault(column, []).append(values)
        return {column: np.concatenate(values) for column, values in pieces.items()}

    def diagnostics(self, name: str, frame: int = -1) -> dict[str, float]:
        return self._native.diagnostics(name, self._index(frame))

    def diagnostic(self, name: str, diagnostic: str) -> Array:
        """One value for each frame, such as the energy."""
        return np.array(self._native.diagnostic(name, diagnostic))

    def export(self, path: str | os.PathLike[str], object: str | None = None, **options: object) -> None:
        """As `kinetake export`, whose options it takes, such as `first=10`."""
        warn_of(self._native.export_to(os.fspath(path), _flags({"object": object, **options})))

    def render(self, frame: int = -1, size: tuple[int, int] = (1280, 720), **options: object) -> Array:
        """[row, column, RGBA] in bytes. With the options of `kinetake render`, such as `transparent=True`."""
        picture: Any = self._native.render(self._index(frame), _flags({"size": size, **options}))
        return np.frombuffer(picture, np.uint8).reshape(picture.height, picture.width, 4)

    def render_to(self, path: str | os.PathLike[str], **options: object) -> None:
        """A picture, a sequence or a video, as `kinetake render` writes it."""
        warn_of(self._native.render_to(os.fspath(path), _flags(options)))

    def _rendered(self, file: str, options: dict[str, object]) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            options.setdefault("size", (640, 360))
            self.render_to(Path(folder) / file, **options)
            return (Path(folder) / file).read_bytes()

    def show(self, **options: object) -> Video:
        """A video for a notebook. It needs ffmpeg."""
        return Video(self._rendered("take.webm", options), self.path.name)

    def _repr_png_(self) -> bytes:
        """A notebook shows a take as its last frame."""
        return self._rendered("take.png", {})
