"""The web application, put together."""

from functools import cache

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from fifteentwo.app.dependencies import Randomness
from fifteentwo.server.config import Config
from fifteentwo.server.http.errors import add_error_handlers
from fifteentwo.server.http.middleware import LimitsMiddleware
from fifteentwo.server.http.openapi import describe
from fifteentwo.server.http.pages import ClientFiles
from fifteentwo.server.routes import (
    coach,
    kitchen,
    kitchen_files,
    moves,
    players,
    profile,
    profile_cookie,
    quick_match,
    school,
    site,
    tables,
    tournaments,
)
from fifteentwo.server.services import Services

# Routes are tried in order, so the commonest come first.
_MODULES = (
    moves,
    tables,
    tournaments,
    quick_match,
    coach,
    school,
    kitchen,
    kitchen_files,
    profile,
    profile_cookie,
    players,
    site,
)


def create_app(config: Config, randomness: Randomness | None = None) -> FastAPI:
    services = Services(config, randomness or Randomness(config.seed))
    app = FastAPI(
        lifespan=lambda _: services.running(),
        # These pages would load scripts from other sites.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.services = services
    routers = [module.router for module in _MODULES]
    # `include_router` would build every route again, which slows the start and each request.
    app.router.routes.extend(route for router in routers for route in router.routes)
    app.router.default = GZipMiddleware(ClientFiles(), minimum_size=300)
    app.openapi = cache(lambda: describe(routers))  # type: ignore[method-assign]
    add_error_handlers(app)
    app.add_middleware(LimitsMiddleware, config.limits, services.rate_limits, services.overload)
    if services.metrics:
        from fifteentwo.server.metrics import MetricsMiddleware

        app.add_middleware(MetricsMiddleware, services.metrics)
    return app
