"""What is so of a winning line, worked out from its moves alone with none of the coach's code."""

from freecell import Card


def column(position, name):
    return position.columns[int(name) - 1] if name.isdigit() else ()


def heads_run(position, card):
    cards = position.cards_from(card)
    return len(cards) > 1 and position.variant.is_run(cards)


def one_below(card):
    return Card.of(card.rank - 1, card.suit)


class LineFacts:
    """The hinted move is step 0. `now` is the table before it, and `next` the table after it."""

    def __init__(self, line, aim):
        self.autoplay, self.aim = line.autoplay, aim
        self.moves = [step.moves for step in line.steps]
        self.positions = [line.start]
        for moves in self.moves:
            position = self.positions[-1]
            for move in moves:
                position = position.play(move)
            self.positions.append(position)
        assert self.positions[-1].is_won
        self.now, self.next = self.positions[:2]
        self.card, self.to = self.moves[0][0]
        self.lifted = self.now.cards_from(self.card)
        self.is_from_cell = self.card in self.now.cells
        self.onto = self.target(0)

    def target(self, step):
        """The card that the step's move goes on, or "home", "cell" or "column" (an empty one)."""
        to = self.moves[step][0].to
        if not to.isdigit():
            return "home" if to == "h" else "cell"
        return (column(self.positions[step], to) or ["column"])[-1]

    def is_move(self, card, onto, kind="card"):
        actual = "run" if len(self.lifted) > 1 else "down" if self.is_from_cell else "card"
        return (card, onto) == (self.card, self.onto) and (kind == actual or onto == "home")

    def is_reached(self, position):
        if self.aim.kind == "home":
            return position.place_of(self.aim.card) == "h"
        return not column(position, self.aim.place) if self.aim.place else position.is_won

    @property
    def reached_at(self):
        return next(i for i, table in enumerate(self.positions[1:]) if self.is_reached(table))

    def covers(self, cover, card):
        return cover in self.now.cards_from(card)[1:]

    def left_on(self, card):
        return self.next.cards_from(card)[1:]

    def leaves(self, card, first=0):
        """The step in which the card first leaves its place."""
        place = self.positions[first].place_of(card)
        steps = range(first, len(self.moves))
        return next(i for i in steps if self.positions[i + 1].place_of(card) != place)

    def led_by(self, card, first=1):
        """The steps from `first` on in which the player moves that card, with any on it."""
        return [i for i in range(first, len(self.moves)) if self.moves[i][0].card == card]

    def digs_out(self, card):
        """The card lies under the one that moves, and goes home from there."""
        return self.covers(self.card, card) and (card, "h") in self.moves[self.leaves(card)]

    def uncovers(self, card):
        return self.covers(self.card, card) and self.next.cards_from(card) == (card,)

    def digs_towards(self, card):
        return self.covers(self.card, card) and bool(self.left_on(card))

    def lands(self, card, base):
        return any(self.target(step) == base for step in self.led_by(card))

    def has_place_made(self, card):
        """It goes onto the card that is brought down, or onto one that lies under it."""
        under = column(self.now, self.now.place_of(self.card))
        bases = [self.card] if self.is_from_cell else under[: under.index(self.card)]
        return any(self.lands(card, base) for base in bases)

    def moves_on(self, card):
        """Where the card goes when the player first moves it; None if it leaves another way."""
        step = self.leaves(card)
        return self.target(step) if self.moves[step][0].card == card else None

    def blocks(self, cover, card):
        """It covers a card that goes home from where it lies, or else the aim's."""
        is_wanted = card == self.aim.card or (card, "h") in self.moves[self.leaves(card)]
        return is_wanted and self.covers(cover, card) and cover in self.left_on(card)

    def emptied_at(self, name):
        return next(i for i, table in enumerate(self.positions[1:]) if not column(table, name))

    def clears(self, card, name):
        """It lies in that column, which is empty before the game is over."""
        return self.now.place_of(card) == name and self.emptied_at(name) < len(self.moves)

    def empties(self, name, left):
        return self.clears(self.card, name) and len(column(self.next, name)) == left

    def helps_to_empty(self, name):
        return self.clears(self.card, name) and self.emptied_at(name) > 0

    def fills(self, card, name):
        """It is the first card into that column once the column is empty."""
        later = range(self.emptied_at(name) + 1, len(self.moves))
        return next(self.moves[i][0].card for i in later if self.moves[i][0].to == name) == card

    def needs_room(self, card=None, name=None):
        """A later run, from that card if one is given, needs that emptied column or else a cell."""
        if card and not heads_run(self.next, card):
            return False
        for step in range(self.emptied_at(name) + 1 if name else 1, len(self.moves)):
            position, (head, to) = self.positions[step], self.moves[step][0]
            spare = [
                each for each in position.column_names if each != to and not column(position, each)
            ]
            if (card and head != card) or (name and name not in spare):
                continue
            cells = position.cells.count(None) - (not name)
            room = position.variant.longest_run(cells, len(spare) - bool(name))
            if len(position.cards_from(head)) > max(1, room):
                return bool(name) or self.is_from_cell
        return False

    def needs_cell(self, card):
        parked = [step for step in self.led_by(card) if self.target(step) == "cell"]
        return self.is_from_cell and any(self.positions[i].cells.count(None) == 1 for i in parked)

    def is_followed_by(self, card):
        return self.to == "h" and one_below(card) == self.card

    def is_carried(self, card=None):
        """The card that moves now next moves as part of a run, from that card if one is given."""
        step = self.leaves(self.card, first=1)
        head = self.moves[step][0].card
        return card in (None, head) and self.card in self.next.cards_from(head)[1:]

    @property
    def loses_room(self):
        return any(table.room_for_run(self.to) < len(self.lifted) for table in self.positions[2:])

    @property
    def sent_by_autoplay(self):
        return [move.card for move in self.moves[0][1:]]

    @property
    def only_goes_home(self):
        return {move.to for moves in self.moves for move in moves} == {"h"}

    @property
    def is_needless(self):
        """No card that fits on it is left on the table, unless that is an ace."""
        others = (Card.of(self.card.rank - 1, suit) for suit in "CDHS" if self.card.rank > 2)
        fitting = (each for each in others if self.now.variant.fits(each, self.card))
        return all(self.now.place_of(each) == "h" for each in fitting)

    @property
    def unparked_at(self):
        """When the card that is being parked leaves its cell; None if no card stays in one."""
        return self.leaves(self.card, first=1) if self.card in self.next.cells else None
