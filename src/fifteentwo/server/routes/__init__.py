"""The HTTP API. A route only translates: what it does is in ``app``."""
