"""Can I still win, and if not, which move lost the game?"""

import pytest
from support.coaching import extended, new_searcher, random_game, typed_game

from freecell.coach import KeptLines, Searcher, assess
from freecell.coach.verdicts import find_bounds
from freecell.deals import deal
from freecell.solver import judge, solve


def is_won_by_a_replayed_line(position):
    for move in solve(position, autoplay="off", max_positions=10**7).moves:
        position = position.play(move)
    return position.is_won


def test_lost_at_is_right_in_200_random_games():
    unknown = lost = 0
    for seed in range(1, 201):
        history = random_game(seed, 10 + seed % 50)
        standing = assess(history, KeptLines(), new_searcher())
        if standing.verdict == "winnable":
            assert standing.lost_at is None
            assert is_won_by_a_replayed_line(history.position)
        elif standing.lost_at is None:
            unknown += 1
        else:
            lost += 1
            assert is_won_by_a_replayed_line(history.before(standing.lost_at - 1))
            after = history.before(standing.lost_at)
            assert judge(after, autoplay="off", max_positions=10**7) == "unwinnable"
    assert unknown <= 2
    assert lost >= 50


def test_a_sound_move_is_not_blamed_for_the_autoplay_that_followed_it():
    history = typed_game(1941, autoplay="all")
    for move in solve(history.start, autoplay="off").moves:
        if judge(history.position, autoplay="off") == "unwinnable":
            break
        if history.position.place_of(move.card) != "h":
            history = extended(history, move)
    standing = assess(history, KeptLines(), new_searcher())
    assert (standing.lost_at, standing.blocked_by_autoplay) == (len(history.steps), False)
    assert "The move itself was sound" in str(standing.message)
    assert standing.cause.kind == "home_too_soon"
    assert (standing.cause.cards[0], "h") in history.steps[-1].automatic


def test_a_search_that_runs_out_gives_unknown():
    standing = assess(typed_game(11982), KeptLines(), new_searcher(positions=50))
    assert (standing.verdict, standing.lost_at) == ("unknown", None)


def test_what_a_longer_search_proved_holds_for_the_moves_after_it():
    patient = new_searcher()
    assess(typed_game(11982), KeptLines(), patient)
    hasty = Searcher(new_searcher(positions=1).effort, patient.proofs)
    assert assess(typed_game(11982, "1a"), KeptLines(), hasty).lost_at == 0


class Blinkered(Searcher):
    """Its searches run out in some positions."""

    blind_spots = ()

    def verdict(self, position, autoplay="off"):
        return "unknown" if position in self.blind_spots else super().verdict(position, autoplay)


@pytest.mark.parametrize(("blind", "lost_at"), [([1, 2], 4), ([3], None), ([0, 1, 2, 3], None)])
def test_an_unknown_on_the_way_is_gone_round_or_said_but_not_guessed(blind, lost_at):
    history, searcher = typed_game(1, "1a 2b 3c 4d"), Blinkered(new_searcher().effort)
    searcher.blind_spots = [history.before(count) for count in blind]
    standing = assess(history, KeptLines(), searcher)
    assert (standing.verdict, standing.lost_at) == ("unwinnable", lost_at)
    assert ("reached its limit" in str(standing.message)) == (lost_at is None)
    assert find_bounds(history, searcher).first_lost == 4


def test_a_search_gives_way_all_through_and_not_only_when_it_begins():
    pauses = []
    searcher = Searcher(new_searcher(beam=500).effort, give_way=lambda: pauses.append("gave way"))
    assert searcher.line(deal(617), "safe")
    assert len(pauses) > 20
