"""Gathers all the Python that the site runs, laid out as the browser will have it."""

import re
import shutil
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

PACKAGE = Path(__file__).parents[2] / "src" / "fifteentwo"
# Pure Python, and so taken from the build's own environment.
DEPENDENCIES = ("jinja2", "markdown-it-py", "markupsafe", "mdurl", "segno", "typing-extensions")

_NOT_OURS_TO_SHIP = (
    "arena",
    "cli",
    "server",
    "storage",
    "terminal",
    "training",
    "rl",
    "web",
    "__pycache__",
)
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|plistlib"
    r"|poplib|pydoc|smtplib|sqlite3|tarfile|unittest|wsgiref|xmlrpc|xml/(dom|etree)"
    r"|encodings/(cp(?!437|1252)|mac_|iso|euc|gb|big5|koi8|shift))"
)
_UNUSED_NUMPY = re.compile(
    r"numpy/(f2py|testing|typing/mypy|_pyinstaller|fft|polynomial|conftest)|/tests/|_tests\.|_simd\."
)


def gather(folder: Path, standard_library: Path, numpy_wheel: Path, kernels: Path) -> None:
    packages = folder / "site-packages"
    with ZipFile(standard_library) as archive:
        archive.extractall(folder, [n for n in archive.namelist() if not _UNUSED_STANDARD.match(n)])
    with ZipFile(numpy_wheel) as archive:
        code = (name for name in archive.namelist() if name.endswith((".py", ".so")))
        archive.extractall(packages, [name for name in code if not _UNUSED_NUMPY.search(name)])
    for name, source in _dependency_files():
        (packages / name).parent.mkdir(exist_ok=True, parents=True)
        shutil.copyfile(source, packages / name)
    ours = packages / "fifteentwo"
    shutil.copytree(PACKAGE, ours, ignore=_not_shipped)
    for tables in ours.rglob("*.npz"):
        _decompress(tables)
    (ours / "device" / "jit.py").replace(ours / "kernels" / "jit.py")
    shutil.copytree(kernels, ours / "kernels", dirs_exist_ok=True)


def _decompress(tables: Path) -> None:
    """The site's own compression is stronger, and a phone then need not inflate them each time."""
    with ZipFile(tables) as archive:
        arrays = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(tables, "w") as archive:
        for name, array in arrays.items():
            archive.writestr(ZipInfo(name), array)


def _dependency_files() -> Iterator[tuple[str, Path]]:
    for name in DEPENDENCIES:
        for file in distribution(name).files or ():
            if file.suffix == ".py":
                yield str(file), Path(file.locate())


def _not_shipped(folder: str, names: list[str]) -> list[str]:
    return [*(_NOT_OURS_TO_SHIP if Path(folder) == PACKAGE else ["__pycache__"]), "page.po"]
