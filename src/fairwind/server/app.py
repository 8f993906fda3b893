"""The application: routes around a hall of tables."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from fairwind.server import (
    coach_routes,
    dice_routes,
    invitations,
    lesson_routes,
    pages,
    replay_routes,
    review_routes,
    seat_routes,
    sockets,
    table_routes,
)
from fairwind.server.addresses import Doors
from fairwind.server.express import Express
from fairwind.server.guard import Guard
from fairwind.server.limits import Turnstile
from fairwind.server.problems import answer_problems
from fairwind.server.responses import Problem
from fairwind.server.settings import Settings
from fairwind.tables.hall import Hall
from fairwind.tables.retention import ExpiringStore
from fairwind.tables.reviews import Reviews
from fairwind.tables.thinking import Thinkers


def create_app(open_store: Callable[[], ExpiringStore], settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        store, thinkers = open_store(), Thinkers()
        hall = app.state.hall = Hall(store, thinkers, settings.max_tables)
        reviews = app.state.reviews = Reviews(store, thinkers)
        chores = [asyncio.create_task(hall.keep_tidy())]
        if settings.retention_days is not None:
            chores.append(asyncio.create_task(store.keep_only(settings.retention_days)))
        yield
        for chore in chores:
            chore.cancel()
        reviews.close()
        hall.close()
        thinkers.close()
        store.close()

    # FastAPI's documentation pages load their scripts from outside.
    app = FastAPI(
        title="Fairwind",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        separate_input_output_schemas=False,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    app.state.settings, app.state.doors = settings, Doors(settings)
    app.state.turnstile = Turnstile(settings.limits)
    answer_problems(app)
    for router in (
        table_routes.router,
        seat_routes.router,
        lesson_routes.router,
        coach_routes.router,
        replay_routes.router,
        review_routes.router,
        dice_routes.router,
        invitations.router,
        sockets.router,
        pages.router,
    ):
        app.include_router(router)
    app.router.default = GZipMiddleware(pages.ClientFiles(directory=pages.CLIENT, check_dir=False))
    app.add_middleware(Express)
    app.add_middleware(Guard, settings, app.state.turnstile)
    return app
