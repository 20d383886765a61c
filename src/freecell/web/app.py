"""The FastAPI application."""

from fastapi import FastAPI

from freecell.service import Service
from freecell.web import page
from freecell.web.bodies import LimitedBodies
from freecell.web.errors import add_error_handlers
from freecell.web.guard import Guard, Lan
from freecell.web.right_of_way import RightOfWay
from freecell.web.routes import coach, exchange, games, player, starting


def create_app(service: Service, lan: Lan | None = None) -> FastAPI:
    """The API and the page, on that open data folder."""
    # The interactive documentation pages are off: they load their scripts from elsewhere.
    app = FastAPI(title="FreeCell Coach", docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.service = service
    add_error_handlers(app)
    app.add_middleware(RightOfWay, service=service)
    app.add_middleware(LimitedBodies)
    app.add_middleware(Guard, lan=lan)
    app.include_router(games.router)
    app.include_router(coach.router)
    app.include_router(starting.router)
    app.include_router(player.router)
    app.include_router(exchange.router)
    app.include_router(page.router)
    return app
