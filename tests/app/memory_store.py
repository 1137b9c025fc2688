"""The serverless site's store, in a dictionary."""

import threading

from fifteentwo.device.store import KeyValueStore, TextsInMemory


class MemoryStore(KeyValueStore):
    """Its writes take turns, as a worker's do, since some tests race in threads."""

    def __init__(self):
        super().__init__(TextsInMemory())
        self._lock = threading.Lock()

    def append(self, additions):
        with self._lock:
            super().append(additions)

    def update(self, update):
        with self._lock:
            super().update(update)
