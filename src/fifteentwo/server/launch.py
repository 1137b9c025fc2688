"""Running the application under uvicorn, in one process or in several."""

import gc
import ipaddress
import os
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from fifteentwo.server.app import create_app
from fifteentwo.server.config import METRICS_FOLDER, Config
from fifteentwo.server.http.sockets import LimitedHttp, LimitedWebSocket, OpenSockets
from fifteentwo.server.logs import LOG_CONFIG
from fifteentwo.server.workers.process import end_with_parent

# For the database, the engine's processes and the files being served.
_RESERVED_FILES = 128


def serve(config: Config, listener: socket.socket, workers: int = 1) -> None:
    # A player holds one socket for moves, beside the live one that the limit counts.
    max_sockets = min(2 * config.limits.connections + 100, _raise_file_limit() - _RESERVED_FILES)
    settings = uvicorn.Config(
        partial(_start_process, config),
        factory=True,
        workers=workers,
        log_config=LOG_CONFIG,
        log_level="warning",
        access_log=False,
        server_header=False,
        lifespan="on",
        http=partial(LimitedHttp, OpenSockets(max_sockets), config.limits),  # type: ignore[arg-type]
        forwarded_allow_ips=_trusted_proxies(),
        timeout_keep_alive=30,
        timeout_worker_healthcheck=30,
        timeout_graceful_shutdown=3,
        ws=partial(LimitedWebSocket, config.limits),  # type: ignore[arg-type]
        ws_ping_interval=config.limits.ping_seconds,
        ws_ping_timeout=config.limits.ping_seconds,
        ws_max_size=config.limits.body_bytes,
        # It would cost each socket more memory than its table.
        ws_per_message_deflate=False,
    )
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(settings).run([listener])
        else:
            with _metrics_folder() if config.metrics else nullcontext():
                Multiprocess(settings, sockets=[listener]).run()


@contextmanager
def _metrics_folder() -> Iterator[None]:
    with tempfile.TemporaryDirectory(prefix="fifteentwo-metrics-") as folder:
        os.environ[METRICS_FOLDER] = folder
        yield


def _start_process(config: Config) -> FastAPI:
    end_with_parent()
    app = create_app(config)
    # Tables are frozen and hold no cycles, and a full collection pauses every game: make it rare.
    # The young ones are kept small, so that no move waits noticeably behind them.
    gc.freeze()
    gc.set_threshold(10_000, 0, 500)
    return app


def _trusted_proxies() -> list[str]:
    """A dual-stack socket reports an IPv4 peer in its IPv6 form, so each is listed both ways."""
    proxies = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").replace(",", " ").split()
    for proxy in list(proxies):
        with suppress(ValueError):
            network = ipaddress.IPv4Network(proxy)
            proxies.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return proxies


def _raise_file_limit() -> int:
    """Each socket is an open file, and some systems start with room for 256."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, 10_240):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return max(soft, wanted)
    return soft
