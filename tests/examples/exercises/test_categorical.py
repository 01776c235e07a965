"""The chapter's versions, worked without the library: the answer, then each wrong one."""

from fractions import Fraction as F
from random import Random

from bayes_notes.examples.exercises import categorical
from bayes_notes.probability import value


def answers(kind):
    return [kind.example.answer, *(value(m.answer) for m in kind.example.mistakes)]


def test_a_missing_likelihood():
    # The column has 3/10 and 1/10, and the row has 1/8.
    assert answers(categorical.a_missing_likelihood) == [F(6, 10), F(7, 8), F(4, 10)]


def test_an_unknown_feature():
    # Large are 3 of 20 late parcels and 1 of 10 early ones. By road go 13 and 2.
    assert answers(categorical.an_unknown_feature) == [F(3, 4), F(3, 5), F(1, 10), F(39, 43)]


def test_one_feature_agrees_with_the_direct_count_as_the_solution_says():
    for seed in range(50):
        problem = categorical.an_unknown_feature.draw(Random(seed))
        assert problem.answer == problem.values["direct"]


def test_from_the_rows():
    # Cheap scores 2/6 · 2/6 · 6/10, and costly 3/4 · 1/4 · 4/10. One of each matches in full.
    assert answers(categorical.from_the_rows) == [F(8, 17), F(24, 36), F(1, 2), F(1, 15)]


def test_three_classes():
    # Sweet scores 0.04, sour 0.06 and bland 0.03. The overall rates are both 7/20.
    assert answers(categorical.three_classes) == [F(6, 13), F(24, 46), F(6, 10), F(24, 49)]
