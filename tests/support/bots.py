"""Players made of code: a simple bot, and simulated players of any strength."""

from freecell.coach import History, KeptLines, count_choices, review_game
from freecell.coach.review.report import describe_review
from freecell.coach.unproved import sensible_move
from support.coaching import extended, new_searcher, typed_game
from support.hinting import give_hint

LONGEST_GAME = 150


def bots_game(number):
    """It plays the move that looks best without a search, but for one that would lose."""
    history, searcher = typed_game(number), new_searcher()
    while not history.position.is_won and len(history.steps) < LONGEST_GAME:
        position = history.position
        move = sensible_move(position, "safe", history.positions())
        after = position.play(move, "safe")
        was_seen = after.key in {each.key for each in history.positions()}
        if was_seen or searcher.verdict(after) != "winnable":
            move = searcher.win(position).steps[0].move
        history = extended(history, move)
    return history


def simulated_play(chance, strength, history, aim=None, kept=None):
    """It sees the coach's move with that chance, and otherwise guesses, until it has lost."""
    searcher, kept = new_searcher(), kept or KeptLines()
    while searcher.verdict(history.position) == "winnable" and len(history.steps) < LONGEST_GAME:
        if aim.is_reached(history.position) if aim else history.position.is_won:
            return history, True
        if chance.random() < strength:
            hint, kept = give_hint(history, kept, aim, searcher)
            move = hint.move
        else:
            move = chance.choice(history.position.distinct_moves())
        history = extended(history, move)
    return history, False


def review_of(history: History, searcher=None):
    """The review as the API gives it, and as the coach has it."""
    searcher = searcher or new_searcher()
    found = review_game(history, KeptLines(), 0, False, searcher)
    par = {"par": found.par and len(found.par.line.steps), "shortest": False, "comparable": True}
    return describe_review(history, found, count_choices(history, searcher), par, False), found
