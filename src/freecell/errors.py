"""The errors that are meant for people: each message is a sentence that names the cause."""

from freecell.words import Message


class FreeCellError(Exception):
    """Base of every error that this package raises on purpose. `code` is a word for programs."""

    code = "error"

    def __init__(self, message: Message | str) -> None:
        """A plain str is for what no player meets: the command line's errors, and programmers'."""
        super().__init__(message)
        self.message = message


class BadInput(FreeCellError, ValueError):
    """A card, board, deal number or option that makes no sense."""

    code = "bad_input"

    def __init__(self, message: Message | str, line: int | None = None) -> None:
        """`line` says where in a text the cause lies, counted from 1."""
        super().__init__(message)
        self.line = line


class IllegalMove(FreeCellError, ValueError):
    """A move that the rules forbid. The message says which rule."""

    code = "illegal_move"


class TooLarge(BadInput):
    """A file or request that is past the limit on size."""

    code = "too_large"


class OutOfRoom(FreeCellError):
    """The memory, or the disk that holds temporary files, is full."""

    code = "out_of_room"
