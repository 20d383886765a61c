"""What each sentence of a hint claims: a test of its arguments against the `LineFacts`."""

from support.line_facts import column as cards_of
from support.line_facts import heads_run, one_below

SOON = 5

MOVES = {
    "Send {card} home.": lambda f, card: f.is_move(card, "home"),
    "Park {card} in a free cell.": lambda f, card: f.is_move(card, "cell"),
    "Bring {card} down onto {other}.": lambda f, card, other: f.is_move(card, other, "down"),
    "Bring {card} down into an empty column.": lambda f, card: f.is_move(card, "column", "down"),
    "Move {card} onto {other}.": lambda f, card, other: f.is_move(card, other),
    "Move {card} into an empty column.": lambda f, card: f.is_move(card, "column"),
    "Move {card} and its run onto {other}.": lambda f, card, other: f.is_move(card, other, "run"),
    "Move {card} and its run into an empty column.": lambda f, card: f.is_move(
        card, "column", "run"
    ),
}

DIGGING = {
    "That frees {card}, which goes home.": lambda f, card: (
        f.digs_out(card) and card in f.sent_by_autoplay
    ),
    "That uncovers {card}, which can then go home.": lambda f, card: (
        f.digs_out(card) and f.uncovers(card) and f.next.is_next_home(card)
    ),
    "That uncovers {card}, which can go home after {other}.": lambda f, card, other: (
        f.digs_out(card)
        and f.uncovers(card)
        and other == one_below(card)
        and f.next.place_of(other) != "h"
    ),
    "Then only {card} covers {buried}.": lambda f, card, buried: (
        f.digs_out(buried) and f.left_on(buried) == (card,)
    ),
    "Then only {first} and {second} cover {buried}.": lambda f, first, second, buried: (
        f.digs_out(buried) and f.left_on(buried) == (second, first)
    ),
    "Then {count} card still covers {card}.": lambda f, card, count: (
        f.digs_out(card) and len(f.left_on(card)) == count
    ),
}

EMPTYING = {
    "That empties column {column}.": lambda f, column: f.empties(column, 0),
    "Then only {card} is left in column {column}.": lambda f, card, column: (
        f.empties(column, 1) and f.next.place_of(card) == column
    ),
    "That leaves {count} card to clear from column {column}.": lambda f, count, column: f.empties(
        column, count
    ),
}

FINISHING = {
    "Only {count} card is left to follow it.": lambda f, count: (
        f.only_goes_home and count == 52 - sum(f.next.foundations)
    ),
    "Autoplay then takes the rest home, and you win.": lambda f: (
        f.next.is_won and f.sent_by_autoplay
    ),
    "That wins the game.": lambda f: f.next.is_won,
}

