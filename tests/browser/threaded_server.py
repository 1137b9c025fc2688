"""The real server, in this process, so that a test can seed it and stack its deck."""

import socket
import threading

import httpx
import uvicorn

from fifteentwo.app.dependencies import Randomness
from fifteentwo.server.app import create_app
from fifteentwo.server.config import Config
from fifteentwo.server.limits import Limits
from tests.serving import PATIENCE_SECONDS, wait_for


class StackedRandomness(Randomness):
    """While ``decks`` is set, every table deals from it, by the deck's label."""

    decks = None

    def shuffle(self, seed, entropy):
        return self.decks or super().shuffle(seed, entropy)


class ThreadedServer:
    def __init__(self, folder, database=None, seed=0, **limits):
        database = database or str(folder / "games.sqlite")
        # Tests run at full speed, all from one address, and perhaps on a busy machine.
        limits = {"costly_per_minute": 10_000, "request_seconds": 100, **limits}
        config = Config(database=database, limits=Limits(**limits), warm=False, isolate=False)
        self.randomness = StackedRandomness(seed)
        self._api = create_app(config, self.randomness)
        self.app = self._api.state.services.app
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = self.client()
        options = uvicorn.Config(self._serve, interface="asgi3", log_level="warning")
        self._server = uvicorn.Server(options)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)

    def __enter__(self):
        self._thread.start()
        wait_for(lambda: self._server.started, "the server to start")
        return self

    def __exit__(self, *_):
        self.http.close()
        self._server.should_exit = True
        self._thread.join()

    def client(self, **options):
        usual = {"trust_env": False, "verify": False, "timeout": PATIENCE_SECONDS}
        return httpx.Client(base_url=self.url, **usual | options)

    def reseed(self, seed):
        self.randomness.decks = None
        self.randomness.rng.seed(seed)

    async def _serve(self, scope, receive, send):
        """Lets the browser cache scripts and styles, or it would ask for each at every load."""

        async def send_cacheable(message):
            if message.get("status") == 200:
                others = [header for header in message["headers"] if header[0] != b"cache-control"]
                message["headers"] = [*others, (b"cache-control", b"max-age=3600")]
            await send(message)

        is_code = scope.get("path", "").startswith(("/js/", "/css/"))
        await self._api(scope, receive, send_cacheable if is_code else send)
