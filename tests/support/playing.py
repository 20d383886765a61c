"""Playing games through the HTTP API, for tests and benchmarks."""

from typing import Any

import httpx

from freecell.rules import Position
from freecell.solver import solve

Json = dict[str, Any]


def answer(response: httpx.Response) -> Json:
    """The JSON of a call that must have worked."""
    assert response.is_success, response.text
    body: Json = response.json()
    return body


def refusal(response: httpx.Response) -> tuple[int, str, str]:
    """The status, code and message of a call that must have failed, in the one shape of errors."""
    body = response.json()
    assert body.keys() == {"error"} and body["error"].keys() - {"line", "tables"} == {
        "code",
        "message",
    }, body
    return response.status_code, body["error"]["code"], body["error"]["message"]


def start(api: httpx.Client, *typed_moves: str, **body: object) -> Json:
    """A new game (of deal 617 unless the body says), after those moves."""
    if not body.keys() & {"deal", "kind", "text"}:
        body["deal"] = 617
    game = answer(api.post("/api/games", json=body))
    for notation in typed_moves:
        game = act(api, game, "moves", notation=notation)
    return game


def attempt(api: httpx.Client, game: Json, action: str, **body: object) -> httpx.Response:
    """Send an action on the revision of the game that is given."""
    return api.post(f"/api/games/{game['id']}/{action}", json={"revision": game["revision"]} | body)


def act(api: httpx.Client, game: Json, action: str, **body: object) -> Json:
    return answer(attempt(api, game, action, **body))


def reload(api: httpx.Client, game: Json) -> Json:
    return answer(api.get(f"/api/games/{game['id']}"))


def saved_part(game: Json) -> Json:
    """A game without what belongs to one answer or one moment."""
    return {
        name: value
        for name, value in game.items()
        if name not in ("played", "narration", "clock_running")
    }


def win(api: httpx.Client, game: Json) -> Json:
    position = Position.from_json(game["position"])
    for step in solve(position, autoplay=game["autoplay"], beam=200).steps:
        game = act(api, game, "moves", card=step.move.card, to=step.move.to)
    assert game["status"] == "won"
    return game


def shuffling_record(moves: int) -> str:
    """A record of deal 617 in which J♦ goes to a cell, and then from cell to cell."""
    return "#617\n" + " ".join(["1a", *["ab", "ba"] * moves][:moves])