PREPARING = {
    "That empties column {column} for {card}.": lambda f, column, card: (
        f.empties(column, 0) and f.fills(card, column)
    ),
    "That empties column {column} for {card}, which covers {buried}.": (
        lambda f, column, card, buried: (
            f.empties(column, 0) and f.fills(card, column) and f.blocks(card, buried)
        )
    ),
    "That helps to empty column {column} for {card}.": lambda f, column, card: (
        f.helps_to_empty(column) and f.fills(card, column)
    ),
    "That helps to empty column {column} for {card}, which covers {buried}.": (
        lambda f, column, card, buried: (
            f.helps_to_empty(column) and f.fills(card, column) and f.blocks(card, buried)
        )
    ),
    "That empties column {column}, making room to move {card} and its run.": (
        lambda f, column, card: f.empties(column, 0) and f.needs_room(card, column)
    ),
    "That empties column {column}, making room to move a run later.": lambda f, column: (
        f.empties(column, 0) and f.needs_room(name=column)
    ),
    "That helps to empty column {column}, making room to move a run later.": lambda f, column: (
        f.helps_to_empty(column) and f.needs_room(name=column)
    ),
    "That makes a place for {card}.": lambda f, card: f.is_from_cell and f.lands(card, f.card),
    "That makes a place for {card}, which covers {buried}.": lambda f, card, buried: (
        f.is_from_cell and f.lands(card, f.card) and f.blocks(card, buried)
    ),
    "That makes a place for {card}, to help empty column {column}.": lambda f, card, column: (
        f.is_from_cell and f.lands(card, f.card) and f.clears(card, column)
    ),
    "That uncovers {other} as a place for {card}.": lambda f, other, card: (
        f.uncovers(other) and f.lands(card, other)
    ),
    "That uncovers {other} as a place for {card}, which covers {buried}.": (
        lambda f, other, card, buried: (
            f.uncovers(other) and f.lands(card, other) and f.blocks(card, buried)
        )
    ),
    "That uncovers {other} as a place for {card}, to help empty column {column}.": (
        lambda f, other, card, column: (
            f.uncovers(other) and f.lands(card, other) and f.clears(card, column)
        )
    ),
    "That helps to uncover {other} as a place for {card}.": lambda f, other, card: (
        f.digs_towards(other) and f.lands(card, other)
    ),
    "That helps to uncover {other} as a place for {card}, which covers {buried}.": (
        lambda f, other, card, buried: (
            f.digs_towards(other) and f.lands(card, other) and f.blocks(card, buried)
        )
    ),
    "That helps to uncover {other} as a place for {card}, from column {column}.": (
        lambda f, other, card, column: (
            f.digs_towards(other) and f.lands(card, other) and f.clears(card, column)
        )
    ),
    "That uncovers {card}, which can then move onto {other}.": lambda f, card, other: (
        f.uncovers(card) and f.moves_on(card) == other and f.leaves(card) == 1
    ),
    "That uncovers {card}, which can move onto {other} later.": lambda f, card, other: (
        f.uncovers(card) and f.moves_on(card) == other
    ),
    "That uncovers {card}, which can move into an empty column later.": lambda f, card: (
        f.uncovers(card) and f.moves_on(card) == "column"
    ),
    "That digs towards {card}, which can move onto {other} later.": lambda f, card, other: (
        f.digs_towards(card) and f.moves_on(card) == other
    ),
    "That digs towards {card}, which can move into an empty column later.": lambda f, card: (
        f.digs_towards(card) and f.moves_on(card) == "column"
    ),
    "That frees a cell, making room to move a run later.": lambda f: f.needs_room(),
    "That frees a cell, making room to move {card} and its run.": lambda f, card: f.needs_room(
        card
    ),
    "That frees a cell, making room to move {card} and its run off {buried}.": (
        lambda f, card, buried: f.needs_room(card) and f.blocks(card, buried)
    ),
    "That frees a cell for {card}.": lambda f, card: f.needs_cell(card),
    "That frees a cell for {card}, which covers {buried}.": lambda f, card, buried: (
        f.needs_cell(card) and f.blocks(card, buried)
    ),
    "That opens the way home for {card}, which covers {buried}.": lambda f, card, buried: (
        f.is_followed_by(card) and f.blocks(card, buried)
    ),
    "Then {card} can follow it home.": lambda f, card: (
        f.is_followed_by(card) and card in f.next.exposed_cards()
    ),
    "{card} can follow it home once it is uncovered.": lambda f, card: (
        f.is_followed_by(card) and f.left_on(card)
    ),
    "That builds a run on {card}, which can later move in one go.": lambda f, card: (
        f.is_carried(card) and heads_run(f.next, card)
    ),
    "Do it now, while you have enough free space to move it.": lambda f: f.loses_room,
}

MOVE_ALONE = {
    "That completes its suit.": lambda f: f.to == "h" and f.card.rank == 13,
    "No other card needs it now.": lambda f: f.to == "h" and f.is_needless,
    "You can win without it on the table.": lambda f: f.to == "h",
    "That frees a cell.": lambda f: f.is_from_cell and f.onto != "cell",
    "That builds a run.": lambda f: f.now.variant.fits(f.card, f.onto),
    "That uncovers {card}.": lambda f, card: f.uncovers(card),
}

