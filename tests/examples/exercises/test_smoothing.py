"""The chapter's problems on smoothing, each worked by hand."""

from fractions import Fraction
from random import Random

import pytest

from bayes_notes.examples.exercises import smoothing
from bayes_notes.probability import value


def answers(kind):
    """The right answer, and then the wrong ones."""
    return [kind.example.answer, *(value(mistake.answer) for mistake in kind.example.mistakes)]


def test_a_value_never_seen():
    # None of 7 flights, and 3 kinds of weather.
    expected = [Fraction(1, 10), Fraction(1, 7), Fraction(1, 8), 0]
    assert answers(smoothing.a_value_never_seen) == expected


def test_another_alpha():
    # 4 of 11 apples, 4 colours and α = 2.
    assert answers(smoothing.another_alpha) == [Fraction(6, n) for n in (19, 11, 13, 15)]


def test_a_log_score():
    # ln 0.2 + 15 ln 0.9 + 2 ln 0.05 = −1.6094 − 1.5804 − 5.9915.
    expected = [-9.181, -3.987, -4.711, -7.572]
    assert answers(smoothing.a_log_score) == pytest.approx(expected, abs=5e-4)


def test_from_log_scores():
    # −798 and −799.5, so the scores are as 1 to 0.2231.
    expected = [0.8176, 0.4995, 0.1824, 0.2231]
    assert answers(smoothing.from_log_scores) == pytest.approx(expected, abs=5e-5)


def test_past_a_zero():
    # 1/6 · 5/6 · 4 against 8/16 · 4/16 · 14; then over 4 and 14, and over 5 and 15.
    expected = [Fraction(20, 83), 0, Fraction(35, 99), Fraction(45, 157)]
    assert answers(smoothing.past_a_zero) == expected


def test_the_log_scores_would_underflow_if_undone_at_once():
    for seed in range(100):
        values = smoothing.from_log_scores.draw(Random(seed)).values
        assert max(values["first"], values["second"]) < -746
