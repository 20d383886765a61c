"""Large proofs and limits under Pyodide, where a size has 32 bits."""

import json

import pytest

pytestmark = pytest.mark.app

LARGE_PROOFS = """
import json, freecell
from freecell.solver import trapped_cards
limits = dict(timeout=600, memory=4096)
deals = [(982, 2), (6407, 2), (3576395, 4)]
results = [freecell.solve(freecell.deal(*deal), **limits) for deal in deals]
found = [[result.verdict, result.positions] for result in results]
found = json.dumps([*found, trapped_cards(freecell.deal(3576395), **limits)])
"""

SHORTEST_WINS = """
import json, freecell
asked = [(111, {}), (5, {"memory": 1}), (3, {"autoplay": "off"}), (3, {"single_cards": True})]
results = [freecell.solve(freecell.deal(n), shortest=True, timeout=600, **how) for n, how in asked]
found = json.dumps([[result.notation, result.at_least, result.positions] for result in results])
"""

THE_FAMILY = """
import json, freecell
from freecell.rules import VARIANTS, Table
from freecell.solver import judge_deals
found = []
for table in [Table.of(variant, columns) for variant in VARIANTS for columns in (None, 4, 10)]:
    verdicts, positions = judge_deals(range(1, 21), table, timeout=600, memory=256, cancel=None)
    start = freecell.deal(2, variant=table.variant, columns=table.columns)
    result = freecell.solve(start, shortest=True, max_positions=100_000, timeout=600)
    found.append([list(verdicts), positions, result.notation, result.at_least, result.positions])
found = json.dumps(found)
"""


@pytest.mark.long
def test_large_proofs_with_4096_megabytes_are_the_same_as_natively(pyodide):
    natively = {}
    exec(LARGE_PROOFS, natively)
    found = json.loads(pyodide.run(f"{LARGE_PROOFS}\nfound"))
    assert found == json.loads(natively["found"])
    assert [verdict for verdict, _ in found[:3]] == ["unwinnable", "winnable", "unwinnable"]


def test_shortest_wins_are_the_same_as_natively(pyodide):
    natively = {}
    exec(SHORTEST_WINS, natively)
    assert json.loads(pyodide.run(f"{SHORTEST_WINS}\nfound")) == json.loads(natively["found"])


def test_every_variant_is_searched_as_it_is_natively(pyodide):
    natively = {}
    exec(THE_FAMILY, natively)
    assert json.loads(pyodide.run(f"{THE_FAMILY}\nfound")) == json.loads(natively["found"])
