"""A plain static host on loopback, which serves the built app under a sub-path."""

import threading
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit


class StaticHost:
    """Use it in a `with` block. A restart keeps its port, and so its `url`."""

    def __init__(self, folder: Path, path: str = "/games/freecell") -> None:
        self.folder = folder
        self.path = path
        self.port = 0
        self.requests: list[str] = []
        self.breaks: Callable[[str], bool] = lambda _: False
        """Whether the connection is to be cut half way through that file."""
        self.alters: Callable[[str], bool] = lambda _: False
        """Whether that file is served with a byte added, as by a host that recompresses it."""
        self.serves_folders = True
        self._server: ThreadingHTTPServer | None = None

    @property
    def url(self) -> str:
        """With no final slash."""
        return f"http://127.0.0.1:{self.port}{self.path}"

    def start(self) -> None:
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_: object) -> None:
        """A browser that is killed hangs up in the middle of a file."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: StaticHost, *arguments: Any) -> None:
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self) -> None:
        if not self.path.startswith(f"{self._host.path}/"):
            self.send_error(404)
            return
        self.path = self.path.removeprefix(self._host.path)
        name = urlsplit(self.path).path.lstrip("/")
        self._host.requests.append(name)
        if not (name or self._host.serves_folders):
            self.send_error(404)
            return
        if self._host.alters(name):
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.end_headers()
            self.wfile.write((self._host.folder / name).read_bytes() + b"\n")
            return
        # Dates are to the second, so a release that follows at once would pass for unchanged.
        del self.headers["If-Modified-Since"]
        if file := self.send_head():
            with file:
                content = file.read()
            self.wfile.write(content[: len(content) // 2] if self._host.breaks(name) else content)

    def log_message(self, *_: object) -> None:
        pass
