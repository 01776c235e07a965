"""The chapter's versions, worked without the library: the answer, then each wrong one."""

from fractions import Fraction as F

from pytest import approx

from bayes_notes.examples.exercises import continuous
from bayes_notes.probability import value


def answers(kind):
    return [kind.example.answer, *(value(m.answer) for m in kind.example.mistakes)]


def test_a_z():
    # 38, on a curve with mean 46 and standard deviation 5.
    assert answers(continuous.a_z) == [F("-1.6"), F("1.6"), -8, F("-0.32")]


def test_a_standard_deviation():
    # 50, 64, 53 and 61 have mean 57, and their squared deviations add up to 130.
    assert answers(continuous.a_standard_deviation) == approx([6.5828, 43.3333, 5.7009], abs=1e-4)


def test_a_density():
    # z is −0.6, and the standard deviation is 10.
    assert answers(continuous.a_density) == approx([0.033322, 0.27425, 0.83527, 0.33322], rel=1e-4)


def test_a_category_and_a_number():
    # Young scores 0.1 · 0.04 · 0.6, and adult 0.7 · 0.06 · 0.4. Their tails are 0.54 and 0.159.
    expected = [F(1, 8), F(3240, 7692), F(4, 46), F("0.0024")]
    assert answers(continuous.a_category_and_a_number) == expected


def test_from_two_curves():
    # Farmed scores 0.35207 / 2 · 0.4, and wild 0.24197 / 5 · 0.6. The tails are 0.3085 and 0.8413.
    assert answers(continuous.from_two_curves) == approx([0.7080, 0.1965, 0.4924, 0.7844], abs=1e-4)
