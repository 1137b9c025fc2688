"""Stopping a match on a signal, by unwinding, so that its engines are closed."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def stopped_by(*signals: signal.Signals) -> Iterator[None]:
    """Any of these signals ends the block quietly. An ignored Ctrl-C stays ignored."""
    received = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    with ExitStack() as stack:
        for number in signals:
            if (number, signal.getsignal(number)) != (signal.SIGINT, signal.SIG_IGN):
                stack.callback(signal.signal, number, signal.signal(number, stop))
        try:
            yield
        except KeyboardInterrupt:
            pass
        except Exception:
            # NumPy, if it is being imported just then, turns the interrupt into an ImportError.
            if not received:
                raise
