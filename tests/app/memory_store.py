"""The serverless site's store, in a dictionary."""

from fifteentwo.device.store import KeyValueStore, TextsInMemory


class MemoryStore(KeyValueStore):
    def __init__(self):
        super().__init__(TextsInMemory())
