"""A message: an English sentence with named slots, and what goes into them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from gettext import NullTranslations
from typing import Final, TypeAlias

Argument: TypeAlias = "str | int | Message | Listed"
"""An int is a quantity, written as 1,234. A number that names something is passed as a str."""

ENGLISH: Final = NullTranslations()


@dataclass(frozen=True)
class Message:
    """`str(message)` is English. Make one with `msg`, `msg_in`, `plural` or `sentences`."""

    template: str
    slots: tuple[tuple[str, Argument], ...] = ()
    plural_template: str | None = None
    context: str | None = None

    @property
    def arguments(self) -> dict[str, Argument]:
        return dict(self.slots)

    def text(self, catalogue: NullTranslations) -> str:
        """The message in that catalogue's language."""
        filled = {name: _text(value, catalogue) for name, value in self.slots}
        return self._translated(catalogue).format_map(filled)

    def _translated(self, catalogue: NullTranslations) -> str:
        if self.plural_template is not None:
            count = self.arguments["count"]
            assert isinstance(count, int)
            return catalogue.ngettext(self.template, self.plural_template, count)
        if self.context is not None:
            return catalogue.pgettext(self.context, self.template)
        return catalogue.gettext(self.template)

    def __str__(self) -> str:
        return self.text(ENGLISH)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> dict[str, str]:
        """A message leaves the API as text, so that is how the OpenAPI document shows it."""
        return {"type": "str"}


@dataclass(frozen=True)
class Sentences(Message):
    """Whole sentences, one after another. It has no template of its own."""

    parts: tuple[Message | str, ...] = ()

    def text(self, catalogue: NullTranslations) -> str:
        def join(first: str, second: str) -> str:
            both = msg_in("two sentences", "{first} {second}", first=first, second=second)
            return both.text(catalogue)

        return reduce(join, [_text(part, catalogue) for part in self.parts] or [""])


@dataclass(frozen=True)
class Listed:
    """Names for one slot: "a, b and c", or with `is_choice` "a, b or c"."""

    items: tuple[Argument, ...]
    is_choice: bool

    def text(self, catalogue: NullTranslations) -> str:
        def join(first: str, second: str) -> str:
            return msg_in("list", "{first}, {second}", first=first, second=second).text(catalogue)

        *others, last = [_text(item, catalogue) for item in self.items] or [""]
        if not others:
            return last
        rest = reduce(join, others)
        if self.is_choice:
            return msg_in("list", "{rest} or {last}", rest=rest, last=last).text(catalogue)
        return msg_in("list", "{rest} and {last}", rest=rest, last=last).text(catalogue)

    def __str__(self) -> str:
        return self.text(ENGLISH)


def msg(template: str, /, **arguments: Argument) -> Message:
    """`msg("{card} does not fit on {other}.", card=card, other=other)`"""
    return Message(template, _slots(arguments))


def msg_in(context: str, template: str, /, **arguments: Argument) -> Message:
    """For a word of several meanings. The context tells translators which one is meant."""
    return Message(template, _slots(arguments), context=context)


def plural(one: str, other: str, count: int, /, **arguments: Argument) -> Message:
    """`plural("{count} game was kept.", "{count} games were kept.", count)`"""
    return Message(one, _slots({**arguments, "count": count}), plural_template=other)


def sentences(*parts: Message | str | None) -> Sentences:
    """Those sentences in a row, leaving out any that is None."""
    flat: list[Message | str] = []
    for part in filter(None, parts):
        flat += part.parts if isinstance(part, Sentences) else [part]
    return Sentences("", parts=tuple(flat))


def and_list(items: Iterable[Argument]) -> Listed:
    return Listed(tuple(items), is_choice=False)


def or_list(items: Iterable[Argument]) -> Listed:
    return Listed(tuple(items), is_choice=True)


def day_in_figures(iso_date: str) -> Message:
    """A YYYY-MM-DD date for a slot, in the order and with the marks that the language has."""
    year, month, day = iso_date.split("-")
    return msg_in("a date", "{year}-{month}-{day}", year=year, month=month, day=day)


def quoted(value: object, most: int = 40) -> str:
    """Somebody's input for a slot: in quotes, with control characters escaped, and cut short."""
    return repr(value)[:most]


def _slots(arguments: dict[str, Argument]) -> tuple[tuple[str, Argument], ...]:
    return tuple(sorted(arguments.items()))


def _text(value: Argument, catalogue: NullTranslations) -> str:
    if isinstance(value, Message | Listed):
        return value.text(catalogue)
    if isinstance(value, int):
        return f"{value:,}".replace(",", msg_in("thousands separator", ",").text(catalogue))
    # A card is a str with a label, and its module lies above this one.
    return getattr(value, "label", value)
