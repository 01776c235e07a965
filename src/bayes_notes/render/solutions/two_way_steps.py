"""Every probability in a two-way table, and whether its variables are independent."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from ...errors import shortened
from ...probability import TwoWayTable
from ...quantities import Ratio, product
from ..blocks import Block, Heading, Line, Paragraph, Table
from ..numerals import natural
from ..tables import class_table, held, two_way_table
from . import posterior
from .values import counts_and_value, floats


def blocks(table: TwoWayTable) -> Iterator[Block]:
    yield Heading("Counts")
    yield _with_totals(table, natural)
    yield Heading("Joint probabilities, with the marginals as totals")
    yield _with_totals(table, lambda n: _share(Ratio(n, table.size)))
    yield Heading("Given the row: P(column | row)")
    yield _conditional(table, table.rows, table.columns)
    yield Heading("Given the column: P(row | column)")
    yield _conditional(table, table.columns, table.rows)
    yield from _independence(table)


def _share(ratio: Ratio) -> Line:
    return counts_and_value(ratio, posterior.chance)


def _with_totals(table: TwoWayTable, cell: Callable[[int], Line]) -> Table:
    return two_way_table(table, "Row", shortened, lambda *keys: cell(held(table, *keys)))


def _conditional(table: TwoWayTable, given: tuple[str, ...], asked: tuple[str, ...]) -> Table:
    def cell(a: str, b: str) -> Line:
        return _share(table.given[a][b]) if a in table.given else "undefined"

    return class_table("Given", [(shortened(a), a) for a in given], asked, shortened, cell)


def _independence(table: TwoWayTable) -> Iterator[Block]:
    a, b = next(iter(table.dependent_pairs), (table.rows[0], table.columns[0]))
    first, second = shortened(a), shortened(b)
    yield Heading("Independent" if table.independent else "Not independent")
    yield posterior.stated(f"P({first} and {second})", table.joint[a][b])
    marginals = product(table.marginal[a], table.marginal[b])
    yield posterior.evaluated(f"P({first}) · P({second})", marginals)
    if table.independent:
        yield Paragraph("These are equal, and so they are in every other cell.")
    else:
        yield Paragraph("These differ, and one such cell is enough.")


def as_json(table: TwoWayTable) -> dict[str, Any]:
    given = table.given
    return {
        "counts": {r: table.count[r] for r in table.rows},
        "total": table.size,
        "joint": {r: floats(table.joint[r]) for r in table.rows},
        "marginal": floats(table.marginal),
        "given": {a: floats(row) for a, row in given.items()},
        "exact": {a: {b: str(Fraction(p)) for b, p in row.items()} for a, row in given.items()},
        "independent": table.independent,
    }
