"""The ``serve`` command."""

import signal
import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest

from fifteentwo.cli.serve import announce
from fifteentwo.i18n import translator
from fifteentwo.server import network
from tests.serving import PATIENCE_SECONDS, Server, is_alive, wait_for
from tests.tables import guests


def test_the_default_port_is_replaced_if_it_is_taken(capsys):
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", 8152)))
        listener = stack.enter_context(network.listen("127.0.0.1", None))
        assert network.home_address(listener) is None
        announce(listener, None, translator("en"), chosen=False)
    out = capsys.readouterr().out
    assert "Port 8152 is taken" in out
    assert ":8152" not in out


def test_a_port_that_was_asked_for_is_not(fifteentwo):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        taken = listener.getsockname()[1]
        status, _, error = fifteentwo("serve", "--port", taken, "--lang", "pt")
    assert status == 2
    assert f"A porta {taken} está ocupada" in error


@pytest.mark.parametrize(
    ("flag", "sentence"),
    [
        ("--database=mysql://ana:s3cret@db/x", "Give the database as"),
        ("--database=sqlite://", "Give the database as"),
        ("--database={folder}", "cannot be opened"),
        ("--database={folder}/notes.txt", "not a database"),
        ("--limit=nothing=1", "not one of the limits"),
        ("--limit=connections=0", "not a whole number"),
    ],
)
def test_a_bad_flag_gets_a_sentence(fifteentwo, tmp_path, flag, sentence):
    (tmp_path / "notes.txt").write_text("Not a database, and not to be lost.")
    status, out, error = fifteentwo("serve", "--port=0", flag.format(folder=tmp_path))
    assert (status, out) == (2, "")
    assert sentence in error
    assert "s3cret" not in error
    assert (tmp_path / "notes.txt").read_text().endswith("lost.")


def test_sharing_prints_the_home_address_and_its_qr_code(capsys):
    with network.listen("0.0.0.0", 0) as listener:
        port = listener.getsockname()[1]
        home = network.home_address(listener, [("wlan0", "192.168.1.20")])
        announce(listener, home, translator("en"), chosen=True)
    out = capsys.readouterr().out
    assert f"http://192.168.1.20:{port}" in out
    assert f"Play at http://127.0.0.1:{port}" in out
    assert out.count("█") > 50


@pytest.mark.parametrize(
    ("interfaces", "best"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5"}, "10.0.0.5"),
        ({"virbr0": "192.168.122.1", "tun0": "10.8.0.2", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"eth1": "10.0.0.5", "Wi-Fi": "192.168.0.9"}, "192.168.0.9"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
    ],
)
def test_the_home_address_is_one_that_a_phone_can_reach(interfaces, best):
    assert network.best_home_address(interfaces.items()) == best


def play_and_signal(server, ending):
    """The server's exit status, once it has left no process behind."""
    with server.client(limits=httpx.Limits(max_keepalive_connections=0)) as client:
        [ana] = guests(client, "human", "club")
        for _ in range(6):
            ana.move()
        children = psutil.Process(server.process.pid).children(recursive=True)
        with ana.live() as live:
            live.until("view")
            server.process.send_signal(ending)
            status = server.process.wait(PATIENCE_SECONDS)
    wait_for(lambda: not any(is_alive(child.pid) for child in children), "the workers to end")
    assert "Traceback" not in server.log
    return status


def test_the_server_opens_the_browser_plays_without_numba_and_stops_cleanly(tmp_path):
    link, script = tmp_path / "link", tmp_path / "browser.py"
    script.write_text("import pathlib, sys; pathlib.Path(sys.argv[1]).write_text(sys.argv[2])")
    env = {"BROWSER": f"{sys.executable} {script} {link} %s", "PYTHONPROFILEIMPORTTIME": "1"}
    with Server(tmp_path, env=env) as server:
        opened = wait_for(lambda: link.exists() and link.read_text(), "the browser")
        assert play_and_signal(server, signal.SIGINT) == 0
    secret = (tmp_path / "fifteentwo/profile").read_text().strip()
    assert opened == f"{server.url}/#own={secret}"
    assert secret not in server.log
    # Importing Numba would double the time to the first page.
    assert "fastapi" in server.log
    assert "numba" not in server.log


def test_workers_end_when_the_server_is_killed(tmp_path):
    with Server(tmp_path, flags=["--workers=2"]) as server:
        assert play_and_signal(server, signal.SIGKILL) == -signal.SIGKILL
