"""Posteriors and predictions for many rows, in logs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..data.survey import Surveys, missing_cells
from ..data.table import Table
from ..errors import InputError, counted, listed, quoted
from ..model import NaiveBayes
from ..model.category import Category
from ..model.cells import key
from ..model.explanation import tie_floor
from ..progress import tracked
from .arrays import Array, in_threads
from .counted import Categories, RowScorer
from .labels import batches
from .training import coded_columns

_SCORES_AT_ONCE = 24_576


@dataclass
class Gaps:
    """Notes on the cells that were no evidence."""

    unseen: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Scored:
    """Some rows, and their log scores by class and row."""

    rows: Array
    logs: Array

    @cached_property
    def best(self) -> Array:
        best: Array = self.logs.max(axis=0)
        return best

    @cached_property
    def winners(self) -> Array:
        winners: Array = self.logs >= tie_floor(self.best)
        return winners

    @property
    def predicted(self) -> Array:
        """The first class, in sorted order, that has the best score."""
        first: Array = self.winners.argmax(axis=0)
        return first

    @property
    def ties(self) -> int:
        return int((self.winners.sum(axis=0) > 1).sum())

    @cached_property
    def log_posterior(self) -> Array:
        shifted = self.logs - self.best
        logs: Array = shifted - np.log(np.exp(shifted).sum(axis=0))
        return logs

    @property
    def posterior(self) -> Array:
        shares: Array = np.exp(self.log_posterior)
        return shares

    @property
    def undefined(self) -> int | None:
        """The first row in which every class scores 0, if there is one."""
        rows = self.rows[np.isneginf(self.best)]
        return int(rows[0]) if len(rows) else None


def scored(scorers: Sequence[RowScorer], log_prior: Array, rows: Array) -> Iterator[Scored]:
    """The rows in batches, which bounds the memory however many classes there are."""

    def score(some: Array) -> Scored:
        logs = np.repeat(log_prior[:, None], len(some), axis=1)
        for scorer in scorers:
            logs += scorer(some)
        return Scored(some, logs)

    jobs = batches(rows, max(_SCORES_AT_ONCE // len(log_prior), 1024))
    yield from tracked(in_threads(score, jobs), len(jobs), "Scoring")


def scored_by(
    model: NaiveBayes, table: Table, gaps: Gaps, rows: Array | None = None
) -> Iterator[Scored]:
    """Score a table by the model's features that it has. `gaps` is told what is left out."""
    features = {
        table.names[key(f.name)]: f
        for f in model.features
        if key(f.name) in table.names and f.name not in model.unusable
    }
    surveys = Surveys(table, model.notation(model.target).missing)
    notations = {
        name: surveys.notation(name, model.notation(f.name)) for name, f in features.items()
    }
    columns = list(coded_columns(table, {name: f.kind for name, f in features.items()}, notations))
    gaps.missing = missing_cells({c.name: c.missing for c in columns}, surveys.usual)
    for column in columns:
        if isinstance(column, Categories) and isinstance(known := features[column.name], Category):
            values, n = column.unseen(known)
            if n:
                gaps.unseen.append(
                    f"Left out {quoted(column.name)} in {counted(n, 'row')}: training never saw "
                    f"{listed(values, 5)}, but only {listed(known.levels.values(), 5)}."
                )
    scorers = [column.scorer(model, features[column.name]) for column in columns]
    rows = np.arange(table.rows) if rows is None else rows
    for batch in scored(scorers, np.array(model.log_prior), rows):
        if (row := batch.undefined) is not None:
            try:
                model.explain(
                    {name: cell for name, cell in table.row(row).items() if name in features}
                )
            except InputError as error:
                raise InputError(f"In {table.at(row)}: {error}") from None
            raise no_posterior(table, row)
        yield batch


def no_posterior(table: Table, row: int) -> InputError:
    return InputError(
        f"In {table.at(row)}, every class scores 0, so there is no posterior. "
        "Use smoothing: set alpha to 1."
    )
