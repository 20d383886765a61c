"""Devices that play, undo, delete and restore at random lose no line, and end alike."""

import io
import json
import random
import time
from collections import defaultdict
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

import pytest
from support.repeats import long_after
from support.tables import READY_TO_FINISH

from freecell.formats import read_board
from freecell.game import Game, IllegalAction
from freecell.rules import PLAIN_TABLE
from freecell.store import Store, backups

START = read_board(READY_TO_FINISH)
NOTHING_NEW = {"added": 0, "updated": 0}


class Household:
    """Devices whose clocks disagree by up to a day, and are sometimes set back."""

    def __init__(self, folder, devices, seed, monkeypatch, stack):
        self.chance = random.Random(seed)
        self.stores = [Store(folder / str(number)) for number in range(devices)]
        for store in self.stores:
            stack.enter_context(closing(store.database))
        self.errors = {store: self.chance.uniform(-86400, 86400) for store in self.stores}
        self.old_backups, self.games_begun, self.true_time, self.now = [], 0, 2e9, 2e9
        monkeypatch.setattr(time, "time", lambda: self.now)

    def live(self, turns):
        acts = {self.begin: 1, self.play: 14, self.delete: 1, self.keep_backup: 2, self.carry: 5}
        self.begin(self.stores[0])
        for _ in range(turns):
            store = self.chance.choice(self.stores)
            self.true_time += self.chance.uniform(0, 5)
            self.errors[store] -= 3600 * (self.chance.random() < 0.03)
            self.now = self.true_time + self.errors[store]
            self.chance.choices([*acts], [*acts.values()])[0](store)

    def begin(self, store):
        self.games_begun += 1
        store.games.add(Game(start=START, autoplay="off", title=f"Game {self.games_begun}"))

    def play(self, store):
        def move(game):
            # Few choices, so that devices often make the same moves.
            return game.move(self.chance.choice(game.position.legal_moves()[:2]), self.now)

        acts = {
            move: 12,
            lambda game: game.undo(self.now): 4,
            lambda game: game.redo(self.now): 2,
            lambda game: game.rewind(0, self.now): 1,
            lambda game: game.with_help(): 1,
            lambda game: game.give_up(self.now): 1,
            lambda game: game.finish(self.now): 2,
        }
        act = self.chance.choices([*acts], [*acts.values()])[0]
        if playing := store.catalogue.newest("playing", None, None, None, False, 100):
            game_id = self.chance.choice(playing)["id"]
            with suppress(IllegalAction):
                store.games.change(
                    game_id, lambda game: replace(act(game), revision=game.revision + 1)
                )
        store.settings.write({"felt": self.chance.choice(["red", "blue"])})

    def delete(self, store):
        if games := store.catalogue.newest(None, None, None, None, False, 100):
            store.games.delete(self.chance.choice(games)["id"])

    def keep_backup(self, store):
        self.old_backups.append(backup_of(store))

    def carry(self, store):
        fresh = [backup_of(other) for other in self.stores if other is not store]
        restore_and_check(store, self.chance.choice(fresh + self.old_backups[-2:]))

    def pass_round(self, order):
        """Each device restores the one before it, twice round. Gives what the restores said."""
        ring = [self.stores[number] for number in order]
        pairs = list(zip(ring, ring[1:] + ring[:1], strict=True))
        pairs += pairs[: len(ring) - 2]
        return [restore_and_check(target, backup_of(source)) for source, target in pairs]


def backup_of(store):
    backups.take_backup(store.database, file := io.BytesIO())
    return file.getvalue()


def lines_by_game(backup):
    games = defaultdict(list)
    for line in json.loads(backup)["games"]:
        games[line["title"]].append(line)
    return games


def begins_with(line, other):
    return f"{line['steps']} ".startswith(f"{other['steps']} ".lstrip())


def ending(line):
    moves = len(line["steps"].split())
    return (2 - line["helped"], -moves) if line["status"] == "won" else (0, moves)


def restore_and_check(store, backup):
    here, there = lines_by_game(backup_of(store)), lines_by_game(backup)
    said = backups.restore(store.database, io.BytesIO(backup))
    after = lines_by_game(backup_of(store))
    assert after.keys() == here.keys() | there.keys()
    for title in there:
        copies, lines = here[title] + there[title], after[title]
        assert all(any(begins_with(line, copy) for line in lines) for copy in copies)
        (counted,) = (line for line in lines if line["in_statistics"])
        assert [line["set_apart"] for line in lines] == [line is not counted for line in lines]
        assert ending(counted) == max(map(ending, copies))
        if here[title]:
            assert all(sum(begins_with(other, line) for other in lines) == 1 for line in lines)
    parted = [title for title in there if 0 < len(here[title]) < len(after[title])]
    assert said.get("set_apart", 0) >= len(parted)
    assert said["added"] == sum(not here[title] for title in there)
    return said


def as_played(store):
    """All that a backup has, in one order and without the random names of its games."""
    backup = json.loads(backup_of(store))
    lines = [line | {"uid": None} for line in backup["games"]]
    lines.sort(key=lambda line: (line["title"], line["steps"]))
    return lines, backup["settings"], store.results.totals(PLAIN_TABLE, 0, 0).outcomes


@pytest.mark.parametrize("devices", [2, 3])
@pytest.mark.parametrize("seed", long_after(4, range(100)))
def test_devices_end_alike_whichever_restores_first(tmp_path, monkeypatch, devices, seed):
    ends = []
    for name, order in {"forwards": range(devices), "backwards": range(devices)[::-1]}.items():
        with ExitStack() as stack:
            household = Household(tmp_path / name, devices, seed, monkeypatch, stack)
            household.live(turns=70)
            household.pass_round(order)
            first, *others = map(as_played, household.stores)
            assert others == [first] * len(others)
            assert all(said.items() >= NOTHING_NEW.items() for said in household.pass_round(order))
            assert [*map(as_played, household.stores)] == [first] * devices
            ends.append(first)
    assert ends[0] == ends[1]
