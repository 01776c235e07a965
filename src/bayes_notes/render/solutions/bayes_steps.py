"""A Bayes table, worked."""

from collections.abc import Iterator
from typing import Any

from ...errors import shortened
from ...probability import BayesTable
from ...quantities import value
from ..blocks import Block, Heading, Line
from ..numerals import natural
from ..tables import bayes_table, held
from . import posterior
from .values import approximately, exactly, floats


def blocks(table: BayesTable) -> Iterator[Block]:
    def cell(column: str, *hypothesis: str) -> Line:
        style = posterior.chance if column == "posterior" else natural
        return approximately(value(held(table, column, *hypothesis)), style)

    yield Heading("Bayes table")
    yield bayes_table(table, "Hypothesis", shortened, cell)
    yield Heading("Scores: likelihood × prior")
    yield from (posterior.evaluated(f"score({shortened(h)})", s) for h, s in table.scores.items())
    yield from posterior.divided(table.scores, table.evidence)
    yield from posterior.verdict(table.winners, "Likeliest")


def as_json(table: BayesTable) -> dict[str, Any]:
    return {
        "prediction": table.prediction,
        "tied": list(table.winners) if len(table.winners) > 1 else [],
        "posterior": floats(table.posterior),
        "exact": exactly(table.posterior),
        "prior": floats(table.prior),
        "likelihood": floats(table.likelihood),
        "scores": floats({h: score.value for h, score in table.scores.items()}),
        "evidence": float(table.evidence.value),
    }
