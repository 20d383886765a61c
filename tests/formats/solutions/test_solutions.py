"""Standard notation, in both dialects and however it is typed."""

from itertools import pairwise

import pytest
from support.samples import UNDER_WAY, random_record, sample
from support.tables import board

from freecell import BadInput, IllegalMove, Move, Position, deal, read_board
from freecell.formats import Document, read_record
from freecell.rules import MAX_MOVES, read_move, write_board, write_move, write_moves

CLASSIC = sample("moves/617-classic.txt").split()[1:]
FULL = sample("moves/617-full.txt").split()
PLAIN = " ".join(CLASSIC)


def numbered(form, between):
    return between.join(form.format(number, move) for number, move in enumerate(CLASSIC, 1))


def in_lines(length, form):
    """So many moves to a line, with the count so far."""
    ends = [*range(length, len(CLASSIC), length), len(CLASSIC)]
    return "\n".join(form.format(" ".join(CLASSIC[a:b]), b) for a, b in pairwise([0, *ends]))


SPELLINGS = {
    "running counts": in_lines(6, "{} ({})"),
    "running counts in square brackets": in_lines(11, "{} [{}]"),
    "running counts in a margin": in_lines(11, "{}    {}"),
    "each in brackets": " ".join(f"({move})" for move in CLASSIC),
    "signed": f"{PLAIN}\nEd",
    "signed on the line": f"{PLAIN} Ed",
    "signed in lower case": f"{PLAIN}\n-- ed",
    "signed with initials": f"{PLAIN}\n\nAH",
    "signed under a greeting": f"{PLAIN}\nGood luck,\nEd",
    "under a name": f"Ed\n{PLAIN}",
    "capitalised by a phone": "\n".join(map(str.capitalize, CLASSIC)),
    "one a line": "\n".join(CLASSIC),
    "commas": ",".join(CLASSIC).upper(),
    "a sentence": ", ".join(CLASSIC) + ".",
    "sentences": ".\n".join(CLASSIC) + ".",
    "a JSON list": str(CLASSIC).replace("'", '"'),
    "hyphens": " ".join("-".join(move) for move in CLASSIC),
    "arrows": ", ".join(" → ".join(move) for move in CLASSIC),
    "numbered along": numbered("{}. {}", " "),
    "numbered down": numbered("{}) {}", "\n"),
    "a spreadsheet": "Number,Move\n" + numbered("{},{}", "\n"),
    "remarks": "\n".join(f"{move} (so be it) # 4h next?" for move in CLASSIC),
    "remarks between": "\n# now the hard part\n".join(CLASSIC),
    "after a marker": f"Moves: {PLAIN}",
    "after a total": f"Moves: 66\n{PLAIN}",
    "above a total": f"#617\n{PLAIN}\nMoves: 66\n",
    "between counts": f"Game 617\n66 moves\n{PLAIN}\n66 moves\n",
    "under a date": f"Game 617, 12/25/26\n{PLAIN}",
    "named and numbered": numbered("Move {}: {}", "\n"),
    "after a title": f"Solution: {PLAIN}",
    "after a deal": f"#617 {PLAIN}",
    "after a named deal": f"Game 617 (4 freecells): {PLAIN}",
    "under a title of moves": f"Game 24 can be won in 45 moves\n{PLAIN}",
    "under a bare deal": f"617\n{PLAIN}",
    "between notes": f"-=-=-=-\n\n{PLAIN}\n\nThis game is solveable.\nIt checked 28 states.\n",
    "one by one": "".join(f"Move: {move}\n\n 2C  4H\n====\n" for move in CLASSIC),
    "UTF-16": PLAIN.encode("utf-16"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spelling(spelling):
    assert [str(move.written) for move in Document(SPELLINGS[spelling]).moves] == CLASSIC


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2a 7b\n21 9z 2c", "Line 2: '9z' is not a move"),
        ("2a 7b\n21 zz", "Line 2: 'zz' is not a move"),
        ("2a 7b\n2183", "Line 2: '2183' is not a move"),
        ("2z\n7b 21", "Line 1: '2z' is not a move"),
        ("2a 7b\nand then\n21", "Line 2: 'and' is not a move"),
        ("2a 7b (12) 21", "Line 1: '12' could be a count or a move"),
        ("2a 7b\nEd\n21", "Line 2: 'Ed' could be a name or a move"),
        ("2a 7b 25v0", "Line 1: '25v0' is not a move"),
        ("2a 7b 21 and then I had to think\n83", "Line 1: 'and' is not a move"),
        ("2a\n7b 21 83 and the rest go home", "Line 2: 'and' is not a move"),
        ("2a 7b\n2c wins it", "Line 2: 'wins' is not a move"),
        ("#617\n2a7b2183", "Line 2: '2a7b2183' is not a move"),
        ("2a 7b 21\nMoves: 83 2c", "Line 1: These moves stand above “Moves:”, which is on line 2"),
        ("#1\n2a 7b\n#2\n3a", "Line 3: A second game"),
    ],
)
def test_a_word_among_the_moves_is_never_skipped(text, message):
    with pytest.raises(BadInput, match=message):
        Document(text).replays(deal(617))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("6h", ("7S", "h")),
        (" 1 A ", ("8S", "a")),
        ("c5", ("9S", "5")),
        ("17", ("8S", "7")),
        ("18", ("8S", "8")),  # Nothing fits, so the rules are left to refuse the exposed card.
        ("24", ("JS", "4")),
        ("15", ("9H", "5")),  # One cell is empty, so two cards go.
        ("15v1", ("8S", "5")),
        ("15v3", ("TC", "5")),
    ],
)
def test_a_typed_move(typed, move):
    assert read_move(UNDER_WAY, typed) == move


