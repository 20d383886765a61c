"""index.html as both hosts serve it."""

from html import escape
from pathlib import Path
from typing import Final

from freecell.server.languages import catalogues
from freecell.words import Message, msg

_NO_SCRIPTS: Final = msg("FreeCell Coach needs JavaScript to be turned on.")
_NOT_KEPT: Final = msg(
    "The game is not kept on this device just now. Connect to the internet and open it again. "
    "Your saved games are not affected."
)


def filled_index(page: Path) -> str:
    """It lists the languages."""
    index = (page / "index.html").read_text(encoding="utf-8")
    index = index.replace('data-languages="en"', f'data-languages="{" ".join(catalogues())}"')
    return index.replace("<noscript>", f"<noscript>{_in_every_language(_NO_SCRIPTS)}")


def offline_page() -> str:
    """What the app shows when it has neither its files nor a network."""
    # not translated: markup
    head = (
        '<!doctype html><meta name="viewport" content="width=device-width"><title>FreeCell</title>'
    )
    return (
        f'{head}<body style="font: 1.1rem system-ui; margin: 2rem">{_in_every_language(_NOT_KEPT)}'
    )


def _in_every_language(notice: Message) -> str:
    """With no script to choose one."""
    return "".join(
        f'<p class="panel" lang="{language}">{escape(notice.text(catalogue))}</p>'
        for language, catalogue in catalogues().items()
    )
