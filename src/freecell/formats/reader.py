"""The one reader: any board, solution, record or link comes in through `Document`."""

import re
import warnings
from contextlib import suppress
from functools import cached_property

from freecell.deals import deal, read_deal_number
from freecell.errors import BadInput
from freecell.formats.boards.board import find_board
from freecell.formats.cell_counts import is_cells_label
from freecell.formats.heading import clean_title, deal_if_any, read_heading
from freecell.formats.link import follow_link
from freecell.formats.messages import Doubt, counted
from freecell.formats.plain_lines import plain, split_lines
from freecell.formats.record import Record, WrittenStep, find_record, play_steps, read_steps
from freecell.formats.solutions.fc_solve import refuse_boards_without_moves, sentences_as_notation
from freecell.formats.solutions.move_list import ListedMove, MoveList, read_moves, starts_moves
from freecell.formats.solutions.replay import AUTOPLAY_OF, Replay, best_replays
from freecell.formats.solutions.solver_output import unwrap_solution
from freecell.rules import DEFAULT_CELLS, MAX_CELLS, Autoplay, Dialect, Position


def read_board(text: str | bytes, cells: int | None = None) -> Position:
    """The position that a board shows, or that a record starts from. Raises `BadInput`.

    The game has `cells` free cells; by default as many as the text says, or else four.
    Where the text could mean another board, a `UserWarning` says which was taken.
    """
    document = Document(text, at_shell=True)
    position = document.start(cells)
    for doubt in document.doubts(cells):
        warnings.warn(doubt.remark, stacklevel=2)
    return position


def read_record(
    text: str | bytes, cells: int | None = None, dialect: Dialect | None = None
) -> Record:
    """The game in a board, a record or a link. Raises `BadInput`, for an illegal move too."""
    return Document(text).record(cells, dialect)


