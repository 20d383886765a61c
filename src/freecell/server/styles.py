"""The page's style sheets as one. Each lies beside the script that it styles."""

from pathlib import Path
from typing import Final

# Lowest first, so that what is built on a part can restyle it. All other folders follow these.
_SHARED_FOLDERS: Final = ("base", "cards", "ui", "navigation", "table", "dialogs")


def joined_styles(page: Path) -> bytes:
    """Every sheet under the page's scripts, by the layer of its folder and then by its path."""
    scripts = page / "js"
    names = sorted(
        (sheet.relative_to(scripts).parts for sheet in scripts.rglob("*.css")), key=_rank
    )
    return b"\n".join(scripts.joinpath(*name).read_bytes() for name in names)


def _rank(name: tuple[str, ...]) -> tuple[int, tuple[str, ...]]:
    shared = name[0] in _SHARED_FOLDERS
    return _SHARED_FOLDERS.index(name[0]) if shared else len(_SHARED_FOLDERS), name
