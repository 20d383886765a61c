"""Where a survey's searches run, and the threads that do it on this machine."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from freecell.errors import FreeCellError
from freecell.solver import Cancel


class Workers(NamedTuple):
    submit: Callable[..., Future[Any]]
    """Has a function called with some arguments."""
    capacity: Callable[[], int]
    """How many searches can run at once just now."""
    wait_for: Callable[[Future[Any]], object]
    """Returns when the batch is done, and raises if it never can be."""
    batch_seconds: float
    """How long a batch should take for handing it over to cost next to nothing."""
    cancel: Cancel | None


@contextmanager
def local_workers(jobs: int | None) -> Iterator[Workers]:
    """Threads are enough, since searches run without the GIL. By default, one for each core."""
    count = jobs or _usable_cores()
    cancel = Cancel()
    executor = ThreadPoolExecutor(count)
    try:
        with explaining_lack_of_threads("Give a lower --jobs, or raise its limits (ulimit)."):
            yield Workers(executor.submit, lambda: count, Future.result, 0.05, cancel)
    finally:
        cancel.set()
        executor.shutdown(cancel_futures=True)


@contextmanager
def explaining_lack_of_threads(advice: str) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        # Python has no class for this error.
        if "can't start new thread" not in str(error):
            raise
        raise FreeCellError(f"The system will not start another thread. {advice}") from None


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
