"""A survey's searches on a Dask cluster."""

import logging
import pickle
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any, Final

from freecell.errors import FreeCellError
from freecell.surveys.workers import Workers, explaining_lack_of_threads

_CONNECT_SECONDS: Final = 5
_LOOK_SECONDS: Final = 1
"""How often the workers are looked over while a batch is awaited."""
# Dask talks through Tornado, and sets up its loggers too.
_DASK_LOGGERS: Final = ("dask", "distributed", "tornado")
_INSTALLED: Final = "freecell.surveys.versions:INSTALLED"


class ClusterError(FreeCellError):
    """The cluster cannot be reached, or cannot do the work."""

    code = "cluster"


@contextmanager
def cluster_workers(address: str, tell: Callable[[str], None]) -> Iterator[Workers]:
    """The workers of a Dask scheduler, which hands a lost worker's batches to another."""
    # Importing Dask sets its loggers' levels, so that comes first.
    _import_dask()
    with (
        explaining_lack_of_threads("Raise its limits (ulimit)."),
        _quiet_dask(),
        _workers_at(address, tell) as workers,
    ):
        yield workers


class _Watch:
    """Checks each worker once, whenever it joins, and says when there is none."""

    def __init__(self, client: Any, address: str, tell: Callable[[str], None]) -> None:
        self._client, self._address, self._tell = client, address, tell
        self._threads: dict[str, int] = {}
        self._checked: set[str] = set()
        self._has_told = False

    def capacity(self) -> int:
        return max(1, sum(self._threads.values()))

    def wait_for(self, batch: Future[Any]) -> None:
        while wait([batch], _LOOK_SECONDS).not_done:
            self.look()
        # It may be the work of one that has only just joined.
        self.look()

    def look(self) -> None:
        self._threads = self._client.nthreads()
        if new := sorted(self._threads.keys() - self._checked):
            self._check(new)
        if not self._threads and not self._has_told:
            state = "No worker is left" if self._checked else "The scheduler has no workers yet"
            self._tell(
                f"{state}, so the survey waits. Start some with: dask worker {self._address}"
            )
        self._has_told = not self._threads

    def _check(self, workers: list[str]) -> None:
        from pkgutil import resolve_name

        found = self._client.run(resolve_name, _INSTALLED, workers=workers, on_error="return")
        for worker, installed in found.items():
            # One that has just died is no fault of its own.
            if not isinstance(installed, OSError):
                _check_installed(f"The worker at {worker}", installed)
                self._checked.add(worker)


class _SealedCall:
    """A call that is made when it is unpickled."""

    def __init__(self, function: Callable[..., Any], arguments: tuple[object, ...]) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[object, ...]]:
        return self._call


def _submit(executor: Executor, function: Callable[..., Any], *arguments: object) -> Future[Any]:
    """A worker that cannot unpickle a task drops out unseen. Inside the task, it only fails."""
    return executor.submit(pickle.loads, pickle.dumps(_SealedCall(function, arguments)))


def _check_scheduler(client: Any, address: str) -> None:
    # Only a function of Python's own can be sent to a process that lacks this package.
    from pkgutil import resolve_name

    try:
        installed = client.run_on_scheduler(resolve_name, _INSTALLED)
    except OSError:
        raise
    except Exception as error:
        installed = error
    _check_installed(f"The scheduler at {address}", installed)


def _check_installed(who: str, installed: object) -> None:
    from freecell.surveys.versions import INSTALLED

    if installed == INSTALLED:
        return
    found = installed if isinstance(installed, str) else "no freecell-coach, or an older one"
    raise ClusterError(
        f"{who} has {found:.200}. The scheduler and every worker need what this machine has: "
        f"{INSTALLED}."
    )


def _import_dask() -> None:
    try:
        import_module("distributed")
    except ImportError:
        raise ClusterError(
            "--scheduler needs Dask, from the extra `cluster`. In the project's folder, run: "
            "pip install '.[cluster]'"
        ) from None


@contextmanager
def _quiet_dask() -> Iterator[None]:
    """Dask logs tracebacks of the failures that are reported here in a sentence."""
    names = {*_DASK_LOGGERS, *logging.root.manager.loggerDict}
    loggers = [logging.getLogger(name) for name in names if name.split(".")[0] in _DASK_LOGGERS]
    levels = {logger: logger.level for logger in loggers}
    for logger in loggers:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


@contextmanager
def _workers_at(address: str, tell: Callable[[str], None]) -> Iterator[Workers]:
    client = _connect(address)
    from distributed import KilledWorker

    watch = _Watch(client, address, tell)
    try:
        _check_scheduler(client, address)
        watch.look()
        submit = partial(_submit, client.get_executor(pure=False))
        yield Workers(submit, watch.capacity, watch.wait_for, 0.5, None)
    except KilledWorker as error:
        raise ClusterError(
            "Several workers in turn died on the same deals. Give them more memory, or lower "
            "--memory."
        ) from error
    except Exception as error:
        # Dask has a different error for each thing that it may have been doing at the time.
        if _still_answers(client):
            raise
        raise ClusterError(f"The scheduler at {address} went away during the survey.") from error
    finally:
        client.close()


def _still_answers(client: Any) -> bool:
    try:
        client.nthreads()
    except Exception:
        return False
    return True


def _connect(address: str) -> Any:
    import distributed
    from distributed.comm.addressing import resolve_address

    client: Callable[..., Any] = distributed.Client
    try:
        # A client that is given a senseless address cannot even be closed.
        resolve_address(address)
        with warnings.catch_warnings():
            # It is a table of many packages. The versions that matter are checked next.
            warnings.simplefilter("ignore", distributed.versions.VersionMismatchWarning)
            return client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(f"No Dask scheduler answers at {address!r:.100}: {error}.") from None
    except (AssertionError, KeyError, TypeError) as error:
        raise ClusterError(
            f"The scheduler at {address} is not understood: it needs the same version of Dask as "
            "this machine."
        ) from error
