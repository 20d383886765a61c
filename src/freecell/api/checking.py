"""Holding requests to their types, for a host that any program may call. It loads Pydantic."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from freecell.errors import BadInput
from freecell.words import Message, msg, quoted


class Strict:
    """A misspelt field or a value of the wrong type is refused, not guessed."""

    def body(self, kind: Any, fields: dict[str, object]) -> object:
        try:
            return _adapter(kind).validate_python(fields, strict=True, extra="forbid")
        except ValidationError as error:
            raise BadInput(_explain(error)) from None

    def query(self, kind: Any, fields: dict[str, str]) -> object:
        try:
            return _adapter(kind).validate_python(fields)
        except ValidationError as error:
            raise BadInput(_explain(error)) from None


@cache
def _adapter(kind: Any) -> TypeAdapter[object]:
    return TypeAdapter(kind)


def _explain(error: ValidationError) -> Message:
    fault = error.errors()[0]
    field = quoted(".".join(map(str, fault["loc"])))
    if fault["type"] == "missing":
        return msg("The request needs {field}.", field=field)
    if fault["type"] == "extra_forbidden":
        return msg("This request takes no {field}.", field=field)
    # The report is Pydantic's, in English. Only a program's request can be of the wrong type.
    return msg("The value of {field} is wrong: {report}.", field=field, report=fault["msg"])
