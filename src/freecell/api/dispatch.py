"""From a request to its route's handler, and from the answer or the error to a reply."""

from collections.abc import Callable
from concurrent.futures import Future
from gettext import NullTranslations
from io import IOBase
from typing import IO, NamedTuple, cast

from freecell.api.arguments import Checker, Trusting, read_body, read_path, read_query
from freecell.api.errors import error_reply, reply_to
from freecell.api.reply import Reply, to_json
from freecell.api.route import Route
from freecell.api.routes import ROUTES, find_route
from freecell.errors import TooLarge
from freecell.service import Service
from freecell.service.searches import Slow, begin
from freecell.words import ENGLISH, msg


class Request(NamedTuple):
    method: str
    path: str
    """With its percent escapes undone."""
    query: str = ""
    body: bytes | IO[bytes] = b""
    """A host may give a large one as a file, once it has held it to the route's limit."""
    catalogue: NullTranslations = ENGLISH
    """Of the language that the reply is to be in."""


def dispatch(
    service: Service,
    request: Request,
    send_line: Callable[[str], None] = lambda _: None,
    checker: Checker | None = None,
) -> Future[Reply]:
    """The reply, which is there at once unless a search is needed. Cancel it to stop waiting.

    A route that tells of its progress calls `send_line` first, and its reply is the last line.
    Without a `checker`, the request is trusted to have the types that its route declares.
    """
    return begin(_answer(service, request, send_line, checker or Trusting()), service.searches)


def too_large(route: Route) -> TooLarge:
    return TooLarge(
        msg(
            "That is too large: this request may be {size} MB at most.",
            size=route.most_bytes // 10**6,
        )
    )


def _answer(
    service: Service, request: Request, send_line: Callable[[str], None], checker: Checker
) -> Slow[Reply]:
    route = find_route(request.method, request.path)
    if route is None:
        methods = [each.method for each in ROUTES if each.match(request.path) is not None]
        return unrouted(request, ", ".join(methods))
    try:
        if isinstance(request.body, bytes) and len(request.body) > route.most_bytes:
            raise too_large(route)
        given: dict[str, object] = {
            "service": service,
            "tell": lambda news: send_line(to_json(news, request.catalogue) + "\n"),
            **read_path(route, request.path),
        }
        if "query" in route.takes:
            given["query"] = read_query(route, request.query, checker)
        if "body" in route.takes:
            given["body"] = read_body(route, request.body, checker)
        answer = yield from route.call(given)
        if isinstance(answer, IOBase):
            return Reply(route.status, "", file=cast(IO[bytes], answer))
        text = to_json(answer, request.catalogue)
        if "tell" in route.takes:
            return Reply(route.status, text + "\n", "application/x-ndjson")
        return Reply(route.status, text)
    except Exception as error:
        return reply_to(error, request.catalogue)


def unrouted(request: Request, allow: str | None) -> Reply:
    """The refusal of a path that takes only those methods, or none."""
    path = f"{request.path:.100}"
    if allow:
        refusal = msg("{path} does not take {method}.", path=path, method=request.method[:20])
        return error_reply("method_not_allowed", refusal, request.catalogue)._replace(allow=allow)
    refusal = msg("There is nothing at {path}.", path=path)
    return error_reply("not_found", refusal, request.catalogue)
