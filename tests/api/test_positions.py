"""Solving and analysing a position that belongs to no game."""

import pytest
from support.endings import SHORT_ENDING
from support.playing import answer, refusal
from support.samples import sample

from freecell import analyse, deal, read_board, read_record, solve


def test_a_position_is_solved_and_nothing_is_saved(api):
    position = deal(1, variant="seahaven")
    found = answer(api.post("/api/solve", json={"position": position.to_json()}))
    assert read_record(f"{position}\nMoves: {' '.join(found['moves'])}").end.is_won
    assert answer(api.post("/api/solve", json={"text": "#11982"}))["verdict"] == "unwinnable"
    assert answer(api.get("/api/games"))["games"] == []


def test_the_shortest_win_and_the_analysis_are_the_librarys(api):
    body, position = {"text": SHORT_ENDING, "autoplay": "off"}, read_board(SHORT_ENDING)
    found = answer(api.post("/api/solve", json=body | {"shortest": True}))
    fewest = solve(position, autoplay="off", shortest=True).player_moves
    assert (found["player_moves"], found["shortest"]) == (fewest, True)
    moves = answer(api.post("/api/analyse", json=body))["moves"]
    expected = analyse(position, autoplay="off")
    assert {(m["card"], m["to"], m["verdict"]) for m in moves} == {
        (*each.move, each.verdict) for each in expected
    }


def test_what_was_assumed_of_a_text_is_said(api):
    found = answer(api.post("/api/solve", json={"text": sample("reported/title-hyphenated.txt")}))
    assert "part of the title" in found["remarks"][0]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "exactly one of"),
        ({"text": "#1", "position": {}}, "exactly one of"),
        ({"position": {"columns": 1}}, "A position needs"),
        ({"position": deal(1).to_json(), "cells": 2}, "its own variant"),
    ],
)
@pytest.mark.parametrize("route", ["solve", "analyse"])
def test_a_request_without_one_position_is_refused(api, route, body, cause):
    status, _, message = refusal(api.post(f"/api/{route}", json=body))
    assert status == 422 and cause in message
