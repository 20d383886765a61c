"""The titles that we make up for a game. Only a title that the player gave it is stored."""

from freecell.game.game import Game
from freecell.words import Message, msg


def title_of(game: Game) -> Message | str | None:
    if game.set_apart:
        return title_of_set_apart(game.title, game.deal)
    if not (game.puzzle and game.puzzle.mistake):
        return game.title
    if game.puzzle.from_deal is None:
        return msg("From your own board")
    return msg("From your game of deal {deal}", deal=str(game.puzzle.from_deal))


def title_of_set_apart(title: str | None, deal: int | None) -> Message:
    if title:
        return msg("{title}, before a restore", title=title)
    if deal is None:
        return msg("Your own board, before a restore")
    return msg("Deal #{deal}, before a restore", deal=str(deal))
