import pytest

from freecell import BadInput
from freecell.surveys import MAX_LIST_BYTES, DealList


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


def test_a_files_headings_and_comments_are_passed_over():
    deals = DealList()
    for line in [
        "```csv",
        "Hard ones",
        "deal,",
        "# from 2024",
        "#7",
        "",
        "# and 1 more",
        "3",
        "```",
    ]:
        deals.add_line(line)
    assert list(deals) == [7, 3]
    with pytest.raises(BadInput, match="'n/a' is neither"):
        deals.add_line("n/a")


def test_commas_that_can_only_be_between_thousands():
    assert list(read("1,000,000")) == [1_000_000]
    assert read("1-32,000").count == 32_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11,982", "could be a list"),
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_however_it_was_saved(encoding, end):
    deals = DealList()
    deals.add_file(end.join(["Numéros de donne", "11982", "", "5-6", "3"]).encode(encoding))
    assert list(deals) == [11982, 5, 6, 3]
    with pytest.raises(BadInput, match="Line 3: 'x' is neither"):
        deals.add_file(end.join(["# The second list", "", "x"]).encode(encoding))


def test_a_file_may_be_larger_than_a_board_but_has_a_limit():
    deals = DealList()
    deals.add_file((b"# " + b"remark " * 1000 + b"\n") * 200 + b"617")
    assert list(deals) == [617]
    with pytest.raises(BadInput, match="larger than 100 MB"):
        deals.add_file(bytes(MAX_LIST_BYTES + 1))
