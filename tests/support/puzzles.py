"""What must hold of every puzzle, worked out afresh, and a way to solve one."""

import httpx

from freecell import Position
from freecell.coach import History, KeptLines, ProvedHint, Searcher
from freecell.coach.puzzles import Problem
from freecell.solver import judge, solve
from support.hinting import give_hint
from support.playing import Json, act, answer


def check_puzzle(problem: Problem) -> int:
    """Gives the number of hints that solve it."""
    start, aim = problem.line.start, problem.aim
    verdicts = [judge(start.play(move, autoplay="safe")) for move in start.distinct_moves()]
    assert len(start.cells) == 4 and not aim.is_reached(start)
    assert "winnable" in verdicts and 4 <= len(verdicts) <= 2 * verdicts.count("unwinnable")
    history, kept = History(start, "safe", ()), KeptLines().keeping(problem.line)
    while not aim.is_reached(history.position):
        hint, kept = give_hint(history, kept, aim, Searcher())
        assert isinstance(hint, ProvedHint) and hint.aim == aim
        history = History(start, "safe", (*history.steps, hint.line.steps[0]))
    assert judge(history.position) == "winnable"
    return len(history.steps)


def solve_unaided(api: httpx.Client, game: Json) -> Json:
    for step in solve(Position.from_json(game["position"]), beam=20).steps:
        game = act(api, game, "moves", card=step.move.card, to=step.move.to)
        if game["puzzle"]["state"] == "solved":
            return game
    raise AssertionError("A win reaches every aim.")


def slip(api: httpx.Client, game: Json) -> Json:
    position = Position.from_json(game["position"])
    moves = position.distinct_moves()
    move = next(m for m in moves if judge(position.play(m, autoplay="safe")) == "unwinnable")
    return act(api, game, "moves", card=move.card, to=move.to)


def solve_by_hints(api: httpx.Client, game: Json) -> Json:
    while game["puzzle"]["state"] == "open":
        hint = answer(api.post(f"/api/games/{game['id']}/hint"))
        assert hint["aim"] == game["puzzle"]["aim"] | {"moves": hint["aim"]["moves"]}
        game = act(api, game, "moves", card=hint["card"], to=hint["to"])
    assert game["puzzle"]["state"] == "solved"
    return game
