import subprocess
import sys
from collections import namedtuple

import cases
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from bayes_notes import InputError, bayes, fit, table

CASE = cases.NAIVE_BAYES["weather-numeric"]
FORMS = {
    "rows": lambda frame: frame.to_dict("records"),
    "generator": lambda frame: iter(frame.to_dict("records")),
    "tuples": lambda frame: list(frame.itertuples(index=False)),
    "columns": lambda frame: frame.to_dict("list"),
    "arrays": lambda frame: {name: column.to_numpy() for name, column in frame.items()},
    "pandas": lambda frame: frame,
    "categorical": lambda frame: frame.astype({"outlook": "category", "play": "category"}),
    "nullable": lambda frame: frame.convert_dtypes(),
    "objects": lambda frame: frame.astype(object),
    "polars": pl.from_pandas,
    "polars categorical": lambda frame: pl.from_pandas(frame).cast({"outlook": pl.Categorical}),
    "polars columns": lambda frame: pl.from_pandas(frame).to_dict(),
    "arrow": lambda frame: pa.table(frame.reset_index(drop=True)),
}


def days(copies):
    frame = pd.DataFrame(cases.rows(CASE)).astype({"temperature": float, "humidity": int})
    frame["windy"] = frame["windy"] == "true"
    frame.loc[0, ["outlook", "temperature"]] = None
    return pd.concat([frame] * copies)


@pytest.mark.parametrize("copies", [1, 200], ids=["small", "large"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_table_gives_the_same_model(form, copies):
    expected = sum([fit(days(1).to_dict("records"), "play")] * copies)
    model = fit(FORMS[form](days(copies)), "play")
    assert (model.kinds, model.frequency) == (CASE["kinds"], expected.frequency)
    posterior = expected.explain(CASE["given"]).posterior
    assert model.explain(CASE["given"]).posterior == pytest.approx(posterior)
    one_by_one = [expected.classify(row) for row in days(1).to_dict("records")]
    assert model.predict(FORMS[form](days(copies))) == one_by_one * copies


@pytest.mark.parametrize("labels", [[True, False], [10, 2], ["b", "a"]])
@pytest.mark.parametrize("copies", [1, 1500])
def test_labels_keep_their_type(labels, copies):
    rows = {"x": ["p", "q"] * copies, "y": labels * copies}
    assert repr(fit(rows, "y").predict(rows)[:2]) == repr(labels)


def test_rows_that_are_lists_need_names():
    rows = [["p", "a"], ["q", "b"]]
    assert fit(rows, "y", columns=["x", "y"]) == fit(
        [*map(namedtuple("Row", "x y")._make, rows)], "y"
    )
    with pytest.raises(InputError, match="name the columns"):
        fit(rows, "y")


def test_predict_warns_of_an_absent_column_and_refuses_a_misspelt_one():
    model = fit(days(1), "play")
    with pytest.warns(UserWarning, match="Left out 'windy'"):
        model.predict(days(1).drop(columns="windy"))
    with pytest.raises(InputError, match="needs 'windy', but the table has 'windyy'"):
        model.predict(days(1).rename(columns={"windy": "windyy"}))


def test_a_small_explanation_imports_nothing_heavy(here):
    code = """import sys; from bayes_notes.cli import main
main('explain weather.csv --target play --given windy=true'.split(), standalone_mode=False)
sys.exit(' '.join({'numpy', 'pyarrow', 'pandas', 'matplotlib', 'mkdocs'} & {*sys.modules}))"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "Prediction" in done.stdout and done.stderr.strip() == ""


def test_a_cross_tabulation_keeps_its_counts_and_names():
    worked = table(pd.crosstab(days(1)["outlook"], days(1)["play"]))
    assert worked.count["rainy"] == {"no": 2, "yes": 3}
    assert table(pd.DataFrame([[20, 4], [60, 16]])).count["A"] == {"B": 20, "not B": 4}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fit(days(1), days(1)["play"]), "name of the table's column"),
        (lambda: fit(days(1), "play", prior=[0.5, 0.5]), "`prior` is a dict"),
        (lambda: bayes(0.01, [0.8, 0.1]), "`prior` is a dict"),
        (lambda: table(["20", "46"]), "list of rows"),
    ],
)
def test_arguments_of_the_wrong_shape(call, message):
    with pytest.raises(InputError, match=message):
        call()
