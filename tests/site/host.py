"""A static host, as GitHub Pages is: a sub-path, no rewrites, and text compressed on the way."""

import gzip
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SITE = Path(__file__).parents[2] / "site"
SUB_PATH = "/club/cribbage/"

_compressed = cache(gzip.compress)


class Host:
    """``sent`` lists each reply's path and size. A path for which ``cuts`` holds stops halfway."""

    def __init__(self, folder=SITE):
        assert (folder / "index.html").exists(), "run `make site` first"
        self.folder, self.sent, self.cuts = folder, [], lambda path: False
        self._server, self._port = None, 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}{SUB_PATH}"

    def start(self):
        if self._server:
            return
        handler = type("Handler", (_Handler,), {"host": self})
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), handler)
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._head()

    def do_GET(self):
        name, body = self._head()
        body = body[: len(body) // 2] if self.host.cuts(name) else body
        self.host.sent.append((name, len(body)))
        self.wfile.write(body)

    def _head(self):
        name = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        is_found = not name.startswith("/") and (self.host.folder / name).is_file()
        body = (self.host.folder / name).read_bytes() if is_found else b""
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.send_response(200 if is_found else 404)
        if kind.startswith("text/") or kind.endswith(("json", "xml")):
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return name, body

    def log_message(self, *_):
        pass
