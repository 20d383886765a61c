"""`freecell play --text`, as a real process."""

import sqlite3
import subprocess
from contextlib import closing

from support.coaching import ApiGame
from support.command import COMMAND, run_freecell


def typing(*lines, deal=None, **environment):
    """What the terminal game prints when those lines are typed."""
    stdin = "".join(f"{line}\n" for line in lines)
    run = run_freecell("play", *filter(None, [deal]), "--text", stdin=stdin, **environment)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def test_a_game_is_won_by_its_hints_and_counts_in_the_statistics(api):
    said = typing(*["play"] * 50, "review", deal=2)
    stats = api.get("/api/stats").json()
    (win,) = stats["against_par"]
    assert f"You won in {win['moves']} moves" in said
    assert "Par, the shortest possible win, is 30 moves." in said
    assert f"\nYou won in {win['moves']} moves. That " in said
    assert "Better:" not in said
    assert (stats["won"], stats["won_with_help"]) == (1, 1)


def test_a_hint_comes_in_three_steps_and_is_the_servers_own(api):
    goal, card, reason = typing("hint", "hint", "hint", deal=617).splitlines()[-4:-1]
    hint = api.post("/api/games/1/hint", json={}).json()
    with_progress = hint["goal"].replace(".", f": step 1 of {hint['aim']['moves']}.", 1)
    assert goal == f"{with_progress} Type hint again for the card."
    assert f"from column {hint['from']}" in card
    assert reason.startswith(f"{hint['reason']} This wins in {hint['moves_left']} moves. Type ")


def test_the_browsers_game_is_carried_on_and_left_with_its_clock_stopped(api):
    game = ApiGame(api, "1a", deal=1)
    said = typing("2B  3c", "undo", "quit", "4d")
    assert "Deal 1, 1 move," in said
    assert "Move 2: 9♣ goes to cell b. Column 2 ends in 8♠." in said
    state = game.get()
    assert (state["moves"], state["total_moves"], state["clock_running"]) == (2, 3, False)


def test_a_pause_is_saved_and_ends_when_the_table_is_shown_again(api):
    game = ApiGame(api, "1a", deal=1)
    typing("pause")
    assert game.get()["paused"]
    typing("quit")
    assert not game.get()["paused"]
    typing("pause", "")
    assert not game.get()["paused"]


def test_the_losing_move_is_named_and_rewound(api):
    said = typing("1a 2b 3c 4d", "verdict", "hint", "review", "rewind", "verdict", deal=1)
    assert (
        "This game was lost at move 4, 6♥ to a free cell. That filled your last free cell. "
        "After that, A♣ can never be dug out from under 2♣ and 3♦. "
        "Playing 8♣ to a free cell would have kept the win. Type rewind"
    ) in said
    assert "No move is left, so this game cannot be won from here." in said
    assert "Move 4, 6♥ to a free cell, lost the game. Better: " in said
    assert said.endswith("This game can still be won.\nYour game is saved.\n")
    game = api.get("/api/games/1").json()
    assert (game["moves"], game["can_redo"], game["helped"]) == (3, True, True)


def test_a_hint_in_a_lost_game_is_called_unproved():
    assert "This game cannot be won from here. An unproved move: " in typing("hint", deal=11982)
    assert "cannot be won from here. This move is unproved.\nMove 1:" in typing("play", deal=11982)


def test_words_mode_draws_nothing_answers_questions_and_is_remembered():
    typing("words", deal=1)
    said = typing("1a", "5", "where ace of hearts", "where 6♠", "cells", "home", "moves", deal=1)
    assert said.isascii()
    for line in [
        "Column 1 has 7 cards, from the exposed one: 6 of spades, 6 of diamonds, 3 of spades, "
        "4 of clubs, 2 of spades, king of diamonds and jack of diamonds.",
        "Move 1: 6 of spades goes to cell a. Column 1 ends in 6 of diamonds.",
        "6 of spades is in cell a.",
        "Cell a: 6 of spades. Cell b is empty. Cell c is empty. Cell d is empty.",
        "No card is home yet.",
        "Any exposed card can go to cell b, c or d.",
    ]:
        assert line in said.splitlines()
    assert "ace of hearts is in column 7, under " in said


