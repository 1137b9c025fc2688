"""`make site` runs this, in the pinned environment of requirements.txt."""

import argparse
import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from scripts.site.licences import licences
from scripts.site.page import write_page
from scripts.site.pieces import write_pieces
from scripts.site.sources import PACKAGE, gather

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CACHE = ROOT / "build" / "site"
PARTS = ("wasm", "snapshot", "texts", "library", "tables")
BROWSER_PYTHON = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]


def digest_of(*paths: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]


def numpy_wheel() -> Path:
    pin = HERE / "browser-numpy.txt"
    folder = CACHE / f"numpy-{digest_of(pin)}"
    if not any(folder.glob("*.whl")):
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest"]
        options = ["--only-binary=:all:", "--require-hashes", "--requirement", pin]
        subprocess.run([*download, folder, *options, *BROWSER_PYTHON], check=True)
    return next(folder.glob("*.whl"))


def compiled_kernels() -> Path:
    sources = sorted(
        path for part in ("kernels", "engine") for path in (PACKAGE / part).rglob("*.py")
    )
    folder = (
        CACHE / f"kernels-{digest_of(*sources, HERE / 'kernels.py', HERE / 'requirements.txt')}"
    )
    if not (folder / "kernels.json").exists():
        print("Compiling the kernels to WebAssembly", flush=True)
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run([sys.executable, "-m", "scripts.site.kernels", folder], check=True, cwd=ROOT)
    return folder


def build(site: Path, scratch: Path, server: str) -> None:
    sources, wheel, bytecode = scratch / "sources", numpy_wheel(), CACHE / "bytecode"
    standard_library = ROOT / "node_modules" / "pyodide" / "python_stdlib.zip"
    gather(sources, standard_library, wheel, compiled_kernels())
    print("Compiling Python, and taking its snapshot", flush=True)
    bytecode.mkdir(exist_ok=True)
    subprocess.run(["node", HERE / "python.mjs", sources, scratch, bytecode], check=True)
    print("Compressing", flush=True)
    parts = {name: write_pieces(scratch / name, site / "pieces", CACHE / "xz") for name in PARTS}
    write_page(site, parts, server)
    (site / "licences.txt").write_text(licences(wheel), encoding="utf-8-sig")


def server_address(text: str) -> str:
    url = urlsplit(text := text.strip().rstrip("/"))
    if text and (url.scheme not in ("http", "https") or text != f"{url.scheme}://{url.netloc}"):
        raise argparse.ArgumentTypeError("give an address such as https://cribbage.example.org")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(prog="make site", description="Builds site/.")
    parser.add_argument(
        "--server", type=server_address, default="", help="for playing with friends"
    )
    server, site = parser.parse_args().server, ROOT / "site"
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch, "site"), Path(scratch), server)
        shutil.rmtree(site, ignore_errors=True)
        shutil.move(Path(scratch, "site"), site)
    print("Built site/. To try it: python3 -m http.server --directory site")


if __name__ == "__main__":
    main()
