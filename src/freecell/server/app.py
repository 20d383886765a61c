"""The FastAPI application."""

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from freecell import api
from freecell.api.dispatch import unrouted
from freecell.server import page
from freecell.server.calls import Calls
from freecell.server.guard import Guard, Lan
from freecell.server.languages import catalogue_for
from freecell.server.openapi import describe_routes
from freecell.server.responses import response_of
from freecell.service import Service


def create_app(service: Service, lan: Lan | None = None) -> FastAPI:
    """The API and the page, on that open data folder."""
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.exception_handler(HTTPException)(_unrouted)
    app.add_middleware(Guard, lan=lan)
    app.router.add_route("/api/{path:path}", Calls(service))  # type: ignore[arg-type]
    app.api_route("/openapi.json", methods=["GET", "HEAD"], response_model=None)(describe_routes)
    app.include_router(page.router)
    return app


async def _unrouted(request: Request, error: HTTPException) -> Response:
    allow = (error.headers or {}).get("Allow")
    asked = api.Request(
        request.method, request.scope["path"], catalogue=catalogue_for(request.headers)
    )
    return response_of(unrouted(asked, allow))
