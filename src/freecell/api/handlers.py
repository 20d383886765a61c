"""The handlers of the routes whose requests must be read or sorted before the service is called.

Every other route points straight at a function of the service.
"""

from typing import Literal, Required

from typing_extensions import TypedDict

from freecell.coach import Difficulty
from freecell.errors import BadInput
from freecell.formats import decode
from freecell.game import Game
from freecell.rules import ANY_TABLE, PLAIN_TABLE, Autoplay, Dialect, Position, TableChoice
from freecell.service import Service
from freecell.service.playing import starting
from freecell.service.playing.daily import read_day
from freecell.service.playing.practice import PracticeTable, practise
from freecell.service.searches import Slow
from freecell.service.training import puzzles
from freecell.words import msg


class NewGame(TypedDict, total=False):
    deal: int | None
    kind: Literal["random", "warm-up", "daily", "puzzle"] | None
    text: str | None
    variant: str | None
    columns: int | None
    cells: int | None
    autoplay: Autoplay | None
    difficulty: Difficulty | None
    date: str | None
    dialect: Dialect | None
    reuse: bool
    level: int | None
    mine: bool
    utc_offset: int | None


class PracticeMove(TypedDict):
    card: str
    to: str


class Practice(TypedDict, total=False):
    position: Required[dict[str, object]]
    """Read by `Position.from_json`, which names what is wrong with it."""
    autoplay: Autoplay
    move: PracticeMove | None


class FileText(TypedDict):
    text: str


def text_of_file(body: bytes) -> FileText:
    return {"text": decode(body)}


def practice(body: Practice) -> PracticeTable:
    move = body.get("move")
    return practise(
        Position.from_json(body["position"]),
        body.get("autoplay", "off"),
        (move["card"], move["to"]) if move else None,
    )


def new_game(service: Service, body: NewGame) -> Slow[Game]:
    kind, difficulty, date = body.get("kind"), body.get("difficulty"), body.get("date")
    autoplay, reuse = body.get("autoplay"), body.get("reuse", False)
    choice = TableChoice.of(body.get("variant"), body.get("columns"), body.get("cells"))
    table = choice.table
    if difficulty and kind not in ("random", "warm-up"):
        raise BadInput(msg("A difficulty goes with the kind 'random'."))
    if date is not None and kind not in ("daily", "puzzle"):
        raise BadInput(msg("A date goes with the kind 'daily' or 'puzzle'."))
    if kind != "puzzle" and (body.get("level") is not None or body.get("mine")):
        raise BadInput(msg("'level' and 'mine' go with the kind 'puzzle'."))
    match body.get("deal"), kind, body.get("text"):
        case int(number), None, None:
            return starting.start_deal(service, number, table, autoplay, reuse)
        case None, "daily", None:
            return starting.start_daily(service, date, table, autoplay, reuse)
        case None, ("random" | "warm-up") as chosen, None:
            return (yield from starting.start_random(service, table, autoplay, difficulty, chosen))
        case None, "puzzle", None:
            if table != PLAIN_TABLE or autoplay not in (None, "safe"):
                raise BadInput(
                    msg("A puzzle is FreeCell with four free cells, and autoplay set to 'safe'.")
                )
            level, mine = body.get("level"), body.get("mine", False)
            if mine and choice != ANY_TABLE:
                raise BadInput(msg("A puzzle from your own games has the table of that game."))
            if date is not None and (mine or level is not None):
                raise BadInput(msg("A date does not go with 'level' or 'mine'."))
            if date is not None:
                return (yield from puzzles.start_daily_puzzle(service, read_day(date)))
            utc_offset = body.get("utc_offset")
            return (yield from puzzles.start_puzzle(service, level, mine, reuse, utc_offset))
        case None, None, str(text):
            dialect = body.get("dialect")
            return starting.start_from_text(service, text, choice, autoplay, dialect, reuse)
    raise BadInput(msg("A new game needs exactly one of 'deal', 'kind' and 'text'."))
