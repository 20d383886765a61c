"""One row of the table of routes."""

import re
from collections.abc import Callable, Generator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, reduce
from inspect import Parameter, signature
from operator import or_
from types import NoneType
from typing import Any, Literal, NotRequired, cast, get_args, get_origin, get_type_hints

from typing_extensions import TypedDict

from freecell.formats import MAX_BYTES
from freecell.game import Game
from freecell.service.searches import Slow
from freecell.service.views import GameView, describe_game


@dataclass(frozen=True)
class Route:
    """The handler's annotations are the route's types, so the two cannot disagree.

    A handler may take `service`, the names in its path, and `tell`, which sends a line of news
    ahead of the answer. Its other parameters are the fields of the request: of the query for a
    GET, and else of the JSON body. Or it takes the whole `body`, which may be `bytes` or a file.
    It may be a slow call. A `Game` that it gives is answered as a `GameView`, and a file as it is.
    """

    method: Literal["GET", "POST", "PATCH", "DELETE"]
    path: str
    handler: Callable[..., object]
    _: KW_ONLY
    status: int = 200
    is_move: bool = False
    """The player waits for it with a card in hand, so searches stand aside."""
    checks_own_body: bool = False
    """Its handler has better words for a wrong field than a check of types has."""
    most_bytes: int = MAX_BYTES

    @cached_property
    def takes(self) -> dict[str, Any]:
        """The types of what the handler is given, with the fields as one `query` or `body`."""
        takes = {name: kind for name, kind in self._parameters.items() if name not in self._fields}
        if self.method == "GET" and self._fields:
            takes["query"] = self._request_type("Query")
        elif self.method == "POST" and "body" not in takes:
            takes["body"] = self._request_type("Request")
        return takes

    @property
    def answer(self) -> Any:
        """The type of the answer."""
        returned = get_type_hints(self.handler)["return"]
        answer = get_args(returned)[-1] if get_origin(returned) is Generator else returned
        return GameView if answer is Game else answer

    def call(self, given: Mapping[str, Any]) -> Slow[object]:
        """The handler's answer, from a value for each name that the route `takes`."""
        fields = given.get("query" if self.method == "GET" else "body", {})
        answer = self.handler(
            **{name: given[name] for name in self.takes if name in self._parameters},
            **{name: fields[name] for name in self._fields if name in fields},
        )
        if isinstance(answer, Generator):
            answer = yield from answer
        return describe_game(answer) if isinstance(answer, Game) else answer

    def match(self, path: str) -> dict[str, str] | None:
        """What stands for each name of this route's path, or None if the path is another."""
        found = self._pattern.fullmatch(path)
        return found.groupdict() if found else None

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))

    @cached_property
    def _parameters(self) -> dict[str, Any]:
        hints = get_type_hints(self.handler)
        return {name: kind for name, kind in hints.items() if name != "return"}

    @cached_property
    def _fields(self) -> tuple[str, ...]:
        others = {"service", "tell", "body", *self._pattern.groupindex}
        return tuple(name for name in self._parameters if name not in others)

    def _request_type(self, suffix: str) -> Any:
        """The fields as a TypedDict, in which one that has a default may be left out."""
        declared = signature(self.handler).parameters
        fields = {}
        for name in self._fields:
            # A query has no way to write null.
            kind = self._parameters[name]
            kind = _without_none(kind) if self.method == "GET" else kind
            fields[name] = kind if declared[name].default is Parameter.empty else NotRequired[kind]
        title = self.handler.__name__.title().replace("_", "") + suffix
        return cast(Any, TypedDict)(title, fields)


def _without_none(kind: Any) -> Any:
    choices = get_args(kind)
    if NoneType not in choices:
        return kind
    return reduce(or_, (choice for choice in choices if choice is not NoneType))
