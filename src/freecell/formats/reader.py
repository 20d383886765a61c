"""The one reader: any board, solution, record or link comes in through `Document`."""

import re
import warnings
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

import freecell.formats.cell_remarks as cell_remarks
from freecell.deals import deal, read_deal_number
from freecell.errors import BadInput
from freecell.formats.boards.board import find_board
from freecell.formats.boards.shape_errors import WrongWidth
from freecell.formats.cell_counts import is_cells_label
from freecell.formats.heading import deal_if_any, read_heading
from freecell.formats.messages import NO_CARDS, Doubt, fault, with_advice
from freecell.formats.other_tables import (
    how_to_name,
    play_it_as,
    variant_opened_by,
    with_tables_that_fit,
)
from freecell.formats.record import Record, WrittenStep, play_steps, read_steps
from freecell.formats.solutions.fc_solve import refuse_boards_without_moves, sentences_as_notation
from freecell.formats.solutions.move_list import ListedMove, MoveList, read_moves, starts_moves
from freecell.formats.solutions.moves_in_words import refuse_moves_in_words
from freecell.formats.solutions.replay import AUTOPLAY_OF, Replay, best_replays
from freecell.formats.table_labels import FENCE, mentioned_variant, take_table_labels
from freecell.formats.unwrapping import unwrap
from freecell.rules import ANY_TABLE, MAX_CELLS, Autoplay, Dialect, Position, TableChoice, Variant
from freecell.words import Message, msg, sentences


def read_board(
    text: str | bytes,
    cells: int | None = None,
    *,
    variant: str | Variant | None = None,
    columns: int | None = None,
) -> Position:
    """The position that a board shows, or that a record starts from. Raises `BadInput`.

    The table is the one asked for, or else what the text says, or else plain FreeCell.
    Where the text could mean another board, a `UserWarning` says which was taken.
    """
    document = Document(text, TableChoice.of(variant, columns, cells), at_shell=True)
    for doubt in document.doubts():
        warnings.warn(str(doubt.remark), stacklevel=2)
    return document.start


def read_record(
    text: str | bytes,
    cells: int | None = None,
    *,
    variant: str | Variant | None = None,
    columns: int | None = None,
    dialect: Dialect | None = None,
) -> Record:
    """The game in a board, a record or a link. Raises `BadInput`, for an illegal move too.

    Where the text could mean another game, a `UserWarning` says which was taken.
    """
    document = Document(text, TableChoice.of(variant, columns, cells), at_shell=True)
    record = document.record(dialect)
    for remark in document.remarks(document.replays(record.start, dialect)):
        warnings.warn(str(remark), stacklevel=2)
    return replace(record, autoplay=record.last_autoplay)


def labelled_table(text: str | bytes) -> TableChoice:
    """The variant and the columns that a text states, whatever else it holds."""
    return take_table_labels(unwrap(text, at_shell=True).lines)[0]


