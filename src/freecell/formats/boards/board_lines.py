"""Finding a board's lines among the titles, rules, column numbers and moves around it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Final

from freecell.cards import DECK, KING, Card
from freecell.errors import BadInput
from freecell.formats.boards.cells_and_home import LABELS_ADVICE, CellsAndHome
from freecell.formats.boards.scanning import ScannedLine, Slot, scan_line, scan_slots
from freecell.formats.boards.spelling import speller
from freecell.formats.messages import NO_CARDS, fault, quote, with_advice
from freecell.formats.solutions.move_list import is_comment, starts_moves
from freecell.rules import Variant, check_deck, parse_move
from freecell.words import Message, and_list, msg, sentences

_BLANK: Final = re.compile(r"[\s,;|\"'>\[\]]*+(?:-{1,2}|[*•]|\(?empty\)?)?[\s,;|\"'\[\]]*+", re.I)
_COLUMN_NUMBER: Final = re.compile(r"(?:(?:col(?:umn)?|pile|stack|cascade|c)[ _]?)?\b(10|[0-9])\b")


@dataclass
class BoardLines:
    """The lines that make up a board, before it is known whether they are rows or columns."""

    variant: Variant
    width: int
    """How many columns the board should have."""
    headers: CellsAndHome = field(default_factory=CellsAndHome)
    lines: list[ScannedLine] = field(default_factory=list)
    """Those with cards, and those that mark an empty column with a colon or label."""
    blanks: set[int] = field(default_factory=set)
    """The numbers of the lines that have nothing on them."""
    ruler: list[Slot] = field(default_factory=list)
    """Where the column numbers stand, if the columns are numbered from above."""
    gaps_only: list[ScannedLine] = field(default_factory=list)
    """Full lines of gaps and nothing else: rules, or empty columns that were padded."""
    prose: list[ScannedLine] = field(default_factory=list)

    @property
    def opening_columns(self) -> list[int]:
        """The lengths of a new deal's columns. It has every card that its cells do not show."""
        parked = len(self.headers.parked)
        cards = len(DECK) - (parked if parked == len(self.variant.dealt_cells) else 0)
        return [len(range(first, cards, self.width)) for first in range(self.width)]

    @property
    def opening_rows(self) -> list[int]:
        lengths = self.opening_columns
        return [sum(length > depth for length in lengths) for depth in range(lengths[0])]

    @property
    def numbers(self) -> list[int]:
        """The numbers of the board's own lines."""
        headers = (self.headers.home_line, self.headers.cells_line)
        return [line.number for line in self.lines] + [number for number in headers if number]


def find_board_lines(texts: list[str], variant: Variant, width: int) -> BoardLines | None:
    """The board's lines, which hold each card exactly once. None if the text has no board."""
    board = BoardLines(variant, width)
    on_table: set[Card] = set()
    whole = False
    for number, text in enumerate(texts, 1):
        if _BLANK.fullmatch(text):
            board.blanks.add(number)
            continue
        if starts_moves(text):
            if on_table or whole:
                break
            continue  # Above a board, "Moves: 12" is another program's count.
        if not board.headers.take(number, text, texts[number : number + 2]):
            line = scan_line(number, text)
            if whole and line.cards:
                _check_after_board(line)
            elif line.words or not (line.cards or line.label):
                _take_other_line(board, line)
            else:
                board.lines.append(line)
                on_table.update(line.cards)
        elsewhere = sum(board.headers.foundations) + len(board.headers.parked)
        whole = len(on_table) + elsewhere >= len(DECK) and _is_whole(board.headers, on_table)
    if not board.headers.present and not any(map(_shows_cards, board.lines + board.prose)):
        return None
    _drop_titles_like_labels(board)
    _check_words(board, whole)
    _check_deck(board)
    _check_numbering(board.lines)
    return board


def _is_whole(headers: CellsAndHome, on_table: set[Card]) -> bool:
    seen = on_table.union(headers.parked)
    return all(card in seen or card.rank <= headers.ranks.get(card.suit, 0) for card in DECK)


def _shows_cards(line: ScannedLine) -> bool:
    """Whether the line is mostly cards, and not such as `2c` and `4h`, which are also moves."""
    return len(line.cards) > len(line.words) and not all(map(parse_move, line.card_words))


def _check_after_board(line: ScannedLine) -> None:
    if _shows_cards(line) or (line.label and line.label.number is None):
        card = line.card_words[0]
        raise fault(
            line.number,
            msg("{card} is one card too many: all 52 come before this line.", card=card),
        )


