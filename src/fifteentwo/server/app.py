"""The web application, put together."""

from functools import cache

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from fifteentwo.app.dependencies import Randomness
from fifteentwo.protocol.tables import Refusal
from fifteentwo.server.config import Config
from fifteentwo.server.http.middleware import Guard
from fifteentwo.server.http.openapi import describe
from fifteentwo.server.http.pages import Pages
from fifteentwo.server.http.refusals import add_refusals
from fifteentwo.server.routes import (
    coach,
    kitchen,
    kitchen_files,
    live,
    moves,
    profile,
    profile_cookie,
    school,
    site,
    tables,
)
from fifteentwo.server.services import Services


def create_app(config: Config, randomness: Randomness | None = None) -> FastAPI:
    services = Services(config, randomness or Randomness(config.seed))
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
    # Routes are tried in order, so the commonest come first.
    for module in (
        moves,
        tables,
        live,
        coach,
        school,
        kitchen,
        kitchen_files,
        profile,
        profile_cookie,
        site,
    ):
        app.include_router(module.router)
    app.router.default = GZipMiddleware(Pages(), minimum_size=300)
    app.openapi = cache(lambda: describe(app))  # type: ignore[method-assign]
    add_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=6)
    app.add_middleware(Guard, limits=config.limits)
    return app
