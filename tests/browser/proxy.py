"""A loopback proxy that can drop all that it is sent without closing anything."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, port):
        self._upstream = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._is_hanging = False
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _close(self._sockets)

    def hang(self):
        """From now on, all that is sent either way is lost."""
        self._is_hanging = True

    def restore(self):
        """The connections that lost bytes are reset, and new ones work."""
        _close(self._sockets[1:])
        self._is_hanging = False

    def _accept(self):
        with suppress(OSError):
            while True:
                client = self._listener.accept()[0]
                try:
                    pair = client, socket.create_connection(self._upstream)
                except ConnectionRefusedError:
                    client.close()
                    continue
                self._sockets += pair
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self._copy, args=ends, daemon=True).start()

    def _copy(self, source, target):
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if not self._is_hanging:
                    target.sendall(data)
        if not self._is_hanging:
            _close([source, target])


def _close(sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
