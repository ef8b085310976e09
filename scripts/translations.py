#!/usr/bin/env python3
"""Bring translations/*.ts up to date with the sources, keeping what is already translated.

Qt's lupdate finds the tr() strings. The model's "..."_tr phrases and the examples' titles are
handed to it in a generated file, under the context "Model", and the names and notes of the examples
under "Example".
"""

from __future__ import annotations

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ("model", "views", "app")
LITERAL = r'"(?:[^"\\\n]|\\.)*"'
# Comments and other literals are matched too, so that a quotation mark in one starts no phrase.
TOKEN = re.compile(
    rf"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|'(?:[^'\\\n]|\\.)'|(?P<text>(?:{LITERAL}(?:_tr)?\s*)+)""",
    re.DOTALL,
)
PLACEHOLDER = re.compile(r"%L?(\d+|n)")


def sources() -> list[Path]:
    return sorted(
        file
        for folder in SOURCE_FOLDERS
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".cpp", ".h")
    )


def phrases_in(code: str) -> list[str]:
    """Each phrase as one C++ literal, with adjacent literals joined."""
    runs = (token["text"] for token in TOKEN.finditer(code) if token["text"])
    joined = ("".join(part[1:-1] for part in re.findall(LITERAL, run)) for run in runs if '"_tr' in run)
    return [f'"{text}"' for text in joined if text]


def example_names() -> list[str]:
    """Each as a C++ literal."""
    scenes = (file.read_text("utf-8") for file in (ROOT / "resources/examples").glob("*.kinetake"))
    return sorted({name for scene in scenes for name in re.findall(rf'"(?:name|text)": ({LITERAL})', scene)})


def refresh(translation: Path, scratch: Path) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin:/usr/lib64/qt6/bin") or shutil.which("lupdate")
    if lupdate is None:
        sys.exit("Qt's lupdate is missing: install qt6-l10n-tools.")
    files = sources()
    marked = [*files, *sorted((ROOT / "resources/examples").glob("*.about"))]
    phrases = dict.fromkeys(phrase for file in marked for phrase in phrases_in(file.read_text("utf-8")))
    model = scratch / "model_phrases.cpp"
    entries = [("Model", phrase) for phrase in phrases] + [("Example", name) for name in example_names()]
    model.write_text(
        "".join(f'QT_TRANSLATE_NOOP("{context}", {text});\n' for context, text in entries), "utf-8"
    )
    with_qt = [
        file for file in files if re.search(r"\b(tr|translate)\(|Q_OBJECT|_TR_", file.read_text("utf-8"))
    ]
    options = ["-silent", "-locations", "none", "-no-obsolete", "-source-language", "en"]
    language = translation.stem.partition("_")[2]
    subprocess.run(
        [lupdate, *options, "-target-language", language, "-I", ROOT, model, *with_qt, "-ts", translation],
        check=True,
    )


def fault_in(message: ElementTree.Element) -> str | None:
    wanted = set(PLACEHOLDER.findall(message.findtext("source", "")))
    for translation in message.iter("translation"):
        for form in translation.findall("numerusform") or [translation]:
            text = form.text or ""
            if translation.get("type") == "unfinished" or not text.strip():
                return "untranslated"
            if set(PLACEHOLDER.findall(text)) != wanted:
                return "placeholders differ"
    return None


def faults_in(translation: Path) -> list[str]:
    return [
        f"{fault}: {context.findtext('name')}: {message.findtext('source')}"
        for context in ElementTree.parse(translation).iter("context")
        for message in context.iter("message")
        if (fault := fault_in(message))
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check",
        action="store_true",
        help="change nothing; fail on untranslated strings and mismatched placeholders",
    )
    check = parser.parse_args().check
    complete = True
    with tempfile.TemporaryDirectory() as scratch:
        for original in sorted((ROOT / "translations").glob("*.ts")):
            translation = Path(shutil.copy(original, scratch)) if check else original
            refresh(translation, Path(scratch))
            faults = faults_in(translation)
            print(*(faults if check else []), f"{original.name}: {len(faults)} to translate", sep="\n")
            complete = complete and not faults
    return 1 if check and not complete else 0


if __name__ == "__main__":
    sys.exit(main())
