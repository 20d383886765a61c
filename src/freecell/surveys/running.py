"""Hands a survey's games out in batches, and takes the findings back in order."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Final, NamedTuple

from freecell.rules import Table
from freecell.surveys.games import Game, GameList
from freecell.surveys.measures import Answers, Finding, Question, measure_batch
from freecell.surveys.results_file import ResultsFile
from freecell.surveys.tally import Tally
from freecell.surveys.workers import Workers

_LARGEST_BATCH: Final = 20_000
# Enough that the other workers have something to do while one is held up by a hard deal.
_BATCHES_PER_WORKER: Final = 16


class _Unsettled(NamedTuple):
    """A row of an earlier run that is to be tried again."""

    row: int
    game: Game
    finding: Finding


@dataclass(frozen=True)
class Survey:
    games: GameList
    question: Question

    def run(
        self,
        workers: Workers,
        out: Path | None,
        report: Callable[[Tally], None],
        remark: Callable[[str], None],
    ) -> Tally:
        """Measure the games that `out` lacks, then those that it left unsettled.

        `report` hears of each batch.
        """
        tally = Tally(self.question.measure)
        if not out:
            self._measure_from(0, workers, None, tally, report)
            return tally
        with ResultsFile(out, self.games, self.question) as results:
            unsettled = self._carry_over(results, tally)
            if self.question.solutions and not results.has_solutions:
                remark(f"{out} was begun without solutions, and is carried on without them.")
            rest = Survey(self.games, self.question._replace(solutions=results.has_solutions))
            rest._measure_from(tally.deals + len(unsettled), workers, results, tally, report)
            rest._try_again(unsettled, workers, results, tally, report)
        return tally

    def _carry_over(self, results: ResultsFile, tally: Tally) -> list[_Unsettled]:
        unsettled = []
        saved = enumerate(results.saved())
        while chunk := list(islice(saved, _LARGEST_BATCH)):
            rows, games, findings = [], [], []
            for row, (game, finding) in chunk:
                if finding.is_settled(self.question.measure):
                    rows.append(row)
                    games.append(game)
                    findings.append(finding)
                else:
                    unsettled.append(_Unsettled(row, game, finding))
            tally.add(rows, games, findings)
        tally.carried_over = tally.deals
        return unsettled

    def _measure_from(
        self,
        row: int,
        workers: Workers,
        results: ResultsFile | None,
        tally: Tally,
        report: Callable[[Tally], None],
    ) -> None:
        report(tally)
        left = islice(self.games, row, None)
        for games, answers in in_order(left, self.games.table, self.question, workers):
            if results:
                results.append(games, answers.findings)
            tally.add(range(row, row + len(games)), games, answers.findings)
            tally.positions += answers.positions
            row += len(games)
            report(tally)

    def _try_again(
        self,
        unsettled: list[_Unsettled],
        workers: Workers,
        results: ResultsFile,
        tally: Tally,
        report: Callable[[Tally], None],
    ) -> None:
        waiting = iter(unsettled)
        again = (one.game for one in unsettled)
        for games, answers in in_order(again, self.games.table, self.question, workers):
            earlier = list(islice(waiting, len(games)))
            rows = [one.row for one in earlier]
            pairs = zip(answers.findings, earlier, strict=True)
            findings = [finding.with_earlier(one.finding) for finding, one in pairs]
            results.correct(rows, games, findings)
            tally.add(rows, games, findings)
            tally.positions += answers.positions
            report(tally)


def in_order(
    games: Iterator[Game], table: Table, question: Question, workers: Workers
) -> Iterator[tuple[list[Game], Answers]]:
    """A game may take microseconds or seconds, so batches are sized by the pace so far."""
    under_way: deque[tuple[list[Game], Future[Answers]]] = deque()
    size = 1
    while True:
        for _ in range(_BATCHES_PER_WORKER * workers.capacity() - len(under_way)):
            if not (batch := list(islice(games, size))):
                break
            task = (batch, table, question, workers.cancel)
            under_way.append((batch, workers.submit(measure_batch, *task)))
        if not under_way:
            return
        batch, future = under_way.popleft()
        workers.wait_for(future)
        answers = future.result()
        fitting = int(len(batch) * workers.batch_seconds / max(answers.seconds, 1e-6))
        size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
        yield batch, answers
