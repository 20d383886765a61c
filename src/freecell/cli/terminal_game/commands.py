"""What the player can type, and carrying it out."""

from collections.abc import Callable
from typing import Final, get_args

from freecell.cli.output import say
from freecell.cli.plurals import counted
from freecell.cli.terminal_game import sentences
from freecell.cli.terminal_game.coach import TextCoach
from freecell.cli.terminal_game.table import Table
from freecell.coach import Difficulty
from freecell.deals import read_deal_number
from freecell.errors import BadInput
from freecell.game import Game
from freecell.rules import AUTOPLAY_SETTINGS, HOME, parse_move
from freecell.service import Service, games, listing
from freecell.service.playing import moves, starting
from freecell.service.settings import change_settings

HELP: Final = """\
To move, type from and to: 3a. Columns are 1 to 8, free cells a to d, and home is h.
25v3 moves three cards from column 2 to empty column 5. Several moves may share a line.
undo, redo, restart, finish: as the names say. rewind 12: go back to after move 12.
hint: the aim and how far off it is; again for the card; again for where it goes.
play: play the hinted move. longer: a longer search for a hint.
verdict: can I still win, and if not, why? rewind: go back to just before the losing move.
review: how the game went, and each move over par. difficulty: how hard this deal is.
board: the whole table. 3: column 3, exposed card first. cells, home: what they hold.
where 7H: where a card is. moves: the legal moves.
new: a random game. Or new 617, new easy, medium, hard, expert, warm-up or daily.
games: the unfinished games. open 4: carry on with game 4. give up: end this game.
autoplay off, safe or all: what goes home by itself. pause: stop the clock.
words: name cards in full and draw no table, for a screen reader. Again to go back.
quit: leave. Every move is already saved."""

_SHORT_FORMS: Final = {"?": "help", "u": "undo", "r": "redo", "h": "hint", "p": "play"}


class Commands:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._service = table.service
        self._coach = coach = TextCoach(table)
        self._plain: dict[str, Callable[[], None]] = {
            "help": lambda: say(HELP),
            "undo": lambda: self._act(moves.undo, f"Move {table.game.cursor} is undone."),
            "redo": lambda: self._act(moves.redo),
            "restart": lambda: self._act(moves.restart, "Back at the start."),
            "finish": lambda: self._act(moves.finish),
            "give up": lambda: self._act(moves.give_up),
            "hint": coach.hint,
            "longer": coach.longer,
            "play": coach.play,
            "verdict": coach.verdict,
            "review": coach.review,
            "difficulty": coach.difficulty,
            "board": lambda: table.open(games.load(self._service, table.game.id)),
            "cells": lambda: table.describe("cells"),
            "home": lambda: table.describe(HOME),
            "moves": lambda: table.describe("moves"),
            "games": self._list_games,
            "pause": self._pause,
            "words": table.switch_words,
        }
        self._with_argument: dict[str, Callable[[str], None]] = {
            "where": self._where,
            "rewind": self._rewind,
            "new": lambda choice: table.open(new_game(self._service, choice)),
            "open": self._open,
            "autoplay": self._set_autoplay,
        }

    def obey(self, line: str) -> None:
        """Carry out one typed line. Raises `FreeCellError` with a sentence if it cannot be."""
        table = self._table
        table.set_paused(False)
        name, _, argument = line.partition(" ")
        if command := self._plain.get(_SHORT_FORMS.get(line, line)):
            command()
        elif name in self._with_argument:
            self._with_argument[name](argument)
        elif (column := line.removeprefix("column ")) in table.game.position.column_names:
            table.describe(column)
        elif all(map(parse_move, line.split())):
            for move in line.split():
                game = table.game
                moving = moves.move(self._service, game.id, game.revision, notation=move)
                table.update(self._service.wait_for(moving))
        else:
            raise BadInput(f"{line!r:.40} is neither a move like 3a nor a command. Type help.")

    def _act(self, action: Callable[[Service, int, int], Game], news: str = "") -> None:
        game = self._table.game
        self._table.update(action(self._service, game.id, game.revision), news)

    def _open(self, number: str) -> None:
        game = games.load(self._service, _number(number, "open 4"))
        if game.puzzle:
            raise BadInput(f"Game {game.id} is a puzzle, and puzzles are played in the browser.")
        self._table.open(game)

    def _where(self, card: str) -> None:
        self._table.describe(sentences.read_card(card))

    def _rewind(self, argument: str) -> None:
        step = _number(argument, "rewind 12") if argument else self._coach.before_the_losing_move()
        self._act(
            lambda service, game, revision: moves.rewind(service, game, revision, step),
            f"Back to after move {step}." if step else "Back at the start.",
        )

    def _set_autoplay(self, argument: str) -> None:
        game = self._table.game
        setting = next((each for each in AUTOPLAY_SETTINGS if each == argument), None)
        if setting is None:
            raise BadInput(f"Autoplay is {game.autoplay}. To change it: autoplay off, safe or all.")
        if game.status == "playing":
            self._table.game = moves.set_autoplay(self._service, game.id, game.revision, setting)
        change_settings(self._service, {"autoplay": setting})
        self._table.tell(f"Autoplay is {setting}.")

    def _list_games(self) -> None:
        lines = [
            f"Game {game['id']}: {sentences.game_name(game['kind'], game['deal'], game['cells'])}, "
            f"{counted(game['moves'], 'move')}, {counted(game['cards_home'], 'card')} home."
            for game in listing.home(self._service)["unfinished"]
        ]
        self._table.tell("\n".join(lines) or "No game is unfinished.")

    def _pause(self) -> None:
        self._table.set_paused(True)
        self._table.tell("Paused. Press Enter to go on.")


def new_game(service: Service, choice: str) -> Game:
    if choice in ("", "random"):
        return service.wait_for(starting.start_random(service))
    if choice == "warm-up":
        return service.wait_for(starting.start_random(service, kind="warm-up"))
    if choice == "daily":
        return starting.start_daily(service, reuse=True)
    for difficulty in get_args(Difficulty):
        if choice == difficulty:
            return service.wait_for(starting.start_random(service, difficulty=difficulty))
    if number := read_deal_number(choice):
        return starting.start_deal(service, number, reuse=True)
    raise BadInput("After new, type a deal number, easy, medium, hard, expert, warm-up or daily.")


def _number(text: str, example: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise BadInput(f"That needs a number, as in {example}.")
    return int(text)
