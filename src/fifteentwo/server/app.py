"""The web application, put together."""

import pkgutil
from functools import cache
from importlib import import_module

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from fifteentwo.server import routes
from fifteentwo.server.config import Config
from fifteentwo.server.http.middleware import Guard
from fifteentwo.server.http.openapi import describe
from fifteentwo.server.http.pages import Pages
from fifteentwo.server.http.refusals import Refusal, add_refusals
from fifteentwo.server.services import Services
from fifteentwo.server.shortcut import Shortcut


def create_app(config: Config) -> FastAPI:
    services = Services(config)
    app = FastAPI(
        lifespan=lambda _: services.running(),
        # These pages would load scripts from other sites.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"model": Refusal, "description": "Refused, with the reason"},
            "503": {"model": Refusal, "description": "Not now: the same request may be repeated"},
        },
    )
    app.state.services = services
    for module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}."):
        if router := getattr(import_module(module.name), "router", None):
            app.include_router(router)
    app.router.default = GZipMiddleware(Pages(), minimum_size=300)
    app.openapi = cache(lambda: describe(app))  # type: ignore[method-assign]
    add_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=6)
    app.add_middleware(Shortcut)
    app.add_middleware(Guard, limits=config.limits)
    return app
