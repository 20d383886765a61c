"""The player's settings. They are in the database, so every browser and the terminal share them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final, Literal, cast, get_args, get_type_hints

from typing_extensions import TypedDict

from freecell.errors import BadInput
from freecell.rules import Autoplay
from freecell.service.core import Service
from freecell.words import and_list, msg, or_list, quoted


class Settings(TypedDict):
    autoplay: Autoplay
    winnable_only: bool
    show_verdict: bool
    highlight_needed: bool
    theme: Literal["system", "light", "dark"]
    four_colour: bool
    animation: Literal["normal", "slow", "fast", "off"]
    one_tap: bool
    hide_clock: bool
    sound: bool
    left_handed: bool
    felt: Literal["green", "blue", "red", "slate"]
    whole_hint: bool
    indices: Literal["auto", "normal", "large"]


if TYPE_CHECKING:
    SettingsChange = Mapping[str, object]
else:
    SettingsChange = TypedDict("SettingsChange", get_type_hints(Settings), total=False)
    """Any of the settings. Python's types have no way to say that."""

_DEFAULTS: Final = Settings(
    autoplay="safe",
    winnable_only=True,
    show_verdict=False,
    highlight_needed=False,
    theme="system",
    four_colour=False,
    animation="normal",
    one_tap=False,
    hide_clock=False,
    sound=False,
    left_handed=False,
    felt="green",
    whole_hint=False,
    indices="auto",
)
_CHOICES: Final = {
    name: get_args(kind) or (False, True) for name, kind in get_type_hints(Settings).items()
}
_WORDS_ONLY: Final = "text.words"


def read_settings(service: Service) -> Settings:
    """Every setting, at its default unless the player chose otherwise."""
    saved = service.store.settings.read()
    chosen = {name: saved[name] for name in _CHOICES if _is_choice(name, saved.get(name))}
    return cast(Settings, {**_DEFAULTS, **chosen})


def change_settings(service: Service, body: SettingsChange) -> Settings:
    """Save every change in a request's body, or none. Gives every setting."""
    for name, value in body.items():
        if name not in _CHOICES:
            raise BadInput(
                msg(
                    "There is no setting {name}: there are {names}.",
                    name=quoted(name),
                    names=and_list(_CHOICES),
                )
            )
        if not _is_choice(name, value):
            choices = or_list(str(choice).lower() for choice in _CHOICES[name])
            raise BadInput(
                msg(
                    "The setting {name} is {choices}, not {value}.",
                    name=name,
                    choices=choices,
                    value=quoted(value),
                )
            )
    service.store.settings.write(body)
    return read_settings(service)


def wants_words_only(service: Service) -> bool:
    """Whether the terminal game names cards in full and draws no table, for a screen reader."""
    return service.store.settings.read().get(_WORDS_ONLY) is True


def set_words_only(service: Service, wanted: bool) -> None:
    service.store.settings.write({_WORDS_ONLY: wanted})


def _is_choice(name: str, value: object) -> bool:
    # 1 == True, so the type is compared too.
    return any(type(value) is type(choice) and value == choice for choice in _CHOICES[name])
