"""Hands a survey's deals out in batches, and takes the verdicts back in order."""

import time
import zlib
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Final

from freecell.solver import VERDICTS, Cancel, Verdict, judge_deals
from freecell.survey.deal_list import DealList
from freecell.survey.results_file import ResultsFile, open_results
from freecell.survey.workers import Workers

FEW: Final = 30
"""Up to this many unwinnable or unknown deals are remembered by number."""
_LARGEST_BATCH: Final = 20_000
# Enough that the other workers have something to do while one is held up by a hard deal.
_BATCHES_PER_WORKER: Final = 16


@dataclass
class Tally:
    """A survey's results so far."""

    counts: dict[Verdict, int] = field(default_factory=lambda: dict.fromkeys(VERDICTS, 0))
    first_few: dict[Verdict, list[int]] = field(
        default_factory=lambda: {"unwinnable": [], "unknown": []}
    )
    positions: int = 0
    carried_over: int = 0
    """How many of the deals an earlier run had finished."""

    @property
    def deals(self) -> int:
        return sum(self.counts.values())

    def named(self, verdict: Verdict) -> list[int] | None:
        """The unwinnable or unknown deals, if they are few."""
        return self.first_few[verdict] if self.counts[verdict] <= FEW else None

    def add(self, deals: Sequence[int], codes: bytes) -> None:
        for code, verdict in enumerate(VERDICTS):
            self.counts[verdict] += codes.count(code)
            few, index = self.first_few.get(verdict), -1
            while few is not None and len(few) < FEW:
                if (index := codes.find(code, index + 1)) < 0:
                    break
                few.append(deals[index])


@dataclass(frozen=True)
class Survey:
    deals: DealList
    cells: int
    timeout: float
    """Seconds for each deal."""
    memory: float
    """Megabytes for each worker."""

    def run(self, workers: Workers, out: Path | None, report: Callable[[Tally], None]) -> Tally:
        """Judge every deal that `out` does not have yet. `report` hears of each batch."""
        tally = Tally()
        with ExitStack() as stack:
            results = None
            if out:
                file = stack.enter_context(open_results(out))
                name = f"s{zlib.crc32(bytes(self.deals), self.cells):08x}"
                results = ResultsFile(file, self.cells, name)
                finished = results.finished(self.deals)
                while rows := list(islice(finished, _LARGEST_BATCH)):
                    tally.add([deal for deal, _ in rows], bytes(code for _, code in rows))
                tally.carried_over = tally.deals
            report(tally)
            remaining = islice(self.deals, tally.deals, None)
            for batch, codes, positions in self._judge_in_order(remaining, workers):
                if results:
                    results.write(batch, codes)
                tally.add(batch, codes)
                tally.positions += positions
                report(tally)
        return tally

    def _judge_in_order(
        self, deals: Iterator[int], workers: Workers
    ) -> Iterator[tuple[Sequence[int], bytes, int]]:
        """A deal may take microseconds or seconds, so batches are sized by the pace so far."""
        under_way: deque[tuple[Sequence[int], Future[tuple[bytes, int, float]]]] = deque()
        size = 1
        while True:
            for _ in range(_BATCHES_PER_WORKER * workers.capacity() - len(under_way)):
                if not (numbers := array("Q", islice(deals, size))):
                    break
                task = (numbers, self.cells, self.timeout, self.memory, workers.cancel)
                under_way.append((numbers, workers.executor.submit(_judge_batch, *task)))
            if not under_way:
                return
            batch, future = under_way.popleft()
            codes, positions, seconds = future.result()
            fitting = int(len(batch) * workers.batch_seconds / max(seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
            yield batch, codes, positions


def _judge_batch(
    numbers: "array[int]", cells: int, timeout: float, memory: float, cancel: Cancel | None
) -> tuple[bytes, int, float]:
    began = time.perf_counter()
    codes, positions = judge_deals(numbers, cells, timeout=timeout, memory=memory, cancel=cancel)
    return codes, positions, time.perf_counter() - began
