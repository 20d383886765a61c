"""Every failure as `{"error": {"code", "message"}}`, with its status."""

import logging
from gettext import NullTranslations
from typing import Final, NotRequired

from typing_extensions import TypedDict

from freecell.api.reply import Reply, to_json
from freecell.errors import BadInput, FreeCellError, OutOfRoom
from freecell.formats import OtherTable, TableOffer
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
    tables: NotRequired[list[TableOffer]]
    """Those on which a board that was refused would be read."""


class ErrorAnswer(TypedDict):
    error: Fault


def error_reply(code: str, message: Message | str, catalogue: NullTranslations) -> Reply:
    return _reply(Fault(code=code, message=message), catalogue)


def reply_to(error: Exception, catalogue: NullTranslations) -> Reply:
    """A refusal in its own words. Anything else is a bug, whose details go to the log alone."""
    if isinstance(error, FreeCellError):
        refusal = Fault(code=error.code, message=error.message)
        if isinstance(error, BadInput) and error.line:
            refusal["line"] = error.line
        if isinstance(error, OtherTable):
            refusal["tables"] = error.offers
        return _reply(refusal, catalogue)
    if isinstance(error, MemoryError):
        lack = msg("There is not enough memory for that. Close other programs, and try again.")
        return error_reply(OutOfRoom.code, lack, catalogue)
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    fault = msg("The game met a fault of its own; its log says which.")
    return error_reply("internal", fault, catalogue)


def _reply(fault: Fault, catalogue: NullTranslations) -> Reply:
    """A code without a status of its own is a 422."""
    status = _STATUS_BY_CODE.get(fault["code"], _BAD_INPUT)
    return Reply(status, to_json(ErrorAnswer(error=fault), catalogue))
