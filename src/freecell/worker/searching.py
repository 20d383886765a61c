"""A worker that only searches. It has no saved games, and keeps what it proves."""

import gc
import pickle
import time
import traceback
from collections.abc import Callable
from typing import Final

from freecell.coach import Proofs, Searcher
from freecell.deals import deal
from freecell.errors import FreeCellError
from freecell.service.searches import Job, Run
from freecell.solver import judge

SECONDS_BETWEEN_LOOKS: Final = 0.1


class Searching:
    def __init__(self) -> None:
        self._proofs = Proofs()
        # Loads the solver, so that the first search need not.
        judge(deal(1))
        gc.freeze()

    def carry_out(
        self, pickled: bytes, report: Callable[[str, bytes], None], is_wanted: Callable[[], bool]
    ) -> None:
        """Do the job, and report as `WorkerRunner.hear` expects.

        No message reaches a worker while it is busy, so it asks now and then if it should go on.
        """
        job: Job[object] = pickle.loads(pickled)
        next_look = time.monotonic() + SECONDS_BETWEEN_LOOKS

        def look_up() -> None:
            nonlocal next_look
            if time.monotonic() >= next_look:
                if not is_wanted():
                    searcher.cancel()
                next_look = time.monotonic() + SECONDS_BETWEEN_LOOKS

        def fail(error: Exception) -> None:
            if isinstance(error, MemoryError):
                report("lost", b"")
                return
            if not isinstance(error, FreeCellError):
                # A pickle would leave its traceback behind.
                error = RuntimeError("".join(traceback.format_exception(error)))
            report("error", pickle.dumps(error))

        run = Run(
            job,
            on_progress=lambda news: report("news", pickle.dumps(news)),
            finish=lambda result: report("result", pickle.dumps(result)),
            fail=fail,
        )
        searcher = Searcher(job.effort, self._proofs, run.on_progress, look_up)
        run.execute(searcher)
