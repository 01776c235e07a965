"""Problems that need no data file: a Bayes table, and a two-way table of counts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..data.cells import by_key, key
from ..data.rows import TOTALS
from ..errors import InputError, check_mappings, listed, quoted
from ..quantities.exact import count
from ..results import File, Result
from .bayes_table import BayesTable
from .two_way import TwoWayTable

if TYPE_CHECKING:
    from ..render.figures.canvas import Drawing


class WorkedBayes(Result, BayesTable):
    """A Bayes table, as [`bayes`][bayes_notes.bayes] returns it. Mappings are by hypothesis.

    Attributes:
        prior: P(hypothesis).
        likelihood: P(evidence | hypothesis).
        scores: Likelihood times prior, each a [`Working`][bayes_notes.Working].
        evidence: P(evidence), as the `Working` that sums the scores.
        posterior: P(hypothesis | evidence), each a `Fraction`.
        winners: The likeliest hypotheses, in sorted order. There is more than one in a tie.
        prediction: The first of them.

    Examples:
        >>> from bayes_notes import bayes
        >>> cookie = bayes({"first": "1/2"}, {"first": "30/40", "second": "20/40"})
        >>> cookie.prediction, cookie.evidence.value
        ('first', Fraction(5, 8))
    """

    def __repr__(self) -> str:
        return f"<WorkedBayes: {', '.join(f'{h} {p}' for h, p in self.posterior.items())}>"

    def plot(self, file: File | None = None, figure: str = "tree") -> Drawing:
        """Draw a `tree`, an array of `icons` or an `area` diagram, for up to six hypotheses.

        A notebook shows the result. A `file` ends in `.svg`, `.png` or `.pdf`.
        """
        return self._drawn(file, figure)


class WorkedTable(Result, TwoWayTable):
    """A two-way table, as [`table`][bayes_notes.table] returns it.

    Every mapping is keyed by the names of the rows and columns, in either order.

    Examples:
        >>> from bayes_notes import table
        >>> record = table([[20, 4], [60, 16]], ["century", "none"], ["win", "loss"])
        >>> print(record.joint["century"]["win"], record.marginal["win"], record.independent)
        20/100 80/100 False
    """

    def __repr__(self) -> str:
        return f"<WorkedTable: {len(self.rows)} by {len(self.columns)}, total {self.size}>"

    def plot(self, file: File | None = None, figure: str = "tree") -> Drawing:
        """Draw a `tree`, `icons` or `area`: the rows are hypotheses, the first column evidence.

        A notebook shows the result. A `file` ends in `.svg`, `.png` or `.pdf`.
        """
        return self._drawn(file, figure)


def bayes(prior: Mapping[str, object], likelihood: Mapping[str, object]) -> WorkedBayes:
    """Work Bayes' theorem for hypotheses of which exactly one is true.

    A probability may be a number, a `Fraction`, or text such as `"1/5"` or `"20%"`.

    Args:
        prior: P(hypothesis). One hypothesis may be left out, and takes the remainder.
        likelihood: P(evidence | hypothesis), for every hypothesis.

    Examples:
        >>> from bayes_notes import bayes
        >>> bayes(prior={"sick": "1%"}, likelihood={"sick": 0.8, "well": 0.096}).posterior
        {'sick': Fraction(25, 322), 'well': Fraction(297, 322)}
    """
    check_mappings(prior=prior, likelihood=likelihood)

    def hypothesis(name: str) -> str:
        """Letter case matters only where it tells hypotheses apart, as with `Aa` and `aa`."""
        alike = [] if name in likelihood else [h for h in likelihood if key(h) == key(name)]
        return alike[0] if len(alike) == 1 else name

    names = by_key(prior, "prior of", hypothesis)
    return WorkedBayes({h: prior[name] for h, name in names.items()}, likelihood)


def table(
    counts: Iterable[Iterable[object]],
    rows: Sequence[str] | None = None,
    columns: Sequence[str] | None = None,
) -> WorkedTable:
    """Work out every joint, marginal and conditional probability in a table of counts.

    Args:
        counts: The counts, row by row, or a pandas frame of them. A last row or column that
            is named `total` is checked and set aside.
        rows: The rows' names. By default `A` and `not A`, or `A1`, `A2`, ….
        columns: The columns' names. By default the same with `B`.

    Examples:
        >>> from bayes_notes import table
        >>> record = table([[20, 4], [60, 16]], ["century", "none"], ["win", "loss"])
        >>> print(record.given["century"]["win"], record.given["win"]["century"])
        20/24 20/80
    """
    if hasattr(counts, "iloc"):  # A pandas frame, which would iterate over its column names.
        frame: Any = counts
        counts = frame.to_numpy().tolist()
        if len({*map(str, frame.index), *map(str, frame.columns)}) == sum(frame.shape):
            rows, columns = rows or [*map(str, frame.index)], columns or [*map(str, frame.columns)]
    grid = list(counts)
    if any(isinstance(row, str) or not isinstance(row, Iterable) for row in grid):
        raise InputError("The counts are a list of rows, each a list, such as [[20, 4], [60, 16]].")
    cells = [list(row) for row in grid]
    cells, rows = _without_totals(cells, rows)
    turned, columns = _without_totals([*map(list, zip(*cells, strict=False))], columns)
    cells = [row[:-1] for row in cells] if cells and len(turned) < min(map(len, cells)) else cells
    rows = _events("A", len(cells)) if rows is None else rows
    worked = WorkedTable(
        cells, rows, _events("B", len(cells[0]) if cells else 0) if columns is None else columns
    )
    _check_sense(worked)
    return worked


def _without_totals(
    lines: list[list[object]], names: Sequence[str] | None
) -> tuple[list[list[object]], Sequence[str] | None]:
    """Rows or columns, and their names, less a last one that is named as their total."""
    if names is None or not 2 < len(names) == len(lines) or key(names[-1]) not in TOTALS:
        return lines, names
    *others, stated = ([count(cell) for cell in line] for line in lines)
    if stated != (sums := [*map(sum, zip(*others, strict=False))]):
        raise InputError(
            f"{quoted(names[-1])} has {listed(stated)}, but the others add up to {listed(sums)}. "
            "Correct the counts, or give it another name if it holds no totals."
        )
    return lines[:-1], names[:-1]


def _check_sense(table: TwoWayTable) -> None:
    if min(len(table.rows), len(table.columns)) < 2:
        raise InputError("A table needs at least two rows and two columns, as in 20,4 60,16.")
    ends = ((table.rows, table.columns[-1]), (table.columns, table.rows[-1]))
    if all(
        len(side) > 2 and all(2 * table.count[a][last] == table.total[a] for a in side)
        for side, last in ends
    ):
        raise InputError(
            "The last row and the last column are the totals of the others. Leave them out."
        )


def _events(letter: str, n: int) -> list[str]:
    return [letter, f"not {letter}"] if n == 2 else [f"{letter}{i}" for i in range(1, n + 1)]
