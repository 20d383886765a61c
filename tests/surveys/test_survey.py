import csv
import os
import pty
import signal
import subprocess

import pytest
from support.command import COMMAND, run_freecell
from support.surveys import rows_of, running, survey, wait_for_rows

from freecell import FreeCellError
from freecell.surveys import GameList, Question, Survey, local_workers


def test_one_of_the_first_32000_cannot_be_won():
    status, answer = survey("1-32000")
    assert status == 0
    assert [answer[key] for key in ("deals", "winnable", "unknown")] == [32000, 31999, 0]
    assert answer["unwinnable_deals"] == [11982]


def test_with_no_cells_the_published_69_can_be_won():
    _, answer = survey("1-32000", "--cells", 0)
    assert (answer["winnable"], answer["unknown"], answer["unwinnable_deals"]) == (69, 0, None)


def test_the_summary_names_the_unwinnable():
    done = run_freecell("survey", "11980-11990", 146692)
    assert "12 deals with 4 free cells" in done.stdout
    assert "2 unwinnable: 11982, 146692" in done.stdout
    assert done.stderr == ""


def test_the_number_of_jobs_changes_nothing():
    one, three = (survey("1-3000", "--cells", 3, "--jobs", jobs)[1] for jobs in (1, 3))
    assert one | {"seconds": 0} == three | {"seconds": 0}


@pytest.mark.parametrize("limit", [("--timeout", 1e-9), ("--memory", 1)])
def test_a_limit_gives_unknown(limit):
    status, answer = survey(982, "--cells", 2, *limit)
    assert (status, answer["unwinnable"], answer["unknown_deals"]) == (3, 0, [982])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_on_standard_input(encoding, tmp_path):
    out = tmp_path / "out.csv"
    text = "deal\r\n11982\r\n\r\n5-6\r\n3".encode(encoding)
    subprocess.run([*COMMAND, "survey", "-", "--out", out], input=text, check=True, timeout=120)
    with out.open(newline="") as file:
        rows = [(row["deal"], row["verdict"]) for row in csv.DictReader(file)]
    assert rows == [("11982", "unwinnable"), *((deal, "winnable") for deal in "563")]


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["-"], "1\nx\n", "Line 2: 'x' is neither"),
        (["-"], "", "no deals"),
        (["-"], "1" * 1_000_001, "longer than 1 MB"),
        ([], "", "no deals"),
        ([1, "--sample", 5], "", "one or the other"),
        ([1, "--seed", 5], "", "goes with --sample"),
        ([1, "--timeout", 0], "", "timeout"),
        ([1, "--out", "no/such/folder.csv"], "", "no/such/folder.csv"),
    ],
    ids=["word", "empty", "long line", "nothing", "two kinds", "seed", "timeout", "folder"],
)
def test_bad_input_is_refused_with_its_cause(arguments, stdin, cause):
    done = run_freecell("survey", *arguments, stdin=stdin)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_it_carries_on_after_ctrl_c_and_after_a_kill(tmp_path):
    out = tmp_path / "out.csv"
    arguments = ("1-200000", "--jobs", 1, "--out", out)
    for how, status in ((signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)):
        with running(*COMMAND, "survey", *arguments) as process:
            wait_for_rows(out, len(rows_of(out)) + 1000, process)
            process.send_signal(how)
            assert process.wait(60) == status
    _, answer = survey(*arguments)
    assert (answer["deals"], answer["unwinnable_deals"]) == (200_000, [11982, 146692, 186216])
    assert [deal for deal, _ in rows_of(out)] == list(range(1, 200_001))


@pytest.mark.parametrize("kept", [0, 7, 26, 27, 40, 60, -1, None])
def test_it_carries_on_from_a_file_cut_anywhere(tmp_path, kept):
    out = tmp_path / "out.csv"
    survey("11980-11984", "--out", out)
    whole = out.read_bytes()
    out.write_bytes(whole[:kept])
    _, answer = survey("11980-11984", "--out", out)
    assert out.read_bytes() == whole
    assert (answer["winnable"], answer["unwinnable"]) == (4, 1)


