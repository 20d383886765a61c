"""What `freecell solve` prints, turned into an ordinary solution."""

import json
import re
from typing import Final

from freecell.errors import BadInput
from freecell.words import msg, sentences

_SUMMARY: Final = re.compile(r"^Winnable in [0-9,]+ moves?, with autoplay (\w+) \(.*", re.MULTILINE)
_MOVE_WITH_WORDS: Final = re.compile(r"^( {0,3}[0-9]{1,5}\. \w++) .*", re.MULTILINE)


def unwrap_solution(text: str, at_shell: bool) -> str | None:
    """The text without its explanations or its JSON, or None if the solver did not print it."""
    summary = _SUMMARY.search(text)
    if not summary:
        return _moves_in_json(text)
    if summary[1] == "all":
        cause = msg("This list leaves out the moves that “all” autoplay makes.")
        # not translated: the command line's own advice
        advice = "Solve with --json." if at_shell else msg("Solve it again with “safe” autoplay.")
        raise BadInput(sentences(cause, advice))
    return _MOVE_WITH_WORDS.sub(r"\1", text[: summary.start()])


def _moves_in_json(text: str) -> str | None:
    try:
        data = json.loads(text)
    except (RecursionError, ValueError):
        return None
    match data:
        case {"verdict": str(), "moves": list(moves)}:
            return " ".join(map(str, moves))
    return None
