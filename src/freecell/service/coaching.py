"""Asking the coach about a saved game. Each function searches first, and only then writes."""

from collections.abc import Generator
from typing import Any

from freecell import coach
from freecell.coach import LONGER, QUICK, THOROUGH, KeptLines, ProvedHint, UnprovedHint
from freecell.deals import deal
from freecell.game import Game
from freecell.rules import Move, Position
from freecell.service import games
from freecell.service.coaching_ratings import best_par, history_of, par_of, rating_of
from freecell.service.core import Service, StaleRevision


def hint(
    service: Service, game_id: int, longer: bool = False, revision: int | None = None
) -> dict[str, Any]:
    """The next move, which marks the game as helped.

    Raises `StaleRevision` if the game is past `revision`, or a move overtakes the search.
    """
    game = games.load(service, game_id)
    if revision not in (None, game.revision):
        raise StaleRevision
    game.check_playing()
    kept = _kept_lines(service, game)
    with service.searches.searcher(LONGER if longer else QUICK, about=game) as searcher:
        advice, to_keep = coach.give_hint(history_of(game), kept, searcher)
    games.mark_helped(service, game.id, game.revision)
    if to_keep != kept:
        service.store.games.set_hint_lines(game.id, to_keep.to_text())
    return {"revision": game.revision, **_describe_hint(game.position, advice)}


def verdict(service: Service, game_id: int, longer: bool = False) -> dict[str, Any]:
    """Whether the game can still be won, as of the revision that the answer names."""
    game = games.load(service, game_id)
    with service.searches.searcher(LONGER if longer else QUICK, about=game) as searcher:
        standing = coach.assess(history_of(game), _kept_lines(service, game), searcher)
    losing_move = None
    if number := standing.lost_at:
        losing_move = _describe_move(game.position_after(number - 1), game.steps[number - 1].move)
    return {
        "revision": game.revision,
        "verdict": standing.verdict,
        "lost_at": standing.lost_at,
        "losing_move": losing_move,
        "blocked_by_autoplay": standing.blocked_by_autoplay,
        "message": standing.message,
    }


def review(service: Service, game_id: int) -> dict[str, Any]:
    """The moves up to the current one, each with its verdict and the moves still needed."""
    *_, last = review_with_progress(service, games.load(service, game_id))
    finished: dict[str, Any] = last["review"]
    return finished


def review_with_progress(service: Service, game: Game) -> Generator[dict[str, Any], None, None]:
    """`{done, total}` as the work goes on, and at last `{review}`. It works only while read."""
    with service.searches.searcher(THOROUGH) as searcher:
        for news in coach.review_game(history_of(game), searcher):
            if isinstance(news, coach.Progress):
                yield news._asdict()
            else:
                yield {"review": _describe_review(game, news, best_par(service, game, news.par))}


def par(service: Service, game_id: int) -> dict[str, Any]:
    """The shortest win found from the game's start, the player's own included."""
    return {"par": par_of(service, games.load(service, game_id))}


def game_difficulty(service: Service, game_id: int) -> dict[str, Any]:
    return rating_of(service, games.load(service, game_id).start)._asdict()


def deal_difficulty(service: Service, number: int) -> dict[str, Any]:
    return rating_of(service, deal(number))._asdict()


def _kept_lines(service: Service, game: Game) -> KeptLines:
    return KeptLines.from_text(service.store.games.hint_lines(game.id))


def _describe_move(position: Position, move: Move | None) -> dict[str, Any]:
    if move is None:
        return {"card": None, "from": None, "to": None}
    return {"card": move.card, "from": position.place_of(move.card), "to": move.to}


def _describe_hint(position: Position, advice: ProvedHint | UnprovedHint) -> dict[str, Any]:
    if isinstance(advice, ProvedHint):
        words = {
            "verdict": "winnable",
            "goal": advice.goal,
            "reason": advice.reason,
            "moves_left": len(advice.line.steps),
        }
    else:
        words = {"verdict": advice.verdict, "message": advice.message}
    return {
        **_describe_move(position, advice.move),
        "proved": isinstance(advice, ProvedHint),
        **dict.fromkeys(("goal", "reason", "moves_left", "message")),
        **words,
    }


def _describe_review(game: Game, review: coach.Review, par: int | None) -> dict[str, Any]:
    def describe_point(count: int) -> dict[str, Any]:
        point = review.points[count]
        return {
            "position": game.position_after(count).to_json(),
            "verdict": point.verdict,
            "moves_needed": point.moves_needed,
        }

    moves = []
    for count, point in enumerate(review.points[1:], 1):
        before, step, better = game.position_after(count - 1), game.steps[count - 1], point.better
        moves.append(
            {
                **_describe_move(before, step.move),
                "automatic": [move.card for move in step.automatic],
                **describe_point(count),
                "mark": point.mark,
                "wasted": point.wasted,
                "better": better
                and {**_describe_move(before, better.move), "reason": better.reason},
            }
        )
    return {
        "par": par,
        "player_moves": game.cursor,
        "lost_at": review.lost_at,
        "start": describe_point(0),
        "moves": moves,
    }
