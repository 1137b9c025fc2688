"""The front page, the client's files and the service worker, for any path of a static host."""

import hashlib
import json
import re
import shutil
import subprocess
from html import escape
from pathlib import Path

from fifteentwo.i18n import LANGUAGES
from fifteentwo.i18n.catalogue import page_messages

WEB = Path(__file__).parents[2] / "src" / "fifteentwo" / "web"
# A static host sends no headers of ours. A worker is not bound by its page's policy.
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'self'"
)
# The browser reads these by their addresses, which must stay the same from release to release.
_FIXED = ("favicon.svg", "manifest.webmanifest", "icons")


def write_page(site: Path, parts: object, server: str) -> None:
    draft = site / "app" / "draft"
    _bundle("client", draft, PARTS=parts)
    shutil.copy(WEB / "felt.png", draft)
    (draft / "catalogues").mkdir()
    for language in set(LANGUAGES) - {"en"}:
        messages = json.dumps(page_messages(language), ensure_ascii=False, separators=(",", ":"))
        (draft / "catalogues" / f"{language}.json").write_text(messages, encoding="utf-8")
    for name in _FIXED:
        (shutil.copytree if (WEB / name).is_dir() else shutil.copy)(WEB / name, site / name)

    digest = hashlib.sha256(_front_page("", server).encode())
    for path in _files(site):
        digest.update(path.read_bytes())
    version = digest.hexdigest()[:12]
    draft.rename(draft.with_name(version))
    paths = [path.relative_to(site).as_posix() for path in _files(site)]
    html = _front_page(f"app/{version}/", server)
    (site / "index.html").write_text(html, encoding="utf-8")
    page = {"version": version, "paths": paths, "html": html}
    _bundle("service-worker", site, PARTS=parts, PAGE=page)


def _files(site: Path) -> list[Path]:
    return sorted(p for p in site.rglob("*") if p.is_file() and p.parent != site / "pieces")


def _bundle(what: str, folder: Path, **constants: object) -> None:
    command = ["node", str(Path(__file__).with_name("client.mjs")), what, str(folder)]
    subprocess.run(command, input=json.dumps(constants), text=True, check=True, cwd=WEB.parents[2])


def _front_page(release: str, server: str) -> str:
    """The server's own, with relative addresses."""
    html = (WEB / "index.html").read_text(encoding="utf-8")
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    for pattern, replacement in {
        "<html ": f'<html data-serverless data-server="{escape(server)}" ',
        "<title>": f"{policy}\n    <title>",
        "<script ": '<link rel="stylesheet" href="/css/device.css">\n    <script ',
        "/js/main.js": "/js/site.js",
        '(?<=")/(?=css|js)': release,
        '(?<=href=")/': "",
        "Waiting for the server": "Loading",
        "À espera do servidor": "A carregar",
        "In attesa del server": "Caricamento",
    }.items():
        html, found = re.subn(pattern, lambda _, text=replacement: text, html)
        if not found:
            raise SystemExit(f"index.html no longer has {pattern}")
    return html
