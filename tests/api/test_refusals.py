"""Every error has the one shape, names its cause and changes nothing."""

import pytest
from support.hosts import direct_client, server_client
from support.playing import refusal, start

from freecell.api import ROUTES
from freecell.api.checking import Strict
from freecell.formats import MAX_BYTES

MOVES = "POST /api/games/1/moves"
NEW = "POST /api/games"

REFUSALS = [
    (MOVES, {"card": "JH", "to": "8", "revision": 1}, 422, "illegal_move", "alternate colours"),
    (MOVES, {"card": "7D", "to": "b", "revision": 1}, 422, "illegal_move", "covered"),
    (MOVES, {"card": "KS", "to": "e", "revision": 1}, 422, "illegal_move", "no cell"),
    (MOVES, {"card": "KS", "to": "", "revision": 1}, 422, "illegal_move", "no place"),
    (MOVES, {"card": "1X", "to": "b", "revision": 1}, 422, "bad_input", "'1X' is not a card"),
    (MOVES, {"notation": "zz", "revision": 1}, 422, "bad_input", "zz"),
    (MOVES, {"card": "KS", "to": "b", "revision": 0}, 409, "stale_revision", "another tab"),
    (MOVES, {"card": "JH", "to": "8", "revision": 10**30}, 409, "stale_revision", "another tab"),
    (MOVES, {"card": "KS", "to": "b"}, 422, "bad_input", "needs 'revision'"),
    (
        MOVES,
        {"card": "KS", "to": "b", "revision": True},
        422,
        "bad_input",
        "'revision' is wrong: Input should be a valid integer",
    ),
    (MOVES, {"card": "KS", "revision": 1}, 422, "bad_input", "'card' and 'to'"),
    (MOVES, rb'{"card": "\ud800", "to": "b", "revision": 1}', 422, "bad_input", "not a card"),
    (MOVES, b'{"card": ', 422, "bad_input", "not JSON"),
    (MOVES, b"\xff\xfe\xfd", 422, "bad_input", "JSON"),
    (MOVES, b"[" * 100_000, 422, "bad_input", "JSON"),
    (MOVES, b"9" * 100_000, 422, "bad_input", "JSON"),
    (MOVES, b"[]", 422, "bad_input", "JSON object"),
    (MOVES, b"null", 422, "bad_input", "JSON object"),
    (MOVES, b"", 422, "bad_input", "needs 'revision'"),
    (MOVES, b" " * (MAX_BYTES + 1), 413, "too_large", "1 MB"),
    ("POST /api/games/1/redo", {"revision": 1}, 422, "illegal_action", "no move to redo"),
    ("POST /api/games/1/finish", {"revision": 1}, 422, "illegal_action", "do not win"),
    ("POST /api/games/1/give-up", {"revision": 0}, 409, "stale_revision", "changed"),
    ("POST /api/games/1/rewind", {"revision": 1, "step": 2}, 422, "bad_input", "0 to 1"),
    ("POST /api/games/1/rewind", {"revision": 1, "step": -1}, 422, "bad_input", "0 to 1"),
    ("POST /api/games/1/autoplay", {"revision": 1, "autoplay": "on"}, 422, "bad_input", "'safe'"),
    ("POST /api/games/2/undo", {"revision": 1}, 404, "not_found", "no game 2"),
    ("GET /api/games/" + "9" * 40, None, 404, "not_found", "no game 999"),
    ("GET /api/games/latest", None, 404, "not_found", "no game 'latest'"),
    ("GET /api/nothing", None, 404, "not_found", "/api/nothing"),
    ("GET /docs", None, 404, "not_found", "/docs"),
    ("GET /api/games/1/undo", None, 405, "method_not_allowed", "GET"),
    ("PUT /api/games/1", None, 405, "method_not_allowed", "PUT"),
    (NEW, {"deal": 0}, 422, "bad_input", "1 to 8,589,934,591"),
    (NEW, {"deal": 2**33}, 422, "bad_input", "1 to 8,589,934,591"),
    (NEW, {"deal": 1.5}, 422, "bad_input", "integer"),
    (NEW, {"deal": True}, 422, "bad_input", "integer"),
    (NEW, b'{"deal": NaN}', 422, "bad_input", "integer"),
    (NEW, {}, 422, "bad_input", "exactly one of"),
    (NEW, {"deal": 1, "kind": "random"}, 422, "bad_input", "exactly one of"),
    (NEW, {"deal": 1, "cell": 2}, 422, "bad_input", "takes no 'cell'"),
    (NEW, {"deal": 1, "cells": 9}, 422, "bad_input", "0 to 8 free cells"),
    (NEW, {"text": "#1 (9 freecells)"}, 422, "bad_input", "0 to 8 free cells"),
    (NEW, {"text": "#1", "cells": -1}, 422, "bad_input", "free cells"),
    (NEW, {"text": ""}, 422, "bad_input", "no cards"),
    (NEW, {"deal": 1, "difficulty": "easy"}, 422, "bad_input", "difficulty"),
    (NEW, {"kind": "warm-up", "difficulty": "hard"}, 422, "bad_input", "easy"),
    (NEW, {"kind": "daily", "date": "2027-02-29"}, 422, "bad_input", "YYYY-MM-DD"),
    (NEW, {"kind": "daily", "date": "20270228"}, 422, "bad_input", "YYYY-MM-DD"),
    (NEW, {"kind": "daily", "cells": 3}, 422, "bad_input", "4 free cells"),
    ("GET /api/games?limit=0", None, 422, "bad_input", "'limit'"),
    ("GET /api/games?before=" + "9" * 40, None, 422, "bad_input", "'before'"),
    ("GET /api/games?deal=" + "9" * 40, None, 422, "bad_input", "no deal"),
    ("GET /api/games?status=won'--", None, 422, "bad_input", "'status'"),
    ("GET /api/deals/six", None, 422, "bad_input", "not a deal number"),
    ("GET /api/daily?month=2027-13", None, 422, "bad_input", "YYYY-MM"),
    ("PATCH /api/settings", {"sound": True, "theme": "red"}, 422, "bad_input", "light or dark"),
    ("PATCH /api/settings", {"sound": 1}, 422, "bad_input", "false or true"),
    ("PATCH /api/settings", {"server.key": "x"}, 422, "bad_input", "no setting"),
    ("POST /api/text", b"\x89PNG\r\n\x1a\n" + bytes(99), 422, "bad_input", "not plain text"),
    ("POST /api/practice", {"position": {"columns": 3}}, 422, "bad_input", "A position needs"),
]


