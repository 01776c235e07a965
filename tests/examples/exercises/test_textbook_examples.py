"""The chapter's versions, against answers worked without the library."""

from fractions import Fraction
from random import Random

import pytest

from bayes_notes.examples.exercises import textbook_examples as topic
from bayes_notes.probability import value


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        # 4, 6 and 12 sides, and rolls of 5 and 1: 1/36 against 1/144.
        ("two_rolls", "4/5", ["2/3", "2/7", "1/108"]),
        # Your door has 30% and the other 10%, so the scores are 0.15 and 0.1.
        ("uneven_doors", "2/5", ["2/3", "1/4", "0.1"]),
    ],
)
def test_the_right_and_the_wrong_answers(name, right, wrong):
    problem = getattr(topic, name).example
    assert problem.answer == Fraction(right)
    assert [value(m.answer) for m in problem.mistakes] == [Fraction(w) for w in wrong]


def test_switching_sometimes_pays_and_sometimes_does_not():
    answers = [topic.uneven_doors.draw(Random(seed)).answer for seed in range(100)]
    assert min(answers) < Fraction(1, 2) < max(answers)
