"""Many versions of each problem, against answers worked here by listing the outcomes."""

from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from bayes_notes.examples.exercises import conditional_probability as topic
from bayes_notes.probability import value

pytestmark = pytest.mark.parametrize("seed", range(20))


def answers(problem):
    return [problem.answer, *(value(mistake.answer) for mistake in problem.mistakes)]


def share(outcomes, holds):
    return Fraction(sum(map(holds, outcomes)), len(outcomes))


def test_a_die(seed):
    problem = topic.a_die.draw(Random(seed))
    faces, floor = range(1, problem.values["sides"] + 1), problem.values["floor"]
    listed = {"even?": faces[1::2], "odd?": faces[::2], "three?": faces[2::3]}
    wanted = listed[problem.question.split()[-1]]
    assert answers(problem) == [
        share(faces[floor:], wanted.__contains__),
        share(faces, lambda face: face > floor and face in wanted),
        share(wanted, lambda face: face > floor),
    ]


def test_from_a_table(seed):
    problem = topic.from_a_table.draw(Random(seed))
    cells = {"both": "ab", "a_only": "a", "b_only": "b", "neither": ""}
    people = [does for cell, does in cells.items() for _ in range(problem.values[cell])]
    assert problem.values["all"] == len(people)
    assert answers(problem) == [
        share([does for does in people if "a" in does], lambda does: "b" in does),
        share([does for does in people if "b" in does], lambda does: "a" in does),
        share(people, lambda does: does == "ab"),
        share(people, lambda does: "b" in does),
    ]


def test_from_the_definition(seed):
    problem = topic.from_the_definition.draw(Random(seed))
    a, b, both = (int(100 * problem.values[name]) for name in ("a", "b", "both"))
    in_a, in_b = range(a), range(a - both, a - both + b)
    assert in_b[-1] < 100  # The two events fit in one space.
    assert answers(problem) == [
        share(in_a, in_b.__contains__),
        share(in_b, in_a.__contains__),
        Fraction(both, 100),
        Fraction(a * b, 100 * 100),
    ]


def test_two_draws(seed):
    problem = topic.two_draws.draw(Random(seed))
    bag = [True] * problem.values["these"] + [False] * problem.values["others"]
    draws = list(permutations(bag, 2))
    assert answers(problem) == [
        share(draws, all),
        share([(first, second) for first in bag for second in bag], all),
        share([draw for draw in draws if draw[0]], all),
    ]