@pytest.fixture
def api(service, host):
    """Types are checked on either host, as they must be wherever strangers can call."""
    with direct_client(service, Strict()) if host == "direct" else server_client(service) as client:
        yield client


def dump(service):
    with service.store.database.reading() as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize(
    ("call", "body", "status", "code", "cause"), REFUSALS, ids=lambda value: f"{value!s:.24}"
)
def test_a_bad_request_gets_its_error_and_changes_nothing(
    api, service, call, body, status, code, cause
):
    start(api, "1a")
    before = dump(service)
    sent = {"content": body} if isinstance(body, bytes) else {"json": body}
    got_status, got_code, message = refusal(api.request(*call.split(), **sent))
    assert (got_status, got_code) == (status, code)
    assert cause in message and len(message) < 300
    assert dump(service) == before


def test_no_get_changes_more_than_what_a_search_proved(api):
    def all_else():
        saved = api.get("/api/backup").json()
        proved = dict.fromkeys(("par", "par_proved", "hints"))
        return [game | proved for game in saved["games"]], saved["settings"]

    start(api, "1a")
    before = all_else()
    gets = [r.path.format(game_id=1, name=617, number=617) for r in ROUTES if r.method == "GET"]
    assert "/api/games/1/verdict" in gets
    refused = [path for path in gets if api.get(path).status_code != 200]
    assert refused == ["/api/games/1/win", "/api/games/1/result"]
    assert all_else() == before


def test_a_body_of_exactly_the_limit_is_read_whatever_its_type_is_called(api):
    body = b'{"deal": 617}'.ljust(MAX_BYTES)
    response = api.post("/api/games", content=body, headers={"content-type": "text/plain"})
    assert response.status_code == 201


def test_a_fault_of_our_own_has_the_shape_too_and_shows_no_traceback(api, service, monkeypatch):
    monkeypatch.setattr(service.store, "results", None)
    status, code, message = refusal(api.get("/api/stats"))
    assert (status, code) == (500, "internal") and "NoneType" not in message
