"""A frequency table in a file, as the arguments of `from_counts`.

A class is a column, under a row for each word or value:

    word,spam,ham          feature,value,yes,no          outlook,yes,no
    w1,4,1                 outlook,sunny,2,3             sunny,2,3
    total,20,80            outlook,rainy,3,2             rainy,3,2

or a class is a row, as in the same tables turned round:

    class,total,w1,outlook=sunny
    spam,20,4,2
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from ..errors import InputError, quoted
from .cells import key, spelling
from .columns import cells
from .counts import written_count
from .levels import level_key
from .notation import is_number
from .survey import Surveys
from .table import Table

_TOTALS = ("total", "totals", "n", "all", "count", "sum")
_VALUES = ("value", "level")
_OF_FEATURES = ("", "word", "words", "term", "feature", "attribute")
"""Headings of a first column whose rows are features, and not the values of one."""


@dataclass(frozen=True)
class Frequencies:
    target: str
    totals: dict[str, int]
    counts: dict[str, dict[str, Any]]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Grid:
    """`counts[row][column]`, with the totals set apart."""

    corner: str
    counts: dict[str, dict[str, int]]

    def turned(self) -> _Grid:
        columns = next(iter(self.counts.values()))
        return _Grid("", {c: {r: row[c] for r, row in self.counts.items()} for c in columns})

    @property
    def total(self) -> str | None:
        """The row of totals. `all` or `sum` may be a word, so the plainest name wins."""
        rows = {key(row): row for row in self.counts}
        return next((rows[name] for name in _TOTALS if name in rows), None)

    @property
    def body(self) -> dict[str, dict[str, int]]:
        return {name: row for name, row in self.counts.items() if name != self.total}

    @property
    def adds_up(self) -> bool:
        """Whether the totals are just the sums of the other rows."""
        totals = self.counts[self.total] if self.total else {}
        return all(sum(row[c] for row in self.body.values()) == n for c, n in totals.items())


def frequencies(table: Table, target: str | None, kinded: Collection[str] = ()) -> Frequencies:
    """`kinded` are the columns whose kinds were given."""
    grid, notes = _grid(table)
    turned = grid.turned()
    named_in_corner = target is not None and key(target) == key(grid.corner)
    if (turned.total and not turned.adds_up) or (named_in_corner and grid.adds_up):
        target = target if key(grid.corner) in _OF_FEATURES else grid.corner
        grid, turned = turned, grid
    rows = {
        name: {c: n for c, n in row.items() if c != turned.total or not turned.adds_up}
        for name, row in grid.counts.items()
    }
    totals = rows.pop(grid.total) if grid.total else None
    has_values = grid.adds_up and key(grid.corner) not in _OF_FEATURES
    one_column = has_values or key(grid.corner) in map(key, kinded)
    counts = _by_feature(rows, grid.corner if one_column else None)
    totals = totals or _implied_totals(counts, table.source)
    return Frequencies(target or "class", totals, counts, (*table.notes, *notes))


def _grid(table: Table) -> tuple[_Grid, list[str]]:
    """The counts, and a note on each column of remarks."""
    columns = {name: list(map(spelling, cells(c))) for name, c in table.columns.items()}
    texts = [name for name, column in columns.items() if key(name) in _VALUES or _is_text(column)]
    corner = next((name for name in texts if key(name) not in _VALUES), next(iter(columns)))
    beside = dict(pairwise(columns)).get(corner)
    names = [str(name) for name in columns.pop(corner)]
    if beside in texts:
        for row, value in enumerate(columns.pop(beside)):
            names[row] = names[row] or names[row - 1].partition("=")[0]  # Written once per group.
            names[row] += f"={value}" if value != "" else ""
    remarks = [name for name in texts if columns.pop(name, None)]
    if not columns or not names:
        raise InputError(f"{table.source} needs a column of names, and counts beside it.")
    counts: dict[str, dict[str, int]] = {}
    first_rows: dict[str, int] = {}
    read = partial(written_count, notation=Surveys(table).usual)
    for row, name in enumerate(names):
        if first_rows.setdefault(level_key(name), row) != row or not name:
            raise InputError(
                f"In {table.at(row)}, the row needs a name of its own, but has {quoted(name)}. "
                "A frequency table has one row for each word, value or class."
            )
        where = f"In {table.at(row)}, the count under"
        counts[name] = {c: read(ns[row], f"{where} {quoted(c)}") for c, ns in columns.items()}
    return _Grid(corner, counts), [
        f"Left out {quoted(name)}, which has no counts." for name in remarks
    ]


def _is_text(column: list[Any]) -> bool:
    return not any(map(is_number, column))


def _by_feature(rows: dict[str, dict[str, int]], column: str | None) -> dict[str, dict[str, Any]]:
    counts: dict[str, dict[str, Any]] = {}
    plain = not any("=" in name for name in rows)
    for name, row in rows.items():
        feature, has_value, value = (part.strip() for part in name.partition("="))
        if column and plain:
            counts.setdefault(column, {})[name] = row
        elif not has_value:
            counts[feature] = row
        elif key(value) != "total":
            counts.setdefault(feature, {})[value] = row
    return counts


def _implied_totals(counts: dict[str, dict[str, Any]], source: str) -> dict[str, int]:
    """Where every value of a feature is listed, its counts add up to each class's size."""
    sums = [
        {c: sum(row[c] for row in rows.values()) for c in next(iter(rows.values()))}
        for rows in counts.values()
        if all(isinstance(row, dict) for row in rows.values())
    ]
    if not sums or any(sizes != sums[0] for sizes in sums):
        raise InputError(f"{source} does not show how large each class is. Add their 'total'.")
    return sums[0]
