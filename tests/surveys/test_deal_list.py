import pytest

from freecell import BadInput
from freecell.surveys import DealList


def read(*texts):
    deals = DealList()
    for text in texts:
        deals.add(text)
    return deals


@pytest.mark.parametrize(
    "text",
    ["7 3-5 7", "7,3-5,7", "7, 3 - 5; 7,", "#7 3–5 ms7", '"7"\t3..5 "7"\r\n', "７ 3.0 4 5 007"],
)
def test_a_list_however_it_is_typed(text):
    assert list(read(text)) == [7, 3, 4, 5, 7]


def test_commas_that_can_only_be_between_thousands():
    assert list(read("1,000,000")) == [1_000_000]
    assert read("1-32,000").count == 32_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11,982", "could be a list"),
        ("11\xa0982", "could be a list"),
        ("11'982", "could be a list"),
        ("1.20E+04", "may have lost digits"),
        ("9-3", "runs backwards"),
        ("0-3", "no deal 0"),
        ("1-8589934592", "no deal 8589934592"),
        ("5-", "neither a deal number nor a range"),
        ("1-2-3", "neither"),
        ("1.5", "neither"),
        ("1 deal", "'deal' is neither"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def test_every_deal_there_is_takes_no_room():
    deals = read("1-8589934591")
    assert (deals.count, next(iter(deals))) == (8_589_934_591, 1)


def test_the_same_deals_have_the_same_name():
    assert bytes(read("1-3", "4 5")) == bytes(read("1-5")) != bytes(read("1-4"))
