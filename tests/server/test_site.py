"""The client's files, the headers of every reply, and the routes of no table."""

import re

import pytest

from fifteentwo.engine.levels import LEVELS
from fifteentwo.server.http.pages import STATIC
from tests.tables import ok, refused


def test_every_route_of_the_page_is_served(site):
    routes = re.findall(r"\[/\^\\/\(?([a-z|-]*)", (STATIC / "js/main.js").read_text())
    pages = [page for route in routes for page in route.split("|")]
    assert {"", "t", "drills"} < set(pages)
    for page in (*pages, "t/abc", "review/abc/2"):
        reply = site.get(f"/{page}")
        assert (reply.status_code, reply.content) == (200, (STATIC / "index.html").read_bytes())


def test_an_unknown_address_is_404_in_the_form_that_its_caller_expects(site):
    page = site.get("/nowhere")
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    for path in ("/api/nowhere", "/js/nowhere.js", "/..%2fapp.py", "/%00.js", f"/{'x' * 300}.js"):
        assert refused(site.get(path)) == (404, "not-found")
    assert refused(site.put("/api/tables")) == (405, "method")


@pytest.mark.parametrize("path", ["/", "/js/main.js", "/css/base.css", "/catalogues/pt.json"])
def test_files_are_compressed_and_revalidated(site, path):
    reply = site.get(path)
    assert reply.headers["content-encoding"] == "gzip"
    assert reply.headers["cache-control"] == "no-cache"
    assert site.get(path, headers={"If-None-Match": reply.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/", "/api/choices", "/api/tables/nowhere"])
def test_every_reply_has_the_strict_policy(site, path):
    headers = site.get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
    assert headers["x-content-type-options"] == "nosniff"


def test_choices_are_in_the_readers_language_and_never_cached(site):
    reply = site.get("/api/choices?lang=it")
    assert tuple(level["level"] for level in ok(reply)["levels"]) == LEVELS
    assert {"phrase": "hello", "words": "Ciao!"} in ok(reply)["phrases"]
    assert reply.headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("header", "hello"),
    [
        ("en;q=0.2, it;q=0.9, pt;q=0.5", "Ciao!"),
        ("de, PT-br ; Q=0.8, it;q=0.8", "Olá!"),
        ("pt;q=0, it;q=0.001", "Ciao!"),
        ("pt;q=0", "Hello!"),
        ("en;q=0, pt;q=0.1, *;q=0.5", "Ciao!"),
        ("it;q=nan, ;;, pt;q=0.1", "Olá!"),
    ],
)
def test_the_weights_of_accept_language_are_honoured(site, header, hello):
    phrases = ok(site.get("/api/choices", headers={"Accept-Language": header}))["phrases"]
    assert {"phrase": "hello", "words": hello} in phrases


def test_a_qr_code_holds_the_text_only_as_squares(site):
    reply = site.post("/api/qr", json={"text": "<script>" + "🂡" * 492})
    assert reply.headers["content-type"] == "image/svg+xml"
    assert reply.text.startswith("<svg")
    assert "script" not in reply.text
