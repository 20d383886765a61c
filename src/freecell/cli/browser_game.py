"""Starting the server, or finding the one that is running, and leading the player to it."""

import io
import os
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from typing import Final
from urllib.parse import urlencode

import typer

from freecell.cli.output import say, warn
from freecell.errors import BadInput
from freecell.server.instance import Instance, Running
from freecell.server.network import LOOPBACK, lan_addresses, listen
from freecell.service import Service, StorageError, access

_FIRST_PORT: Final = 8617
_BROWSER_SECONDS: Final = 5


def play_in_browser(
    service: Service,
    game: Mapping[str, object],
    *,
    port: int | None,
    lan: bool,
    new_key: bool,
    open_browser: bool,
) -> None:
    """Serve the game until Ctrl-C. If this data folder is being served already, open that.

    `game` has the names and values of a link that opens one.
    """
    instance = Instance(service.folder)
    with instance.claim() as running:
        if running and lan and not running.lan:
            raise BadInput(
                "FreeCell Coach is already running, for this computer only. "
                "Stop it with Ctrl-C, then start it with --lan."
            )
        if new_key:
            access.renew_lan_key(service)
            warn("The key is new: links and QR codes from before no longer work.")
        if running:
            link = _announce("already running", service, running, game)
            if open_browser:
                _open(link).join(_BROWSER_SECONDS)
            return

        from freecell.server.server import serve

        wanted = port or access.last_port(service) or (_FIRST_PORT if port is None else 0)
        with listen(wanted, lan) as listener:
            ours = Running(listener.getsockname()[1], lan)
            if port and port != ours.port:
                warn(f"Port {port} is not free, so the game is on port {ours.port}.")
            try:
                access.remember_port(service, ours.port)
            except StorageError as error:
                warn(str(error))

            def ready() -> None:
                instance.publish(ours)
                link = _announce("running", service, ours, game)
                warn("Every move is saved as it is made. Press Ctrl-C to stop.")
                if open_browser:
                    _open(link)

            serve(service, listener, lan, ready)


def _announce(state: str, service: Service, server: Running, game: Mapping[str, object]) -> str:
    """Print the server's addresses, and give the link for this computer."""
    given = {"key": access.lan_key(service) if server.lan else None, **game}
    query = urlencode({name: value for name, value in given.items() if value is not None})

    def link(host: str) -> str:
        return f"http://{host}:{server.port}/?{query}".removesuffix("?")

    lines = [f"FreeCell Coach is {state} at http://{LOOPBACK}:{server.port}/"]
    if query:
        lines.append(f"On this computer, open {link(LOOPBACK)}")
    if server.lan:
        lines += _phone_invitation([link(address) for address in lan_addresses()])
    # A reader that has gone away, as `| head -1` does, is no reason to stop the game.
    with suppress(BrokenPipeError):
        say("\n".join(lines))
    return link(LOOPBACK)


def _phone_invitation(links: list[str]) -> list[str]:
    if not links:
        return ["This computer is on no network, so a phone cannot reach it yet."]
    return [
        "On a phone on the same network, scan this code:",
        _qr_code(links[0]),
        *(f"or open {link}" for link in links),
        "Anyone on the network who has the link can play your games. --new-key changes it.",
    ]


def _qr_code(link: str) -> str:
    import segno

    code, drawing = segno.make(link, micro=False), io.StringIO()
    # Half blocks make it half the size, where the terminal has them.
    if not "▀".encode(sys.stdout.encoding, "ignore"):
        # Solid where colours are shown, and still a code where they are stripped.
        squares = (
            typer.style("##", fg="bright_white", bg="bright_white"),
            typer.style("  ", bg="black"),
        )
        return "\n".join(
            "".join(squares[dark] for dark in row) for row in code.matrix_iter(border=2)
        )
    code.terminal(drawing, compact=True, border=2)
    # The blocks are the light squares, so in a light terminal's own colours it would be a negative.
    rows = drawing.getvalue().splitlines()
    return "\n".join(typer.style(row, fg="bright_white", bg="black") for row in rows)


def _open(link: str) -> threading.Thread:
    """Open the browser from a thread, because some commands wait until it is closed."""

    def open_or_say() -> None:
        with suppress(webbrowser.Error):
            if _has_screen() and webbrowser.open(link):
                return
        warn("No browser could be opened from here: open the address above in one.")

    thread = threading.Thread(target=open_or_say, daemon=True)
    thread.start()
    return thread


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in this terminal."""
    signs = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))
