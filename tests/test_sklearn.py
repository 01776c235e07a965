"""scikit-learn as a second opinion, wherever its conventions are ours."""

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, CategoricalNB, GaussianNB, MultinomialNB
from sklearn.utils.estimator_checks import parametrize_with_checks

from bayes_notes import fit
from bayes_notes.sklearn import NaiveBayesClassifier

sizes = pytest.mark.parametrize("rows", [200, 3000], ids=["row by row", "bulk"])


def agree(model, columns, theirs):
    ours = np.column_stack(list(model.posteriors(columns).values()))
    np.testing.assert_allclose(ours, theirs, rtol=1e-9)
    first = model.explain({name: column[0] for name, column in columns.items()}).posterior
    np.testing.assert_allclose([float(p) for p in first.values()], theirs[0], rtol=1e-9)


@sizes
@pytest.mark.parametrize(("kind", "rival"), [("words", MultinomialNB), ("presence", BernoulliNB)])
def test_text(rows, kind, rival):
    random = np.random.default_rng(1)
    y = random.integers(3, size=rows)
    texts = [" ".join(f"w{n}" for n in random.integers(20 + 10 * c, size=6)) for c in y]
    counts = CountVectorizer().fit_transform(texts)
    model = fit({"text": texts, "y": y}, "y", kinds={"text": kind}, alpha=0.5)
    agree(model, {"text": texts}, rival(alpha=0.5).fit(counts, y).predict_proba(counts))


@sizes
@pytest.mark.parametrize("kind", ["category", "number"])
def test_columns(rows, kind):
    random = np.random.default_rng(2)
    y = random.integers(3, size=rows)
    x = random.integers(4, size=(rows, 3)) + y[:, None]
    rival = CategoricalNB() if kind == "category" else GaussianNB(var_smoothing=0)
    columns = dict(zip("abc", x.T, strict=True))
    model = fit({**columns, "y": y}, "y", kinds=dict.fromkeys(columns, kind), ddof=0)
    agree(model, columns, rival.fit(x, y).predict_proba(x))


@parametrize_with_checks([NaiveBayesClassifier()])
def test_the_estimator(estimator, check):
    check(estimator)
