"""index.html as both hosts serve it."""

from html import escape
from pathlib import Path
from typing import Final

from freecell.server.languages import catalogues
from freecell.words import msg

_NO_SCRIPTS: Final = msg("FreeCell Coach needs JavaScript to be turned on.")


def filled_index(page: Path) -> str:
    """It lists the languages. With no script to choose one, it speaks them all."""
    notices = "".join(
        f'<p class="panel" lang="{language}">{escape(_NO_SCRIPTS.text(catalogue))}</p>'
        for language, catalogue in catalogues().items()
    )
    index = (page / "index.html").read_text(encoding="utf-8")
    index = index.replace('data-languages="en"', f'data-languages="{" ".join(catalogues())}"')
    return index.replace("<noscript>", f"<noscript>{notices}")