def _take_other_line(board: BoardLines, line: ScannedLine) -> None:
    ruler = _read_ruler(line, board.width)
    if ruler:
        board.ruler = ruler
    elif len(line.slots) == board.width and not line.words:
        board.gaps_only.append(line)
        if not board.lines:
            board.ruler = board.ruler or line.slots  # A dashed rule over each column.
    elif line.cards or any(character.isalnum() for word in line.words for character in word):
        board.prose.append(line)


def _read_ruler(line: ScannedLine, width: int) -> list[Slot]:
    if line.cards or not width - 1 <= len(line.words) <= 3 * width:
        return []
    text = re.sub(r"(?<=[a-z_])(?=(?:10|[0-9])\b)", " ", line.text.lower())
    numbers = [int(digits) for digits in _COLUMN_NUMBER.findall(text)]
    if sorted(numbers) not in (list(range(width)), list(range(1, width + 1))):
        return []
    if numbers != sorted(numbers):
        raise fault(line.number, msg("The columns are numbered out of order. Put them in order."))
    # With each number turned into the mark of a gap, the scan says where they stand.
    marks = re.sub(
        r"\b(10|[0-9])\b|[^\s,;|]", lambda m: "-" * len(m[1]) if m[1] else " ", line.text
    )
    slots = scan_slots(marks)[0]
    return slots if len(slots) == width else line.slots


def _drop_titles_like_labels(board: BoardLines) -> None:
    """`Column 5:` alone is an empty column among its like, and `Game 5:` is a title."""
    styles = {_label_style(line) for line in board.lines if line.cards} | {("", False, True)}
    board.lines = [line for line in board.lines if line.cards or _label_style(line) in styles]


def _label_style(line: ScannedLine) -> tuple[str, bool, bool] | None:
    label = line.label
    return label and (label.name, label.number is not None, label.has_colon)


def _check_words(board: BoardLines, whole: bool) -> None:
    """Other words may stand around the board, but not in it, nor where a card is missing."""
    first, last = (board.lines[0].number, board.lines[-1].number) if board.lines else (0, 0)
    for line in board.prose:
        inside = first < line.number < last
        led_by_colon = line.label is not None and line.label.number is None
        card_like = bool(line.cards) and all(len(word) <= 3 for word in line.words)
        suspect = not whole and (card_like or len(line.cards) >= len(line.words))
        if (inside or led_by_colon or suspect) and not is_comment(line.text):
            word = quote(line.words[0])
            raise fault(
                line.number, msg("{word} is not a card: write one like 7H, 10s or 9♠.", word=word)
            )


def _check_deck(board: BoardLines) -> None:
    headers = board.headers
    found = [(card, headers.cells_line) for card in headers.parked]
    found += [(card, line.number) for line in board.lines for card in line.cards]
    if not found and not any(headers.foundations):
        raise BadInput(NO_CARDS)
    spell = speller(headers.words + [word for line in board.lines for word in line.card_words])
    try:
        check_deck([card for card, _ in found], headers.foundations, spell)
    except BadInput as error:
        lines_of = defaultdict(list)
        for card, number in found:
            lines_of[card].append(number)
        surplus = [
            (card, list(dict.fromkeys(numbers)))
            for card, numbers in lines_of.items()
            if len(numbers) > 1 or card.rank <= headers.ranks.get(card.suit, 0)
        ]
        if surplus:
            where = [_where(spell(card), numbers[:3]) for card, numbers in surplus[:4]]
            raise BadInput(sentences(error.message, *where), surplus[0][1][0]) from None
        if not headers.home_line and _lacks_only_low_cards(set(lines_of)):
            raise with_advice(error, LABELS_ADVICE) from None
        raise


def _where(card: str, lines: list[int]) -> Message:
    if len(lines) == 1:
        return msg("{card} is on line {line}.", card=card, line=str(lines[0]))
    return msg("{card} is on lines {lines}.", card=card, lines=and_list(map(str, lines)))


def _lacks_only_low_cards(found: set[Card]) -> bool:
    """Whether the missing cards are those that could be home."""
    return all(card.rank == KING or Card.of(card.rank + 1, card.suit) in found for card in found)


def _check_numbering(lines: list[ScannedLine]) -> None:
    numbered = [(line, line.label.number) for line in lines if line.label]
    previous = None
    for line, number in numbered:
        if number is not None and previous is not None and number != previous + 1:
            raise fault(
                line.number,
                msg(
                    "This line is numbered {number}, but follows number {previous}.",
                    number=str(number),
                    previous=str(previous),
                ),
            )
        previous = number
