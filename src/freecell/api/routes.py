"""Every route. docs/http-api.md says what each does."""

from typing import Final

from freecell.api import handlers
from freecell.api.route import Route
from freecell.service import (
    backups,
    coaching,
    exchange,
    games,
    listing,
    positions,
    settings,
    statistics,
    variants,
)
from freecell.service.playing import clock, daily, deleting, descriptions, moves, starting, wins
from freecell.service.training import achievements, lessons, progress, results, tips

_GAME: Final = "/api/games/{game_id}"

ROUTES: Final = (
    Route("POST", f"{_GAME}/moves", moves.move, is_move=True),
    Route("POST", f"{_GAME}/undo", moves.undo, is_move=True),
    Route("POST", f"{_GAME}/redo", moves.redo, is_move=True),
    Route("POST", f"{_GAME}/restart", moves.restart, is_move=True),
    Route("POST", f"{_GAME}/rewind", moves.rewind, is_move=True),
    Route("POST", f"{_GAME}/finish", moves.finish, is_move=True),
    Route("POST", f"{_GAME}/give-up", moves.give_up),
    Route("POST", f"{_GAME}/autoplay", moves.set_autoplay),
    Route("POST", f"{_GAME}/clock", clock.set_clock),
    Route("POST", f"{_GAME}/help", games.mark_helped),
    Route("POST", f"{_GAME}/hint", coaching.hint),
    Route("GET", f"{_GAME}/verdict", coaching.verdict),
    Route("GET", f"{_GAME}/review", coaching.review),
    Route("GET", f"{_GAME}/review/progress", coaching.review_with_progress),
    Route("GET", f"{_GAME}/analysis", coaching.analysis),
    Route("GET", f"{_GAME}/par", coaching.par),
    Route("GET", f"{_GAME}/difficulty", coaching.game_difficulty),
    Route("GET", "/api/deals/{number}/difficulty", coaching.deal_difficulty),
    Route("POST", "/api/games", handlers.new_game, status=201),
    Route("POST", f"{_GAME}/retry", starting.start_retry, status=201),
    Route("POST", f"{_GAME}/again", starting.start_again, status=201),
    Route("POST", "/api/practice", handlers.practice),
    Route("POST", "/api/solve", positions.solve),
    Route("POST", "/api/analyse", positions.analyse),
    Route("GET", "/api/variants", variants.list_variants),
    Route("GET", _GAME, games.load),
    Route("DELETE", _GAME, deleting.delete),
    Route("GET", f"{_GAME}/description", descriptions.describe),
    Route("GET", f"{_GAME}/win", wins.describe_win),
    Route("GET", "/api/games", listing.list_games),
    Route("GET", "/api/home", listing.home),
    Route("GET", "/api/deals/{name}", listing.deal_history),
    Route("POST", "/api/text", handlers.text_of_file),
    Route("POST", "/api/preview", exchange.preview),
    Route("GET", f"{_GAME}/export", exchange.export),
    Route("GET", "/api/settings", settings.read_settings),
    Route("PATCH", "/api/settings", settings.change_settings, checks_own_body=True),
    Route("GET", "/api/stats", statistics.statistics),
    Route("POST", "/api/stats/reset", statistics.begin_afresh),
    Route("GET", "/api/daily", daily.calendar),
    Route("GET", "/api/backup", backups.backup),
    Route("GET", "/api/backup/summary", backups.summary),
    Route("POST", "/api/restore", backups.restore, most_bytes=backups.MOST_BYTES),
    Route("GET", "/api/training", progress.training),
    Route("GET", f"{_GAME}/result", results.puzzle_result),
    Route("GET", "/api/achievements", achievements.list_achievements),
    Route("GET", "/api/tips", tips.due_tips),
    Route("POST", "/api/tips", tips.note_seen),
    Route("GET", "/api/lessons", lessons.finished_lessons),
    Route("POST", "/api/lessons", lessons.finish_lesson),
)


def find_route(method: str, path: str) -> Route | None:
    return next((r for r in ROUTES if r.method == method and r.match(path) is not None), None)
