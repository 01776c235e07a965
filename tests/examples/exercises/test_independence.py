"""The chapter's versions, against answers worked without the library."""

from fractions import Fraction
from random import Random

import pytest

from bayes_notes.examples.exercises import independence as topic
from bayes_notes.probability import value


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        # 0.6 and 0.7.
        ("both_happen", "0.42", ["1.3", "0"]),
        # Rows of 31, 9 and 39, 21, so totals of 40 and 70 out of 100.
        ("product_test", "28", ["0.28", "25", "31"]),
        # 0.5, 0.2 and 0.6, so none with 0.5 · 0.8 · 0.4.
        ("at_least_one", "0.84", ["1.3", "0.06", "0.16"]),
    ],
)
def test_the_right_and_the_wrong_answers(name, right, wrong):
    problem = getattr(topic, name).example
    assert problem.answer == Fraction(right)
    assert [value(m.answer) for m in problem.mistakes] == [Fraction(w) for w in wrong]


def test_the_product_test_ends_with_the_right_verdict():
    verdicts = set()
    for seed in range(100):
        problem = topic.product_test.draw(Random(seed))
        v = problem.values
        level = v["both"] * v["neither"] == v["a_only"] * v["b_only"]
        assert problem.solution[-1].endswith(" independent." if level else " dependent.")
        verdicts.add(level)
    assert verdicts == {True, False}
