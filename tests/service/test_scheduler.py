"""Which jobs run, and when. The runner here runs nothing, so each test says when a job ends."""

from dataclasses import replace

import pytest

from freecell import deal
from freecell.coach import LONGER, QUICK, rate
from freecell.game import Game
from freecell.service.searches import (
    CalledOff,
    InlineRunner,
    Runner,
    Scheduler,
    Search,
    Urgency,
    begin,
    job,
    search,
)


class ByHand(Runner):
    slots = 3

    def __init__(self):
        self.runs, self.started = {}, []

    def start(self, run):
        self.runs[run.job.arguments[0]] = run
        self.started.append(run.job.arguments[0])

    def stop(self, run):
        del self.runs[run.job.arguments[0]]

    def finish(self, name, result=None):
        self.runs.pop(name).finish(result)


@pytest.fixture
def runner():
    return ByHand()


@pytest.fixture
def scheduler(runner):
    return Scheduler(runner)


@pytest.fixture
def ask(scheduler):
    def ask(name, urgency=Urgency.AWAITED, effort=QUICK, **how):
        return scheduler.submit(Search(job(effort, rate, name), urgency, **how))

    return ask


def test_identical_jobs_are_done_once_and_a_latecomer_hears_the_last_news(runner, ask):
    early, late = [], []
    first = ask("a", on_progress=early.append)
    runner.runs["a"].on_progress(1)
    runner.runs["a"].on_progress(2)
    second = ask("a", on_progress=late.append)
    runner.runs["a"].on_progress(3)
    runner.finish("a", "done")
    assert runner.started == ["a"]
    assert (first.result(0), second.result(0), early, late) == ("done", "done", [1, 2, 3], [2, 3])


def test_a_job_is_stopped_when_the_last_who_waits_for_it_leaves(runner, ask):
    first, second = ask("a"), ask("a")
    first.cancel()
    assert "a" in runner.runs
    second.cancel()
    assert not runner.runs


def test_a_slot_is_kept_for_hints_and_the_others_wait_their_turn(runner, ask):
    for name in "abcd":
        ask(name)
    assert set(runner.runs) == {"a", "b"}
    ask("hint", Urgency.HINT)
    assert set(runner.runs) == {"a", "b", "hint"}
    runner.finish("a")
    assert runner.started == ["a", "b", "hint", "c"]


def test_a_less_urgent_job_makes_room_and_begins_again(runner, ask):
    label = ask("label", Urgency.LABEL)
    stopped = runner.runs["label"]
    ask("a")
    ask("b")
    assert set(runner.runs) == {"a", "b"}
    stopped.finish("cut short")
    runner.finish("a")
    runner.finish("label", "whole")
    assert label.result(0) == "whole"


@pytest.mark.parametrize("how", [{"urgency": Urgency.BACKGROUND}, {"effort": LONGER}])
def test_background_jobs_and_large_ones_run_one_at_a_time(runner, ask, how):
    ask("a", **how)
    ask("b", **how)
    assert set(runner.runs) == {"a"}
    runner.finish("a")
    assert set(runner.runs) == {"b"}


def test_a_shared_job_is_as_urgent_as_its_most_urgent_caller(runner, ask):
    ask("a", Urgency.BACKGROUND)
    ask("b", Urgency.BACKGROUND)
    ask("b")
    assert set(runner.runs) == {"a", "b"}


def test_a_move_calls_off_the_searches_about_its_own_game_alone(scheduler, runner, ask):
    game = Game(start=deal(1), id=1)
    overtaken = ask("a", about=game)
    ask("b", about=replace(game, id=2))
    scheduler.call_off_outdated(replace(game, revision=1))
    assert isinstance(overtaken.exception(0), CalledOff)
    assert set(runner.runs) == {"b"}


def test_closing_calls_off_what_runs_what_waits_and_what_comes_later(scheduler, runner, ask):
    futures = [ask(name) for name in "abc"]
    scheduler.close()
    futures.append(ask("d"))
    assert {type(future.exception(0)) for future in futures} == {CalledOff}
    assert (runner.runs, runner.started) == ({}, ["a", "b"])


def test_a_slow_call_goes_from_job_to_job_and_can_be_abandoned(scheduler, runner):
    def call(name):
        second = yield from search(job(QUICK, rate, name), Urgency.AWAITED)
        return (yield from search(job(QUICK, rate, second), Urgency.AWAITED))

    kept, abandoned = begin(call("a"), scheduler), begin(call("b"), scheduler)
    runner.finish("a", "c")
    runner.finish("b", "d")
    abandoned.cancel()
    runner.finish("c", "answer")
    assert (kept.result(0), runner.runs) == ("answer", {})


def test_a_jobs_fault_reaches_its_caller_and_frees_its_slot():
    scheduler = Scheduler(InlineRunner())
    for _ in range(5):
        faulty = scheduler.submit(Search(job(QUICK, rate, None), Urgency.AWAITED))
        assert isinstance(faulty.exception(0), AttributeError)
