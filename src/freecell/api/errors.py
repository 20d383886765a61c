"""Every failure as `{"error": {"code", "message"}}`, with its status."""

import logging
from gettext import NullTranslations
from typing import Final, NotRequired

from typing_extensions import TypedDict

from freecell.api.reply import Reply, to_json
from freecell.errors import BadInput, FreeCellError, OutOfRoom
from freecell.words import Message, msg

_STATUS_BY_CODE: Final = {
    "forbidden": 403,
    "no_key": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "stale_revision": 409,
    "too_large": 413,
    "internal": 500,
    "no_deal_found": 503,
    "called_off": 503,
    "storage": 507,
    "out_of_room": 507,
}
_BAD_INPUT: Final = 422


class Fault(TypedDict):
    code: str
    message: Message | str
    line: NotRequired[int]
    """Where in a text the cause lies, counted from 1."""


class ErrorAnswer(TypedDict):
    error: Fault


def error_reply(
    code: str, message: Message | str, catalogue: NullTranslations, line: int | None = None
) -> Reply:
    """The reply for that error. A code without a status of its own is a 422."""
    answer = ErrorAnswer(error=Fault(code=code, message=message))
    if line:
        answer["error"]["line"] = line
    return Reply(_STATUS_BY_CODE.get(code, _BAD_INPUT), to_json(answer, catalogue))


def reply_to(error: Exception, catalogue: NullTranslations) -> Reply:
    """A refusal in its own words. Anything else is a bug, whose details go to the log alone."""
    if isinstance(error, FreeCellError):
        line = error.line if isinstance(error, BadInput) else None
        return error_reply(error.code, error.message, catalogue, line)
    if isinstance(error, MemoryError):
        lack = msg("There is not enough memory for that. Close other programs, and try again.")
        return error_reply(OutOfRoom.code, lack, catalogue)
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    fault = msg("The game met a fault of its own; its log says which.")
    return error_reply("internal", fault, catalogue)
