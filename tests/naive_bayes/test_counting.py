"""The bulk path finds what the row-by-row path does."""

from dataclasses import astuple

import numpy as np
import pyarrow as pa
import pytest
import tables
from hypothesis import given
from hypothesis import strategies as st

from bayes_notes import InputError, fit
from bayes_notes.data.notation import USUAL
from bayes_notes.data.table import Reading, Table
from bayes_notes.data.words import words
from bayes_notes.naive_bayes.bulk import splitting, tally


def chunked(cells):
    whole = pa.array(cells)
    return pa.chunked_array([whole[:1], whole[1:]])


@pytest.mark.parametrize("form", [list, chunked])
@given(rows=tables.rows, unlabelled=tables.cases)
def test_the_same_counts_and_moments(form, rows, unlabelled):
    rows = [{**unlabelled, "y": "NA"}, *rows]
    large = Table(
        {name: form([row[name] for row in rows]) for name in rows[0]}, Reading(), large=True
    )
    bulk, plain = (fit(table, "y", kinds=tables.KINDS) for table in (large, rows))
    assert (bulk.labels, bulk.unlabelled) == (plain.labels, 1)
    for mine, theirs in zip(bulk.features, plain.features, strict=True):
        if mine.kind == "number":
            expected = {c: pytest.approx(astuple(m)) for c, m in theirs.moments.items()}
            assert {c: astuple(m) for c, m in mine.moments.items()} == expected
        else:
            assert mine == theirs


tricky = st.text(
    "aJI <=-_'\t\n\0ßİΣς\u0338\u0301\u030c\u0345\u00a0\u212a１٣漢😀\ufe0f\u20e3กั", max_size=12
)


@pytest.mark.parametrize("form", [list, chunked])
@given(texts=st.lists(tricky | st.text(max_size=8), min_size=1, max_size=30))
def test_the_same_words(form, texts, monkeypatch):
    monkeypatch.setattr(splitting, "_BATCH", 7)
    pieces, _ = splitting.tokenised(form(texts), USUAL, once=False)
    found = np.split(np.array(pieces.texts, object)[pieces.ids], np.cumsum(pieces.lengths)[:-1])
    assert [list(row) for row in found] == [[] if USUAL.is_missing(t) else words(t) for t in texts]


@pytest.mark.parametrize("form", [list, chunked])
@pytest.mark.parametrize("stray", ["ten", "inf", "1e200", "0x10", "-nan", "nan(1)"])
def test_a_stray_in_a_large_column_is_reported_with_its_row(form, stray):
    xs = [str(i % 97 / 7) for i in range(5000)]
    xs[4321] = stray
    with pytest.raises(InputError, match="row 4,322, column 'x'"):
        fit({"x": form(xs), "y": ["a", "b"] * 2500}, "y")


def test_a_vocabulary_too_large_for_two_bytes():
    table = {"text": [f"w{i} x" for i in range(70_000)], "y": ["a", "b"] * 35_000}
    model = fit(table, "y")
    assert len(model.features[0].vocabulary) == 70_001
    assert model.predict(table) == table["y"]


def test_too_many_counts_are_refused(monkeypatch):
    monkeypatch.setattr(tally, "MAX_COUNTS", 1000)
    with pytest.raises(InputError, match="past the limit"):
        fit({"x": list(range(3000)), "y": ["a", "b"] * 1500}, "y", kinds={"x": "category"})
