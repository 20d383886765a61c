"""Our own record, and the link that holds it."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.samples import UNDER_WAY, random_record

from freecell import BadInput, deal, read_board
from freecell.errors import TooLarge
from freecell.formats import Document, Record, read_record, write_fragment, write_record
from freecell.rules import MAX_MOVES

# Records and links that people have kept must go on reading: these two are never to be edited.
VERSION_1 = """\
FreeCell Coach record, version 1
Title: Zoë's game
Deal: 617
Cells: 3
Foundations: H-0 C-0 D-0 S-0
Freecells: - - -
: 7D TD TH KD 4C 4S JD
: AD 7S QC 5H QS TS KS
: 5C QD 3H 9S 9C 2H KC
: 3S AC 9D 3C 9H 5D 4H
: 5S 6D 6S 8S 7C JC
: 8C 8H 8D 7H 6H 6C
: 2D AS 3D 4D 2C JH
: AH KH TC JS 2S QH
Moves:
Autoplay: off
7a 7b
Autoplay: safe
7c
Autoplay: all
End of record
"""
VERSION_1_LINK = (
    "http://127.0.0.1:8617/#record=eNpNkEFugzAQRfc-xd91U6QEAibeIbvIStQFGlbduWDaSC6ugETqmXqMXqxj"
    "tYvIM5bm-f9vy-3ivfYhQEc3vGPxQ1zGR9z8sl7ijL3oL1vwCi_x5_thxZv78MJ4FxSqvRTJuSoUoo3XeXQbW3i02Q"
    "6a23BTthMt3zH8KbO0hII06LkszgYHjQPhZBg3BpLQaZQWHaEnnIlxqdEZFBZHwlEjZ5tmXBAajSOf8G5RcpRNakJl"
    "UBFqgtQ4JWmtUVvUHG9RcSWWGzSEgl0GOeuSt-Foi54nQs4vseI53vyqRHPd4mdwXwpxmoR0kK93bHWTF3K4Iy4E8T"
    "SPrP7_U_ELUJRgCA"
)


def test_version_1():
    for text in [VERSION_1, VERSION_1_LINK]:
        record = read_record(text)
        assert (record.start, record.deal, record.title) == (deal(617, 3), 617, "Zoë's game")
        assert [step.move for step in record.steps] == [("JH", "a"), ("2C", "b"), ("4D", "c")]
        assert (record.settings, record.autoplay) == (("off", "off", "safe"), "all")
        assert write_record(record) == VERSION_1


def test_automatic_moves_are_in_brackets_and_must_be_autoplays_own():
    record = read_record(VERSION_1.replace("Cells: 3", "Cells: 4").replace("End", "7d (7h)\nEnd"))
    assert record.steps[-1].automatic == (("AS", "h"),)
    assert write_record(record).endswith("Autoplay: all\n7d (7h)\nEnd of record\n")
    with pytest.raises(BadInput, match="Line 22: The moves in brackets after move 4"):
        read_record(write_record(record).replace("7d (7h)", "\n7d"))


@pytest.mark.parametrize("cells", range(8))
def test_a_record_and_its_link_lose_nothing(cells):
    for seed in range(15):
        record = random_record(seed, cells)
        text = write_record(record)
        assert read_record(text) == record
        assert read_record(f"http://127.0.0.1:8000/#{write_fragment(text)}") == record
        assert read_board(text) == record.start
        assert [one.end for one in Document(text).replays(record.start)] == [record.end]


def test_a_record_that_starts_under_way():
    game = random_record(3)
    record = Record(game.steps[9].after, game.steps[10:], game.settings[10:], game.autoplay)
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    "title",
    [
        "Moves: 1a",
        "AS KS",
        "#1 (2 freecells)",
        "FC: KS",
        '{"a": 1}',
        "№ ５ — “best”",
        "Title: x",
        "#record=x",
        "End of record",
    ],
)
def test_a_title_is_only_a_title(title):
    record = Record(UNDER_WAY, autoplay="safe", title=title)
    assert read_record(write_record(record)) == record


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(st.characters(), max_size=300))
def test_any_title_is_made_one_harmless_line_and_then_stays(title):
    once = read_record(write_record(Record(UNDER_WAY, title=title)))
    assert replace(once, title=None) == Record(UNDER_WAY)
    assert read_record(write_record(once)) == once


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        "Look at game 5, with two cells:\n```\n{}```\n".format,
        "{}\nWhat do you make of it?\n".format,
    ],
)
def test_a_record_that_was_passed_on(wrap):
    record = replace(random_record(1), title="Mine")
    assert read_record(wrap(write_record(record))) == record


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version 1", "version 3", "Line 1: This record is from a newer"),
        ("Autoplay: off\n", "", "Line 16: A line such as “Autoplay: safe” must come before"),
        ("Autoplay: off", "Autoplay: some", "Line 16: Autoplay is off, safe or all"),
        ("7a 7b", "7a 7x", "Line 17: '7x' is not a move"),
        ("7a 7b", "7a 7a", r"Move 2 \(7a, line 17\) is illegal: A free cell holds one card"),
        ("End of record\n", "", "cut short"),
        ("End of record\n", "End of record\n" + VERSION_1, "Line 22: A second record"),
        ("Moves:", "", "lost its board, or the line that says “Moves:”"),
        ("7a 7b", "7a" + " ab ba" * (MAX_MOVES // 2), "more than 10,000 moves"),
    ],
    ids=lambda text: text[:20],
)
def test_a_damaged_record(old, new, message):
    with pytest.raises(BadInput, match=message):
        read_record(VERSION_1.replace(old, new))


@pytest.mark.parametrize(
    "form",
    [
        "{}",
        "#{}",
        "<https://example.org/#{}>",
        " http://192.0.2.1:1/?x=1#{}.\n",
        "See http://x/#{} now",
        "http://127.0.0.1:8617/?deal=1#{}",
    ],
)
def test_a_link_from_any_copy(form):
    assert read_record(form.format(write_fragment(VERSION_1))) == read_record(VERSION_1)


def test_a_link_that_mail_wrapped():
    wrapped = "\r\n".join(VERSION_1_LINK[at : at + 72] for at in range(0, len(VERSION_1_LINK), 72))
    assert read_record(wrapped) == read_record(VERSION_1)


def test_a_link_that_is_cut_short_is_never_a_shorter_game():
    for length in range(VERSION_1_LINK.index("=") + 1, len(VERSION_1_LINK) - 1):
        with pytest.raises(BadInput, match="cut short"):
            read_record(VERSION_1_LINK[:length])


def test_a_link_cannot_unpack_past_the_limit():
    with pytest.raises(TooLarge):
        read_record(write_fragment(" " * 20_000_000))
