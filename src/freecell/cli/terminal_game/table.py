"""The terminal game's table: the open game, and how it is shown."""

from dataclasses import replace

from freecell.cli.output import print_board, say
from freecell.cli.plurals import counted
from freecell.cli.terminal_game import sentences
from freecell.game import Game
from freecell.narration import state_rules
from freecell.service import Service, coaching
from freecell.service.playing import clock
from freecell.service.playing.descriptions import lines_about
from freecell.service.settings import set_words_only, wants_words_only


class Table:
    """Shows a game as a picture of the table or, for a screen reader, in words alone."""

    def __init__(self, service: Service, game: Game) -> None:
        self.service = service
        self.game = game
        self.in_words = wants_words_only(service)

    def tell(self, text: str) -> None:
        say(sentences.spell_out(text) if self.in_words else text)

    def describe(self, about: str) -> None:
        self.tell("\n".join(map(str, lines_about(self.game, about))))

    def state_rules(self) -> None:
        self.tell("\n".join(map(str, state_rules(self.game.start.variant))))

    def switch_words(self) -> None:
        set_words_only(self.service, not self.in_words)
        self.in_words = not self.in_words
        self.tell(
            "Words are on: cards are named in full, and the table is read only when you type board."
            if self.in_words
            else "Words are off: the table is drawn after each move."
        )

    def set_paused(self, paused: bool) -> None:
        if paused != self.game.clock.paused:
            saved = clock.set_clock(self.service, self.game.id, running=True, paused=paused)
            # Not the whole game: a move made elsewhere must still be noticed as one.
            self.game = replace(self.game, clock=saved.clock)

    def open(self, game: Game) -> None:
        """Leave the current game, which stays saved, for that one."""
        previous, self.game = self.game, game
        if previous.id != game.id:
            clock.set_clock(self.service, previous.id, running=False)
        self.set_paused(False)
        self.show()
        self._tell_state()

    def update(self, game: Game, news: str = "") -> None:
        """Take the game that an action gave, and say what happened."""
        self.game = game
        if news := news or sentences.what_was_played(game):
            self.tell(news)
        if game.status == "playing" and not self.in_words:
            self.show()
        self._tell_state()

    def show(self) -> None:
        if self.in_words:
            self.tell(f"{sentences.heading(self.game)}.")
            self.describe("table")
        else:
            say()
            print_board(self.game.position, sentences.heading(self.game))
            say()

    def _tell_state(self) -> None:
        game = self.game
        if game.status == "won":
            par = self.service.wait_for(coaching.par(self.service, game.id))
            uncounted = "" if game.counts else " This win is not in your statistics."
            self.tell(
                f"You won in {counted(game.cursor, 'move')} and "
                f"{sentences.duration(game.clock.seconds)}. "
                f"{sentences.about_par(par)}{uncounted} Type review, new or quit."
            )
        elif game.status == "given_up":
            self.tell("This game was given up. Type review, new or quit.")
        elif game.can_finish:
            self.tell("Every card can go home now: type finish.")
        elif not game.position.legal_moves():
            self.tell("No move is left. Type verdict to hear why, or rewind, undo or restart.")
