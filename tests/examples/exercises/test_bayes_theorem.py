"""The chapter's versions, against answers worked without the library."""

from fractions import Fraction
from random import Random

import pytest

from bayes_notes.examples.exercises import bayes_theorem as topic
from bayes_notes.probability import value


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        # Likelihood 75%, prior 10%, evidence 20%.
        ("turn_it_round", "3/8", ["0.75", "0.075", "1.5"]),
        # 80% of 10%, and 10% of 90%.
        ("the_denominator", "0.17", ["0.9", "0.45", "0.08"]),
        # Odds of 1 to 9, and a ratio of 5.
        ("from_the_odds", "5/14", ["5/9", "5/6", "1/2"]),
        # Of 10,000 payments, 320 fraudulent and 384 honest ones set off an alert.
        ("a_warning_sign", "5/11", ["0.8", "20/21", "0.032"]),
        # Of 1,000 eggs, 8, 6 and 4 are cracked, at rates of 2%, 3% and 1%.
        ("three_sources", "2/9", ["1/6", "0.004", "2/7"]),
    ],
)
def test_the_right_and_the_wrong_answers(name, right, wrong):
    problem = getattr(topic, name).example
    assert problem.answer == Fraction(right)
    assert [value(m.answer) for m in problem.mistakes] == [Fraction(w) for w in wrong]


def test_the_three_rates_can_belong_to_one_population():
    for seed in range(200):
        v = topic.turn_it_round.draw(Random(seed)).values
        among_the_rest = (v["evidence"] - v["likelihood"] * v["prior"]) / (1 - v["prior"])
        assert 0 < among_the_rest < v["likelihood"]
