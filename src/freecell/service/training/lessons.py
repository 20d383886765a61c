"""Which lessons are finished. Each is a setting of its own, so that a restore merges them."""

import re
from typing import Final

from typing_extensions import TypedDict

from freecell.errors import BadInput
from freecell.service.core import Service
from freecell.words import msg, quoted

_PREFIX: Final = "lesson."


class Lessons(TypedDict):
    finished: list[str]


def finished_lessons(service: Service) -> Lessons:
    names = sorted(service.store.settings.read())
    return {"finished": [name.removeprefix(_PREFIX) for name in names if name.startswith(_PREFIX)]}


def finish_lesson(service: Service, name: str) -> Lessons:
    if not re.fullmatch(r"[\w-]{1,40}", name, re.ASCII):
        raise BadInput(
            msg(
                "{text} is not a lesson's name: that is up to 40 letters and digits.",
                text=quoted(name, 50),
            )
        )
    service.store.settings.write({_PREFIX + name: True})
    return finished_lessons(service)
