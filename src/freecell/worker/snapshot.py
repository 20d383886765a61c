"""What is in the snapshot of memory from which both kinds of worker start."""

import gc
import sys
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from pathlib import Path
from tempfile import TemporaryDirectory

from freecell import api
from freecell.service import Service
from freecell.worker.runner import WorkerRunner


class _NoSearchers:
    def start(self, number: int, job: bytes) -> None:
        """Nothing here waits for a search."""

    def stop(self, number: int) -> None:
        """None was started."""


def prepare() -> None:
    """Import the workers' modules, and play a move, so that a real one finds every cache filled."""
    for worker in ("calls", "searching"):
        import_module(f"freecell.worker.{worker}")
    calls = [
        ("POST", "/api/games", b'{"deal": 1}'),
        ("POST", "/api/games/1/clock", b'{"running": true}'),
        ("POST", "/api/games/1/moves", b'{"notation": "1a", "revision": 0}'),
        *(("GET", f"/api/{path}", b"") for path in ("games/1", "home", "settings", "training")),
    ]
    with TemporaryDirectory() as data, Service(Path(data), WorkerRunner(_NoSearchers())) as service:
        for method, path, body in calls:
            api.dispatch(service, api.Request(method, path, "", body)).result(timeout=0)
    loaders = (getattr(module, "__loader__", None) for module in sys.modules.values())
    if any(isinstance(loader, ExtensionFileLoader) for loader in loaders):
        raise AssertionError("A snapshot cannot hold a compiled module.")
    gc.collect()
