"""`freecell review`."""

import json

from support.coaching import ApiGame
from support.command import run_freecell
from support.endings import SHORT_ENDING

WASTEFUL = f"{SHORT_ENDING}\nMoves: 1a ab"


def test_its_json_is_the_servers_review_and_nothing_is_saved(request, data_dir):
    found = json.loads(run_freecell("review", "-", "--json", stdin=WASTEFUL).stdout)
    assert not list(data_dir.iterdir())
    served = ApiGame(request.getfixturevalue("api"), text=WASTEFUL).get("review")
    # Where several moves are as good, the two may name different ones.
    for move in (*found["moves"], *served["moves"]):
        move["better"] = move["better"] and [*move["better"]]
    assert found == served


def test_it_names_the_losing_move_of_a_source_and_its_moves():
    done = run_freecell("review", 1, "-", "--timeout", 3, stdin="1a 2b 3c 4d")
    assert done.returncode == 0
    assert done.stdout.startswith("This game was lost at move 4, 6♥ to a free cell.")
    assert "Move 4, 6♥ to a free cell, lost the game. Better: " in done.stdout


def test_what_is_no_game_is_refused():
    for arguments, stdin, cause in [
        ([617], "", "A deal has no moves"),
        (["-"], "#617\n1a 12", "Move 2 (12, line 2) is illegal"),
    ]:
        done = run_freecell("review", *arguments, stdin=stdin)
        assert done.returncode == 2 and cause in done.stderr