def test_it_carries_on_from_a_file_that_a_spreadsheet_saved(tmp_path):
    out = tmp_path / "out.csv"
    survey("1-9", "--out", out)
    out.write_text(
        "\ufeff" + "".join(out.read_text().splitlines(True)[:4]), "utf-8", newline="\r\n"
    )
    survey("1-9", "--out", out)
    assert [deal for deal, _ in rows_of(out)] == list(range(1, 10))


@pytest.mark.parametrize(
    "other", [["1-4"], ["1-6"], ["2-6"], ["1-5", "--cells", 3], ["1-5", "--measure", "cells"]]
)
def test_another_surveys_file_is_left_alone(tmp_path, other):
    out = tmp_path / "out.csv"
    survey("1-5", "--out", out)
    before = out.read_bytes()
    done = run_freecell("survey", *other, "--out", out)
    assert (done.returncode, out.read_bytes()) == (2, before)
    assert "not written by this survey" in done.stderr


def test_a_file_of_the_first_release_carries_on(tmp_path):
    out = tmp_path / "out.csv"
    out.write_text("deal,verdict,cells,survey\n11982,unknown,4,s813dca59\n1,winnable,4,s813dca59\n")
    status, answer = survey(11982, 1, "2-3", "--out", out)
    assert (status, answer["deals"], answer["unwinnable_deals"]) == (0, 4, [11982])
    assert rows_of(out) == [(11982, "unwinnable"), *((deal, "winnable") for deal in (1, 2, 3))]


def test_higher_limits_try_the_unknown_again_and_nothing_else(tmp_path):
    kept, link, fresh = (tmp_path / name for name in ("kept.csv", "link.csv", "fresh.csv"))
    link.symlink_to(kept)
    deals = ("980-984", "--cells", 2)
    assert "Run it again" in run_freecell("survey", *deals, "--memory", 1, "--out", link).stdout
    assert (982, "unknown") in rows_of(kept)
    kept.chmod(0o640)
    status, answer = survey(*deals, "--out", link)
    whole = survey(*deals, "--out", fresh)[1]
    assert (status, answer["unwinnable_deals"]) == (0, whole["unwinnable_deals"])
    assert 0 < answer["positions"] < whole["positions"]
    assert (kept.read_bytes(), kept.stat().st_mode & 0o777) == (fresh.read_bytes(), 0o640)
    assert sorted(tmp_path.iterdir()) == [fresh, kept, link]


def test_ctrl_c_keeps_what_was_settled_on_the_second_try(tmp_path):
    def interrupt(tally):
        if tally.deals:
            raise KeyboardInterrupt

    out, games = tmp_path / "out.csv", GameList()
    games.deals_at_end().add("11982 146692")
    with local_workers(1) as workers:
        Survey(games, Question("verdict", 1e-9, 64)).run(workers, out, lambda _: None, print)
        with pytest.raises(KeyboardInterrupt):
            Survey(games, Question("verdict", 600, 64)).run(workers, out, interrupt, print)
    assert rows_of(out) == [(11982, "unwinnable"), (146692, "unknown")]


def test_a_system_that_is_out_of_threads_is_explained(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("threading.Thread.start", refuse)
    with pytest.raises(FreeCellError, match="lower --jobs"), local_workers(2) as workers:
        workers.submit(print)


def test_any_other_file_is_left_alone(tmp_path):
    out = tmp_path / "notes.txt"
    out.write_text("Buy cards")
    assert run_freecell("survey", 1, "--out", out).returncode == 2
    assert out.read_text() == "Buy cards"


def test_two_surveys_cannot_write_one_file(tmp_path):
    out = tmp_path / "out.csv"
    arguments = ("survey", "1-100000000", "--jobs", 1, "--out", out)
    with running(*COMMAND, *arguments) as process:
        wait_for_rows(out, 1, process)
        assert "A running survey is writing" in run_freecell(*arguments).stderr


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    command = [*COMMAND, "survey", "1-50"]
    subprocess.run(command, stderr=terminal, env=os.environ | {"TERM": "xterm"}, timeout=120)
    assert b"50 of 50 deals" in os.read(screen, 100_000)
    os.close(screen)
    os.close(terminal)