class Document:
    """A text with any of a heading, a board and moves, in that order."""

    _lines: list[str]
    _is_ours: bool

    def __init__(self, text: str | bytes, at_shell: bool = False) -> None:
        """Messages name our command-line flags only for someone who is `at_shell`."""
        self._at_shell = at_shell
        self._load(text)
        if not self._is_ours:
            whole = "\n".join(self._lines)
            if (inner := follow_link(whole) or unwrap_solution(whole, at_shell)) is not None:
                self._load(inner)
        own_title = self._take_own_title() if self._is_ours else None
        in_notation = sentences_as_notation(self._lines)
        self._lines = in_notation or self._lines
        self._is_full = self._is_ours or bool(in_notation)
        refuse_boards_without_moves(self._lines)
        self._board = find_board(self._lines)
        self._marker = next((n for n, s in enumerate(self._lines, 1) if starts_moves(s)), None)
        above = self._heading_length()
        self._heading = read_heading(
            [
                (number, text, self._written[number - 1])
                for number, text in enumerate(self._lines, 1)
                if text.strip() and (number <= above or is_cells_label(text))
            ]
        )
        self.title = own_title if self._is_ours else self._heading.title

    @property
    def cells(self) -> int | None:
        """How many free cells the text says that the game has."""
        said = self._board and self._board.cells
        return self._heading.cells if said is None else said

    @cached_property
    def deal(self) -> int | None:
        """The deal that the heading names, unless the board under it is another."""
        return self._deal_of(self._board.position if self._board else None)

    @cached_property
    def moves(self) -> list[ListedMove]:
        """Every move that is written."""
        if self._is_ours:
            return [move for step in self._own_steps[0] for move in step.moves]
        return self._move_list.moves

    @property
    def has_moves(self) -> bool:
        """Whether the text lists moves, if only an empty list under `Moves:`."""
        return bool(self.moves or self._marker)

    def is_about(self, start: Position) -> bool:
        """False if the text has a board or names a deal, and that is not this position."""
        own = self._board.position if self._board else self.deal and deal(self.deal)
        return not own or own.columns == start.columns

    def start(self, cells: int | None = None) -> Position:
        """The board, or else the deal that the heading names."""
        position = self._board.position if self._board else self._named_deal()
        count = next(n for n in (cells, self.cells, DEFAULT_CELLS) if n is not None)
        parked = sum(card is not None for card in position.cells)
        if cells is None and count < parked <= MAX_CELLS:
            raise BadInput(
                f"The board has {parked} in its free cells, but the game has room for {count}. "
                f"Say how many it has {self._how_to_say(parked)}."
            )
        return position.with_cells(count)

    def doubts(self, cells: int | None = None) -> list[Doubt]:
        """What had to be assumed to say where the game starts, if it has those cells."""
        doubts = [self._board.doubt] if self._board and self._board.doubt else []
        return doubts + self.cell_doubts(cells)

    def cell_doubts(self, cells: int | None = None) -> list[Doubt]:
        """The one of them that is about the heading, which a list of moves may have too."""
        mention = self._heading.mention
        if not mention or mention.cells == DEFAULT_CELLS or (cells, self.cells) != (None, None):
            return []
        remark = (
            f"“{mention.words}” was taken as part of the title, so the game has four free cells. "
            f"If it has {'fewer' if mention.cells < DEFAULT_CELLS else 'more'}, "
            f"say so {self._how_to_say(mention.cells)}."
        )
        other = None
        with suppress(BadInput):
            other = self.start(mention.cells)
        count = counted(mention.cells, "free cell") if mention.cells else "no free cells"
        return [Doubt(remark, f"Play it with {count}", other)]

    def replays(self, start: Position, dialect: Dialect | None = None) -> list[Replay]:
        """The moves played from `start`: one reading, or more if the text leaves a choice."""
        return best_replays(start, self.moves, "full" if self._is_full else dialect)

    def remarks_on(self, readings: list[Replay]) -> list[str]:
        """What there is to say of the moves, if the first of their readings is taken."""
        remarks = ([] if self._is_ours else self._move_list.remarks) + readings[0].remarks
        if not readings[0].longest and any(reading.longest for reading in readings):
            remarks.append(
                "A move to an empty column has no count, and was not taken to move the longest "
                "run possible. To say how many cards move, write it like 25v3."
            )
        return remarks

    def record(self, cells: int | None = None, dialect: Dialect | None = None) -> Record:
        """The game that the text describes."""
        start = self.start(cells)
        if self._is_ours:
            written, autoplay = self._own_steps
            steps, settings = play_steps(start, written), tuple(step.setting for step in written)
            return Record(start, steps, settings, autoplay, self.deal, self.title)
        return self._as_record(start, self.replays(start, dialect)[0])

    def other_records(self, cells: int | None, readings: list[Replay]) -> dict[str, Record]:
        """The other games that the text could describe, by the words that offer each."""
        start = self.start(cells)
        others = {}
        for _, offer, other in self.doubts(cells):
            if other:
                if other.columns != start.columns:
                    other = other.with_cells(len(start.cells))
                with suppress(BadInput):
                    others[offer] = self._as_record(other, self.replays(other)[0])
        if longest := next((reading for reading in readings[1:] if reading.longest), None):
            others["Move the longest run"] = self._as_record(start, longest)
        return others

    def _as_record(self, start: Position, reading: Replay) -> Record:
        if reading.reason:
            raise BadInput(" ".join([reading.describe_illegal(), *reading.remarks]))
        settings = (AUTOPLAY_OF[reading.dialect],) * len(reading.steps)
        return Record(start, reading.steps, settings, None, self._deal_of(start), self.title)

    def _deal_of(self, start: Position | None) -> int | None:
        number = deal_if_any(self._heading.deal)
        return None if number and start and start.columns != deal(number).columns else number

    def _how_to_say(self, cells: int) -> str:
        return f"{'with --cells, or ' if self._at_shell else ''}in a line such as “Cells: {cells}”"

    @cached_property
    def _move_list(self) -> MoveList:
        return read_moves(self._lines, self._board.last_line if self._board else 0)

    @cached_property
    def _own_steps(self) -> tuple[list[WrittenStep], Autoplay | None]:
        if not self._marker or not self._board:
            raise BadInput("This record has lost its board or its Moves: line.")
        lines = [*self._lines]
        lines[self._marker - 1] = lines[self._marker - 1].partition(":")[2]
        return read_steps(lines, self._marker - 1)

    def _load(self, text: str | bytes) -> None:
        self._written = split_lines(text)
        self._lines = [line and plain(line) for line in self._written]
        inside = find_record(self._lines)
        self._is_ours = inside is not None
        if inside is not None:
            self._lines = [""] * inside.start + self._lines[inside.start : inside.stop]

    def _take_own_title(self) -> str | None:
        """Lift the title out first, so that nothing in it is taken for a card or a number."""
        for index, text in enumerate(self._lines):
            if re.match(r"[\s>]*+title:", text, re.IGNORECASE):
                self._lines[index] = ""
                return clean_title(self._written[index].partition(":")[2])
        return None

    def _heading_length(self) -> int:
        if self._board:
            return self._board.first_line - 1
        if self._marker and not (self.moves and self.moves[0].line < self._marker):
            return self._marker - 1
        if not self.moves:
            return len(self._lines)
        # The first moves may share their line with the heading: "#617: 2a 7b".
        first = self.moves[0].line
        return first if re.search(r"#|\w{5}|[0-9]{3}", self._lines[first - 1]) else first - 1

    def _named_deal(self) -> Position:
        # With other text about, "Game 617" may be the title of a board that could not be read.
        alone = sum(bool(text.strip()) and not is_cells_label(text) for text in self._lines) == 1
        if self._heading.deal and (alone or self.has_moves):
            return deal(read_deal_number(self._heading.deal) or 0)
        if self.has_moves:
            raise BadInput(
                "These moves have no board. Put one, or a heading like #617, above them."
            )
        raise BadInput("There are no cards in this text. Write them like 7H, 10s or Q♠.")
