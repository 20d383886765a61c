"""Finding the moves in a solution, among its headings, numbering and remarks."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final, NamedTuple

from freecell.errors import BadInput
from freecell.formats.heading import find_deal_name
from freecell.formats.messages import fault, quote
from freecell.formats.solutions.strays import MoveWord, without_strays
from freecell.rules import COLUMN_NAMES, FREECELL, HOME, MAX_MOVES, WrittenMove, parse_move
from freecell.words import Message, msg

# fc-solve writes "Move: 2a" between its pictures of the table.
_MARKER: Final = re.compile(
    r"[\s,;|\"'>*#]*+move(?P<plural>s)?(?: \([^()]{0,30}\))? ?:", re.IGNORECASE
)
_WORD: Final = re.compile(r"[^\s,;|/\"'`\[\](){}*•]+")
_ARROW: Final = re.compile(
    r"\b(10|[1-9a-hk])(?:-| ?(?:->|>|→) ?)((?:10|[1-9a-hk])(?:v\w)?)\b", re.IGNORECASE
)
_COUNTER: Final = re.compile(r"(?<![^\s,;|(])[0-9]{1,5}[.):](?=[\s,;|]*+\w)")
_COMMENT: Final = re.compile(r"(?<=\s)(?:#|//).*|\([^()]*\)|\{[^{}]*\}")
_LIKE_A_MOVE: Final = re.compile(r"\w\w?|(?=.*[0-9])(?:\w\wv\w*|[0-9a-h]+)", re.IGNORECASE)
# One move with a slip in it, or several with no spaces between them.
_LIKE_A_FIRST_MOVE: Final = re.compile(
    r"[0-9][a-z]|[a-z][0-9]|(?=.*[0-9])(?=.*[a-h])(?:[1-8a-h]{2}-?){4,}.?", re.IGNORECASE
)
_DATE: Final = re.compile(r"(?<![\w/])[0-9]{1,2}/[0-9]{1,2}/(?:[0-9]{2}){1,2}(?![\w/])")
_MOVES_IN_A_ROW: Final = 3
"""So many are meant as moves, however many other words stand around them."""


IsMove = Callable[[str], bool]


class ListedMove(NamedTuple):
    """A written move and the number of its line."""

    written: WrittenMove
    line: int


class MoveList(NamedTuple):
    """A text's moves, and remarks on the words that only looked like some."""

    moves: list[ListedMove]
    remarks: list[Message]


class _MoveLine(NamedTuple):
    number: int
    text: str
    moves: list[MoveWord]
    others: list[str]
    shape: str = ""
    """An `m` for each move and a dot for each other word, in their order."""


def starts_moves(text: str) -> bool:
    """Whether this is the `Moves:` line, after which nothing is a card."""
    return bool(_MARKER.match(text))


def is_comment(text: str) -> bool:
    """Whether the whole line is a remark."""
    return text.lstrip().startswith(("#", "//"))


def check_move_count(count: int) -> None:
    """Raise `BadInput` if a game cannot have that many moves."""
    if count > MAX_MOVES:
        raise BadInput(
            msg(
                "This has more than {most} moves, which is the most a game can have.",
                most=MAX_MOVES,
            )
        )


def not_a_move(line: int, word: str) -> BadInput:
    """The error for a word that stands among the moves."""
    return fault(
        line, msg("{word} is not a move: write one like 3a, b7, 4h or 25v3.", word=quote(word))
    )


def illegal_move(number: int, move: ListedMove, reason: Message | str) -> BadInput:
    """The error for a move, counted from 1, that breaks a rule. The reason is whole sentences."""
    message = msg(
        "Move {number} ({move}, line {line}) is illegal: {reason}",
        number=str(number),
        move=str(move.written),
        line=str(move.line),
        reason=reason,
    )
    return BadInput(message, move.line)


def read_moves(lines: list[str], after: int, columns: int) -> MoveList:
    """The moves that follow line number `after`. Text may stand around them but not among them."""
    words: list[MoveWord] = []
    interruption = None
    for line in _move_lines(lines, after, partial(_is_move, columns=columns)):
        if is_comment(line.text) and not line.moves:
            if words and re.match(r"\s*#[0-9]", line.text):
                interruption = fault(
                    line.number, msg("A second game begins here. Give one at a time.")
                )
        elif not line.others:
            if interruption and line.moves and not _is_signature(line):
                raise interruption
            words += line.moves
            check_move_count(len(words))
        elif _is_damaged(line, bool(words)):
            raise not_a_move(line.number, line.others[0])
        elif words:
            interruption = interruption or not_a_move(line.number, line.others[0])
    words, remarks = without_strays(words)
    listed = [ListedMove(move, word.line) for word in words if (move := parse_move(word.text))]
    return MoveList(listed, remarks)


def _is_move(word: str, columns: int) -> bool:
    """With eight columns, a number such as 19 or 410 is a count or a deal's number."""
    move = parse_move(word)
    lacking = COLUMN_NAMES[max(columns, FREECELL.columns) :]
    return move is not None and not (word.isdigit() and {move.source, move.to} & {*lacking})


def _is_signature(line: _MoveLine) -> bool:
    """`Ed`, under `Good luck,`."""
    first = line.moves[0].text
    return len(line.moves) == 1 and first.isalpha() and first.istitle() and first[1] != HOME


