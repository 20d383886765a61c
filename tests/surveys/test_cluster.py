"""Surveys on a real Dask scheduler and workers, all on loopback."""

import json
import logging
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client
from support.command import COMMAND, run_freecell
from support.surveys import rows_of, running, wait_for_rows, wait_until

from freecell.surveys import cluster_workers

DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    """A scheduler, to which workers can be added."""

    def __init__(self, stack, folder, **environment):
        self._stack, self._folder = stack, folder
        contact = folder / "scheduler.json"
        self.scheduler = self._start(
            "scheduler", "--port", 0, "--scheduler-file", contact, **environment
        )
        wait_until(lambda: contact.exists() and contact.read_text().endswith("}"), self.scheduler)
        self.address = json.loads(contact.read_text())["address"]

    def add_worker(self, **environment):
        options = ("--nthreads", 1, "--no-nanny", "--local-directory", self._folder)
        return self._start("worker", self.address, *options, **environment)

    def _start(self, *arguments, **environment):
        options = {"stderr": subprocess.DEVNULL, "env": os.environ | environment}
        return self._stack.enter_context(running(*DASK, *arguments, *LOOPBACK, **options))


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def cluster(stack, tmp_path):
    """The scheduler's address, its process, and those of two workers."""
    cluster = Cluster(stack, tmp_path)
    workers = [cluster.add_worker() for _ in range(2)]
    with Client(cluster.address) as client:
        client.wait_for_workers(2, timeout=120)
    return cluster.address, cluster.scheduler, workers


def with_package(tmp_path, source):
    """An environment in which `freecell` is that source."""
    (tmp_path / "elsewhere" / "freecell" / "surveys").mkdir(parents=True)
    for name in "__init__", "surveys/__init__", "surveys/versions":
        (tmp_path / "elsewhere" / "freecell" / f"{name}.py").write_text(source)
    return {"PYTHONPATH": str(tmp_path / "elsewhere")}


def start_survey(deals, address, out):
    command = (*COMMAND, "survey", deals, "--scheduler", address, "--out", out, "--json")
    return running(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


@pytest.mark.long
def test_a_survey_outlives_a_worker(cluster, tmp_path):
    address, _, workers = cluster
    out = tmp_path / "out.csv"
    with start_survey("1-200000", address, out) as survey:
        wait_for_rows(out, 2000, survey)
        workers[0].kill()
        assert len(rows_of(out)) < 200_000
        output, errors = survey.communicate(timeout=300)
    assert (survey.returncode, errors) == (0, "")
    assert json.loads(output)["unwinnable_deals"] == [11982, 146692, 186216]
    assert [deal for deal, _ in rows_of(out)] == list(range(1, 200_001))


@pytest.mark.long
def test_a_scheduler_that_goes_away_is_reported(cluster, tmp_path):
    address, scheduler, _ = cluster
    out = tmp_path / "out.csv"
    with start_survey("1-100000000", address, out) as survey:
        wait_for_rows(out, 100, survey)
        scheduler.kill()
        _, errors = survey.communicate(timeout=300)
    assert survey.returncode == 2
    assert errors == f"freecell: The scheduler at {address} went away during the survey.\n"


@pytest.mark.long
def test_it_says_when_it_has_no_worker_and_when_one_lacks_the_package(stack, tmp_path):
    cluster, out = Cluster(stack, tmp_path), tmp_path / "out.csv"
    with start_survey("1-100000000", cluster.address, out) as survey:
        assert "has no workers yet" in survey.stderr.readline()
        worker = cluster.add_worker()
        wait_for_rows(out, 1, survey)
        worker.kill()
        assert "No worker is left" in survey.stderr.readline()
        cluster.add_worker(**with_package(tmp_path, "raise ModuleNotFoundError('freecell')"))
        _, errors = survey.communicate(timeout=60)
    assert survey.returncode == 2
    assert re.fullmatch(r"freecell: The worker at \S+ has no freecell-coach.*\n", errors)


@pytest.mark.parametrize(
    ("source", "found"),
    [("raise ModuleNotFoundError", "no freecell-coach"), ("INSTALLED = 'version 9'", "version 9")],
)
def test_the_scheduler_is_checked_first(stack, tmp_path, source, found):
    address = Cluster(stack, tmp_path, **with_package(tmp_path, source)).address
    done = run_freecell("survey", 1, "--scheduler", address)
    assert done.returncode == 2 and done.stderr.count("\n") == 1
    assert done.stderr.startswith(f"freecell: The scheduler at {address} has {found}")


def test_only_dask_is_quiet_and_only_during_the_survey(cluster):
    def heard():
        names = ["a.program", "distributed.client", "distributed.core"]
        return [name for name in names if logging.getLogger(name).isEnabledFor(logging.ERROR)]

    before = heard()
    with pytest.raises(KeyboardInterrupt), cluster_workers(cluster[0], print):
        assert heard() == ["a.program"]
        raise KeyboardInterrupt
    assert heard() == before == ["a.program", "distributed.client", "distributed.core"]


@pytest.mark.long
def test_an_unreachable_scheduler_is_reported():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        done = run_freecell("survey", 1, "--scheduler", address)
    assert done.returncode == 2
    assert done.stderr.startswith(f"freecell: No Dask scheduler answers at '{address}'")
    assert "Traceback" not in done.stderr


@pytest.mark.long
@pytest.mark.parametrize("address", ["nonsense://127.0.0.1:1", "127.0.0.1", "127.0.0.1:port"])
def test_a_senseless_address_is_reported(address):
    done = run_freecell("survey", 1, "--scheduler", address)
    assert done.returncode == 2
    assert [address in line for line in done.stderr.splitlines()] == [True]


def test_a_missing_extra_is_reported(tmp_path):
    (tmp_path / "distributed.py").write_text("raise ImportError")
    code = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import freecell.cli as c; c.main()"
    command = [sys.executable, "-c", code, "survey", "1", "--scheduler", "tcp://127.0.0.1:1"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2
    assert "pip install '.[cluster]'" in done.stderr