def test_mistakes_are_explained_and_change_nothing(api):
    mistakes = {
        "12": "6♠ cannot go on 9♣",
        "dance": "'dance' is neither a move like 3a nor a command.",
        "undo": "There is no move to undo.",
        "finish": "do not win this game yet",
        "new 0": "There is no deal 0",
        "new impossible": "After new, type a deal number",
        "open 99": "There is no game 99.",
        "open ²": "That needs a number",
        "rewind 5": "The step must be from 0 to 0",
        "where 1X": "'1x' is not a card",
        "autoplay fast": "Autoplay is safe.",
    }
    said = typing(*mistakes, "", deal=1).splitlines()[-len(mistakes) - 1 : -1]
    for line, cause in zip(said, mistakes.values(), strict=True):
        assert cause in line
    assert [game["revision"] for game in api.get("/api/games").json()["games"]] == [0]


def test_games_are_begun_listed_opened_and_given_up(api):
    said = typing(
        "1a", "autoplay off", "new hard", "difficulty", "games", "open 1", "give up", deal=1
    )
    assert "Difficulty: hard. It can be won with 3 free cells." in said
    assert "Game 1: deal 1, 1 move, 0 cards home." in said
    assert api.get("/api/games/1").json()["status"] == "given_up"
    assert api.get("/api/games/2").json()["autoplay"] == "off"


def test_a_terminal_without_suit_symbols_gets_letters():
    assert "Move 1: 6S goes to cell a." in typing("1a", deal=1, PYTHONIOENCODING="ascii")


def test_a_move_made_elsewhere_is_caught_up_with_and_not_overwritten(api):
    game = ApiGame(api, deal=1)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "errors": "replace"}
    with subprocess.Popen([*COMMAND, "play", "1", "--text"], **pipes) as terminal:
        assert terminal.stdout.readline().startswith("FreeCell Coach.")
        game.act("moves", notation="1a")
        said = terminal.communicate("2b\n3b\n", timeout=60)[0]
    assert "Nothing was done." in said
    assert game.get()["position"]["cells"] == ["6S", "2H", None, None]


def test_a_damaged_last_game_is_named_and_a_new_one_is_begun(tmp_path):
    typing("1a", deal=1, FREECELL_DATA_DIR=str(tmp_path))
    with closing(sqlite3.connect(tmp_path / "freecell.db")) as database, database:
        database.execute("UPDATE lines SET steps = 'nonsense'")
    said = typing("1a", FREECELL_DATA_DIR=str(tmp_path))
    assert "is damaged, and cannot be opened. It was left as it is. Here is a new game." in said
    assert "Move 1: " in said


def test_only_the_players_own_game_is_resumed_and_an_untouched_one_is_not_copied(api):
    own = ApiGame(api, "1a", deal=1)
    own.retry(1).act("moves", notation="2b")
    ApiGame(api, "3a", deal=2, cells=1).act("give-up")
    ApiGame(api, "2a", deal=3, cells=1)
    assert "Deal 3 with 1 free cell, 1 move," in typing()
    assert "Deal 3, 0 moves," in typing("new 3", deal=3)
    said = typing("games", deal=1)
    assert "Deal 1, 1 move," in said
    assert "Game 2: a retry of deal 1, 2 moves" in said
    own.act("moves", notation="3b")
    own.retry(0).act("moves", notation="4a")
    assert "Deal 1, 2 moves," in typing()
    assert len(api.get("/api/games", params={"deal": 3}).json()["games"]) == 2


def test_a_win_that_does_not_count_says_so(api):
    game = ApiGame(api, deal=2)
    game.follow_hints()
    retry = game.retry(game.state["moves"] - 1)
    said = typing(f"open {retry.state['id']}", "play", deal=1)
    assert "A retry of deal 2, " in said
    assert "This win is not in your statistics." in said
