"""The rating and the accuracy tell players of different strengths apart."""

import random
from statistics import mean

import pytest
from support.bots import review_of, simulated_play
from support.coaching import typed_game

from freecell.coach import History, KeptLines, Searcher
from freecell.coach.player_rating import ratings_after, suitable_puzzle
from freecell.coach.puzzles import COMPOSING, compose_near

STRENGTHS = (0.62, 0.74, 0.84, 0.9, 0.95)


def test_a_solution_never_lowers_the_rating_and_a_miss_never_raises_it():
    chance = random.Random(1)
    tries = [(chance.randrange(5000), chance.random() < 0.5) for _ in range(500)]
    ratings = ratings_after(tries)
    for (_, solved), before, after in zip(tries, ratings, ratings[1:], strict=False):
        assert after >= before if solved else after <= before
    assert ratings_after([(1000, True)]) == [1000, 1060]


@pytest.mark.long
def test_60_puzzles_put_players_in_order_and_suit_each():
    ratings, solved = [], []
    for strength in STRENGTHS:
        chance, tries = random.Random(str(strength)), []
        for _ in range(60):
            wanted = suitable_puzzle(ratings_after(tries)[-1])
            line, aim, rating = compose_near(chance, wanted, Searcher(COMPOSING))
            start, kept = History(line.start, "safe", ()), KeptLines().keeping(line)
            tries.append((rating, simulated_play(chance, strength, start, aim, kept)[1]))
        ratings.append(ratings_after(tries)[-1])
        solved.append(sum(is_solved for _, is_solved in tries[30:]))
    assert ratings == sorted(ratings), ratings
    assert all(15 <= count <= 27 for count in solved), solved


@pytest.mark.long
def test_accuracy_puts_their_games_in_the_same_order():
    def accuracy(strength, number):
        chance = random.Random(f"{strength} {number}")
        history, _ = simulated_play(chance, strength, typed_game(number))
        return review_of(history)[0]["accuracy"]

    averages = [mean(accuracy(each, number) for number in range(1, 17)) for each in STRENGTHS]
    assert averages == sorted(averages), averages
