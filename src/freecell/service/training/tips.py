"""What a newcomer is still to be told. Each tip seen is a setting, so a restore merges them."""

from typing import Final, Literal

from typing_extensions import TypedDict

from freecell.service.core import Service

Tip = Literal["welcome", "move", "cells", "hint", "whole-hint"]

_PREFIX: Final = "tip."
_OF_THE_FIRST_GAME: Final[tuple[Tip, ...]] = ("move", "cells", "hint")


class Tips(TypedDict):
    due: list[Tip]


def due_tips(service: Service) -> Tips:
    """A player who has games already is no newcomer, whatever they have seen."""
    begun = service.store.catalogue.count_begun(2)
    tips: list[Tip] = [] if begun else ["welcome"]
    tips += [*(_OF_THE_FIRST_GAME if begun < 2 else ()), "whole-hint"]
    seen = service.store.settings.read()
    return {"due": [tip for tip in tips if _PREFIX + tip not in seen]}


def note_seen(service: Service, tips: list[Tip]) -> Tips:
    service.store.settings.write({_PREFIX + tip: True for tip in tips})
    return due_tips(service)
