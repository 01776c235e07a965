"""Making a model: from a table, from counts, or from a file of counts."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from ..data.columns import cells
from ..data.frequencies import frequencies
from ..data.kinds import Design, design
from ..data.survey import missing_cells
from ..data.table import Reading, Table
from ..errors import InputError, quoted, suggestion
from ..model import Settings, training
from ..model.cells import Label, key
from ..model.feature import Feature
from .model import Model, fields_of
from .sources import ReadOptions, check_mappings, opened
from .worked import File

if TYPE_CHECKING:
    from ..bulk.labels import Labels
    from ..bulk.training import Coded


def fit(
    table: Any,
    target: str,
    *,
    kinds: Mapping[str, str] | None = None,
    features: Sequence[str] | None = None,
    columns: Sequence[str] | None = None,
    alpha: object = 1,
    ddof: int = 1,
    prior: Mapping[Any, object] | None = None,
    **reading: Unpack[ReadOptions],
) -> Model:
    """Train naive Bayes on a table.

    Args:
        table: A list of rows (dicts), a dict of columns, a pandas or Polars frame, an Arrow table,
            or the path of a CSV, TSV, xlsx or Parquet file.
        target: The column to predict.
        kinds: `category`, `number`, `words` or `presence`, by column. The rest are inferred.
        features: The columns to use. By default, all but identifiers, dates and empty ones.
        columns: Names for the columns, where the table has no header.
        alpha: What is added to every count. 0 gives plain counts.
        ddof: A variance is divided by n − `ddof`. scikit-learn uses 0.
        prior: A probability for every class, in place of its share of the rows.
        **reading: `header`, `encoding`, `decimal`, `missing` and `distinct`, which settle
            how the table is read. They are the options in "Files, kinds and limits".

    Examples:
        >>> from bayes_notes import fit
        >>> days = {"sky": ["sun", "sun", "rain", "sun"], "play": ["yes", "yes", "no", "no"]}
        >>> fit(days, target="play", alpha=0).explain({"sky": "sun"}).posterior
        {'no': Fraction(1, 3), 'yes': Fraction(2, 3)}
    """
    settings = Settings.typed(alpha, ddof)
    with training_table(table, target, Reading(columns, **reading)) as data:
        return trained(data, design(data, target, kinds, features), settings, prior)


@contextmanager
def training_table(table: Any, target: str, reading: Reading) -> Iterator[Table]:
    if not isinstance(target, str | int):
        raise InputError("`target` is the name of the table's column that holds the classes.")
    with opened(table, replace(reading, names=[target])) as data:
        if not data.rows:
            raise InputError(f"There are no rows in {data.source}, so there is nothing to learn.")
        is_file = isinstance(table, str | os.PathLike)
        if key(target) not in data.names and is_file and reading.columns is None:
            raise InputError(
                f"{data.source} has no column {quoted(target)}. {suggestion(target, data.columns)} "
                "If the file has no header, name them: --columns A,B. If it has one further down, "
                "give its line as --header."
            )
        yield data


def trained(
    table: Table, plan: Design, settings: Settings, prior: Mapping[Any, object] | None
) -> Model:
    counts = _count_in_bulk(table, plan) if table.large else _count_row_by_row(table, plan)
    return assembled(table, plan, counts, settings, prior)


class Counts(NamedTuple):
    labels: Counter[Label]
    features: Sequence[Feature]
    missing: Mapping[str, int]


def assembled(
    table: Table,
    plan: Design,
    counts: Counts,
    settings: Settings,
    prior: Mapping[Any, object] | None,
) -> Model:
    check_mappings(prior=prior)
    unlabelled = table.rows - counts.labels.total()
    notes = (*table.notes, *missing_cells(counts.missing, plan.notations[plan.target]))
    parts = plan.target, counts.labels, counts.features, settings, prior, plan.ignored
    return Model(*parts, plan.notations, plan.inferred, unlabelled, notes, table.assumed)


def _count_row_by_row(table: Table, plan: Design) -> Counts:
    def read(name: str, kind: str) -> list[Any]:
        notation, column = plan.notations[name], cells(table.columns[name])
        if kind == "number":
            return [None if x != x else x for x in table.numbers(name, notation)]
        if kind != "category":
            return [notation.read(cell, kind) for cell in column]
        meanings = {cell: notation.read(cell, kind) for cell in dict.fromkeys(column)}
        return list(map(meanings.__getitem__, column))

    columns = {name: read(name, kind) for name, kind in plan.kinds.items()}
    counts = training.count_columns(read(plan.target, "category"), columns, plan.kinds)
    return Counts(*counts, {name: column.count(None) for name, column in columns.items()})


def _count_in_bulk(table: Table, plan: Design) -> Counts:
    from ..bulk.labels import Labels
    from ..bulk.training import coded_columns

    labels = Labels.of(table, plan.target, plan.notations[plan.target])
    return count_coded(labels, coded_columns(table, plan.kinds, plan.notations))


def count_coded(labels: Labels, columns: Iterable[Coded]) -> Counts:
    counted = [(column.feature(labels), column.missing) for column in columns]
    return Counts(labels.spellings, [f for f, _ in counted], {f.name: n for f, n in counted})


def from_counts(
    totals: Mapping[Any, object],
    counts: Mapping[str, Mapping[Any, Any]],
    *,
    target: str = "class",
    kinds: Mapping[str, str] | None = None,
    alpha: object = 1,
    prior: Mapping[Any, object] | None = None,
) -> Model:
    """Make a model from a frequency table, without the rows behind it.

    Args:
        totals: The size of each class.
        counts: For each column, one of: `{class: count}`, the rows in which it is `yes`;
            `{value: {class: count}}`, for categories or words; or, where its kind is `number`,
            `{class: (mean, standard deviation)}`.
        target: What to call the class.
        kinds: The kind of each column that is not a `category`.
        alpha: What is added to every count. 0 gives plain counts.
        prior: A probability for every class, in place of its share of the totals.

    Examples:
        >>> from bayes_notes import from_counts
        >>> model = from_counts({"spam": 20, "ham": 80}, {"w1": {"spam": 4, "ham": 1}}, alpha=0)
        >>> model.explain({"w1": "yes"}).posterior["spam"]
        Fraction(4, 5)
    """
    model = training.from_counts(
        totals, counts, target=target, kinds=kinds, alpha=alpha, prior=prior
    )
    return Model(**fields_of(model))


def read_counts(
    table: File | Any,
    target: str | None = None,
    *,
    kinds: Mapping[str, str] | None = None,
    columns: Sequence[str] | None = None,
    alpha: object = 1,
    prior: Mapping[Any, object] | None = None,
    **reading: Unpack[ReadOptions],
) -> Model:
    """Make a model from a frequency table in a file or a data frame.

    The classes may be the columns or the rows, and their sizes stand under the name `total`.
    The other arguments are those of [`fit`][bayes_notes.fit].

    Examples:
        >>> from bayes_notes import read_counts
        >>> counts = {"word": ["w1", "total"], "spam": [4, 20], "ham": [1, 80]}
        >>> read_counts(counts, alpha=0).explain({"w1": "yes"}).posterior["spam"]
        Fraction(4, 5)
    """
    known = Reading(columns, names=[target] if target else [], corner="feature", **reading)
    with opened(table, known) as data:
        found = frequencies(data, target, kinds or ())
        model = from_counts(
            found.totals, found.counts, target=found.target, kinds=kinds, alpha=alpha, prior=prior
        )
    return replace(model, notes=found.notes, _assumed=data.assumed)
