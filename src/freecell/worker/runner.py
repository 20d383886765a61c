"""Running jobs in other workers, which share nothing with this one but bytes."""

import itertools
import pickle
from dataclasses import replace
from typing import Final, Protocol

from freecell.coach import PROVING, Effort
from freecell.service.searches import CalledOff, Run, Runner

PHONE_MEMORY: Final = 256
"""Megabytes for each search."""
PHONE_PROOF_MEMORY: Final = 96
"""For par and a review, which run together after a win. Less memory only slows such a proof."""


class Searchers(Protocol):
    """The workers that search. They report to `WorkerRunner.hear`."""

    def start(self, number: int, job: bytes) -> None: ...

    def stop(self, number: int) -> None: ...


def fit_a_phone(effort: Effort) -> Effort:
    most = PHONE_PROOF_MEMORY if effort == PROVING else PHONE_MEMORY
    return replace(effort, memory=min(effort.memory, most))


class WorkerRunner(Runner):
    slots = 3

    def __init__(self, searchers: Searchers) -> None:
        self._searchers = searchers
        self._numbers = itertools.count(1)
        self._runs: dict[int, Run] = {}

    def start(self, run: Run) -> None:
        number = next(self._numbers)
        self._runs[number] = run
        self._searchers.start(number, pickle.dumps(run.job))

    def stop(self, run: Run) -> None:
        for number in [number for number, each in self._runs.items() if each is run]:
            del self._runs[number]
            self._searchers.stop(number)

    def hear(self, number: int, kind: str, pickled: bytes) -> None:
        """A run's `news`, `result` or `error`, or word that it was `lost` with its worker."""
        if number not in self._runs:
            return
        if kind == "news":
            self._runs[number].on_progress(pickle.loads(pickled))
        elif kind == "result":
            self._runs.pop(number).finish(pickle.loads(pickled))
        else:
            self._runs.pop(number).fail(pickle.loads(pickled) if kind == "error" else CalledOff())
