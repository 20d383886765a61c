"""Records and reviews in the library."""

import subprocess
import sys

import pytest
from support.endings import SHORT_ENDING

import freecell


def test_a_record_has_its_moves_and_positions_and_reads_back():
    record = freecell.read_record("#617\n2a 7b 21")
    assert [move.to for move in record.moves] == ["a", "b", "1"]
    assert record.positions[:2] == (freecell.deal(617), freecell.deal(617).play("2a", "safe"))
    assert freecell.read_record(str(record)) == record


def test_a_review_names_the_losing_move_and_its_cause():
    review = freecell.review(freecell.read_record("#1\n1a 2b 3c 4d"), timeout=3)
    assert (review.lost_at, review.cause.kind) == (4, "last_cell")
    assert [move.verdict for move in review.moves] == ["winnable"] * 3 + ["unwinnable"]
    assert review.moves[3].mark == "losing" and review.moves[3].better.reason


def test_the_moves_wasted_add_up_to_those_over_par():
    told = []
    record = freecell.read_record(f"{SHORT_ENDING}\nMoves: 1a ab")
    review = freecell.review(record, progress=lambda *share: told.append(share))
    assert (
        review.shortest and review.par == freecell.solve(record.start, shortest=True).player_moves
    )
    assert (
        sum(move.wasted for move in review.moves) == 2 + review.moves[-1].moves_needed - review.par
    )
    assert told[-1][0] == told[-1][1]


def test_only_a_record_is_reviewed():
    with pytest.raises(freecell.BadInput, match="Expected a record"):
        freecell.review("#1\n1a")


def test_they_load_no_storage_and_no_web_or_terminal_library():
    code = (
        "import sys, freecell; list(freecell.survey([1]));"
        "freecell.review(freecell.read_record('#1\\n1a'), timeout=0.1); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert not {"sqlite3", "fastapi", "starlette", "pydantic", "typer", "rich"} & set(loaded)
