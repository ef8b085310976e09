"""The folders' order, and the walls round families and the operating system.

Linking can't enforce these, since every header is in reach.
"""

import posixpath
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A file includes its own folder and those on earlier lines. Folders on one line don't include each other.
# A file belongs to the longest of these that its path begins with, and * is a family's name.
ORDER = [
    ["model/core"],
    ["model/geometry", "model/platform", "model/simd"],
    ["model/animation"],
    ["model/scene", "model/mannequin"],
    ["model/frame", "model/pattern"],
    ["model/sim"],
    ["model/solvers/*"],
    ["model/catalog"],
    ["model/engine"],
    ["model/recording"],
    ["model/io/files"],
    ["model/io/import", "model/io/export", "model/io/pattern"],
    ["model/io/scene"],
    ["model/document"],
    ["model/playback"],
    ["views/render/core"],
    ["views/render/meshes", "views/render/points", "views/render/annotations", "views/render/plots"],
    ["views/render"],
    ["views/render/offscreen", "views/modules/*/render", "views/widgets"],
    ["views/viewport"],
    ["views/tools"],
    ["views/tools/transform", "views/tools/controls", "views/tools/bodies", "views/tools/instruments"],
    ["views/tools/selection"],
    ["views/panels", "views/plots"],
    ["views/timeline"],
    ["views/dialogs"],
    ["views/modules/*/editor"],
    ["views/catalog"],
    ["app/cli", "app/gui", "app/library"],
    ["app/studio", "app/python"],
]
RANK = {folder: rank for rank, line in enumerate(ORDER) for folder in line}
FAMILY = re.compile(r"(model/solvers|views/modules)/([^/]+)/")
# The only files outside a family that may include its headers.
LISTS = {
    "model/solvers": ("model/catalog/modules.cpp",),
    "views/modules": ("views/catalog/render_modules.cpp", "views/catalog/editor_modules.cpp"),
}
# What `kinetake render` links. It has no widgets.
HEADLESS = re.compile(r"app/cli/|views/(render/|modules/[^/]+/render/|catalog/render_modules\.)")

INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)
COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*")|//[^\n]*')
QT = re.compile(r"Q[A-Za-z]|q[a-z_]+\.h")
OPENGL = re.compile(r"E?GL(ES\d?)?/")
POSIX = re.compile(
    r"(sys|linux|arpa|netinet)/"
    r"|(unistd|fcntl|dlfcn|dirent|spawn|poll|pthread|sched|signal|pwd|grp|termios|malloc|execinfo|netdb)\.h$"
)
# Widgets and drawing have no place in the model, so the Qt that it may use is spelt out.
QT_FOLDERS = ("model/document", "model/playback")
QT_IN_MODEL = re.compile(
    r"Q(Object|String|Thread|Timer|ElapsedTimer|UndoStack|ScopedValueRollback|CoreApplication"
    r"|AbstractItemModel|AbstractListModel|MimeData|Locale|RegularExpression"
    r"|DateTime|Dir|File|FileInfo|LockFile|StandardPaths|TemporaryDir|Uuid)$"
)

TYPE = r"\b\w*[tT]ype(?:->|\.)"
TYPE_NAME = re.compile(rf'{TYPE}name\s*[=!]=\s*"|"\s*[=!]=\s*[\w.>()*-]*{TYPE}name\b|\bfindType\([^()]*"')
# A look-up that is dereferenced at once reads a descriptor that a trait has promised.
PROPERTY_LOOKUP = re.compile(rf'(?<![*\w.>-])(?:\w+(?:\(\))?(?:->|\.))*{TYPE}find\("\w+"\)(?!->)')
SYSTEM_CALL = re.compile(r'"/proc\b|\bdl(open|sym)\(')


def family_of(path: str) -> str | None:
    match = FAMILY.match(path)
    return match[2] if match else None


def folder_of(path: str) -> str | None:
    general = FAMILY.sub(r"\1/*/", path)
    return max((folder for folder in RANK if general.startswith(folder + "/")), key=len, default=None)


def library_fault(folder: str, header: str) -> str | None:
    if POSIX.match(header) and folder != "model/platform":
        return "only model/platform calls the operating system"
    if not folder.startswith("model/"):
        return None
    if OPENGL.match(header):
        return "the model draws nothing"
    if QT.match(header) and not (folder in QT_FOLDERS and QT_IN_MODEL.match(header)):
        return "in the model only the document and playback use Qt, and only its core"
    return None


def include_fault(source: str, header: str) -> str | None:
    """Why this file may not include this header, if it may not."""
    if header.startswith("."):
        header = posixpath.normpath(posixpath.join(posixpath.dirname(source), header))
    folder, target = folder_of(source), folder_of(header)
    if folder is None:
        return "its folder has no place in the order"
    if not header.startswith(("model/", "views/", "app/", "tests/")):
        return library_fault(folder, header)
    if (owner := FAMILY.match(header)) and owner[2] != family_of(source) and source not in LISTS[owner[1]]:
        return "only a family itself and its list include its headers"
    if HEADLESS.match(source) and header.startswith("views/") and not HEADLESS.match(header):
        return "drawing must link without widgets"
    if target is None or (target != folder and RANK[target] >= RANK[folder]):
        return f"it does not come before {folder}"
    return None


