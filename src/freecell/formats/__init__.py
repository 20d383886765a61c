"""Boards, solutions, records and links as text."""

from importlib import import_module
from typing import TYPE_CHECKING

from freecell.formats.backup_name import refuse_backup
from freecell.formats.encoding import MAX_BYTES, decode, decode_any_size
from freecell.formats.messages import OtherTable, TableOffer
from freecell.formats.titles import clean_title

if TYPE_CHECKING:
    from freecell.formats.link import write_fragment
    from freecell.formats.reader import Document, labelled_table, read_board, read_record
    from freecell.formats.record import Record, write_record
    from freecell.formats.solutions.replay import Replay
else:
    _MODULE_OF = {
        "write_fragment": "link",
        **dict.fromkeys(["Document", "labelled_table", "read_board", "read_record"], "reader"),
        **dict.fromkeys(["Record", "write_record"], "record"),
        "Replay": "solutions.replay",
    }

    def __getattr__(name: str) -> object:
        """The reader has many patterns to compile, and a deal given by number needs none."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


__all__ = [
    "MAX_BYTES",
    "Document",
    "OtherTable",
    "Record",
    "Replay",
    "TableOffer",
    "clean_title",
    "decode",
    "decode_any_size",
    "labelled_table",
    "read_board",
    "read_record",
    "refuse_backup",
    "write_fragment",
    "write_record",
]
