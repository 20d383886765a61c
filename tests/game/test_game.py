"""A game's steps, undo and redo, Finish and its end."""

import random
from dataclasses import replace

import pytest
from support.tables import READY_TO_FINISH

from freecell.cards import Card
from freecell.deals import deal
from freecell.errors import BadInput
from freecell.formats import read_board
from freecell.game import Game, IllegalAction
from freecell.rules import AUTOPLAY_SETTINGS, MAX_MOVES, Move, Position, read_move


def play(game, *typed_moves):
    for notation in typed_moves:
        game = game.move(read_move(game.position, notation), now=0)
    return game


@pytest.mark.parametrize("seed", range(30))
def test_in_random_play_no_card_is_lost_and_undo_restores_exactly(seed):
    chance = random.Random(seed)
    game = Game(start=deal(seed + 1, cells=chance.randint(1, 4)))
    behind, ahead = [game.position], []
    for _ in range(200):
        moves, roll = game.position.legal_moves(), chance.random()
        if behind[1:] and (roll < 0.25 or not moves):
            game = game.undo(0)
            ahead.append(behind.pop())
        elif ahead and roll < 0.4:
            game = game.redo(0)
            behind.append(ahead.pop())
        elif roll < 0.45:
            game = game.with_autoplay(chance.choice(AUTOPLAY_SETTINGS))
        else:
            game = game.move(chance.choice(moves), 0)
            behind, ahead = [*behind, game.position], []
        # Building a position from JSON checks that it holds each card once.
        assert Position.from_json(game.position.to_json()) == behind[-1]
        assert (game.cursor, game.can_redo) == (len(behind) - 1, bool(ahead))


def test_a_move_and_its_autoplay_are_one_step():
    before = play(Game(start=deal(1)), "6a")
    after = play(before, "6b")
    assert [move.card for move in after.steps[-1].automatic] == ["AC", "AS", "2C"]
    assert after.cursor == 2
    assert after.undo(0).position == before.position


def test_autoplay_waits_for_a_move_after_the_start_an_undo_or_a_change_of_setting():
    start = read_board(READY_TO_FINISH)
    assert Game(start=start, autoplay="all").position == start
    game = play(Game(start=start, autoplay="off"), "1a", "ab")
    changed = game.with_autoplay("all")
    assert changed.position == game.position
    assert changed.undo(0).position == game.position_after(1)
    assert changed.undo(0).redo(0).position == game.position
    assert play(changed, "bc").settings == ("off", "off", "all")
    assert play(changed, "bc").status == "won"


def test_restart_keeps_the_redo_line_the_clock_and_the_mark_of_help():
    game = play(Game(start=deal(617)), "1a", "2b").with_help()
    restarted = game.rewind(0, now=4)
    assert restarted.position == deal(617)
    assert (restarted.helped, restarted.begun, restarted.clock.seconds) == (True, True, 4)
    assert restarted.redo(4).redo(4).position == game.position


@pytest.mark.parametrize(("autoplay", "moves"), [("off", 16), ("safe", 1), ("all", 1)])
def test_finish_counts_the_cards_that_autoplay_would_not_send(autoplay, moves):
    game = Game(start=read_board(READY_TO_FINISH), autoplay=autoplay)
    assert game.can_finish
    won = game.finish(0)
    assert (won.status, won.cursor, won.can_finish) == ("won", moves, False)


def test_finish_is_refused_until_moves_home_alone_win():
    game = Game(start=deal(617))
    assert not game.can_finish
    with pytest.raises(IllegalAction, match="do not win"):
        game.finish(0)


@pytest.mark.parametrize("ending", [Game.finish, Game.give_up])
def test_an_ended_game_is_final(ending):
    game = ending(play(Game(start=read_board(READY_TO_FINISH), autoplay="off"), "1a"), 0)
    assert not (game.can_undo or game.can_redo or game.can_finish or game.with_help().helped)
    for action in (
        lambda: game.move(Move(Card("KS"), "a"), 0),
        lambda: game.undo(0),
        lambda: game.redo(0),
        lambda: game.rewind(0, 0),
        lambda: game.finish(0),
        lambda: game.give_up(0),
        lambda: game.with_autoplay("all"),
    ):
        with pytest.raises(IllegalAction, match="This game is over"):
            action()


def test_finish_does_not_take_a_game_past_the_limit():
    game = play(Game(start=read_board(READY_TO_FINISH), autoplay="off"), "1a")

    def after(moves):
        return replace(game, steps=game.steps * moves, settings=game.settings * moves, cursor=moves)

    assert after(MAX_MOVES - 16).finish(0).cursor == MAX_MOVES
    assert not after(MAX_MOVES - 15).can_finish
    with pytest.raises(IllegalAction, match="10,000"):
        after(MAX_MOVES - 15).finish(0)


def test_a_retry_is_played_under_the_setting_of_the_move_that_it_replaces():
    game = play(play(Game(start=deal(617), autoplay="off"), "1a").with_autoplay("all"), "2b")
    assert [game.retry(step).autoplay for step in range(3)] == ["off", "all", "all"]
    with pytest.raises(BadInput, match="0 to 2"):
        game.retry(3)
