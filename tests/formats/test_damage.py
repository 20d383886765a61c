"""Damaged text gives a whole deck or one of our own errors, and nothing else."""

from hypothesis import given, settings
from hypothesis import strategies as st
from support.samples import SAMPLES, random_record

from freecell import BadInput, Position
from freecell.formats import read_record, write_fragment, write_record

RECORD = write_record(random_record(5))
TEXTS = [path.read_bytes() for path in sorted(SAMPLES.glob("*/*"))]
TEXTS += [RECORD.encode(), write_fragment(RECORD).encode()]
PIECES = st.one_of(
    st.binary(max_size=4),
    st.text(max_size=3).map(str.encode),
    st.sampled_from(
        [b"\n", b":", b" -- ", b",", b"\t", b"    ", b"(", b"AS", b"2c", b"#9", b"\nMoves:", b"1 "]
    ),
)
EDITS = st.lists(st.tuples(st.integers(0, 900), st.integers(0, 12), PIECES), max_size=4)


@settings(derandomize=True, deadline=None, max_examples=1500)
@given(st.sampled_from(TEXTS), EDITS)
def test_damaged_text(text, edits):
    for place, removed, added in edits:
        place %= len(text) + 1
        text = text[:place] + added + text[place + removed :]
    try:
        record = read_record(text)
    except BadInput as error:
        assert str(error).isprintable() and len(str(error)) < 1000
    else:
        # The constructor refuses anything but the 52 cards, once each.
        assert Position.from_json(record.end.to_json()) == record.end
        assert read_record(write_record(record)).end == record.end
