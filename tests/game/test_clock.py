"""The clock starts at the first move, and runs only while the table is on show."""

from freecell.cards import Card
from freecell.deals import deal
from freecell.game import Clock, Game
from freecell.rules import Move


def begun_at(now):
    return Game(start=deal(617)).move(Move(Card("JD"), "a"), now)


def test_it_does_not_run_before_the_first_move():
    game = Game(start=deal(617)).with_clock(True, 100).with_clock(True, 105)
    assert game.clock == Clock(0, None)
    assert game.move(Move(Card("JD"), "a"), 107).clock == Clock(0, 107)


def test_heartbeats_and_moves_add_the_time_between_them():
    assert begun_at(100).with_clock(True, 105).undo(107.5).clock == Clock(7.5, 107.5)


def test_a_pause_is_not_counted():
    paused = begun_at(100).with_clock(False, 103)
    assert not paused.clock.is_running(103)
    assert paused.with_clock(True, 106).with_clock(True, 108).clock.seconds == 5


def test_a_silence_is_not_counted():
    game = begun_at(100).with_clock(True, 105)
    assert game.clock.is_running(110) and not game.clock.is_running(3700)
    assert game.with_clock(True, 3700).with_clock(True, 3701).clock.seconds == 6


def test_setting_the_system_time_back_takes_nothing_off():
    assert begun_at(100).with_clock(True, 105).with_clock(True, 102).clock.seconds == 5


def test_it_stops_for_good_when_the_game_ends():
    assert begun_at(100).give_up(104).with_clock(True, 106).clock == Clock(4, None)


def test_a_clock_stands_where_the_table_says_as_far_as_that_can_be():
    clock = Clock(10, 100)
    stood = [clock.stand_at(said) for said in (12, 3, 99)]
    assert stood == [Clock(12), Clock(10), Clock(25)]
    assert clock.pause(101).stand_at(14) == Clock(11, paused=True)


def test_a_heartbeat_that_a_hang_held_up_does_not_cost_the_table_its_reading():
    late = Clock(7, 100).beat(120)
    assert late.stand_at(14).beat(120) == Clock(14, 120)
