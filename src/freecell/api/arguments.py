"""A request's path, query and body as the values that its handler takes."""

import json
import re
from io import BytesIO
from typing import IO, Any, Protocol, get_type_hints
from urllib.parse import parse_qsl

from freecell.api.route import Route
from freecell.errors import BadInput
from freecell.service import NotFound
from freecell.words import msg, quoted


class Checker(Protocol):
    """Gives values of the declared type, or raises `BadInput`."""

    def body(self, kind: Any, fields: dict[str, object]) -> object: ...

    def query(self, kind: Any, fields: dict[str, str]) -> object: ...


class Trusting:
    """For a host whose only caller is our own page, which tsc has checked."""

    def body(self, kind: Any, fields: dict[str, object]) -> object:
        return fields

    def query(self, kind: Any, fields: dict[str, str]) -> object:
        return {
            name: json.loads(fields[name]) if field in (int, bool) else fields[name]
            for name, field in get_type_hints(kind).items()
            if name in fields
        }


def read_path(route: Route, path: str) -> dict[str, str | int]:
    words = route.match(path) or {}
    return {
        name: _number(name, word) if route.takes[name] is int else word
        for name, word in words.items()
    }


def read_query(route: Route, query: str, checker: Checker) -> object:
    return checker.query(route.takes["query"], dict(parse_qsl(query, keep_blank_values=True)))


def read_body(route: Route, body: bytes | IO[bytes], checker: Checker) -> object:
    """The body is JSON whatever `curl -d` or `sendBeacon` calls it, unless it is a file."""
    kind = route.takes["body"]
    if kind == IO[bytes]:
        return BytesIO(body) if isinstance(body, bytes) else body
    body = body if isinstance(body, bytes) else body.read()
    if kind is bytes:
        return body
    try:
        fields = json.loads(body or b"{}")
    except json.JSONDecodeError as error:
        raise BadInput(
            msg(
                "The body is not JSON: {report} at character {offset}.",
                report=error.msg,
                offset=str(error.pos),
            )
        ) from None
    except (ValueError, RecursionError):
        raise BadInput(msg("The body cannot be read as JSON.")) from None
    if not isinstance(fields, dict):
        raise BadInput(msg("The body must be a JSON object."))
    return fields if route.checks_own_body else checker.body(kind, fields)


def _number(name: str, word: str) -> int:
    if re.fullmatch(r"[+-]?[0-9]{1,100}", word):
        return int(word)
    if name == "game_id":
        raise NotFound(msg("There is no game {game}.", game=quoted(word, 30)))
    raise BadInput(msg("{text} is not a number.", text=quoted(word)))