def test_the_cards_decide_how_many_move():
    position = UNDER_WAY.play(("9H", "5"))
    assert read_move(position, "51") == ("9H", "1")


@pytest.mark.parametrize(
    ("typed", "error", "message"),
    [
        ("51", IllegalMove, "Column 5 is empty"),
        ("a1", IllegalMove, "Cell a is empty"),
        ("e1", IllegalMove, "no cell 'e'"),
        ("h1", IllegalMove, "stays there"),
        ("35v2", IllegalMove, "that pile has 1 card"),
        ("0a", BadInput, "'0a' is not a move"),
        ("", BadInput, "is not a move"),
    ],
)
def test_a_typed_move_that_names_no_card(typed, error, message):
    with pytest.raises(error, match=message):
        read_move(UNDER_WAY, typed)


def test_the_count_is_written_just_from_a_column_to_an_empty_one():
    moves = [("8S", "5"), ("9H", "5"), ("KS", "5"), ("8S", "7"), ("7S", "h")]
    assert [write_move(UNDER_WAY, Move(*move)) for move in moves] == [
        "15v1",
        "15v2",
        "b5",
        "17",
        "6h",
    ]


def test_the_count_is_in_hex():
    run = [rank + "HS"[index % 2] for index, rank in enumerate("KQJT98765432")]
    rest = [card for column in deal(1).columns for card in column if card not in run]
    position = Position([run, rest, *[[]] * 6])
    assert write_move(position, Move("KH", "3")) == "13vc"
    assert read_move(position, "13VC") == ("KH", "3")


def readings(start, text):
    return [(one.dialect, one.outcome, len(one.steps)) for one in Document(text).replays(start)]


def test_a_bare_move_to_an_empty_column_differs_by_dialect():
    classic, full = Document("15").replays(UNDER_WAY)
    assert (classic.dialect, classic.steps[0].move) == ("classic", ("9H", "5"))
    assert (full.dialect, full.steps[0].move) == ("full", ("8S", "5"))


def test_the_choice_of_dialect():
    assert readings(UNDER_WAY, "15v2") == [("full", "unfinished", 1)]
    assert readings(deal(617), "2a 7b") == [("classic", "unfinished", 2)]
    assert readings(deal(617), " ".join(FULL[:40])) == [("full", "unfinished", 40)]
    assert readings(deal(617), " ".join([*FULL[:40], "11"])) == [("full", "illegal", 40)]


def test_moves_after_the_win_are_a_remark():
    (reading,) = Document(f"{PLAIN} 1h 2h").replays(deal(617))
    assert reading.outcome == "won"
    assert "the 2 moves after that" in str(reading.remarks[0])


