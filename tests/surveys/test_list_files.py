"""Lists of deals, as people and spreadsheets save them."""

import json

import pytest
from support.command import run_freecell
from support.samples import SAMPLES, sample

from freecell import BadInput
from freecell.surveys import MAX_LIST_BYTES, ListFile


def read(data):
    listed = ListFile(data if isinstance(data, bytes) else data.encode())
    listed.read()
    return list(listed.deals), listed.remarks


def test_headings_and_comments_are_passed_over():
    text = "```csv\nHard ones\ndeal,\n# from 2024\n#7\n\n# and 1 more\n3\n```"
    assert read(text) == ([7, 3], [])
    with pytest.raises(BadInput, match="Line 10: 'n/a' is neither"):
        read(f"{text}\nn/a")


def test_a_heading_that_might_be_a_bad_first_row_is_a_remark():
    assert read("# Mine\nn/a\n617") == ([617], ["Line 2, 'n/a', was taken as a heading."])


@pytest.mark.parametrize(
    "text",
    [
        sample("reported/list-with-second-column.csv"),
        "deal,verdict,cells,survey\n617,winnable,4,1a2b\n11982,unwinnable,4,1a2b\n",
        'Saved in 2026\n\n#;Deal number;Note\n1;617;"easy,\nreally"\n;;\n2;11,982\n',
        "note\t DEAL \n# easy\t617.0\n# a comment\n\t11982",
    ],
)
def test_a_table_is_read_by_its_deal_column(text):
    assert read(text) == ([617, 11982], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sample("reported/list-first-row-missing.csv"), "Line 2: '#N/A' is neither"),
        ("deal\nunknown\n617", "Line 2: 'unknown' is neither"),
        ("#REF!\n617", "Line 1: '#REF!' is neither"),
        ("617\n#DIV/0!", "Line 2: '#DIV/0!' is neither"),
        ("6l7\n617", "Line 1: '6l7' is neither"),
        ("deal,note\n#N/A,lost\n617,", "Line 2: '#N/A' is neither"),
        ("deal,note\n,lost\n617,", "Line 2: This row has nothing in the column"),
        ("deal,note\n11 982,hard", "Line 2: '11 982' is neither"),
        ("deal,note\n11,982,hard", "Line 2: This row has more fields"),
        ('deal,note\n617,"easy\n11982,hard', "not valid CSV"),
        ("game,moves\n617,80", "Line 1: This heads a table. Name its column"),
        ("deal,deal\n1,2", "Line 1: More than one column"),
    ],
)
def test_no_row_is_lost_or_misread_in_silence(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_however_it_was_saved(encoding, end):
    deals, _ = read(end.join(["Numéros de donne", "11982", "", "5-6", "3"]).encode(encoding))
    assert deals == [11982, 5, 6, 3]
    with pytest.raises(BadInput, match="Line 4: 'x' is neither"):
        read(end.join(["# The second list", "1", "", "x"]).encode(encoding))


def test_a_file_may_be_larger_than_a_board_but_has_a_limit():
    assert read((b"# " + b"remark " * 1000 + b"\n") * 200 + b"617") == ([617], [])
    with pytest.raises(BadInput, match="larger than 100 MB"):
        read(bytes(MAX_LIST_BYTES + 1))


def test_a_named_file_is_a_list_or_else_a_board(tmp_path):
    board = "617\n" + sample("opening/columns.txt")
    texts = {"board.txt": board, "bad-board.txt": board.replace("QH", ""), "bad.txt": "1\n2\nx"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    files = [SAMPLES / "reported/list-of-deals.txt", *(tmp_path / name for name in texts)]
    result = run_freecell("survey", *map(str, files), "--json", "--jobs", "1")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["winnable"], answer["unwinnable_deals"]) == (2, 3, [11982])
    assert "bad-board.txt: QH is missing." in result.stderr
    assert "bad.txt: Line 3: 'x' is neither" in result.stderr
