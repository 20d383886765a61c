"""What the player can type, and carrying it out."""

from collections.abc import Callable
from typing import Final, get_args

from freecell import rules
from freecell.cli.output import say
from freecell.cli.plurals import counted
from freecell.cli.terminal_game import sentences
from freecell.cli.terminal_game.coach import TextCoach
from freecell.cli.terminal_game.table import Table
from freecell.coach import Difficulty
from freecell.deals import read_deal_number
from freecell.errors import BadInput
from freecell.game import Game
from freecell.rules import AUTOPLAY_SETTINGS, HOME, VARIANTS, parse_move
from freecell.service import Service, games, listing
from freecell.service.playing import moves, starting
from freecell.service.settings import change_settings

HELP: Final = """\
To move, type from and to: 3a. Columns count from 1, free cells from a, and home is h.
25v3 moves three cards from column 2 to empty column 5. Several moves may share a line.
undo, redo, restart, finish: as the names say. rewind 12: go back to after move 12.
hint: the aim and how far off it is; again for the card; again for where it goes.
play: play the hinted move. longer: a longer search for a hint.
verdict: can I still win, and if not, why? rewind: go back to just before the losing move.
review: how the game went, and each move over par. difficulty: how hard this deal is.
board: the whole table. 3: column 3, exposed card first. cells, home: what they hold.
where 7H: where a card is. moves: the legal moves. rules: this game's rules.
new: a random game. Or new 617, new easy, medium, hard, expert, warm-up or daily.
new seahaven, or new eight-off 617: another game of the family. variants: their names.
games: the unfinished games. open 4: carry on with game 4. give up: end this game.
autoplay off, safe or all: what goes home by itself. pause: stop the clock.
words: name cards in full and draw no table, for a screen reader. Again to go back.
quit: leave. Every move is already saved."""

_SHORT_FORMS: Final = {"?": "help", "u": "undo", "r": "redo", "h": "hint", "p": "play"}


class Commands:
    def __init__(self, table: Table, dealt_on: rules.Table) -> None:
        """`dealt_on` is for new games that name no variant."""
        self._dealt_on = dealt_on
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
            "rules": table.state_rules,
            "variants": lambda: say("\n".join(f"{v.name}: {v.difference}" for v in VARIANTS)),
            "games": self._list_games,
            "pause": self._pause,
            "words": table.switch_words,
        }
        self._with_argument: dict[str, Callable[[str], None]] = {
            "where": self._where,
            "rewind": self._rewind,
            "new": lambda choice: table.open(new_game(self._service, choice, self._dealt_on)),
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
            f"Game {game['id']}: {_name(game)}, "
            f"{counted(game['moves'], 'move')}, {counted(game['cards_home'], 'card')} home."
            for game in listing.home(self._service)["unfinished"]
        ]
        self._table.tell("\n".join(lines) or "No game is unfinished.")

    def _pause(self) -> None:
        self._table.set_paused(True)
        self._table.tell("Paused. Press Enter to go on.")


def new_game(service: Service, choice: str, dealt_on: rules.Table) -> Game:
    if choice in ("", "random"):
        return service.wait_for(starting.start_random(service, dealt_on))
    if choice == "warm-up":
        return service.wait_for(starting.start_random(service, kind="warm-up"))
    if choice == "daily":
        return starting.start_daily(service, reuse=True)
    for difficulty in get_args(Difficulty):
        if choice == difficulty:
            return service.wait_for(starting.start_random(service, difficulty=difficulty))
    if number := read_deal_number(choice):
        return starting.start_deal(service, number, dealt_on, reuse=True)
    name, _, last = choice.rpartition(" ")
    name, deal = (name, last) if name and read_deal_number(last) else (choice, "")
    try:
        table = rules.Table.of(name)
    except BadInput:
        raise BadInput(
            "After new, type a deal number, a variant, easy, medium, hard, expert, "
            "warm-up or daily."
        ) from None
    return new_game(service, deal, table)


def _name(game: listing.Summary) -> str:
    table = rules.Table.of(game["variant"], game["columns"], game["cells"])
    return sentences.game_name(game["kind"], game["deal"], table)


def _number(text: str, example: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise BadInput(f"That needs a number, as in {example}.")
    return int(text)
