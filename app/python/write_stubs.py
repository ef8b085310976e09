"""write_stubs.py PROGRAM OUTPUT: writes the type stubs of kinetake.types from the program's scene schema."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

HEAD = """from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any, Literal, overload

from numpy.typing import NDArray

from .properties import Keys, Object, Properties
"""
PLAIN = {"boolean": "bool", "integer": "int", "number": "float", "string": "str | PathLike[str] | Object"}


def annotation(schema: dict[str, Any]) -> str:
    if "anyOf" in schema:
        return " | ".join(map(annotation, schema["anyOf"]))
    if "enum" in schema:
        return f"Literal[{', '.join(map(json.dumps, schema['enum']))}]"
    if schema["type"] == "array":
        return f"Sequence[{annotation(schema['items'])}] | NDArray[Any]"
    return PLAIN.get(schema["type"], "Keys")


def described(schema: dict[str, Any]) -> dict[str, Any]:
    return {name: it for name, it in schema["properties"].items() if it is not True and "description" in it}


def attributes(schema: dict[str, Any]) -> str:
    return "".join(
        f"    {name}: {annotation(it)} | None\n    {json.dumps(it['description'])}\n"
        for name, it in described(schema).items()
    )


def stubs(schema: dict[str, Any]) -> str:
    text, adds = HEAD, ""
    for name in schema["definitions"]["object"]["properties"]["type"]["enum"]:
        own, title = schema["definitions"][name], name.title().replace("_", "")
        text += f"\nclass {title}(Object):\n    {json.dumps(own['description'])}\n{attributes(own)}"
        keywords = "".join(f", {key}: {annotation(it)} | None = ..." for key, it in described(own).items())
        leading = f'self, type: Literal["{name}"], name: str = ..., parent: str | Object = ...'
        adds += f"    @overload\n    def add({leading}, *{keywords}) -> {title}: ...\n"
    return f"""{text}
class Objects(Properties):
{attributes(schema)}{adds}    def __getitem__(self, name: str) -> Any: ...
    def __contains__(self, name: str) -> bool: ...
    def __iter__(self) -> Iterator[Any]: ...
"""


def main() -> None:
    program, output = sys.argv[1:]
    schema = subprocess.run([program, "reference", "--schema"], check=True, stdout=subprocess.PIPE).stdout
    Path(output).write_text(stubs(json.loads(schema)), "utf-8")


if __name__ == "__main__":
    main()
