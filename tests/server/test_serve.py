"""The ``serve`` command."""

import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from fifteentwo.server import network
from tests.serving import PATIENCE_SECONDS, Server, wait_for
from tests.tables import guests


@pytest.fixture
def served(monkeypatch, tmp_path):
    """Runs the command up to the point of serving, and keeps what it would have served."""
    configs = []
    monkeypatch.setenv("FIFTEENTWO_DATABASE", str(tmp_path / "games.sqlite"))
    monkeypatch.setattr("fifteentwo.server.launch.serve", lambda config, *_: configs.append(config))
    return configs


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_the_default_port_gives_way_and_says_so(fifteentwo, served, taken, monkeypatch):
    monkeypatch.setattr(network, "DEFAULT_PORT", taken)
    status, out, _ = fifteentwo("--no-browser")
    assert (status, len(served)) == (0, 1)
    assert f"Port {taken} is taken" in out
    assert f":{taken}" not in out
    assert served[0].home_address is None


def test_a_port_that_was_asked_for_does_not(fifteentwo, served, taken):
    status, _, error = fifteentwo("serve", "--port", taken, "--lang", "pt")
    assert (status, served) == (2, [])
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
def test_a_bad_flag_gets_a_sentence(fifteentwo, served, tmp_path, flag, sentence):
    (tmp_path / "notes.txt").write_text("Not a database, and not to be lost.")
    status, out, error = fifteentwo("serve", "--port=0", flag.format(folder=tmp_path))
    assert (status, out, served) == (2, "", [])
    assert sentence in error
    assert "s3cret" not in error
    assert (tmp_path / "notes.txt").read_text().endswith("lost.")


def test_sharing_prints_the_home_address_and_its_qr_code(fifteentwo, served, monkeypatch):
    monkeypatch.setattr(network, "_interfaces", lambda: [("wlan0", "192.168.1.20")])
    _, out, _ = fifteentwo("serve", "--host=0.0.0.0", "--port=0", "--no-browser")
    assert served[0].home_address.startswith("http://192.168.1.20:")
    assert served[0].home_address in out
    assert "Play at http://127.0.0.1:" in out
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
    assert network.likeliest_at_home(interfaces.items()) == best


def test_the_browser_is_opened_with_the_terminals_profile(
    fifteentwo, served, tmp_path, monkeypatch
):
    opened = []
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("fifteentwo.storage.own_profile.data_folder", lambda: tmp_path)
    monkeypatch.setattr("webbrowser.open", opened.append)
    _, out, _ = fifteentwo("serve", "--port=0")
    secret = (tmp_path / "profile").read_text().strip()
    assert wait_for(lambda: opened)[0].endswith(f"/#own={secret}")
    assert secret not in out


@pytest.mark.parametrize(("workers", "ending"), [(1, signal.SIGINT), (2, signal.SIGKILL)])
def test_the_server_plays_and_then_leaves_no_process_behind(tmp_path, workers, ending):
    with Server(tmp_path, flags=[f"--workers={workers}"]) as server:
        once = httpx.Limits(max_keepalive_connections=0)
        with server.client(limits=once) as client:
            [ana] = guests(client, "human", "club")
            for _ in range(6):
                ana.move()
            children = psutil.Process(server.process.pid).children(recursive=True)
            with ana.live() as line:
                line.until("view")
                server.process.send_signal(ending)
                status = server.process.wait(PATIENCE_SECONDS)
        assert status == (0 if ending is signal.SIGINT else -ending)
        wait_for(lambda: not any(map(alive, children)), "the workers to end")
        assert "Traceback" not in server.log


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_server_process_leaves_the_engine_to_others(tmp_path):
    """Importing Numba would double the time to the first page."""
    program = (
        "import sys; from tests.serving import app_client; "
        "app_client(sys.argv[1]); print('numba' in sys.modules)"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], cwd=root).split() == [
        b"False"
    ]
