"""Every move with its verdict, through the routes."""

from dataclasses import replace

from support.coaching import ApiGame

from freecell import Position
from freecell.solver import judge


def test_every_legal_move_has_its_true_verdict_and_asking_is_not_help(api):
    game = ApiGame(api, "1a 2b 3c", deal=1)
    position, answer = Position.from_json(game.state["position"]), game.get("analysis")
    assert (answer["revision"], answer["verdict"]) == (3, "winnable")
    assert answer["legal"] == {
        card: {to: judge(position.play((card, to))) for to in places}
        for card, places in game.state["legal"].items()
    }
    moves = answer["moves"]
    assert sorted((move["card"], move["to"]) for move in moves) == sorted(position.distinct_moves())
    assert (moves[0]["wasted"], moves[-1]["verdict"]) == (0, "unwinnable")
    assert not any(move["played"] for move in moves)
    assert not game.get()["helped"]


def test_one_cards_verdicts_at_an_earlier_step(api):
    game = ApiGame(api, "1d 2b 3c 4a", deal=1)
    answer = game.get("analysis", step=3, card="6H", lengths=False)
    assert (answer["verdict"], answer["legal"]) == ("winnable", {"6H": {"a": "unwinnable"}})
    assert [(move["played"], move["moves_needed"]) for move in answer["moves"]] == [(True, None)]
    first = game.get("analysis", step=0, card="6S", lengths=False)["moves"]
    assert [(move["to"], move["played"]) for move in first] == [("a", True)]


def test_what_is_not_known_is_said_to_be(api, service):
    service.searches.adjust_effort = lambda effort: replace(effort, seconds=0)
    answer = ApiGame(api, deal=617).get("analysis")
    assert len(answer["moves"]) == 11
    assert {answer["verdict"], *(move["verdict"] for move in answer["moves"])} == {"unknown"}


def test_a_step_or_card_that_does_not_exist_is_refused(api):
    game = ApiGame(api, "1a", deal=617)
    for query, cause in [("step=2", "0 to 1"), ("step=-1", "0 to 1"), ("card=1X", "not a card")]:
        refusal = api.get(f"{game.path}/analysis?{query}")
        assert (refusal.status_code, cause in refusal.json()["error"]["message"]) == (422, True)
