import math
import subprocess
import sys

import pytest

from bayes_notes.examples import spam
from bayes_notes.naive_bayes import from_counts
from bayes_notes.render.weights import Rivals, as_ratio, rivals, weigh


def explained(totals, counts, **options):
    model = from_counts(totals, counts, alpha=0, **options)
    return model.explain(dict.fromkeys(counts, "yes"))


def names(factors):
    return [factor.feature for factor in factors]


def test_factors_are_ranked_whichever_way_they_pull():
    weights = weigh(spam.explanation)
    assert weights.rivals == Rivals("spam", "ham")
    assert names(weights.shown) == ["w1", "w4", "w2", "w3"]
    ratios = [math.exp(weights.rivals.weight(factor)) for factor in weights.shown]
    assert ratios == pytest.approx([16, 48 / 23, 5 / 8, 80 / 71])
    assert math.exp(weights.prior) == pytest.approx(1 / 4)
    assert math.exp(weights.total) == pytest.approx(9600 / 1633)


@pytest.mark.parametrize(
    ("most", "shown", "folded"), [(5, 4, 0), (4, 4, 0), (3, 2, 2), (1, 0, 4), (0, 0, 4)]
)
def test_folding_loses_no_weight(most, shown, folded):
    weights = weigh(spam.explanation, most)
    assert (len(weights.shown), len(weights.folded)) == (shown, folded)
    parts = weights.rivals.weight(*weights.shown) + weights.rivals.weight(*weights.folded)
    assert weights.prior + parts == pytest.approx(math.log(9600 / 1633))


def test_equal_weights_keep_their_order():
    counts = {f"f{k}": {"a": 3 * k, "b": k} for k in range(1, 20)}
    assert names(weigh(explained({"a": 99, "b": 97}, counts), 20).shown) == list(counts)


def test_the_runner_up_is_the_second_likeliest():
    assert rivals(explained({"a": 1, "b": 5, "c": 3}, {})) == Rivals("b", "c")


def test_the_runner_up_is_found_when_its_posterior_underflows():
    curves = {"x": {"a": (900, 1), "b": (0, 1), "c": (500, 1)}}
    model = from_counts(dict.fromkeys("abc", 5), curves, kinds={"x": "number"})
    weights = weigh(model.explain({"x": 0}))
    assert weights.rivals == Rivals("b", "c")
    assert weights.total == pytest.approx(500**2 / 2)


def test_a_tie_weighs_exactly_nothing():
    weights = weigh(explained({"a": 30, "b": 7, "c": 1}, {"f": {"a": 7, "b": 7, "c": 1}}))
    assert (weights.rivals, weights.total) == (Rivals("a", "b"), 0)


def test_one_class_has_no_rival():
    weights = weigh(explained({"a": 3}, {"f": {"a": 1}}))
    assert (weights.rivals, weights.prior, weights.total) == (Rivals("a", None), 0, 0)


def test_a_class_labelled_zero_is_still_a_rival():
    weights = weigh(explained({0: 1, 1: 3}, {}))
    assert (weights.rivals, as_ratio(weights.total)) == (Rivals(1, 0), "×3")


def test_a_zero_outweighs_everything():
    weights = weigh(explained({"a": 99, "b": 99}, {"f": {"a": 1, "b": 99}, "g": {"a": 1, "b": 0}}))
    assert names(weights.shown) == ["g", "f"]
    assert weights.total == math.inf


def test_a_repeated_word_weighs_once_for_each_time():
    counts = {"text": {"win": {"a": 2, "b": 1}, "hi": {"a": 1, "b": 2}}}
    model = from_counts({"a": 1, "b": 1}, counts, kinds={"text": "words"}, alpha=0)
    assert as_ratio(weigh(model.explain({"text": "win win win"})).total) == "×8"


@pytest.mark.parametrize(
    ("weight", "text"),
    [
        (math.log(9) - math.log(8), "×1.13"),
        (math.log(1 / 4), "÷4"),
        (-1e-16, "×1"),
        (math.log(1.001), "×1.00"),
        (math.log(12345), "×12,345"),
        (math.log(9.999e8), "×1.00·10⁹"),
        (-1000 * math.log(10), "÷1.00·10¹⁰⁰⁰"),
        (1e300, "× over 10⁹⁹⁹⁹"),
    ],
)
def test_ratios(weight, text):
    assert as_ratio(weight) == text


def test_it_is_pure_python():
    code = "import sys, bayes_notes.render.weights; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "matplotlib"}.isdisjoint(loaded)
