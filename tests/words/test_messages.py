import pickle

import pytest

from freecell.api.reply import to_json
from freecell.cards import Card
from freecell.errors import BadInput
from freecell.words import ENGLISH, and_list, msg, msg_in, or_list, plural, quoted, sentences


def test_cards_are_labels_counts_are_grouped_and_names_are_not():
    message = msg("{card}, {moves}, {deal}.", card=Card("TH"), moves=12345, deal="11982")
    assert str(message) == "10♥, 12,345, 11982."
    assert message.arguments == {"card": "TH", "moves": 12345, "deal": "11982"}


def test_what_is_put_into_a_slot_stays_as_it_is():
    assert str(msg("{a} {b}", a="{b}", b=msg_in("place", "home"))) == "{b} home"


@pytest.mark.parametrize(("count", "text"), [(0, "0 games"), (1, "1 game"), (1000, "1,000 games")])
def test_a_count_chooses_the_form(count, text):
    assert str(plural("{count} game", "{count} games", count)) == text


def test_lists():
    cards = [Card("AH"), Card("2S"), Card("3D")]
    assert [str(and_list(cards[:n])) for n in range(4)] == ["", "A♥", "A♥ and 2♠", "A♥, 2♠ and 3♦"]
    assert str(msg("Move {cards}.", cards=or_list(cards))) == "Move A♥, 2♠ or 3♦."


def test_sentences_in_a_row_are_flat():
    row = sentences(msg("One."), None, sentences(msg("Two."), msg("Three.")))
    assert str(row) == "One. Two. Three."
    assert row.parts == (msg("One."), msg("Two."), msg("Three."))


def test_a_message_is_a_value():
    message = sentences(msg("{a} {b}", a=and_list([Card("AH")]), b=1))
    assert {pickle.loads(pickle.dumps(message))} == {message}
    assert msg("{a} {b}", a=1, b=2) == msg("{a} {b}", b=2, a=1)


def test_an_error_carries_its_message_between_processes():
    message = msg("{name} is not a card.", name=quoted("x\n"))
    error = pickle.loads(pickle.dumps(BadInput(message)))
    assert (error.message, str(error)) == (message, "'x\\n' is not a card.")


def test_a_message_leaves_as_text():
    assert to_json({"reason": msg("No.")}, ENGLISH) == '{"reason":"No."}'
