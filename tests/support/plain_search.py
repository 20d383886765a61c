"""Small random positions, and searches of them that use nothing but the Python rules."""

from random import Random

from freecell.cards import DECK, SUITS, Card
from freecell.rules import FREECELL, Position, Table, Variant, play_step


def small_position(
    random: Random, cards: int, cells: int, variant: Variant = FREECELL, width: int = 8
) -> Position:
    """That many cards left, on uneven foundations, and piled so that the win is often narrow."""
    foundations, left = _cards_left(random, cards)
    parked = [left.pop() if random.random() < 0.4 else None for _ in range(cells)]
    # Low cards tend to lie deep.
    left.sort(key=lambda card: card.rank + random.gauss(0, 3))
    columns = [[] for _ in range(width)]
    for index, card in enumerate(left):
        columns[index % width if random.random() < 0.85 else random.randrange(width)].append(card)
    return Position(columns, parked, foundations, variant)


def tight_position(random: Random, table: Table, fullness: float = 1) -> Position:
    """Little room on that table, and runs that are often too long for it."""
    cards = round(fullness * random.uniform(2.5, 4) * (table.columns + table.cells))
    foundations, left = _cards_left(random, min(cards, len(DECK)))
    parked = [left.pop() if random.random() < 0.6 else None for _ in range(table.cells)]
    left.sort(key=lambda card: card.rank + random.gauss(0, 4))
    runs = []
    while left:
        run = [left.pop(0)]
        while random.random() < 0.4 and (
            fitting := [card for card in left if table.variant.fits(run[0], card)]
        ):
            left.remove(fitting[0])
            run.insert(0, fitting[0])
        runs.append(run)
    columns = [[] for _ in range(table.columns)]
    for index, run in enumerate(runs):
        is_even = random.random() < 0.85
        columns[index % table.columns if is_even else random.randrange(table.columns)] += run
    return Position(columns, parked, foundations, table.variant)


def position_with_runs(random: Random, cards: int, cells: int) -> Position:
    """Low cards under long runs, so that many twins are loose and it matters which lies where."""
    foundations, left = _cards_left(random, cards)
    parked = [left.pop() if random.random() < 0.7 else None for _ in range(cells)]
    left.sort(key=lambda card: card.rank + random.gauss(0, 3))
    columns = [left[index:10:8] for index in range(8)]
    for card in sorted(left[10:], key=lambda card: -card.rank):
        takers = [column for column in columns if FREECELL.fits(card, column[-1])]
        random.choice(takers or [min(columns, key=len)]).append(card)
    return Position(columns, parked, foundations)


def _cards_left(random: Random, cards: int) -> tuple[list[int], list[Card]]:
    home = dict.fromkeys(SUITS, 13)
    while sum(home.values()) > len(DECK) - cards:
        suit = random.choice(SUITS)
        home[suit] = max(0, home[suit] - 1)
    left = [card for card in DECK if card.rank > home[card.suit]]
    random.shuffle(left)
    return list(home.values()), left


def unordered(position: Position):
    """The position, whatever the order of its columns and cells."""
    return frozenset(position.columns), frozenset(position.cells)


def following(position: Position, autoplay: str) -> list[Position]:
    return [play_step(position, move, autoplay).after for move in position.legal_moves()]


def can_be_won(start: Position, autoplay: str = "off", limit: int = 1500) -> bool | None:
    """By trying every legal move in every position. None if there are more than `limit`."""
    met, waiting = set(), [start]
    for _ in range(limit):
        if not waiting:
            return False
        position = waiting.pop()
        if position.is_won:
            return True
        # The order only makes wins come sooner.
        for after in sorted(following(position, autoplay), key=_progress):
            if unordered(after) not in met:
                met.add(unordered(after))
                waiting.append(after)
    return None


def never_home(start: Position, autoplay: str, limit: int) -> set[Card] | None:
    """The lowest card of each suit that no play sends home. None past `limit` positions."""
    met, waiting = {unordered(start): start}, [start]
    while waiting:
        for after in following(waiting.pop(), autoplay):
            if met.setdefault(unordered(after), after) is after:
                waiting.append(after)
        if len(met) > limit:
            return None
    highest = {suit: max(p.home_rank(suit) for p in met.values()) for suit in SUITS}
    return {Card.of(rank + 1, suit) for suit, rank in highest.items() if rank < 13}


def fewest_moves(start: Position, autoplay: str) -> int | None:
    met, level, moves = set(), [start], 0
    while level and not any(position.is_won for position in level):
        reached = {unordered(p): p for position in level for p in following(position, autoplay)}
        level = [position for key, position in reached.items() if key not in met]
        met.update(reached)
        moves += 1
    return moves if level else None


def _progress(position: Position):
    return sum(position.foundations), position.cells.count(None)