class Document:
    """A text with any of a heading, a board and moves, in that order."""

    def __init__(
        self, text: str | bytes, asked: TableChoice = ANY_TABLE, at_shell: bool = False
    ) -> None:
        """Messages name our command-line flags only for someone who is `at_shell`."""
        self._text, self._asked, self._at_shell = text, asked, at_shell
        written, lines, self._is_ours, own_title = unwrap(text, at_shell)
        labelled, lines = take_table_labels(lines)
        self._choice = asked.over(labelled)
        in_notation = sentences_as_notation(lines)
        self._lines = in_notation or lines
        self._is_full = self._is_ours or bool(in_notation)
        refuse_boards_without_moves(self._lines)
        refuse_moves_in_words(self._lines)
        try:
            self._board = find_board(self._lines, self._choice)
        except WrongWidth as error:
            raise with_tables_that_fit(error, self._lines, self._choice, at_shell) from None
        table = self._board.position.table if self._board else self._choice.table
        self.variant, self.columns = table.variant, table.columns
        self._marker = next((n for n, s in enumerate(self._lines, 1) if starts_moves(s)), None)
        above = self._heading_length()
        self._heading = read_heading(
            [
                (number, text, written[number - 1])
                for number, text in enumerate(self._lines, 1)
                if text.strip() and (number <= above or is_cells_label(text))
            ]
        )
        self.title = own_title if self._is_ours else self._heading.title

    @cached_property
    def cells(self) -> int | None:
        """How many free cells the text says that the game has.

        Players' catalogues give it in the title of a solution, but the title of a bare board is
        more often a cry for help.
        """
        mention = self._heading.mention
        if self._stated_cells is None and mention and not mention.is_of_the_moment:
            return mention.cells if self._is_solution() else None
        return self._stated_cells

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
        number = deal_if_any(self._heading.deal)
        own = self._board.position if self._board else number and self._dealt(number)
        return not own or own.columns == start.columns

    @cached_property
    def start(self) -> Position:
        """The board, or else the deal that the heading names."""
        cells = self.cells if self._asked.cells is None else self._asked.cells
        count = self.variant.cells if cells is None else cells
        if not self._board:
            return self._dealt(self._named_deal(), count)
        position = self._board.position
        if self._board.slots and count > MAX_CELLS:
            raise fault(
                self._board.slots.line,
                msg(
                    "This line has a place for each of {places} free cells, "
                    "and a game has at most {most}.",
                    places=count,
                    most=MAX_CELLS,
                ),
            )
        try:
            return position.with_cells(count)
        except BadInput as error:
            if self._asked.cells is not None:
                raise
            parked = sum(card is not None for card in position.cells)
            raise with_advice(error, cell_remarks.how_to_set(parked, self._at_shell)) from None

    def doubts(self) -> list[Doubt]:
        """What had to be assumed to say where the game starts."""
        doubts = [*self._variant_doubts(self.start), *self.cell_doubts(self.start)]
        if self._board and (doubt := self._board.doubt):
            other = doubt.other and doubt.other.with_cells(len(self.start.cells))
            doubts.insert(0, doubt._replace(other=other))
        return doubts

    def cell_doubts(self, start: Position) -> list[Doubt]:
        """Those that are about the heading, which a list of moves with no board may have too."""
        if self._asked.cells is not None or self._stated_cells is not None:
            return []
        mention, digit = self._heading.mention, self._heading.lone_digit
        count, usual = len(start.cells), start.variant.cells
        if mention and mention.cells != count == usual:
            taken = cell_remarks.taken_as_title(mention, usual)
            return [self._offer_cells(taken, start, mention.cells)]
        if mention and self.cells == count != usual:
            return [self._offer_cells(cell_remarks.taken_as_count(mention), start, usual)]
        if digit is not None and not (digit and self._dealt(digit).columns == start.columns):
            return [self._offer_cells(cell_remarks.digit_passed_over(digit), start, digit)]
        return []

    def replays(self, start: Position, dialect: Dialect | None = None) -> list[Replay]:
        """The moves played from `start`: one reading, or more if the text leaves a choice."""
        return best_replays(start, self.moves, "full" if self._is_full else dialect)

    def remarks_on(self, readings: list[Replay]) -> list[Message]:
        """What there is to say of the moves, if the first of their readings is taken."""
        remarks = ([] if self._is_ours else self._move_list.remarks) + readings[0].remarks
        if not readings[0].longest and any(reading.longest for reading in readings):
            remarks.append(
                msg(
                    "A move to an empty column does not say how many cards move, "
                    "and was not taken to move the longest run possible. "
                    "To say how many, write it like 25v3."
                )
            )
        return remarks

    def remarks(self, readings: list[Replay]) -> list[Message]:
        """All that had to be assumed, of the start and of the moves."""
        return [doubt.remark for doubt in self.doubts()] + self.remarks_on(readings)

    def record(self, dialect: Dialect | None = None, start: Position | None = None) -> Record:
        """The game that the text describes, or that its moves make from another `start`."""
        start = start or self.start
        if self._is_ours:
            written, autoplay = self._own_steps
            steps, settings = play_steps(start, written), tuple(step.setting for step in written)
            return Record(start, steps, settings, autoplay, self.deal, self.title)
        try:
            return self._as_record(start, self.replays(start, dialect)[0])
        except BadInput as error:
            # The move may be illegal only because the heading was misunderstood.
            raise with_advice(error, *self._remarks_on_heading(start)) from None

    def other_records(self, readings: list[Replay]) -> dict[Message, Record]:
        """The other games that the text could describe, by the words that offer each."""
        others = {}
        for _, offer, other in self.doubts():
            if offer and other:
                with suppress(BadInput):
                    others[offer] = self._as_record(other, self.replays(other)[0])
        if longest := next((reading for reading in readings[1:] if reading.longest), None):
            others[msg("Move the longest run")] = self._as_record(self.start, longest)
        return others

    def _variant_doubts(self, start: Position) -> list[Doubt]:
        """A title may name a variant, and a board may be the opening of one."""
        is_own_json = self._board and self._board.cells is not None
        if self._choice.variant or self._is_ours or is_own_json:
            return []
        if variant := mentioned_variant(self.title or ""):
            taken = msg(
                "“{game}” was taken as part of the title, so the game is FreeCell.",
                game=variant.title,
            )
        elif variant := variant_opened_by(start):
            taken = msg(
                "This was read as FreeCell, but it is laid out as {game} is dealt.",
                game=variant.title,
            )
        else:
            return []
        other = None
        with suppress(BadInput):
            other = Document(self._text, self._asked._replace(variant=variant)).start
        remark = sentences(taken, how_to_name(variant, self._at_shell))
        return [Doubt(remark, play_it_as(variant), other)]

    def _dealt(self, number: int, cells: int | None = None) -> Position:
        return deal(number, cells, variant=self.variant, columns=self.columns)

    def _as_record(self, start: Position, reading: Replay) -> Record:
        if reading.reason:
            raise with_advice(reading.illegal_move(), *reading.remarks)
        settings = (AUTOPLAY_OF[reading.dialect],) * len(reading.steps)
        return Record(start, reading.steps, settings, None, self._deal_of(start), self.title)

    def _deal_of(self, start: Position | None) -> int | None:
        number = deal_if_any(self._deal_name)
        if not (number and start):
            return number
        dealt = deal(number, variant=start.variant, columns=len(start.columns))
        return number if start.columns == dealt.columns else None

    @property
    def _deal_name(self) -> str | None:
        digit = self._heading.lone_digit
        return self._heading.deal or (None if digit is None else str(digit))

    @property
    def _stated_cells(self) -> int | None:
        """The number that needs no remark: from JSON, or else a label, or else a row of slots.

        A variant that is named has its own number, whatever the slots.
        """
        board = self._board
        slots = board.slots.cells if board and board.slots and not self._choice.variant else None
        said = (board.cells if board else None, self._heading.cells, slots)
        return next((count for count in said if count is not None), None)

    def _is_solution(self) -> bool:
        try:
            return bool(self.moves)
        except BadInput:
            return True  # It has moves, though not all of them can be read.

    def _offer_cells(self, taken: Message, start: Position, cells: int) -> Doubt:
        other = None
        with suppress(BadInput):
            other = start.with_cells(cells) if cells != len(start.cells) else None
        remark = sentences(taken, cell_remarks.how_to_set(cells, self._at_shell))
        return Doubt(remark, cell_remarks.play_it_with(cells), other)

    def _remarks_on_heading(self, start: Position) -> list[Message]:
        digit = self._heading.lone_digit
        if digit and not self._board and not self._heading.deal:
            return [cell_remarks.digit_taken_as_deal(digit)]
        return [doubt.remark for doubt in (*self._variant_doubts(start), *self.cell_doubts(start))]

    @cached_property
    def _move_list(self) -> MoveList:
        return read_moves(self._lines, self._board.last_line if self._board else 0, self.columns)

    @cached_property
    def _own_steps(self) -> tuple[list[WrittenStep], Autoplay | None]:
        if not self._marker or not self._board:
            raise BadInput(msg("This record has lost its board, or the line that says “Moves:”."))
        lines = [*self._lines]
        lines[self._marker - 1] = lines[self._marker - 1].partition(":")[2]
        return read_steps(lines, self._marker - 1)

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

    def _named_deal(self) -> int:
        # With other text about, "Game 617" may be the title of a board that could not be read.
        said = (text for text in self._lines if text.strip() not in ("", FENCE))
        alone = sum(not is_cells_label(text) for text in said) == 1
        if self._deal_name and (alone or self.has_moves):
            return read_deal_number(self._deal_name) or 0
        if self.has_moves:
            raise BadInput(
                msg("These moves have no board. Put one, or a heading like #617, above them.")
            )
        raise BadInput(NO_CARDS)
