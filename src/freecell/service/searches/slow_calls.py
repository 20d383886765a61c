"""A slow call is a generator: it loads, yields a pure job, and commits what comes back.

So it holds no thread and no transaction while it waits, and reads the same on every host.
"""

from collections.abc import Callable, Generator
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

from freecell.game import Game
from freecell.service.searches.jobs import Job
from freecell.service.searches.scheduler import Scheduler, Search, Urgency

T = TypeVar("T")

Slow: TypeAlias = Generator[Search[Any], Any, T]


def search(
    job: Job[T],
    urgency: Urgency,
    about: Game | None = None,
    on_progress: Callable[[Any], None] | None = None,
) -> Slow[T]:
    """The job's result, for `yield from`. Raises `CalledOff`."""
    result: T = yield Search(job, urgency, about, on_progress)
    return result


def begin(call: Slow[T], scheduler: Scheduler) -> Future[T]:
    """Start a slow call, and resume it as each job ends. Cancelling the future abandons it."""
    answer: Future[T] = Future()

    def advance(searched: Future[Any] | None = None) -> None:
        if answer.cancelled():
            return
        with suppress(InvalidStateError):
            try:
                # A loop, since a call whose jobs end at once may have hundreds.
                while searched is None or searched.done():
                    searched = scheduler.submit(_resume(call, searched))
            except StopIteration as end:
                answer.set_result(end.value)
            except Exception as error:
                answer.set_exception(error)
            else:
                answer.add_done_callback(lambda _: searched.cancel())
                searched.add_done_callback(advance)

    advance()
    return answer


def _resume(call: Slow[Any], searched: Future[Any] | None) -> Search[Any]:
    if searched and (error := searched.exception()):
        return call.throw(error)
    return call.send(searched and searched.result())
