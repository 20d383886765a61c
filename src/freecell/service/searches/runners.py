"""What a host must supply for jobs to run, and the plainest way to supply it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

from freecell.coach import Proofs, Searcher
from freecell.service.searches.jobs import Job


@dataclass(frozen=True, eq=False)
class Run:
    """One attempt at a job. Once it has been stopped, whatever it reports is ignored."""

    job: Job[Any]
    on_progress: Callable[[object], None]
    """Called with each report of progress that the job makes."""
    finish: Callable[[object], None]
    fail: Callable[[Exception], None]
    is_hint: bool = False

    def execute(self, searcher: Searcher) -> None:
        """Do the job here and now."""
        try:
            result = self.job.run(searcher)
        except Exception as error:
            self.fail(error)
        else:
            self.finish(result)


class Runner:
    """Carries out what the scheduler starts. It decides nothing."""

    slots = 2
    """How many runs there may be at once: two or more, since one is kept for hints."""

    def start(self, run: Run) -> None:
        raise NotImplementedError

    def stop(self, run: Run) -> None:
        """End the run soon, without waiting for it."""

    def pausing_searches(self) -> AbstractContextManager[None]:
        """Pause the runs for the length of a block, in which a player's move is answered."""
        return nullcontext()

    def close(self) -> None:
        """Wait until nothing is running. Every run has been stopped."""


class InlineRunner(Runner):
    """Does each job as it is started, in the caller's thread."""

    def __init__(self) -> None:
        self._proofs = Proofs()

    def start(self, run: Run) -> None:
        run.execute(Searcher(run.job.effort, self._proofs, run.on_progress))