def code_faults(source: str, text: str) -> list[str]:
    code = COMMENT.sub(lambda match: match[1] or "", text)
    faults = []
    if folder_of(source) != "model/platform":
        faults += [
            f"{call[0]}: only model/platform calls the operating system"
            for call in SYSTEM_CALL.finditer(code)
        ]
    if family_of(source) is None:
        faults += [f"{test[0]}: ask for a trait, not a type's name" for test in TYPE_NAME.finditer(code)]
        faults += [
            f"{lookup[0]}: ask for a trait, not whether a property exists"
            for lookup in PROPERTY_LOOKUP.finditer(code)
        ]
    return faults


def sources() -> dict[str, str]:
    return {
        path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
        for top in ("model", "views", "app")
        for path in sorted((ROOT / top).rglob("*"))
        if path.suffix in (".h", ".cpp", ".in", ".inc")
    }


class Structure(unittest.TestCase):
    def test_every_include_is_allowed(self) -> None:
        includes = [
            (source, header) for source, text in sources().items() for header in INCLUDE.findall(text)
        ]
        self.assertGreater(len(includes), 500)
        faults = [
            f"{source}: {header}: {why}"
            for source, header in includes
            if (why := include_fault(source, header))
        ]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_no_code_guesses_a_type_or_calls_the_system(self) -> None:
        faults = [
            f"{source}: {why}" for source, text in sources().items() for why in code_faults(source, text)
        ]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_each_include_rule_refuses(self) -> None:
        for source, header, reason in [
            ("model/core/a.h", "model/scene/scene.h", "come before"),
            ("model/core/a.h", "../scene/scene.h", "come before"),
            ("model/io/files/a.h", "model/io/import/b.h", "come before"),
            ("model/io/import/a.h", "model/io/export/b.h", "come before"),
            ("model/io/export/a.h", "model/io/scene/b.h", "come before"),
            ("views/render/core/a.h", "views/render/renderer.h", "come before"),
            ("views/render/points/a.h", "views/render/meshes/b.h", "come before"),
            ("views/tools/a.h", "views/tools/selection/b.h", "come before"),
            ("views/viewport/a.h", "views/catalog/render_modules.h", "come before"),
            ("app/cli/a.h", "app/gui/studio.h", "come before"),
            ("app/gui/a.h", "tests/support/stage.h", "come before"),
            ("model/solvers/cloth/a.h", "model/solvers/smoke/b.h", "family"),
            ("model/catalog/catalog.cpp", "model/solvers/smoke/b.h", "family"),
            ("model/io/import/a.h", "model/solvers/orbits/b.h", "family"),
            ("views/tools/a.h", "model/solvers/cloth/b.h", "family"),
            ("views/catalog/render_modules.cpp", "model/solvers/cloth/b.h", "family"),
            ("app/gui/a.h", "views/modules/cloth/editor/b.h", "family"),
            ("views/modules/smoke/editor/a.h", "views/modules/cloth/editor/b.h", "family"),
            ("views/modules/smoke/editor/a.h", "model/solvers/cloth/b.h", "family"),
            ("views/modules/smoke/render/a.h", "views/modules/smoke/editor/b.h", "without widgets"),
            ("views/catalog/render_modules.cpp", "views/modules/smoke/editor/b.h", "without widgets"),
            ("app/cli/a.h", "views/viewport/b.h", "without widgets"),
            ("model/io/files/a.h", "QString", "Qt"),
            ("model/document/a.h", "QWidget", "Qt"),
            ("model/frame/a.h", "GL/gl.h", "draws nothing"),
            ("app/cli/a.h", "unistd.h", "operating system"),
            ("model/recording/a.h", "sys/stat.h", "operating system"),
            ("model/unheard_of/a.h", "vector", "no place"),
            ("views/modules/smoke/a.h", "vector", "no place"),
        ]:
            self.assertIn(reason, include_fault(source, header) or "", f"{source}: {header}")

    def test_each_code_rule_refuses_only_where_it_should(self) -> None:
        for code, home in [
            ('if (object.type->name == "cloth") {}', "model/solvers/cloth"),
            ('if ("cloth" != object->type->name) {}', "views/modules/cloth/editor"),
            ('auto type = findType(soft ? "cloth" : other);', "model/solvers/cloth"),
            ('bool stars = type.find("headlight") != nullptr;', "views/modules/orbits/render"),
            ('if (object.type->find("pins")) {}', "model/solvers/cloth"),
            ('read("/proc/meminfo");', "model/platform"),
            ("void* library = ::dlopen(path, flags);", "model/platform"),
        ]:
            self.assertEqual(len(code_faults("views/tools/a.cpp", code)), 1, code)
            self.assertEqual(code_faults(f"{home}/a.cpp", code), [], code)
            self.assertEqual(code_faults("views/tools/a.cpp", f"// {code}"), [], code)


if __name__ == "__main__":
    unittest.main()
