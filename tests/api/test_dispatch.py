"""The routes need no web library and no thread, and each says what it takes and gives."""

import json
import subprocess
import sys
from typing import IO

import pytest
from pydantic import TypeAdapter
from support.playing import answer, start, win
from support.puzzles import solve_unaided
from typing_extensions import is_typeddict

from freecell.api import ROUTES

WITH_NO_SERVER = """
import _thread, json, pathlib, sys, threading
threading.Thread.start = _thread.start_new_thread = None
from freecell.api import Request, dispatch
from freecell.service import Service
from freecell.service.coaching import keep_ratings
from freecell.service.searches import InlineRunner

with Service(pathlib.Path(sys.argv[1]), InlineRunner()) as service:
    keep_ratings(service)
    replies = [
        dispatch(service, Request(method, path, "", body)).result(timeout=0)
        for method, path, body in [
            ("POST", "/api/games", b'{"deal": 2}'),
            ("POST", "/api/games/1/moves", b'{"notation": "1a", "revision": 0}'),
            ("POST", "/api/games/1/hint", b""),
            ("GET", "/api/games/1/review/progress", b""),
            ("GET", "/api/stats", b""),
        ]
    ]
print(json.dumps([[r.status for r in replies], json.loads(replies[-1].body), [*sys.modules]]))
"""


def test_a_game_is_coached_with_no_web_library_and_no_thread(data_dir):
    output = subprocess.check_output([sys.executable, "-c", WITH_NO_SERVER, data_dir], timeout=60)
    statuses, statistics, modules = json.loads(output)
    assert statuses == [201, 200, 200, 200, 200]
    assert statistics["by_difficulty"][0]["played"] == 1
    assert not {"anyio", "fastapi", "httpx", "pydantic", "starlette", "uvicorn"} & set(modules)


@pytest.mark.parametrize("host", ["server"])
def test_every_request_and_answer_has_a_named_type_in_the_openapi_document(api):
    document = answer(api.get("/openapi.json"))
    for route in ROUTES:
        operation = document["paths"][route.path][route.method.lower()]
        if route.answer != IO[bytes]:
            assert is_typeddict(route.answer), route
            assert route.answer.__name__ in json.dumps(operation["responses"][str(route.status)])
        if (body := route.takes.get("body", bytes)) not in (bytes, IO[bytes]):
            assert body.__name__ in json.dumps(operation["requestBody"])


def test_each_answer_to_a_get_is_of_its_routes_type(api):
    win(api, start(api, kind="daily", date="2026-12-01"))
    start(api, "1a")
    puzzle = solve_unaided(api, start(api, kind="puzzle"))
    for route in ROUTES:
        if route.method == "GET" and route.answer != IO[bytes]:
            game_id = puzzle["id"] if route.path.endswith("/result") else 1
            path = route.path.format(game_id=game_id, name=617, number=617)
            last_line = api.get(path, params={"month": "2026-12"}).text.splitlines()[-1]
            TypeAdapter(route.answer).validate_json(last_line, strict=True, extra="forbid")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_files_bytes_become_text(api, encoding):
    text = "Tante Béa’s game\n#617\n1a 2b 3c\n"
    assert answer(api.post("/api/text", content=text.encode(encoding))) == {"text": text}
