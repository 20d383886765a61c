"""Which jobs run, and when.

Identical jobs are done once, and one that nobody waits for is stopped. One slot is kept for hints.
A job that finds no room takes the place of a less urgent one, which begins again later.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import partial
from typing import Any, Final, Generic, TypeVar

from freecell.coach import Effort
from freecell.errors import FreeCellError
from freecell.game import Game
from freecell.service.searches.jobs import Job
from freecell.service.searches.runners import Run, Runner
from freecell.words import msg

T = TypeVar("T")

USUAL_MEMORY: Final = 256
"""Of the jobs that may take more megabytes than this, only one runs at a time."""


class CalledOff(FreeCellError):
    """The game moved on, or the program is stopping, before the search had its answer."""

    code = "called_off"

    def __init__(self) -> None:
        super().__init__(msg("The search was called off before it had an answer."))


class Urgency(IntEnum):
    BACKGROUND = 0
    """Nobody is looking. Only one such job runs at a time."""
    LABEL = 1
    """The answer will be shown, but play goes on without it."""
    AWAITED = 2
    """The player is waiting."""
    HINT = 3


@dataclass(frozen=True)
class Search(Generic[T]):
    """A request for a job, with its urgency."""

    job: Job[T]
    urgency: Urgency
    about: Game | None = None
    """The game that the search is about. Any change to that game calls the search off."""
    on_progress: Callable[[Any], None] | None = None
    """Called with the job's progress. It must return quickly, since it runs under a lock."""


@dataclass(eq=False)
class _Task:
    """A job, and all who wait for it."""

    job: Job[Any]
    waiting: dict[Future[Any], Search[Any]] = field(default_factory=dict)
    run: Run | None = None
    progress: object = None

    @property
    def urgency(self) -> Urgency:
        return max(search.urgency for search in self.waiting.values())


class Scheduler:
    """Any thread may use it. It starts none itself."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.adjust_effort: Callable[[Effort], Effort] = lambda effort: effort
        """Adapts each job's limits to this host. A phone, for one, has less memory."""
        self._tasks: list[_Task] = []
        self._is_closed = False
        # A runner may finish a job inside the call that starts it.
        self._lock = threading.RLock()

    def submit(self, search: Search[T]) -> Future[T]:
        """The job's result, or `CalledOff`. Cancel the future to stop waiting."""
        job = replace(search.job, effort=self.adjust_effort(search.job.effort))
        future: Future[T] = Future()
        with self._lock:
            if self._is_closed:
                future.set_exception(CalledOff())
                return future
            task = next((task for task in self._tasks if task.job == job), None)
            if task is None:
                self._tasks.append(task := _Task(job))
            task.waiting[future] = search
            future.add_done_callback(partial(self._remove_waiter, task))
            if search.on_progress and task.progress is not None:
                search.on_progress(task.progress)
            self._reschedule()
        return future

    def call_off_outdated(self, game: Game) -> None:
        """Call off the searches about earlier revisions of that game."""
        self._call_off(
            lambda about: bool(about and about.id == game.id and about.revision < game.revision)
        )

    def call_off_game(self, game_id: int) -> None:
        """Call off the searches about a game that has been deleted."""
        self._call_off(lambda about: bool(about and about.id == game_id))

    def close(self) -> None:
        """Call off every search, and any that is submitted later."""
        self._is_closed = True
        self._call_off(lambda _: True)

    def _call_off(self, matches: Callable[[Game | None], bool]) -> None:
        with self._lock:
            waiting = [each for task in self._tasks for each in task.waiting.items()]
        for future, search in waiting:
            if matches(search.about):
                with suppress(InvalidStateError):
                    future.set_exception(CalledOff())

    def _remove_waiter(self, task: _Task, future: Future[Any]) -> None:
        with self._lock:
            if task in self._tasks:
                del task.waiting[future]
                if not task.waiting:
                    self._tasks.remove(task)
                    self._stop(task)
                self._reschedule()

    def _reschedule(self) -> None:
        """Run the most urgent tasks that can run together. A tie goes to one that is running."""
        if self._is_closed:
            return
        chosen: list[_Task] = []
        for task in sorted(self._tasks, key=lambda task: (-task.urgency, not task.run)):
            if self._can_run_together([*chosen, task]):
                chosen.append(task)
            else:
                self._stop(task)
        if waiting := next((task for task in chosen if not task.run), None):
            self._start(waiting)
            self._reschedule()

    def _can_run_together(self, tasks: list[_Task]) -> bool:
        return (
            len(tasks) <= self.runner.slots
            and sum(task.urgency < Urgency.HINT for task in tasks) < self.runner.slots
            and sum(task.urgency == Urgency.BACKGROUND for task in tasks) <= 1
            and sum(task.job.effort.memory > USUAL_MEMORY for task in tasks) <= 1
        )

    def _start(self, task: _Task) -> None:
        def on_progress(progress: object) -> None:
            with self._lock:
                if task.run is run:
                    task.progress = progress
                    for search in list(task.waiting.values()):
                        if search.on_progress:
                            search.on_progress(progress)

        def end(settle: Callable[[Future[Any], Any], None], outcome: object) -> None:
            with self._lock:
                if task.run is not run:
                    return
                self._tasks.remove(task)
                task.run = None
                self._reschedule()
            # Outside the lock, since those who waited now write to the disk.
            for future in task.waiting:
                with suppress(InvalidStateError):
                    settle(future, outcome)

        finish, fail = partial(end, Future.set_result), partial(end, Future.set_exception)
        run = task.run = Run(task.job, on_progress, finish, fail, task.urgency == Urgency.HINT)
        try:
            self.runner.start(run)
        except RuntimeError as error:  # The system has no thread to spare.
            fail(error)

    def _stop(self, task: _Task) -> None:
        run, task.run, task.progress = task.run, None, None
        if run:
            self.runner.stop(run)