COMPANY = {
    "{card} goes home too.": lambda f, card: card in f.sent_by_autoplay,
    "{first} and {second} go home too.": lambda f, first, second: (
        {first, second} < {*f.sent_by_autoplay}
    ),
    "Another {count} card goes home too.": lambda f, count: count + 1 == len(f.sent_by_autoplay),
}

BEARINGS = {
    "{other} must go home before {card}.": lambda f, other, card: (
        card == f.aim.card and other.suit == card.suit and other.rank < card.rank
    ),
    "Autoplay takes {card} only after {other}.": lambda f, card, other: (
        card == f.aim.card
        and f.autoplay == "safe"
        and card.is_red != other.is_red
        and card.rank > max(2, other.rank)
    ),
}

WAYS_OUT = {
    "{card} can soon come down onto {other}.": lambda f, card, other: (
        card == f.card
        and f.unparked_at in f.led_by(card)
        and f.unparked_at <= SOON
        and f.target(f.unparked_at) == other
    ),
    "{card} will not need the cell for long.": lambda f, card: (
        card == f.card and f.unparked_at <= SOON
    ),
}

AIMS = {
    "Dig out {card}.": lambda f, card: card == f.aim.card and f.now.cards_from(card)[1:],
    "Get {card} home.": lambda f, card: card == f.aim.card and card in f.now.exposed_cards(),
    "Empty column {column}.": lambda f, column: column == f.aim.place,
    "Win the game.": lambda f: f.aim.kind == "win",
}

STANDINGS = {
    "{card} lies under {count} card.": lambda f, card, count: (
        card == f.aim.card and len(f.now.cards_from(card)) == count + 1
    ),
    "{card} is already uncovered.": lambda f, card: (
        card == f.aim.card and card in f.now.exposed_cards()
    ),
    "Column {column} has {count} card left.": lambda f, column, count: (
        column == f.aim.place and len(cards_of(f.now, column)) == count
    ),
    "One more move wins the game.": lambda f: f.next.is_won,
    "Every card can now go straight home.": lambda f: f.only_goes_home,
}

OBSTACLES = {
    "{card} is blocking {buried}.": lambda f, card, buried: (
        buried == f.aim.card and f.covers(card, buried) and 0 < f.leaves(card) <= f.reached_at
    ),
    "{card} has to leave column {column}.": lambda f, card, column: (
        column == f.aim.place == f.now.place_of(card) and 0 < f.leaves(card) <= f.reached_at
    ),
}

FIRST_STEPS = {
    "First, dig out {card}.": lambda f, card: f.digs_out(card) and f.leaves(card) < f.reached_at,
    "First, dig towards {card}.": lambda f, card: f.digs_out(card),
    "First, empty column {column}.": lambda f, column: (
        f.clears(f.card, column) and f.emptied_at(column) < f.reached_at
    ),
    "First, shorten column {column}.": lambda f, column: f.clears(f.card, column),
    "First, make a place for {card}.": lambda f, card: f.has_place_made(card),
    "First, clear the way for {card} to move.": lambda f, card: (
        f.covers(f.card, card) and f.moves_on(card)
    ),
    "First, make room to move {card} and its run.": lambda f, card: (
        heads_run(f.now, card) and f.needs_room(card)
    ),
    "First, free a cell.": lambda f: f.is_from_cell,
    "First, open the way home for {card}.": lambda f, card: f.is_followed_by(card),
    "First, join up cards that can then move together.": lambda f: f.is_carried(),
    "First, move a run while there is room.": lambda f: f.loses_room,
    "First, complete a suit.": lambda f: f.to == "h" and f.card.rank == 13,
    "First, send home a card that is no longer needed.": lambda f: f.to == "h" and f.is_needless,
    "First, send a card home.": lambda f: f.to == "h",
    "First, build a run.": lambda f: f.now.variant.fits(f.card, f.onto),
    "First, move a card out of the way.": lambda f: f.onto in ("cell", "column"),
}

PURPOSES = DIGGING | EMPTYING | FINISHING | PREPARING | MOVE_ALONE | COMPANY
REMARKS = COMPANY | BEARINGS | WAYS_OUT
TASKS = STANDINGS | OBSTACLES | FIRST_STEPS
