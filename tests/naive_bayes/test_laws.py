import pytest
import tables
from hypothesis import given
from hypothesis import strategies as st

from bayes_notes import InputError, fit

pytestmark = pytest.mark.filterwarnings("ignore:Left out .* training never saw")


def fitted(rows, alpha=1):
    return fit(rows, "y", kinds=tables.KINDS, alpha=alpha)


def posterior(model, case):
    return {label: float(p) for label, p in model.explain(case).posterior.items()}


@given(tables.rows, tables.cases)
def test_posteriors_sum_to_one(rows, case):
    assert sum(posterior(fitted(rows), case).values()) == pytest.approx(1)
    assert sum(fitted(rows).explain({**case, "size": None}).posterior.values()) == 1


@given(tables.rows, tables.cases, st.randoms(use_true_random=False))
def test_the_order_of_rows_and_columns_changes_nothing(rows, case, random):
    names = random.sample(list(rows[0]), 5)
    shuffled = [{name: row[name] for name in names} for row in random.sample(rows, len(rows))]
    assert posterior(fitted(shuffled), case) == pytest.approx(posterior(fitted(rows), case))


@given(tables.rows, tables.cases, st.sampled_from([1e-6, -1.8, 1e6]), st.integers(-100, 100))
def test_units_change_nothing(rows, case, scale, shift):
    def converted(row):
        return {**row, "size": None if row["size"] is None else (row["size"] + shift) * scale}

    other = posterior(fitted(list(map(converted, rows))), converted(case))
    assert other == pytest.approx(posterior(fitted(rows), case), abs=1e-9)


@given(tables.rows, tables.rows, tables.cases)
def test_models_add(first, second, case):
    added, whole = fitted(first) + fitted(second), fitted(first + second)
    assert added.labels == whole.labels
    assert [f for f in added.features if f.kind != "number"] == [
        f for f in whole.features if f.kind != "number"
    ]
    assert posterior(added, case) == pytest.approx(posterior(whole, case))


@given(tables.rows, tables.cases, st.sampled_from([0, 0.5, 1]))
def test_classify_and_predict_agree_with_explain(rows, case, alpha):
    model = fitted(rows, alpha)
    try:
        expected = model.explain(case).prediction
    except InputError:
        for call in (model.classify, lambda case: model.predict([case])):
            with pytest.raises(InputError, match="scores 0"):
                call(case)
    else:
        assert [model.classify(case)] == model.predict([case]) == [expected]
        in_bulk = {label: shares[0] for label, shares in model.posteriors([case]).items()}
        assert in_bulk == pytest.approx(posterior(model, case))


def test_models_of_different_designs_do_not_add():
    rows = {"x": ["p", "q"], "y": ["a", "b"]}
    with pytest.raises(InputError, match="differ in alpha"):
        fit(rows, "y") + fit(rows, "y", alpha=2)
