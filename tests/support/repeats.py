"""How a test's repetitions are shared between `make test` and `make test-long`."""

import pytest


def long_after(count, cases):
    """Cases for `parametrize`: `make test` runs the first `count`, `make test-long` the rest."""
    cases = list(cases)
    return cases[:count] + [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=pytest.mark.long)
        for case in cases[count:]
    ]
