"""Games from files and folders. One that cannot be read is set aside, and the rest go on."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from stat import S_ISREG

from freecell.errors import BadInput
from freecell.formats import MAX_BYTES, Document
from freecell.rules import TableChoice
from freecell.surveys.deal_list import DealList
from freecell.surveys.games import Board
from freecell.surveys.list_files import MAX_LIST_BYTES, ListFile


def read_games(
    path: Path,
    choice: TableChoice,
    skip: Path | None,
    remark: Callable[[str, str], None],
    refuse: Callable[[str, str], None],
) -> Iterator[Board | DealList]:
    """A file's board or list of deals, or the boards in a folder and below it, but for `skip`.

    `remark` and `refuse` are given a file's name and what there is to say of it.
    """
    skipped, is_folder = skip and skip.resolve(), path.is_dir()
    for file in _files_under(path, refuse) if is_folder else [path]:
        if skip and file.name == skip.name and file.resolve() == skipped:
            continue
        name = _shown(file)
        try:
            with file.open("rb") as opened:
                data = opened.read((MAX_BYTES if is_folder else MAX_LIST_BYTES) + 1)
            games, remarks = (_read_board if is_folder else _read_list_or_board)(name, data, choice)
        except OSError as error:
            refuse(name, f"{error.strerror}.")
        except BadInput as error:
            refuse(name, str(error))
        else:
            for text in remarks:
                remark(name, text)
            yield games


def _read_board(name: str, data: bytes, choice: TableChoice) -> tuple[Board, list[str]]:
    document = Document(data, choice, at_shell=True)
    board = Board(name, document.start)
    return board, [str(doubt.remark) for doubt in document.doubts()]


def _read_list_or_board(
    name: str, data: bytes, choice: TableChoice
) -> tuple[Board | DealList, list[str]]:
    listed = ListFile(data)
    try:
        listed.read()
    except BadInput as list_error:
        # A board may have a deal's number above it, and so begin as a list does.
        try:
            return _read_board(name, data, choice)
        except BadInput as board_error:
            raise (list_error if listed.looks_like_a_list else board_error) from None
    if listed.looks_like_a_list:
        return listed.deals, listed.remarks
    return _read_board(name, data, choice)


def _files_under(folder: Path, refuse: Callable[[str, str], None]) -> Iterator[Path]:
    """Not those that are hidden, nor pipes and the like, which could be waited on for ever."""

    def refuse_folder(error: OSError) -> None:
        refuse(_shown(Path(error.filename)), f"{error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=refuse_folder):
        folders[:] = _visible_in_order(folders)
        files = (Path(parent, name) for name in _visible_in_order(names))
        yield from filter(_is_file_or_broken, files)


def _is_file_or_broken(path: Path) -> bool:
    try:
        return S_ISREG(path.stat().st_mode)
    except OSError:
        return True  # Opening it will name the cause.


def _visible_in_order(names: list[str]) -> list[str]:
    """`9.txt` comes before `10.txt`."""

    def with_numbers_padded(name: str) -> tuple[str, str]:
        return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), name), name

    return sorted((name for name in names if not name.startswith(".")), key=with_numbers_padded)


def _shown(file: Path) -> str:
    """The path, such that it cannot steer a terminal or be a spreadsheet's formula or date."""
    name = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(file))
    is_text = file.is_absolute() or (name[0].isalpha() and re.search(r"[./\\]", name))
    return name if is_text else os.curdir + os.sep + name
