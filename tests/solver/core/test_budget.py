"""The limits hold on a machine that sleeps, has 32 bits, or runs out of memory."""

import subprocess
import sys

import pytest
from freecell.solver.probe_by_colour import let_time_pass

import freecell
from freecell.solver import judge
from freecell.solver.core.budget import Budget


@pytest.mark.parametrize("gap", [3600, -3600])
def test_a_suspension_or_a_change_of_the_clock_does_not_count(gap):
    budget = Budget(100, 2**20, 1000, None)
    let_time_pass(budget, gap)
    assert 99 < budget.seconds_left() <= 100


def test_time_spent_searching_counts():
    budget = Budget(100, 2**20, 1000, None)
    for _ in range(1000):
        let_time_pass(budget, 0.01)
        left = budget.seconds_left()
    assert left < 91


def test_more_memory_than_can_be_addressed_is_no_limit():
    assert Budget(100, 2**80, 1000, None).seconds_left() > 0
    assert judge(freecell.deal(11982), memory=4096) == "unwinnable"


SHORT_OF_MEMORY = """
import resource, freecell
from freecell.solver import judge
pages = int(open("/proc/self/statm").read().split()[0])
allowed = pages * resource.getpagesize() + 12 * 2**20
resource.setrlimit(resource.RLIMIT_AS, (allowed, allowed))
print(judge(freecell.deal(1941), autoplay="all"), judge(freecell.deal(1)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to RLIMIT_AS.")
def test_a_failed_allocation_gives_unknown():
    output = subprocess.check_output([sys.executable, "-c", SHORT_OF_MEMORY], text=True, timeout=60)
    assert output.split() == ["unknown", "winnable"]