def _is_damaged(line: _MoveLine, after_moves: bool) -> bool:
    """Whether a line with other words on it was meant as moves."""
    if len(line.moves) > len(line.others) or "m" * _MOVES_IN_A_ROW in line.shape:
        return True
    # "3d wins" goes on with the moves, whereas "66 moves" only counts them.
    if after_moves and line.shape.startswith("m") and not line.moves[0].text.isdigit():
        return True
    if not line.moves and not after_moves:
        return all(_LIKE_A_FIRST_MOVE.fullmatch(word[:40]) for word in line.others)
    return all(_LIKE_A_MOVE.fullmatch(word[:40]) for word in line.others)


def _move_lines(lines: list[str], after: int, is_move: IsMove) -> Iterator[_MoveLine]:
    texts = [(n, text) for n, text in enumerate(lines[after:], after + 1) if text.strip()]
    markers = {n: marker for n, text in texts if (marker := _MARKER.match(text))}
    if markers:
        first = min(markers)
        above = [(n, text) for n, text in texts if n < first]
        if markers[first]["plural"] and (listed := _first_list(above, is_move)):
            if not lines[first - 1][markers[first].end() :].strip(" .").isdigit():
                raise fault(
                    listed.number,
                    msg(
                        "These moves stand above “Moves:”, which is on line {line}.",
                        line=str(first),
                    ),
                )
            # It is the total under the moves, not the line that leads them.
            yield from _split_lines(
                [(n, "total" if n == first else text) for n, text in texts], is_move
            )
            return
        one_a_line = not markers[first]["plural"]
        texts = [
            (n, text[markers[n].end() :] if n in markers else text)
            for n, text in texts
            if (n in markers if one_a_line else n >= first)
        ]
        if not one_a_line and len(texts) > 1 and _is_total(texts[0][1], texts[1:], is_move):
            del texts[0]
    yield from _split_lines(texts, is_move)


def _first_list(texts: list[tuple[int, str]], is_move: IsMove) -> _MoveLine | None:
    """The first line of moves, if there are more of them than a heading holds by chance."""
    listed = [line for line in _split_lines(texts, is_move) if line.moves and not line.others]
    return listed[0] if sum(len(line.moves) for line in listed) >= _MOVES_IN_A_ROW else None


def _is_total(text: str, rest: list[tuple[int, str]], is_move: IsMove) -> bool:
    """`Moves: 45` gives a total if that many moves follow, and is otherwise the first of them."""
    total = text.strip()
    counts = (len(line.moves) for line in _split_lines(rest, is_move))
    return total.isdigit() and total == str(sum(counts))


def _split_lines(texts: list[tuple[int, str]], is_move: IsMove) -> Iterator[_MoveLine]:
    counter: re.Pattern[str] | None = None
    started = False
    previous = 0
    for number, text in texts:
        moves_text = _DATE.sub("date", text)
        if not started:
            moves_text = _without_title(moves_text)
            counter = _find_counter(moves_text)
        moves_text = counter.sub(" ", moves_text) if counter else moves_text
        under_blank = started and number > previous + 1
        line = _split_line(number, text, moves_text, under_blank, is_move)
        previous = number
        started = started or (bool(line.moves) and not line.others)
        yield line


def _without_title(text: str) -> str:
    """The moves of `#617: 2a 7b 21` or `Solution: 2a 7b 21`."""
    named = find_deal_name(text) if not text.lstrip()[:1].isdigit() else None
    cuts = [text.find(":") + 1, named.end(1) if named else 0, text.find(")") + 1]
    for cut in sorted(cuts, reverse=True):
        words = _WORD.findall(text[cut:])
        titled = re.search(r"#|[^\W\d]{3}|[0-9]{3}", text[:cut])
        if titled and len(words) > 2 and all(map(parse_move, words[:3])):
            return text[cut:]
    return text


def _find_counter(text: str) -> re.Pattern[str] | None:
    """`12.` is a move at the end of a sentence, unless the list is numbered from its start."""
    if re.match(r"[\s>(]*+[01][.):]", text):
        return _COUNTER
    if re.match(r"[\s>]*+(?:move|step) 1[.):]", text, re.IGNORECASE):
        return re.compile(r"(?:move|step) [0-9]+[.):]", re.IGNORECASE)
    if re.match(r"[\s|\"]*+1[\s,;|\"]", text):
        return re.compile(r"^[\s|\"]*+[0-9]+")
    return None


def _split_line(
    number: int, text: str, moves_text: str, under_blank: bool, is_move: IsMove
) -> _MoveLine:
    if is_comment(moves_text):
        return _MoveLine(number, text, [], [])
    moves_text = _COMMENT.sub(partial(_keep_if_moves, is_move), _ARROW.sub(r"\1\2", moves_text))
    words = [word for word in _WORD.finditer(moves_text) if any(map(str.isalnum, word[0]))]
    moves, others, shape = [], [], []
    for word in words:
        bare = word[0].strip(".:!?->~=")
        if not is_move(bare):
            others.append(bare)
            shape.append(".")
            continue
        before = moves_text[max(0, word.start() - 4) : word.start()] + word[0].partition(bare)[0]
        in_brackets = before[-1:] + moves_text[word.end() : word.end() + 1] in ("()", "[]", "{}")
        alone, last = len(words) == 1, word is words[-1]
        is_apart = alone or (last and before.endswith(("  ", "\t", "=", "= ")))
        signs_off = (alone and under_blank) or (last and before.rstrip().endswith(("-", "~")))
        moves.append(MoveWord(bare, number, in_brackets, is_apart, signs_off))
        shape.append("m")
    return _MoveLine(number, text, moves, others, "".join(shape))


def _keep_if_moves(is_move: IsMove, remark: re.Match[str]) -> str:
    """Brackets hold either a remark or moves."""
    bracketed = remark[0][0] in "({"
    return remark[0] if bracketed and all(map(is_move, _WORD.findall(remark[0]))) else " "
