"""The chapter's versions, against answers worked without the library."""

from fractions import Fraction
from random import Random

import pytest

from bayes_notes.examples.exercises import conditional_independence as topic
from bayes_notes.probability import value


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        # The faulty are rejected at 80% and 90%.
        ("a_known_group", "0.9", ["0.72", "0.8"]),
        # 40, 10 and not 30 of 50 spam; 16, 10 and not 2 of 20 ham.
        ("a_pattern_of_words", "0.064", ["0.16", "0.096", "152/1225"]),
        # 100 at 80% and 90%, and 900 at 10% and 20%.
        ("both_in_the_pool", "0.09", ["0.0459", "0.37", "0.72"]),
        # 100 at 60% and 70%, and 900 at 20% and 30%: 42 + 54 of 60 + 180.
        ("second_given_first", "0.4", ["0.34", "0.7", "0.096"]),
    ],
)
def test_the_right_and_the_wrong_answers(name, right, wrong):
    problem = getattr(topic, name).example
    assert problem.answer == Fraction(right)
    assert [value(m.answer) for m in problem.mistakes] == [Fraction(w) for w in wrong]


def test_a_batch_has_whole_counts_and_is_dependent_when_pooled():
    for seed in range(100):
        problem = topic.second_given_first.draw(Random(seed))
        counts = (value(problem.values[name]) for name in ("first", "both_bad", "both_good"))
        assert all(count.denominator == 1 for count in counts)
        assert problem.answer > value(problem.values["second"])
