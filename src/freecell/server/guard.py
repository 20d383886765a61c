"""Who may talk to the server: our own page, by our own name, and on a network only with the key."""

import re
import secrets
from collections.abc import Callable, Collection
from typing import Final, NamedTuple

from starlette.datastructures import URL, MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from freecell.errors import FreeCellError
from freecell.server.key_page import NO_KEY, key_in, key_page
from freecell.server.languages import language_for
from freecell.server.responses import error_response
from freecell.words import msg, quoted

_LOOPBACK_NAMES: Final = ("127.0.0.1", "localhost", "[::1]")
_HOST: Final = re.compile(r"(\[::1\]|[a-z0-9._-]+)(:[0-9]{1,5})?")
# Phones fetch these for the home screen without their cookies.
_OPEN_PATHS: Final = re.compile(
    r"/(manifest|static/languages/[\w-]+)\.webmanifest|/static/icons/\w[\w.-]*"
)
_COOKIE_SECONDS: Final = 400 * 24 * 60 * 60
# not translated: headers
_ANSWER_HEADERS: Final = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Lan(NamedTuple):
    """What opens the server to the network."""

    names: Collection[str]
    """This machine's addresses and host names, in lower case."""
    key: Callable[[], str]
    """Asked at each request, so that renewing the key takes effect at once."""


class Guard:
    """Answers for the app when a request may not reach it, and adds the safety headers."""

    def __init__(self, app: ASGIApp, lan: Lan | None) -> None:
        self._app = app
        self._lan = lan

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _ANSWER_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        answer = self._refuse_stranger(request) or self._ask_for_key(request) or self._app
        return await answer(scope, receive, send_with_headers)

    def _refuse_stranger(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        if not self._is_our_name(host, request.scope):
            refusal = msg("This game is not served as {host}.", host=quoted(host, 80))
            return error_response(request, "forbidden", refusal)
        origin = request.headers.get("origin", f"http://{host}").lower()
        # Another site's <img> or <script> sends no Origin, but could still start searches.
        is_embedded = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if origin != f"http://{host}" or (is_embedded and request.url.path.startswith("/api/")):
            refusal = msg("Only the game's own page may call this server.")
            return error_response(request, "forbidden", refusal)
        return None

    def _is_our_name(self, host: str, scope: Scope) -> bool:
        match = _HOST.fullmatch(host)
        if not match:
            return False
        # The address that was dialled covers one that the machine got after the start.
        lan_names = (*self._lan.names, scope["server"][0]) if self._lan else ()
        return match[1] in (*_LOOPBACK_NAMES, *lan_names)

    def _ask_for_key(self, request: Request) -> Response | None:
        if not self._lan or _OPEN_PATHS.fullmatch(request.scope["path"]):
            return None
        try:
            key = self._lan.key()
        except FreeCellError as error:
            return error_response(request, error.code, error.message)
        # Cookies ignore ports, so two servers on one machine need two names.
        cookie = f"freecell-key-{request.scope['server'][1]}"
        is_page = request.method == "GET" and request.scope["path"] == "/"
        offered = key_in(request.query_params.get("key", ""))
        if is_page and _matches(offered, key):
            without_key = URL(path="/", query=request.url.query).remove_query_params("key")
            welcome = RedirectResponse(without_key, 303)
            welcome.set_cookie(cookie, key, _COOKIE_SECONDS, httponly=True, samesite="lax")
            return welcome
        if _matches(request.cookies.get(cookie), key):
            return None
        if is_page and "text/html" in request.headers.get("accept", ""):
            return key_page(
                bool(offered), request.query_params.get("deal"), language_for(request.headers)
            )
        return error_response(request, "no_key", NO_KEY)


def _matches(offered: str | None, key: str) -> bool:
    return secrets.compare_digest((offered or "").encode(), key.encode())
