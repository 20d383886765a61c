"""Boards from files and folders. One that cannot be read is set aside, and the rest go on."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from stat import S_ISREG

from freecell.errors import BadInput
from freecell.formats import MAX_BYTES, Document
from freecell.surveys.games import Board


def read_boards(
    path: Path,
    cells: int | None,
    skip: Path | None,
    remark: Callable[[str, str], None],
    refuse: Callable[[str, str], None],
) -> Iterator[Board]:
    """The board in a file, or those in a folder and below it, but for the file to `skip`.

    `remark` and `refuse` are given a file's name and what there is to say of it.
    """
    skipped = skip and skip.resolve()
    for file in _files_under(path, refuse) if path.is_dir() else [path]:
        if skip and file.name == skip.name and file.resolve() == skipped:
            continue
        name = _shown(file)
        try:
            with file.open("rb") as opened:
                document = Document(opened.read(MAX_BYTES + 1), at_shell=True)
            position = document.start(cells)
        except OSError as error:
            refuse(name, f"{error.strerror}.")
        except BadInput as error:
            refuse(name, str(error))
        else:
            for doubt in document.doubts(cells):
                remark(name, str(doubt.remark))
            yield Board(name, position)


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
