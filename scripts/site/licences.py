"""The licences of all that the site ships, in one file."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from scripts.site.sources import DEPENDENCIES

ROOT = Path(__file__).parents[2]


def licences(numpy_wheel: Path) -> str:
    rule = "=" * 80
    return "".join(f"{rule}\n{title}\n{rule}\n\n{text}\n\n" for title, text in _each(numpy_wheel))


def _each(numpy_wheel: Path) -> Iterator[tuple[str, str]]:
    own = (ROOT / "LICENSE").read_text(encoding="utf-8")
    yield "fifteentwo", own
    pyodide = json.loads((ROOT / "node_modules" / "pyodide" / "package.json").read_text())
    yield (
        f"Pyodide {pyodide['version']}",
        "Shipped unchanged under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        f"Its source: https://github.com/pyodide/pyodide/tree/{pyodide['version']}\n"
        "It is built with Emscripten (MIT): https://github.com/emscripten-core/emscripten",
    )
    yield (
        "Python",
        "Copyright (c) 2001 Python Software Foundation; All Rights Reserved.\n"
        "The standard library is compiled to bytecode, and some of its modules are left out.\n"
        "The licences of the software within it: https://docs.python.org/3.14/license.html\n\n"
        # That package's licence is Python's own.
        + "".join(_licence_files("typing-extensions")),
    )
    # Its package has its notices in a comment, and the terms are those of our own licence.
    xz = (ROOT / "node_modules/xz-decompress/dist/package/xz-decompress.js").read_text("utf-8")
    terms = own[own.index("Permission") :]
    yield "xz-decompress", f"{xz[: xz.index('*/') + 2]}\n\n{terms}"
    with ZipFile(numpy_wheel) as wheel:
        for name in wheel.namelist():
            if ".dist-info/licenses/" in name and not name.endswith("/"):
                yield name.replace(".dist-info/licenses/", ": "), wheel.read(name).decode()
    # Parts of Numba's own code are compiled into the kernels.
    for name in (*DEPENDENCIES, "numba"):
        yield f"{name} {distribution(name).version}", "\n".join(_licence_files(name))


def _licence_files(name: str) -> list[str]:
    files = (file for file in distribution(name).files or () if ".dist-info" in str(file))
    texts = [file.read_text("utf-8") for file in files if file.name.startswith("LICENSE")]
    if not texts:
        raise SystemExit(f"{name} has no licence to ship")
    return texts
