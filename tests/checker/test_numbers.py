"""The checker's rules, on fragments of a page."""

from pathlib import PurePosixPath

import lxml.html
import pytest

from bayes_notes.authoring.names import Names
from bayes_notes.checker.built_page import Page
from bayes_notes.checker.numbers import check_numbers
from bayes_notes.checker.source import Source
from bayes_notes.render.mathml import mathml

SCORE = (
    r"\frac{4}{20} \cdot \frac{10}{20} \cdot \frac{20}{20} \cdot \frac{12}{20} \cdot \frac{20}{100}"
)


def findings(shown, name=None):
    inside = mathml(shown[1:-1]) if shown.startswith("$") else shown
    html = f'<p><span data-q="{name}">{inside}</span></p>' if name else f"<p>{inside}</p>"
    page = Page(
        PurePosixPath("notes/x/index.html"), lxml.html.fromstring(html), Source("x.qmd", "")
    )
    return [finding.message for finding in check_numbers(page, Names().look_up)]


@pytest.mark.parametrize(
    ("shown", "name"),
    [
        *((shown, "venn.b_given_a") for shown in ["3/7", "15/35", "0.4", "0.43", "42.9%"]),
        (r"$P(B \mid A) = \frac{15}{35} = \frac{3}{7} \approx 0.43$", "venn.b_given_a"),
        (f"${SCORE} = 0.012$", "spam.score"),
        (r"$s = 1.2 \times 10^{-2}$", "spam.score"),
        ("0.13", "coins.all_three_if_independent"),  # 0.125, rounded half up.
        ("twenty", "spam.totals.spam"),
        ("spam", "spam.verdict"),
        (r"$P(A) = 0.2 < P(B) \approx 0.37$", "venn.p_a,venn.p_b"),
        ("$P(W_2) = 1 - x^2$", None),
        ('<span class="quoted">1763</span> <code>42</code>', None),
    ],
)
def test_what_passes(shown, name):
    assert findings(shown, name) == []


@pytest.mark.parametrize(
    ("shown", "name", "message"),
    [
        ("0.42", "venn.b_given_a", "found 0.42, expected 0.43"),
        ("6/14", "venn.b_given_a", "expected 15/35"),
        ("0.12", "coins.all_three_if_independent", "expected 0.13"),
        (r"$\frac{3}{7} = 0.43$", "venn.b_given_a", "is false"),
        (f"${SCORE.replace('{4}{20}', '{1}{5}')} = 0.012$", "spam.score", "expected 4/20 · 10/20"),
        (r"$s = 1.2 \times 10^{-3}$", "spam.score", "expected 0.012"),
        ("ten", "spam.totals.spam", "expected 20"),
        ("ham", "spam.verdict", "expected 'spam'"),
        ("a few", "spam.prior", "found 0 values"),
        ("20", "spam.totals", "this is not a number"),
        ("about 7 in all", None, "the number 7 has no name"),
        ("$x = 1.0$", None, "the number 1.0 has no name"),
        ("$1 + 1 = 1$", None, "is false"),
        ('<img alt="Area 9">', None, "not named in the caption"),
    ],
)
def test_what_is_caught(shown, name, message):
    assert any(message in finding for finding in findings(shown, name))
