"""The player's settings. They are in the database, so every browser and the terminal share them."""

from collections.abc import Mapping
from typing import Any, Final

from freecell.errors import BadInput
from freecell.service.core import Service

# The first choice of each is its default.
_CHOICES: Final[dict[str, tuple[str | bool, ...]]] = {
    "autoplay": ("safe", "off", "all"),
    "winnable_only": (True, False),
    "show_verdict": (False, True),
    "highlight_needed": (False, True),
    "theme": ("system", "light", "dark"),
    "four_colour": (False, True),
    "animation": ("normal", "slow", "fast", "off"),
    "one_tap": (False, True),
    "hide_clock": (False, True),
    "sound": (False, True),
}


def read_settings(service: Service) -> dict[str, Any]:
    """Every setting, at its default unless the player chose otherwise."""
    saved = service.store.settings.read()
    return {
        name: saved[name] if _is_choice(name, saved.get(name)) else choices[0]
        for name, choices in _CHOICES.items()
    }


def change_settings(service: Service, changes: Mapping[str, object]) -> dict[str, Any]:
    """Save all of those changes, or none. Gives every setting."""
    for name, value in changes.items():
        if name not in _CHOICES:
            raise BadInput(f"There is no setting {name!r:.40}: there are {', '.join(_CHOICES)}.")
        if not _is_choice(name, value):
            choices = " or ".join(str(choice).lower() for choice in _CHOICES[name])
            raise BadInput(f"The setting {name} is {choices}, not {value!r:.40}.")
    service.store.settings.write(changes)
    return read_settings(service)


def _is_choice(name: str, value: object) -> bool:
    # 1 == True, so the type is compared too.
    return any(type(value) is type(choice) and value == choice for choice in _CHOICES[name])
