"""The table of routes as an OpenAPI document. `python -m freecell.server.openapi` prints it."""

import json
from functools import cache
from importlib.metadata import version
from typing import IO, Any, Final, get_args, get_type_hints

from pydantic import TypeAdapter

from freecell.api import ROUTES, ErrorAnswer, Route

Json = dict[str, object]
Schemas = dict[Any, Json]

_FILE_TYPES: Final = (bytes, IO[bytes])
_FILE: Final = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@cache
def describe_routes() -> Json:
    used = (kind for route in ROUTES for kind in _kinds(route) if kind not in _FILE_TYPES)
    kinds = dict.fromkeys([ErrorAnswer, *used])
    found, named = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in kinds],
        ref_template="#/components/schemas/{model}",
    )
    schemas = {kind: schema for (kind, _), schema in found.items()}
    paths: dict[str, Json] = {}
    for route in ROUTES:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "FreeCell Coach", "version": version("freecell-coach")},
        "paths": paths,
        "components": {"schemas": named["$defs"]},
    }


def _kinds(route: Route) -> list[Any]:
    body = [route.takes["body"]] if "body" in route.takes else []
    return [_sent(route), *body, *(kind for _, _, kind in _parameters(route))]


def _sent(route: Route) -> Any:
    """The type of the answer or, where news comes before it, of each line."""
    if "tell" in route.takes:
        (news,), _ = get_args(route.takes["tell"])
        return news | route.answer
    return route.answer


def _parameters(route: Route) -> list[tuple[str, str, Any]]:
    query = get_type_hints(route.takes["query"]) if "query" in route.takes else {}
    in_path = [(name, kind) for name, kind in route.takes.items() if f"{{{name}}}" in route.path]
    return [("path", *each) for each in in_path] + [("query", *each) for each in query.items()]


def _operation(route: Route, schemas: Schemas) -> Json:
    def content(kind: Any, media_type: str = "application/json") -> object:
        return _FILE if kind in _FILE_TYPES else {media_type: {"schema": schemas[kind]}}

    sent_as = "application/x-ndjson" if "tell" in route.takes else "application/json"
    operation: Json = {
        "operationId": route.handler.__name__,
        "parameters": [
            {"name": name, "in": where, "required": where == "path", "schema": schemas[kind]}
            for where, name, kind in _parameters(route)
        ],
        "responses": {
            str(route.status): {"description": "Done", "content": content(_sent(route), sent_as)},
            "default": {"description": "Refused", "content": content(ErrorAnswer)},
        },
    }
    if "body" in route.takes:
        operation["requestBody"] = {"required": True, "content": content(route.takes["body"])}
    return operation


if __name__ == "__main__":
    print(json.dumps(describe_routes(), indent=2))
