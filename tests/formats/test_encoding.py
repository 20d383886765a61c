"""Bytes become the text that was saved, or are refused for what they are."""

import gzip
import subprocess
import sys

import pytest
from support.samples import sample

from freecell import deal, read_board
from freecell.errors import BadInput, TooLarge
from freecell.formats import MAX_BYTES, decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ["", "617", "617\r\n\x1a", "Zoë’s game\n3a\xa04b", "\x1b[31mAH\x1b[0m " * 8]
)
def test_text_comes_back_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("title", ["BMW", "MZ", "ID3", "OTTO", "PAR1", "BZh", "dex"])
def test_a_title_may_begin_like_a_kind_of_file(title, encoding):
    text = f"{title}\nZoë's game\n617"
    assert decode(text.encode(encoding)) == text


def test_a_file_in_two_encodings_is_read_as_windows_1252_and_never_as_other_cards():
    title, board = "Zoë\n".encode("cp1252"), sample("opening/columns.txt")
    assert read_board(title + f"{board}Merci à tous".encode()) == deal(617)
    with pytest.raises(BadInput, match=r"Line 2: '4â.*' is not a card"):
        read_board(title + board.replace("S", "♠").encode())


def test_the_end_of_a_long_file_counts_too():
    text = " " * (MAX_BYTES - 4) + "A♠"
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [
        b"%PDF-1.4\n617",
        b"GIF89a617",
        gzip.compress(b"617", mtime=0),
        bytes(range(256)),
        b"\0" + b"3a " * 99,
    ],
    ids=["PDF", "GIF", "gzip", "every byte", "one NUL"],
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BadInput, match="not plain text"):
        decode(data)


def test_more_than_the_limit_is_refused():
    with pytest.raises(TooLarge, match="1 MB"):
        decode(b" " * (MAX_BYTES + 1))


def test_chardet_is_loaded_only_for_bytes():
    code = (
        "import sys, freecell, freecell.cli.commands.solve\n"
        "for deal in '617', b'617':\n"
        "    freecell.read_board(deal)\n"
        "    print('chardet' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == ["False", "True"]
