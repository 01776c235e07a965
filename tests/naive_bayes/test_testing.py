import math
from collections import Counter

import pytest
import tables
from hypothesis import given
from hypothesis import strategies as st

from bayes_notes import InputError, Ratio, evaluate, fit
from bayes_notes.data.cells import key
from bayes_notes.data.frames import from_memory
from bayes_notes.data.notation import USUAL
from bayes_notes.data.table import Reading
from bayes_notes.naive_bayes.bulk.labels import Labels
from bayes_notes.naive_bayes.bulk.validation import stratified


def folds_of(rows, folds, seed=0):
    return [
        f.tolist()
        for f in stratified(Labels.of(from_memory(rows, Reading()), "y", USUAL), folds, seed)
    ]


@given(tables.rows, st.integers(2, 4), st.sampled_from([0, 1]))
def test_subtracting_counts_is_training_again(rows, folds, alpha):
    rows, pairs, loss = rows + rows[::2] + rows[:1], Counter(), 0
    options = {"kinds": tables.KINDS, "alpha": alpha}
    try:
        for fold in folds_of(rows, folds):
            model = fit([row for i, row in enumerate(rows) if i not in fold], "y", **options)
            for row in (rows[i] for i in fold):
                solution = model.explain(row)
                pairs[key(row["y"]), key(solution.prediction)] += 1
                logs = {key(c): log for c, log in solution.log_scores.items()}
                loss += logs[key(solution.prediction)] - logs.get(key(row["y"]), -math.inf)
                loss -= math.log(solution.posterior[solution.prediction])
    except InputError:
        with pytest.raises(InputError, match="scores 0"):
            evaluate(rows, "y", folds=folds, **options)
        return
    result = evaluate(rows, "y", folds=folds, **options)
    found = {
        (key(a), key(p)): n for a, row in result.confusion.items() for p, n in row.items() if n
    }
    assert found == pairs
    assert result.log_loss == pytest.approx(loss / len(rows))


def test_folds_are_stratified_and_seeded():
    rows = [{"y": y} for y in "a" * 20 + "b" * 80]
    folds = folds_of(rows, 10)
    assert sorted(i for fold in folds for i in fold) == list(range(100))
    assert {(len(fold), sum(i < 20 for i in fold)) for fold in folds} == {(10, 2)}
    assert folds == folds_of(rows, 10) != folds_of(rows, 10, seed=1)


def test_the_measures():
    train = {"x": list("pppqq"), "y": list("aaabb")}
    result = evaluate(train, "y", test={"x": list("ppqq"), "y": list("abbb")})
    assert result.confusion == {"a": {"a": 1, "b": 0}, "b": {"a": 1, "b": 2}}
    assert (result.accuracy, result.baseline) == (Ratio(3, 4), Ratio(1, 4))
    assert result.precision == {"a": Ratio(1, 2), "b": 1}
    assert result.recall == {"a": 1, "b": Ratio(2, 3)}
    assert result.log_loss == pytest.approx(-math.log(24 / 29 * 5 / 29 * (5 / 7) ** 2) / 4)
    bands = [(b.above, b.rows, b.wrong, b.expected_wrong) for b in result.calibration]
    assert bands == [(0.7, 2, 0, pytest.approx(4 / 7)), (0.8, 2, 1, pytest.approx(10 / 29))]


def test_a_new_class_counts_as_wrong_and_an_unlabelled_row_is_reported():
    result = evaluate({"x": list("pqpp"), "y": ["a", "b", "c", ""]}, "y", train_rows=2)
    assert (result.rows, result.accuracy, result.log_loss) == (1, 0, math.inf)
    assert "Could not test 1 row with no class." in result.notes


@pytest.mark.parametrize(
    ("kind", "ham", "spam", "sure"),
    [
        ("words", (3377, 14), (55, 454), (29, 3570, 1.3)),
        ("presence", (3391, 0), (134, 375), (101, 3830, 0.15)),
    ],
)
def test_the_sms_table(real_data, kind, ham, spam, sure):
    file, names = real_data / "SMSSpamCollection", ["label", "text"]
    result = evaluate(file, "label", columns=names, kinds={"text": kind}, train_rows=1674)
    assert [tuple(row.values()) for row in result.confusion.values()] == [ham, spam]
    band = result.calibration[-1]
    assert (band.wrong, band.rows, float(f"{band.expected_wrong:.2g}")) == sure
    assert len(result.model.features[0].vocabulary) == 4549