@pytest.mark.parametrize("cells", range(8))
def test_what_we_write_replays_to_the_same_end(cells):
    for seed in range(10):
        game = random_record(seed, cells)
        moves = [move for step in game.steps for move in step.moves]
        text = " ".join(write_moves(game.start, moves))
        (reading,) = Document(text).replays(game.start, "full")
        assert [step.move for step in reading.steps] == moves


def test_moves_begin_after_the_last_card_even_if_they_look_like_cards():
    for cards in [
        sample("opening/columns.txt"),
        sample("opening/rows.txt"),
        write_board(deal(617)),
    ]:
        for marker in ["", "Moves:\n"]:
            record = read_record(f"{cards}{marker}2c 7d\n")
            assert record.start == deal(617)
            assert [step.move for step in record.steps] == [("KS", "c"), ("JH", "d")]


@pytest.mark.parametrize(
    ("heading", "number", "cells", "title"),
    [
        ("#617", 617, 4, None),
        ("#7 (1 freecell)", 7, 1, None),
        ("Deal 11,982 with five free cells", 11982, 5, "Deal 11,982 with five free cells"),
        ("#7 (1 freecell), not no cells", 7, 1, "#7 (1 freecell), not no cells"),
        ("Try #2 at game 617", 617, 4, "Try #2 at game 617"),
        ("Notes of 2026-03-04\nms617", 617, 4, "Notes of 2026-03-04"),
        ("#617 <b>Zoë</b>", 617, 4, "#617 <b>Zoë</b>"),
    ],
)
def test_a_heading(heading, number, cells, title):
    record = read_record(f"{heading}\n1a\n")
    assert (record.start, record.deal, record.title) == (deal(number, cells), number, title)
    assert len(record.steps) == 1


def test_the_move_fc_is_not_a_header():
    assert [str(move.written) for move in Document("1f\nfc 2h").moves] == ["1f", "fc", "2h"]


def test_a_board_outranks_the_number_in_its_title():
    assert read_record("Game 617\n" + sample("opening/rows.txt")).deal == 617
    for title in ["Game 2", "Game 99999999999999"]:
        record = read_record(f"{title}\n" + sample("opening/rows.txt"))
        assert (record.start, record.deal) == (deal(617), None)


def test_an_illegal_move_is_named_with_its_line_and_rule():
    with pytest.raises(BadInput, match=r"Move 12 \(13, line 3\) is illegal: .* alternate colours"):
        read_record("#617\n" + sample("moves/617-illegal-at-12.txt"))


def test_the_limit_on_moves():
    text = "1a " + "ab ba " * (MAX_MOVES // 2 - 1) + "ab"
    assert len(Document(text).moves) == MAX_MOVES
    with pytest.raises(BadInput, match="more than 10,000 moves"):
        read_record(f"#617\n{text} ba")


def test_a_word_that_was_taken_for_no_move_is_a_remark():
    document = Document(" ".join(CLASSIC[:12]) + "\n12\nEd")
    assert len(document.moves) == 12
    assert list(map(str, document.remarks_on(document.replays(deal(617))))) == [
        "'12' on line 2 was taken for a count, not a move.",
        "'Ed' on line 3 was taken for a name, not a move.",
    ]


@pytest.mark.parametrize("between", [" ", "\n", "\n\n", "  "])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_no_real_move_is_taken_for_a_count_or_a_name(between, case):
    for seed in range(8):
        game = random_record(seed, cells=7)
        words = write_moves(game.start, [move for step in game.steps for move in step.moves])
        listed = Document(case(between.join(words))).moves
        assert [str(move.written) for move in listed] == words


def test_moves_that_no_reading_makes_legal_are_said_to_lack_counts():
    """Only two cards, of the four that could go, leave 9♠ free to follow."""
    start = read_board(board("KD TH 9S 8H 7C", "", "", "AC AD AH AS TD", cells="KS KH - -"))
    assert Document("12v2 1c c4").replays(start)[0].outcome == "unfinished"
    reading = Document("12 1c c4").replays(start)[0]
    assert reading.outcome == "illegal" and "Counts are missing" in str(reading.remarks[0])
