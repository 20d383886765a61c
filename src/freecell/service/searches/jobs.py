"""A search as a value, which can be compared with another and sent to another worker."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar, TypeVarTuple

from freecell.coach import Effort, Searcher

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True)
class Job(Generic[T]):
    """A call that touches no saved game. It, its progress and its result can all be pickled."""

    effort: Effort
    work: Callable[..., T]
    arguments: tuple[object, ...]

    def run(self, searcher: Searcher) -> T:
        return self.work(*self.arguments, searcher)


def job(
    effort: Effort, work: Callable[[*Arguments, Searcher], T], *arguments: *Arguments
) -> Job[T]:
    """The job of calling a module's function with those values, and then a searcher."""
    return Job(effort, work, arguments)
