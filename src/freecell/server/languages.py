"""Which languages there are, and which of them a request is answered in."""

import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Final

from starlette.datastructures import Headers

from freecell.words import ENGLISH

FOLDER: Final = Path(__file__).parents[1] / "page" / "languages"
"""What the build compiled from the .po files."""

_WISH: Final = re.compile(r"\s*([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII)
_TRADITIONAL_CHINESE: Final = re.compile(r"zh-(hant|tw|hk|mo)\b", re.IGNORECASE)


def catalogues() -> dict[str, NullTranslations]:
    """By language tag, with English first."""
    return _catalogues_in(FOLDER)


def language_for(headers: Headers) -> str:
    """The first language in Accept-Language that we have, for that region or else for any."""
    wishes = filter(None, map(_WISH.fullmatch, headers.get("accept-language", "").split(",")))
    weights = {wish[1].lower(): float(wish[2] or 1) for wish in wishes}
    reads_traditional = False
    for wanted in sorted(filter(weights.get, weights), key=lambda tag: -weights[tag]):
        # A browser adds a bare "zh" after "zh-TW" by itself.
        if reads_traditional and wanted == "zh":
            continue
        reads_traditional |= bool(_TRADITIONAL_CHINESE.match(wanted))
        akin = [tag for tag in catalogues() if _is_spoken_by(tag, wanted)]
        if akin:
            return next((tag for tag in akin if tag.lower() == wanted), akin[0])
    return "en"


def catalogue_for(headers: Headers) -> NullTranslations:
    return catalogues()[language_for(headers)]


def _is_spoken_by(language: str, wanted: str) -> bool:
    ours, theirs = (
        (tag.split("-")[0], bool(_TRADITIONAL_CHINESE.match(tag))) for tag in (language, wanted)
    )
    return ours == theirs


@cache
def _catalogues_in(folder: Path) -> dict[str, NullTranslations]:
    found = {"en": ENGLISH}
    for path in sorted(folder.glob("*.mo")):
        with path.open("rb") as file:
            found[path.stem] = GNUTranslations(file)
    return found
