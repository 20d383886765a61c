"""Carrying calls of the API between HTTP and its dispatch."""

import asyncio
from concurrent.futures import Future
from contextlib import nullcontext, suppress
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Final

from anyio import CapacityLimiter, to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from freecell import api
from freecell.api.checking import Strict
from freecell.api.dispatch import too_large
from freecell.api.errors import reply_to
from freecell.errors import FreeCellError, OutOfRoom
from freecell.server.languages import catalogue_for
from freecell.server.responses import response_of
from freecell.service import Service
from freecell.words import msg

_MOVES_AT_ONCE: Final = 8
_BYTES_IN_MEMORY: Final = 2**20


class Calls:
    """An ASGI application. A call holds a thread only while it loads, not while it searches."""

    def __init__(self, service: Service) -> None:
        self._service = service
        # Moves have threads of their own, so that they find one however busy the others are.
        self._move_threads = CapacityLimiter(_MOVES_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = api.find_route(scope["method"], scope["path"])
        is_move = bool(route and route.is_move)
        sent = Request(scope, receive)
        catalogue = catalogue_for(sent.headers)
        with suppress(ClientDisconnect), SpooledTemporaryFile(_BYTES_IN_MEMORY) as body:
            try:
                if route:
                    await _read_body(sent, route, body)
            except FreeCellError as error:
                await response_of(reply_to(error, catalogue))(scope, receive, send)
                return
            query = scope["query_string"].decode("latin-1")
            request = api.Request(scope["method"], scope["path"], query, body, catalogue)
            await self._answer(request, is_move, scope, receive, send)

    async def _answer(
        self, request: api.Request, is_move: bool, scope: Scope, receive: Receive, send: Send
    ) -> None:
        loop = asyncio.get_running_loop()
        outbox: asyncio.Queue[str | Future[api.Reply]] = asyncio.Queue()

        def post(item: str | Future[api.Reply]) -> None:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(outbox.put_nowait, item)

        # Not for longer, since a puzzle's move waits for a search of its own.
        with self._service.searches.runner.pausing_searches() if is_move else nullcontext():
            reply = await to_thread.run_sync(
                partial(api.dispatch, self._service, request, post, Strict()),
                limiter=self._move_threads if is_move else None,
            )
            if reply.done() and outbox.empty():
                return await response_of(reply.result())(scope, receive, send)
        reply.add_done_callback(post)
        # With the body read, all that can still come is word that the caller has gone.
        hang_up = asyncio.ensure_future(receive())
        hang_up.add_done_callback(lambda _: reply.cancel())
        try:
            await _send_as_it_comes(outbox, scope, receive, send)
        finally:
            hang_up.cancel()


async def _read_body(request: Request, route: api.Route, body: IO[bytes]) -> None:
    """A large one is refused by its declared length, or else as soon as that much has come."""
    if int(request.headers.get("content-length", 0)) > route.most_bytes:
        raise too_large(route)
    try:
        async for chunk in request.stream():
            if body.tell() + len(chunk) > route.most_bytes:
                raise too_large(route)
            body.write(chunk)
        body.seek(0)
    except OSError as error:
        raise OutOfRoom(msg("There is no room on the server's disk for that file.")) from error


async def _send_as_it_comes(
    outbox: asyncio.Queue[str | Future[api.Reply]], scope: Scope, receive: Receive, send: Send
) -> None:
    """Lines of news and then the reply; or the reply alone, with its own status."""
    has_begun = False
    while isinstance(item := await outbox.get(), str):
        if not has_begun:
            headers = [(b"content-type", b"application/x-ndjson")]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            has_begun = True
        await send({"type": "http.response.body", "body": item.encode(), "more_body": True})
    if item.cancelled():
        return
    if has_begun:
        await send({"type": "http.response.body", "body": item.result().body.encode()})
    else:
        await response_of(item.result())(scope, receive, send)
