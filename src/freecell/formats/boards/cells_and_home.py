"""The `Foundations:` and `Freecells:` lines of a game under way."""

import re
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from freecell.cards import KING, SUIT_SYMBOLS, SUITS, Card
from freecell.errors import BadInput
from freecell.formats.boards.scanning import Slot, is_gap, read_card, scan_slots, split_words
from freecell.formats.messages import fault, quote
from freecell.rules import DEFAULT_CELLS, MAX_CELLS
from freecell.words import msg

_HEADER: Final = re.compile(
    r"(?P<margin>[\s,;|\"'>*]*+)"
    r"(?:(?P<home>foundations?|founds?|home)|free[ -]?cells?|cells?|fc(?= ?:))\b(?P<colon> *+:)?",
    re.IGNORECASE,
)
# After these a stray word is a mistake. "FreeCell: my best game" is a title.
# not translated: words that are read
_SURE_LABELS: Final = ("foundations:", "founds:", "freecells:", "free cells:", "fc:")
# fc-solve's own display has no labels: its first line is the cells, then all four foundations.
_UNLABELLED_HOME: Final = re.compile(r"(?: [HCDS]-(?:10|[0-9ATJQK])){4}\s*+$")
_SUIT_LETTERS: Final = str.maketrans({symbol: suit for suit, symbol in SUIT_SYMBOLS.items()})
_CELL_WIDTH: Final = 4
# That display has four cells to a line, and a rule of three dashes under each cell.
_CELLS_A_LINE: Final = 4
_RULE_UNDER_CELLS: Final = re.compile(r"[\s>]*+(?:--- *+){1,4}")
LABELS_ADVICE: Final = msg(
    "In a game under way, the cells and foundations need labels: write lines such as "
    "“Freecells: - KS 9S -” and “Foundations: H-7 C-0 D-2 S-A” above the columns."
)


class CellSlots(NamedTuple):
    """A line that shows more cells than the usual four, each as a card or the mark of a gap."""

    line: int
    cells: int


@dataclass
class CellsAndHome:
    """What the headers of one board say, gathered line by line."""

    ranks: dict[str, int] = field(default_factory=dict)
    cells: list[Card | None] = field(default_factory=list)
    home_line: int = 0
    cells_line: int = 0
    margin: int = 0
    """How far the headers are indented, and so presumably the cards."""
    words: list[str] = field(default_factory=list)
    """The cells as they were written."""
    slots: CellSlots | None = None
    may_wrap: bool = False
    """Whether a second line of cells may follow, as in fc-solve's display."""

    @property
    def present(self) -> bool:
        return bool(self.home_line or self.cells_line)

    @property
    def foundations(self) -> list[int]:
        return [self.ranks.get(suit, 0) for suit in SUITS]

    @property
    def parked(self) -> list[Card]:
        return [card for card in self.cells if card]

    def take(self, number: int, text: str, below: list[str]) -> bool:
        """Take in the line if it is a header, and say whether it was. `below` are the next two."""
        header = _HEADER.match(text)
        if not header:
            return self._take_unlabelled(number, text) or self._take_wrapped(number, text, below)
        rest = text[header.end() :]
        sure = header[0][header.end("margin") :].lower() in _SURE_LABELS
        words = split_words(rest)
        if (not sure and not words) or (len(words) == 1 and words[0].isdigit()):
            return False  # A title, or a heading's "Free cells: 2".
        try:
            found = _read_ranks(number, rest) if header["home"] else _read_cells(number, rest)
        except BadInput:
            if sure:
                raise
            return False
        self._keep(number, found)
        if not header["home"]:
            self.words += words
            # Fewer say nothing, since many programs leave out the empty cells at the end.
            if len(words) > DEFAULT_CELLS:
                self.slots = CellSlots(number, max(len(words), len(found)))
        self.margin = max(self.margin, header.end("margin"))
        return True

    def _take_unlabelled(self, number: int, text: str) -> bool:
        home = _UNLABELLED_HOME.search(" " + text)
        if not home or scan_slots(cells := (" " + text)[: home.start()])[1]:
            return False
        self._keep(number, _read_ranks(number, home[0]))
        if cells.strip():
            self._keep(number, _read_cells(number, cells))
        self.words += split_words(cells)
        self.may_wrap = True
        return True

    def _take_wrapped(self, number: int, text: str, below: list[str]) -> bool:
        if not self.may_wrap or not any(map(read_card, split_words(text))):
            return False
        self.may_wrap = False
        if not any(map(_RULE_UNDER_CELLS.fullmatch, below)):
            return False
        first_line = [*self.cells, *[None] * (_CELLS_A_LINE - len(self.cells))]
        self.cells, self.cells_line = first_line + _read_cells(number, " " + text), number
        self.words += split_words(text)
        return True

    def _keep(self, number: int, found: dict[str, int] | list[Card | None]) -> None:
        if isinstance(found, dict):
            earlier, self.home_line, self.ranks = self.home_line, number, found
        else:
            earlier, self.cells_line, self.cells = self.cells_line, number, found
        if earlier:
            raise fault(
                number, msg("This label was already given on line {line}.", line=str(earlier))
            )


def _read_ranks(number: int, text: str) -> dict[str, int]:
    ranks: dict[str, int] = {}
    for word in split_words(re.sub(r"(?<=\b[CDHScdhs]) ?[-:=] ?", "-", text)):
        if is_gap(word):
            continue
        top = _read_foundation(word)
        if not top:
            raise fault(
                number,
                msg("{word} is not a foundation: write one like H-5 or S-0.", word=quote(word)),
            )
        if top[0] in ranks:
            raise fault(
                number, msg("The foundation of {suit} is given twice.", suit=SUIT_SYMBOLS[top[0]])
            )
        ranks[top[0]] = top[1]
    return ranks


def _read_foundation(word: str) -> tuple[str, int] | None:
    name = re.sub("[-:=]", "", word).upper().translate(_SUIT_LETTERS)
    if card := read_card(name):
        return card.suit, card.rank
    if re.fullmatch("[CDHS][0-9]{1,2}", name) and int(name[1:]) <= KING:
        return name[0], int(name[1:])
    return None


def _read_cells(number: int, text: str) -> list[Card | None]:
    slots, words = scan_slots(text)
    if words:
        raise fault(
            number, msg("{word} is not a card: write - for an empty cell.", word=quote(words[0]))
        )
    places = _cell_places(slots)
    if not places or places[-1] >= MAX_CELLS:
        return [slot.card for slot in slots if slot.card]
    cards = dict(zip(places, slots, strict=True))
    return [cards[place].card if place in cards else None for place in range(places[-1] + 1)]


def _cell_places(slots: list[Slot]) -> list[int]:
    """Which cell each slot is, where empty ones are left as blanks or as empty fields."""
    if all(slot.card for slot in slots):
        fields = [slot.field - 1 for slot in slots]
        if fields and fields[0] >= 0 and len(set(fields)) == len(fields):
            return fields
        if {slot.end % _CELL_WIDTH for slot in slots} in ({0}, {_CELL_WIDTH - 1}):
            return [(slot.end - 1) // _CELL_WIDTH for slot in slots]
    return list(range(len(slots)))
