"""The port to listen on, and the addresses by which it is reached."""

import errno
import ipaddress
import os
import re
import socket
from collections.abc import Iterable

from fifteentwo.errors import CribbageError, quotable
from fifteentwo.i18n import Phrase

DEFAULT_PORT = 8152
# The same few are tried each time, since a browser keeps its settings by port.
_SPARE_PORTS = 20
_UNREAD_SECONDS = 60
_ALL_INTERFACES = ("0.0.0.0", "::")
# Containers, virtual machines and VPNs, which a phone at home cannot reach.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vbox|virtual|tun|tap|wg|tailscale", re.I)


def listen(host: str, port: int | None) -> socket.socket:
    """Only the default port is replaced by another when it is taken."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _SPARE_PORTS), 0] if port is None else [port]
    for number in ports:
        try:
            return _create_listener(host, number)
        except (OSError, TypeError, UnicodeError) as error:
            code = getattr(error, "errno", None)
            if code != errno.EADDRINUSE:
                phrase = Phrase(
                    "Cannot listen on “{host}”, port {port}: {cause}.",
                    host=quotable(host),
                    port=number,
                    cause=os.strerror(code) if code and code > 0 else Phrase("no such address"),
                )
                raise CribbageError("listen", phrase) from None
    phrase = Phrase("Port {port} is taken. Choose another, or leave out --port.", port=ports[0])
    raise CribbageError("port-taken", phrase)


def _create_listener(host: str, port: int) -> socket.socket:
    listener = socket.create_server(
        (host, port),
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
        backlog=2048,
        dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
    )
    # Accepted sockets inherit these. asyncio would not set the first, and each reply would wait
    # 40 ms. The second drops a client that has stopped reading.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_SECONDS * 1000)
    return listener


def client_key(address: str) -> str:
    """What the limits count as one client: an IPv4 address, or an IPv6 /64."""
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    if ip.ipv4_mapped or ip.is_loopback:
        return str(ip.ipv4_mapped or ip)
    return str(ipaddress.IPv6Network((int(ip), 64), strict=False))


def own_address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def is_shared(listener: socket.socket) -> bool:
    return not ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def home_address(listener: socket.socket, interfaces: Iterable[tuple[str, str]] = ()) -> str | None:
    """The address for other devices, if the server is open to them and there is a network."""
    host, port = listener.getsockname()[:2]
    if host not in _ALL_INTERFACES:
        return _url(host, port) if is_shared(listener) else None
    best = best_home_address(interfaces or _interfaces())
    return _url(best, port) if best else None


def _interfaces() -> list[tuple[str, str]]:
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]


def best_home_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """The best of these IPv4 addresses, each given with the name of its interface."""
    usable = [
        (bool(_VIRTUAL.search(name)), not text.startswith("192.168."), not ip.is_private, text)
        for name, text in interfaces
        if not (ip := ipaddress.ip_address(text)).is_loopback and not ip.is_link_local
    ]
    return min(usable)[-1] if usable else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
