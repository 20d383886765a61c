"""A game's par. Whatever finds a lower one, or proves it, saves it: one game has one par."""

from contextlib import suppress

from freecell.coach import PROVING, Par, ParLine, find_par
from freecell.game import Game
from freecell.service import games
from freecell.service.core import Service
from freecell.service.kept_lines import change_kept_lines, kept_lines
from freecell.service.searches import Slow, Urgency, job, search
from freecell.store import StorageError


def par(service: Service, game_id: int) -> Slow[Par]:
    """The shortest win found from the game's start, the player's own included."""
    return work_out_par(service, games.load(service, game_id), Urgency.AWAITED)


def work_out_par(service: Service, game: Game, urgency: Urgency) -> Slow[Par]:
    """It searches once for each game and autoplay, so a proof that runs out is not tried again."""
    saved = service.store.results.par(game.id, game.autoplay)
    if saved.moves and (saved.is_proved or saved.was_searched):
        return keep_par(service, game, None)
    found = yield from search(job(PROVING, find_par, game.start, game.autoplay), urgency)
    best = keep_par(service, game, found)
    if found and not best["shortest"]:
        with suppress(StorageError):
            service.store.results.note_par_searched(game.id, game.autoplay)
    return best


def keep_par(service: Service, game: Game, found: ParLine | None) -> Par:
    """The best of that par, the saved one and the player's own win."""
    saved = service.store.results.par(game.id, game.autoplay)
    pars = [(saved.moves, saved.is_proved)] if saved.moves else []
    if found:
        pars.append((len(found.line.steps), found.is_shortest))
    if game.status == "won" and game.has_one_autoplay:
        pars.append((game.cursor, False))
    best, is_shortest = min(pars, key=lambda each: (not each[1], each[0]), default=(None, False))
    # The answer is as true if the disk is full.
    with suppress(StorageError):
        if found and (kept := kept_lines(service, game)) != kept.with_par(found.line):
            change_kept_lines(service, game, lambda latest: latest.with_par(found.line))
        if best and (best, is_shortest) != (saved.moves, saved.is_proved):
            service.store.results.set_par(game.id, best, is_shortest, game.autoplay)
    return {"par": best, "shortest": is_shortest, "comparable": game.has_one_autoplay}
