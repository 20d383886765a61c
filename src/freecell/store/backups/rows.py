"""The rows that a backup holds."""

from functools import cache
from types import UnionType
from typing import Any, Final, get_args, get_origin, get_type_hints

from typing_extensions import TypedDict

Row = dict[str, Any]


class _GameInEveryVersion(TypedDict):
    uid: str
    kind: str
    deal: int | None
    title: str | None
    date: str | None
    cells: int
    autoplay: str
    status: str
    moves: int
    cards_home: int
    seconds: float
    helped: int
    in_statistics: int
    given_steps: int
    has_undone: int
    one_autoplay: int
    difficulty: str | None
    par: int | None
    par_proved: int
    created_at: float
    begun_at: float | None
    played_at: float
    start: str
    steps: str
    hints: str | None
    puzzle: str | None


class SavedGame(_GameInEveryVersion):
    """A line of a game, without the columns that mean something only in one database."""

    set_apart: int
    variant: str
    columns: int
    accuracy: int | None
    habit: str | None


class GameOfVersion1(_GameInEveryVersion):
    revision: int


class MistakeOfVersion1(TypedDict):
    key: str
    game_uid: str
    position: str
    cause: str
    made_at: float
    solved: int
    due_at: float
    changed_at: float


class SavedMistake(MistakeOfVersion1):
    puzzle: str | None
    hints: str | None


class SavedSetting(TypedDict):
    name: str
    value: str
    changed_at: float


class SavedTry(TypedDict):
    key: str
    game_uid: str
    rating: int
    solved: int
    tried_at: float


class SavedAchievement(TypedDict):
    name: str
    game_uid: str
    earned_at: float


LISTS: Final = {
    "games": SavedGame,
    "mistakes": SavedMistake,
    "settings": SavedSetting,
    "tries": SavedTry,
    "unlocked": SavedAchievement,
}
"""A backup's lists, and what each holds. Their order is the alphabet's, so sorting keeps it."""

_OF_THIS_MACHINE: Final = "server."
"""How the names of the port and of the network's key begin."""


def is_portable(setting: Row) -> bool:
    return not setting["name"].startswith(_OF_THIS_MACHINE)


def fields_of(kind: type) -> tuple[str, ...]:
    return tuple(_field_types(kind))


def is_row_of(kind: type, row: object) -> bool:
    """Whether the row has just those fields, each with a value that SQLite can keep."""
    types = _field_types(kind)
    return (
        isinstance(row, dict)
        and row.keys() == types.keys()
        and all(type(value) in types[name] and _is_storable(value) for name, value in row.items())
    )


@cache
def _field_types(kind: type) -> dict[str, set[type]]:
    def types(hint: Any) -> set[type]:
        found = set(get_args(hint)) if get_origin(hint) is UnionType else {hint}
        return found | {int} if float in found else found

    return {name: types(hint) for name, hint in get_type_hints(kind).items()}


def _is_storable(value: str | float | None) -> bool:
    if isinstance(value, str):
        return value.isascii() or value.encode(errors="ignore").decode() == value
    return value is None or 0 <= value < 2**53
