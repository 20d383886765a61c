"""Every goal and reason is read as a player would read it, and checked against its line."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from support.coaching import extended, new_searcher, typed_game

from freecell import Card, Position
from freecell.coach import KeptLines, give_hint
from freecell.coach.hints import explain
from freecell.coach.lines import Intent, replay

CARD = "(?:10|[2-9AJQK])[♣♦♥♠]"
CARDS = f"(?:the run from {CARD}|{CARD})"
SOME = rf"(?:{CARD}(?: and {CARD})?|\w+(?: more)? cards)"
WHERE = f"(?:onto {CARD}|into (?:the|an) empty column)"
ACTION = f"Park {CARD}|Send {CARD} home|Bring {CARD} down {WHERE}|Move {CARDS} {WHERE}"
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
MOVE_ALONE = (
    ": no card needs it any more.",
    ": the win does not need it on the table.",
    " to complete its suit.",
    " to free a cell.",
    " to build a run.",
    " to open up its column.",
)


def cards_in(text):
    suits = str.maketrans("♣♦♥♠", "CDHS")
    return [Card(name.translate(suits).replace("10", "T")) for name in re.findall(CARD, text)]


def card_in(text):
    (card,) = cards_in(text)
    return card


def stands_for(text, cards):
    """Whether the text names those cards, or counts them."""
    if named := cards_in(text):
        return sorted(named) == sorted(cards)
    word = text.split()[0].lower()
    return len(cards) == (int(word) if word.isdigit() else NUMBERS.index(word))


def column(position, name):
    return position.columns[int(name) - 1] if name.isdigit() else ()


class Reader:
    """Knows a line by its moves alone, and checks what is said of it. Checks give a step."""

    def __init__(self, line):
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

    def covers(self, cover, card):
        return cover in self.now.cards_from(card)[1:]

    def leaves(self, card, first=0):
        place = self.positions[first].place_of(card)
        steps = range(first, len(self.moves))
        return next(i for i in steps if self.positions[i + 1].place_of(card) != place)

    def led_by(self, text, first=1):
        """The steps from `first` on in which the player moves those cards."""
        card, is_run = card_in(text), "run" in text
        return [
            i
            for i in range(first, len(self.moves))
            if self.moves[i][0].card == card
            and (len(self.positions[i].cards_from(card)) > 1) == is_run
        ]

    def goes(self, step, where):
        target = column(self.positions[step], self.moves[step][0].to)
        if where.startswith("onto"):
            return target[-1:] == (card_in(where),)
        only_one = self.positions[step].columns.count(()) == 1
        return self.moves[step][0].to.isdigit() and not target and ("the" in where) == only_one

    def dug_out(self, cover, card):
        """The card lies under `cover`, and goes home from there."""
        assert self.covers(cover, card)
        step = self.leaves(card)
        assert (card, "h") in self.moves[step]
        return step

    def cleared(self, cover, name):
        assert self.now.place_of(cover) == name
        return next(i for i, p in enumerate(self.positions[1:]) if not column(p, name))

    def company(self, step, card):
        return [move.card for move in self.moves[step][1:] if move.card != card]

    def needs_room(self, text, first, cells=0, columns=0):
        """The step in which that run would be too long with so much less space."""
        for step in self.led_by(text, first):
            position, to = self.positions[step], self.moves[step][0].to
            spare = sum(not column(position, name) for name in "12345678" if name != to)
            room = (position.cells.count(None) - cells + 1) * 2 ** (spare - columns)
            if spare >= columns and len(position.cards_from(card_in(text))) > room:
                return step
        raise AssertionError(f"{text} never needs the room")

    def check_action(self, text):
        assert cards_in(text)[0] == self.card
        assert ("run" in text) == (len(self.now.cards_from(self.card)) > 1)
        assert text.startswith("Send") == (self.to == "h")
        assert text.startswith("Park") == (self.to in "abcd")
        if where := re.search(WHERE, text):
            assert self.goes(0, where[0])
            assert text.startswith("Bring") == (self.card in self.now.cells)

    def check_uncovers(self, verb, card):
        assert self.covers(self.card, card)
        assert (verb == "uncover") == (self.next.cards_from(card) == (card,))

    def check_direct(self, text):
        """A gain that the move itself works towards. Gives the goal that goes with it."""
        if m := re.fullmatch(rf" to release ({CARD})\.(?: ({SOME}) go(?:es)? home too\.)?", text):
            assert self.dug_out(self.card, card_in(m[1])) == 0
            assert stands_for(m[2] or "no", self.company(0, card_in(m[1])))
        elif m := re.fullmatch(
            rf" to reach ({CARD})\. ({SOME}) (?:is|are) still in the way\.", text
        ):
            self.dug_out(self.card, card_in(m[1]))
            assert stands_for(m[2], self.next.cards_from(card_in(m[1]))[1:])
        elif m := re.fullmatch(
            rf" to uncover ({CARD}), (?:which can then go|ready to follow ({CARD})) home\.", text
        ):
            card = card_in(m[1])
            self.dug_out(self.card, card)
            self.check_uncovers("uncover", card)
            assert self.next.is_next_home(card) == (m[2] is None)
            assert not m[2] or card_in(m[2]) == Card.of(card.rank - 1, card.suit)
        else:
            return self.check_clearing(text)
        return f"Dig out {m[1]}"

    def check_clearing(self, text):
        m = re.fullmatch(
            r" to (help )?clear column (\d)"
            rf"(?: for ({CARDS})|, so that ({CARDS}) has room to move)?"
            rf"\.(?: ({SOME}) (?:is|are) left in it\.)?",
            text,
        )
        if not m:
            return None
        step = self.cleared(self.card, m[2])
        assert (step > 0) == bool(m[1])
        assert stands_for(m[5] or "no", column(self.next, m[2]))
        into = [i for i in range(step + 1, len(self.moves)) if self.moves[i][0].to == m[2]]
        if m[3]:
            assert into[0] in self.led_by(m[3])
        if m[4]:
            used = self.needs_room(m[4], step + 1, columns=1)
            assert not column(self.positions[used], m[2])
        return f"Empty column {m[2]}"

    def check_means(self, text):
        """A later move that this one makes possible. Gives its step, its card and the goal."""
        if m := re.fullmatch(
            rf"(?: to (uncover|work down to) ({CARD}),)? so that ({CARDS}) can go on it", text
        ):
            if m[1]:
                self.check_uncovers(m[1], card_in(m[2]))
            else:
                assert self.card in self.now.cells
            onto = f"onto {m[2] or self.card.label}"
            step = next(i for i in self.led_by(m[3]) if self.goes(i, onto))
            return step, card_in(m[3]), f"make a place for {card_in(m[3]).label}"
        text = text.replace("will follow it there", f"will move onto {self.card.label}")
        if m := re.fullmatch(rf" to (uncover|work down to) ({CARD}), which will move (.+)", text):
            card = card_in(m[2])
            self.check_uncovers(m[1], card)
            assert self.moves[self.leaves(card)][0].card == card
            assert self.goes(self.leaves(card), m[3])
            return self.leaves(card), card, f"get at {m[2]}"
        if m := re.fullmatch(rf" to free a cell, so that ({CARDS}) has room to move", text):
            assert self.card in self.now.cells
            return self.needs_room(m[1], 1, cells=1), card_in(m[1]), f"make room to move {m[1]}"
        if m := re.fullmatch(rf" to free a cell for ({CARD})", text):
            assert self.card in self.now.cells
            parked = [i for i in self.led_by(m[1]) if self.moves[i][0].to in "abcd"]
            step = next(i for i in parked if self.positions[i].cells.count(None) == 1)
            return step, card_in(m[1]), "free a cell"
        if m := re.fullmatch(rf" so that ({CARD}) can follow", text):
            card = card_in(m[1])
            assert (self.to, card) == ("h", Card.of(self.card.rank + 1, self.card.suit))
            step = next(i for i, moves in enumerate(self.moves) if (card, "h") in moves)
            return step, card, f"get {m[1]} home"
        if text == " so that they can move on together":
            text = f" so that it can travel with the run from {column(self.now, self.to)[-1].label}"
        m = re.fullmatch(rf" so that it can travel with ({CARDS})", text)
        assert m, f"No check knows {text!r}"
        step = self.leaves(self.card, first=1)
        assert step in self.led_by(m[1])
        assert self.card in self.positions[step].cards_from(card_in(m[1]))[1:]
        return step, card_in(m[1]), "build a run that can move in one go"

    def check_indirect(self, text):
        clause, _, knock_on = text.removesuffix(".").partition(". That in turn ")
        step, card, goal = self.check_means(clause)
        if not knock_on:
            return goal[0].upper() + goal[1:]
        if m := re.fullmatch(rf"(releases|opens the way to) ({CARD})", knock_on):
            gained, aim = self.dug_out(card, card_in(m[2])), f"Dig out {m[2]}"
        else:
            m = re.fullmatch(r"(clears|helps to clear) column (\d)", knock_on)
            gained, aim = self.cleared(card, m[2]), f"Empty column {m[2]}"
        assert gained == step if m[1] in ("releases", "clears") else gained > step
        return f"{aim}. First, {goal}"

    def check(self, hint):
        """Gives the kind of goal, or None if the reason names nothing beyond the move."""
        action, purpose = re.fullmatch(f"({ACTION})(.+)", hint.reason).groups()
        self.check_action(action)
        secret = {*self.now.cards_from(self.card), *column(self.now, self.to)[-1:]}
        assert not secret & set(cards_in(hint.goal))
        assert f"column {self.to}" not in hint.goal
        if purpose in MOVE_ALONE:
            return None
        if purpose in (" to win.", ", and autoplay takes the rest home."):
            assert self.next.is_won
            goal = "Win with one more move"
        elif purpose == ". From here, every card can go straight home.":
            assert {move.to for moves in self.moves for move in moves} == {"h"}
            goal = "Send the rest home"
        else:
            goal = self.check_direct(purpose) or self.check_indirect(purpose)
        m = re.fullmatch(
            rf"{re.escape(goal)}(?:: (\w+) more cards will go home with it)?\.", hint.goal
        )
        assert m, f"The goal should be {goal!r}"
        if m[1]:
            card = card_in(goal)
            assert stands_for(m[1], self.company(self.leaves(card), card))
        return re.sub(rf"{CARD}|\d", "_", goal)


def hints_to_the_win(number, autoplay):
    history, kept, searcher = typed_game(number, autoplay=autoplay), KeptLines(), new_searcher()
    while not history.position.is_won:
        hint, kept = give_hint(history, kept, searcher)
        yield hint
        history = extended(history, hint.move)


@pytest.mark.parametrize(("autoplay", "deals"), [("safe", 200), ("off", 20), ("all", 20)])
def test_reasons_are_true_and_nine_in_ten_name_a_purpose(autoplay, deals):
    kinds = Counter()
    for number in range(1, deals + 1):
        for hint in hints_to_the_win(number, autoplay):
            try:
                kinds[Reader(hint.line).check(hint)] += 1
            except (AssertionError, StopIteration) as error:
                raise AssertionError(f"Deal {number}: {hint.goal} {hint.reason}") from error
    assert kinds.pop(None) <= kinds.total() / 10
    assert len(kinds) >= 8


@pytest.fixture(scope="module")
def first_hint():
    start = Position(
        [["QH", "KS"], ["KH"], ["QS", "KC"], ["QC", "KD"], ["QD"], [], [], []],
        foundations=(11, 11, 11, 11),
    )
    intents = [Intent(Card(king), "cell") for king in ("KS", "KC", "KD")]
    return explain(replay(start, intents, "safe"))


def test_a_goal_and_its_reason(first_hint):
    assert first_hint.goal == "Dig out Q♥."
    assert first_hint.reason == "Park K♠ to release Q♥. Q♦ goes home too."


@pytest.mark.parametrize(
    "lie",
    [
        {"reason": "Park K♠ to release Q♠. Q♦ goes home too."},
        {"reason": "Park K♠ to release Q♥."},
        {"reason": "Park K♠ to clear column 3."},
        {"goal": "Dig out Q♠."},
    ],
)
def test_the_reader_catches_what_is_untrue(first_hint, lie):
    reader = Reader(first_hint.line)
    assert reader.check(first_hint)
    with pytest.raises(AssertionError):
        reader.check(replace(first_hint, **lie))
