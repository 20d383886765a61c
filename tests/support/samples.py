"""The sample boards and solutions, and seeded games to write in other forms."""

import json
import random
from pathlib import Path

from freecell import Position, deal
from freecell.formats import Record
from freecell.rules import AUTOPLAY_SETTINGS, HOME, play_step

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"


def sample(name: str) -> str:
    return (SAMPLES / name).read_text(encoding="utf-8")


UNDER_WAY = Position.from_json(json.loads(sample("under-way/position.json")))


def random_record(seed: int, cells: int = 4, length: int = 60) -> Record:
    """Random play from a random deal, with a change of autoplay now and then."""
    chance = random.Random(seed)
    number = chance.randint(1, 1_000_000)
    start = position = deal(number, cells)
    steps, settings = [], []
    autoplay = chance.choice(AUTOPLAY_SETTINGS)
    while len(steps) < length and (moves := position.legal_moves()):
        # Cells fill up and block the game unless moves home and to columns are favoured.
        weights = [30 if to == HOME else 8 if to.isdigit() else 1 for _, to in moves]
        steps.append(play_step(position, chance.choices(moves, weights)[0], autoplay))
        settings.append(autoplay)
        position = steps[-1].after
        if chance.random() < 0.1:
            autoplay = chance.choice(AUTOPLAY_SETTINGS)
    return Record(start, tuple(steps), tuple(settings), autoplay, number)
