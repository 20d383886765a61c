"""Seeded lost games, and a check of their causes that uses nothing but the Python rules."""

import random
from itertools import count

from freecell.coach import History, KeptLines, assess
from freecell.solver import judge, solve
from support.coaching import extended, typed_game
from support.plain_search import never_home


def seeded_losses(variant=None):
    """Games whose last move lost them: a good start of 0 to 19 moves, and then random play."""
    for seed in count(1):
        chance, start = random.Random(seed), typed_game(seed, variant=variant).start
        if judge(start) != "winnable":
            continue
        history = History(start, "safe", solve(start, beam=20).steps[: seed % 20])
        for _ in range(40):
            if not (moves := history.position.distinct_moves()):
                break
            history = extended(history, chance.choice(moves))
            if judge(history.position) == "unwinnable":
                yield history
                break


def check_cause(history, searcher, limit):
    """Gives the cause, and whether the plain search ended and so could confirm its cards."""
    standing = assess(history, KeptLines(), searcher)
    assert standing.lost_at == len(history.steps)
    cause, after = standing.cause, history.position
    before, (card, to) = history.before(len(history.steps) - 1), history.steps[-1].move
    played = before.play((card, to))
    onto = before.columns[int(to) - 1] if to.isdigit() else None
    is_space = to != "h" and not onto
    is_last = None not in played.cells if onto is None else before.columns.count(()) == 1
    assert {
        "last_cell": is_space and is_last and onto is None,
        "last_column": is_space and is_last and onto == (),
        "space_spent": is_space and not is_last,
        "home_too_soon": to == "h",
        "covered": onto,
        "place_taken": onto
        and after.variant.fits(cause.cards[-1], onto[-1])
        and cause.cards[-1] != card,
        "other": True,
    }[cause.kind]
    assert card in cause.cards
    plain = never_home(after, "off", limit)
    assert plain is None or set(cause.trapped) == plain
    return cause, plain is not None
