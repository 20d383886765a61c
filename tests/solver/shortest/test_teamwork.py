"""Several cores on one proof: whatever their threads do, the length is that of one core."""

import threading

import pytest
from support.command import run_freecell
from support.family import each_variant
from support.plain_shortest import COUNTINGS
from support.repeats import long_after

import freecell
from freecell.solver import Cancel


def proved(position, **options):
    result = freecell.solve(position, shortest=True, timeout=600, **options)
    assert result.shortest
    return result.player_moves


@pytest.mark.parametrize("counting", COUNTINGS, ids=str)
def test_the_length_does_not_depend_on_the_jobs(counting):
    position, options = freecell.deal(3), counting._asdict()
    assert len({proved(position, jobs=jobs, **options) for jobs in (1, 2, 5)}) == 1


@each_variant
def test_nor_does_it_in_any_variant(variant):
    deals = (freecell.deal(number, variant=variant) for number in range(2, 50))
    position = next(each for each in deals if freecell.solve(each).verdict == "winnable")
    assert proved(position, jobs=3) == proved(position)


@pytest.mark.parametrize("runs", long_after(1, [20, 1000]))
def test_many_runs_give_one_length(runs):
    """With 1 MB the table is soon full, so that threads overwrite each other's entries."""
    lengths = {
        proved(freecell.deal(3), jobs=2 + run % 3, memory=1 if run % 2 else 64)
        for run in range(runs)
    }
    assert lengths == {29}


def test_an_analysis_proves_the_same_lengths():
    position = freecell.deal(3)
    for step in freecell.solve(position, shortest=True).steps[:8]:
        position = step.after
    alone, together = (freecell.analyse(position, jobs=jobs, timeout=600) for jobs in (1, 3))
    assert together == alone and all(one.shortest for one in alone if one.verdict == "winnable")


def test_limits_hold_for_the_whole_team_and_leave_no_thread():
    before, hard = threading.active_count(), freecell.deal(2014)
    limited = freecell.solve(hard, shortest=True, jobs=3, max_positions=400_000)
    assert limited.verdict == "winnable" and not limited.shortest
    assert 100_000 < limited.positions < 800_000
    cancel = Cancel()
    stopped = freecell.solve(
        hard, shortest=True, jobs=3, cancel=cancel, progress=lambda *_: cancel.set()
    )
    assert stopped.verdict == "winnable" and not stopped.shortest
    assert threading.active_count() == before


def test_the_commands_take_jobs():
    assert "Winnable in 29 moves" in run_freecell("solve", "3", "--shortest", "--jobs", "2").stdout
    assert run_freecell("analyse", "3", "--jobs", "2", "--timeout", "1").returncode == 0
    assert run_freecell("solve", "3", "--jobs", "0").returncode == 2
    with pytest.raises(freecell.BadInput, match="jobs"):
        freecell.solve(freecell.deal(3), jobs=0)
