"""The chapter's problems on judging a classifier, each worked by hand."""

from fractions import Fraction
from random import Random

import pytest

from bayes_notes.examples.exercises import evaluation
from bayes_notes.probability import value

WORKED = {
    # Rows of 35, 5 and 40, 120.
    "the_baseline": ("160/200", "155/200", "125/200", "1/2"),
    # The precision, from rows of 45, 30 and 5, 170.
    "precision_or_recall": ("45/50", "45/75", "215/250", "45/250"),
    # A false positive costs 6, and a false negative 15.
    "a_threshold_from_costs": ("6/21", "15/21", "6/15", "1/2"),
    # Prior odds of 1 to 9, and a ratio of 4 counted twice.
    "counted_again": ("16/25", "4/13", "8/17", "16/17"),
    # Of 1,000 banknotes, 35 of the 50 forged and 95 of the 950 genuine are flagged.
    "precision_elsewhere": ("35/130", "35/50", "70/80", "35/1000"),
}


@pytest.mark.parametrize("name", WORKED)
def test_the_answer_and_then_the_wrong_ones(name):
    problem = getattr(evaluation, name).example
    found = [problem.answer, *(value(mistake.answer) for mistake in problem.mistakes)]
    assert found == [Fraction(n) for n in WORKED[name]]


def test_precision_and_recall_are_both_asked_for_and_each_is_the_others_slip():
    asked = set()
    for seed in range(50):
        problem = evaluation.precision_or_recall.draw(Random(seed))
        caught, missed, alarms = (problem.values[n] for n in ("caught", "missed", "alarms"))
        pair = [Fraction(caught, caught + alarms), Fraction(caught, caught + missed)]
        asked.add(recall := "its recall?" in problem.question)
        assert [problem.answer, problem.mistakes[0].answer] == (pair[::-1] if recall else pair)
    assert asked == {True, False}
