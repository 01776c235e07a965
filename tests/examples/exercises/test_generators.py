"""Every kind of problem, over a thousand seeds."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from pathlib import PurePosixPath
from random import Random

import lxml.html
import markdown
import pytest

from bayes_notes.authoring.names import Names
from bayes_notes.authoring.problems import Generator
from bayes_notes.authoring.wording import Wording
from bayes_notes.checker import numbers
from bayes_notes.checker.built_page import Page
from bayes_notes.checker.source import Source
from bayes_notes.probability import value

# Every module, since a chapter may have problems that no worksheet uses.
KINDS = [
    pytest.param(found, id=f"{module}:{name}")
    for module in Names().modules()
    if module.startswith("exercises.")
    for name, found in vars(Names().look_up(module)).items()
    if isinstance(found, Generator)
]


def at_two_figures(number):
    top, bottom = number.as_integer_ratio()
    return Context(prec=2, rounding=ROUND_HALF_UP).divide(Decimal(top), Decimal(bottom))


@pytest.mark.parametrize("kind", KINDS)
def test_a_thousand_seeds_give_fair_problems(kind):
    different = set()
    for seed in range(1000):
        problem = kind.draw(Random(seed))
        assert math.isfinite(problem.answer)
        assert problem.calculator or Fraction(problem.answer).denominator <= 5000
        scores = [value(score) for score in problem.rivals]
        assert len(set(scores)) == len(scores)
        wrong = [at_two_figures(value(mistake.answer)) for mistake in problem.mistakes]
        assert wrong and len({at_two_figures(problem.answer), *wrong}) == len(wrong) + 1
        different.add(Wording(problem).question)
    assert len(different) >= 40


def as_page(text):
    """Enough of Pandoc's Markdown for the checker to read a problem, without running Quarto."""
    text = re.sub(r"\[((?:[^][]|\[[^][]*\])*)\]\{q=(\S+?)\}", r'<span data-q="\2">\1</span>', text)
    text = re.sub(r"::: \{q=(\S+)\}\n(.*)\n:::", r'<span data-q="\1">\2</span>', text)
    text = re.sub(r"\[([^][]*)\]\{\.(\w+)\}", r'<span class="\2">\1</span>', text)
    html = markdown.markdown(text, extensions=["tables", "bayes_notes.site.math"])
    return Page(
        PurePosixPath("notes/x"), lxml.html.fromstring(f"<div>{html}</div>"), Source("x", "")
    )


@pytest.mark.parametrize("kind", KINDS)
def test_the_checker_passes_other_versions_than_the_chapters(kind):
    for seed in range(25):
        problem = kind.draw(Random(seed))
        look_up = {f"p.values.{name}": number for name, number in problem.values.items()}.get
        wording = Wording(problem, "p")
        extras = map(wording.text, [problem.hint, *(m.explanation for m in problem.mistakes)])
        page = as_page("\n\n".join([wording.question, wording.solution, *extras]))
        assert not page.html.find_class("fault") and "<<" not in page.html.text_content()
        assert [finding.message for finding in numbers.check_numbers(page, look_up)] == []


def test_a_chapters_version_can_be_named():
    assert Names().look_up("exercises.conditional_probability.a_die.example.values.sides") > 1
