"""Includes point up the list of folders, never down. Linking can't enforce that: every header is in reach."""

import posixpath
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A file includes its own folder and those on earlier lines. Folders on one line don't include each other.
ORDER = [
    ["model/core"],
    ["model/geometry", "model/platform", "model/simd"],
    ["model/scene"],
    ["model/frame"],
    ["model/sim"],
    ["model/solvers"],
    ["model/catalog"],
    ["model/engine"],
    ["model/recording"],
    ["model/io"],
    ["model/document"],
    ["model/playback"],
    ["views/render", "views/widgets"],
    ["views/viewport"],
    ["views/tools"],
    ["views/panels", "views/plots"],
    ["views/timeline"],
    ["views/dialogs"],
    ["app/cli", "app/gui", "app/library"],
    ["app/studio"],
]
RANK = {folder: rank for rank, line in enumerate(ORDER) for folder in line}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)[>"]', re.MULTILINE)
QT = re.compile(r"Q[A-Za-z]|q[a-z_]+\.h")
OPENGL = re.compile(r"E?GL(ES\d?)?/")
# Widgets and drawing have no place in the model, so the document's share of Qt is spelt out.
QT_FOLDERS = ("model/document", "model/playback")
QT_IN_DOCUMENT = re.compile(
    r"Q(Object|String|Thread|Timer|ElapsedTimer|UndoStack|ScopedValueRollback|CoreApplication"
    r"|DateTime|Dir|File|FileInfo|LockFile|StandardPaths|TemporaryDir|Uuid)$"
)


def folder_of(path: str) -> str:
    return "/".join(path.split("/")[:2])


def library_fault(folder: str, header: str) -> str | None:
    if not folder.startswith("model/"):
        return None
    if OPENGL.match(header):
        return "the model draws nothing"
    if QT.match(header) and not (folder in QT_FOLDERS and QT_IN_DOCUMENT.match(header)):
        return "in the model only the document uses Qt, and only its core"
    return None


def fault(source: str, header: str) -> str | None:
    """Why this file may not include this header, if it may not."""
    if header.startswith("."):
        header = posixpath.normpath(posixpath.join(posixpath.dirname(source), header))
    folder, target = folder_of(source), folder_of(header)
    if folder not in RANK:
        return f"{folder} has no place in the order"
    if not header.startswith(("model/", "views/", "app/", "tests/")):
        return library_fault(folder, header)
    if target == folder == "model/solvers" and source.split("/")[2] != header.split("/")[2]:
        return "no solver includes another"
    if target != folder and RANK.get(target, len(ORDER)) >= RANK[folder]:
        return f"{target} does not come before {folder}"
    return None


class Includes(unittest.TestCase):
    def test_every_include_points_up(self) -> None:
        includes = [
            (path.relative_to(ROOT).as_posix(), header)
            for top in ("model", "views", "app")
            for path in sorted((ROOT / top).rglob("*"))
            if path.suffix in (".h", ".cpp", ".in", ".inc")
            for _, header in INCLUDE.findall(path.read_text("utf-8"))
        ]
        self.assertGreater(len(includes), 500)
        faults = [
            f"{source}: {header}: {why}" for source, header in includes if (why := fault(source, header))
        ]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_each_rule_refuses(self) -> None:
        for source, header in [
            ("model/core/a.h", "model/scene/scene.h"),
            ("model/core/a.h", "../scene/scene.h"),
            ("model/solvers/cloth/a.h", "model/solvers/smoke/b.h"),
            ("model/io/a.h", "QString"),
            ("model/document/a.h", "QWidget"),
            ("model/frame/a.h", "GL/gl.h"),
            ("app/cli/a.h", "app/gui/studio.h"),
            ("app/gui/a.h", "tests/support/stage.h"),
            ("model/unheard_of/a.h", "vector"),
        ]:
            self.assertIsNotNone(fault(source, header), f"{source}: {header}")


if __name__ == "__main__":
    unittest.main()
