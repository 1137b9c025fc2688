"""``fifteentwo serve``: the game in the browser."""

import argparse
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import fields

from fifteentwo.cli.common import add_database, example, whole_number
from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Translator
from fifteentwo.server import network
from fifteentwo.server.config import Config
from fifteentwo.server.limits import Limits


def configure(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.description = t("Start the server and open the game in the browser.")
    parser.epilog = example(t, "fifteentwo serve --host 0.0.0.0")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help=t("the address to listen on; 0.0.0.0 opens the game to the home network"),
    )
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535, t),
        help=t("the port (default: {port}, or the next that is free)", port=network.DEFAULT_PORT),
    )
    add_database(parser, t)
    parser.add_argument(
        "--workers",
        type=whole_number(1, 64, t),
        default=1,
        metavar="N",
        help=t("the number of server processes (default: 1)"),
    )
    parser.add_argument(
        "--limit",
        type=_limit(t),
        action="append",
        default=[],
        metavar="NAME=N",
        help=t("change one of the limits, such as tables_per_hour=100"),
    )
    parser.add_argument(
        "--metrics", action="store_true", help=t("give figures for Prometheus at /metrics")
    )
    parser.add_argument("--no-browser", action="store_true", help=t("do not open the browser"))
    parser.add_argument(
        "--no-warm-up", action="store_true", help=t("load the engine only when it is first needed")
    )


def run(args: argparse.Namespace, t: Translator) -> None:
    from fifteentwo.server.launch import serve
    from fifteentwo.storage import open_database

    with network.listen(args.host, args.port) as listener:
        # Here a fault is one sentence, and the workers find the migrations done.
        open_database(args.database).close()
        config = Config(
            database=args.database,
            limits=Limits(**dict(args.limit)),
            home_address=network.home_address(listener),
            metrics=args.metrics,
            warm=not args.no_warm_up,
        )
        announce(listener, config.home_address, t, chosen=args.port is not None)
        if not args.no_browser:
            _open_browser(network.own_address(listener), args.database)
        serve(config, listener, args.workers)


def _limit(t: Translator) -> Callable[[str], tuple[str, int]]:
    names = [field.name for field in fields(Limits)]

    def read(text: str) -> tuple[str, int]:
        name, _, number = text.partition("=")
        if name not in names:
            known = ", ".join(names)
            raise argparse.ArgumentTypeError(
                t("“{name}” is not one of the limits: {known}", name=quotable(name), known=known)
            )
        return name, whole_number(1, 1_000_000_000, t)(number)

    return read


def announce(listener: socket.socket, home: str | None, t: Translator, *, chosen: bool) -> None:
    port = listener.getsockname()[1]
    if not chosen and port != network.DEFAULT_PORT:
        usual = network.DEFAULT_PORT
        print(t("Port {usual} is taken, so this is on port {port}.", usual=usual, port=port))
    print(t("Play at {address}", address=network.own_address(listener)))
    if home:
        import segno

        print(t("Phones and computers on this network: {address}", address=home))
        segno.make_qr(home).terminal(compact=True, border=2)
    elif network.is_shared(listener):
        print(t("This computer seems to be on no network, so there is no address to share."))
    print(t("Ctrl-C stops the server. Your games are saved."), flush=True)


def _open_browser(address: str, url: str | None) -> None:
    from fifteentwo.storage import open_database, own_secret

    # With no screen, Python would start a text browser on top of the server's own terminal.
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        return
    # A browser with no profile yet takes the terminal's, and keeps it when the port changes.
    link = address
    with closing(open_database(url)) as database, suppress(CribbageError):
        link = f"{address}/#own={own_secret(database)}"
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
