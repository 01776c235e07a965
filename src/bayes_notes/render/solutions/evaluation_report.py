"""The report of a test: the confusion matrix, the measures, and calibration."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from ...data.cells import Label
from ...errors import counted, shortened
from ...naive_bayes.metrics import Band, Evaluation
from ...quantities import Ratio
from ..blocks import Block, Heading, Line, Paragraph, Table
from ..numerals import natural, percent, significant
from . import training_report
from .values import counts_and_value

_WIDEST_MATRIX = 12
_MOST_CLASSES = 40


def blocks(results: Evaluation) -> Iterator[Block]:
    yield from training_report.blocks(results.model) if results.model else ()
    yield from map(Paragraph, results.notes)
    yield from _confusion(results)
    yield Heading("Accuracy")
    always = f"Always predicting {shortened(results.majority)}"
    rows = [["Naive Bayes", _share(results.accuracy)], [always, _share(results.baseline)]]
    yield Table(["Method", "Right"], rows)
    yield from _by_class(results)
    yield Heading("Log loss")
    if math.isinf(results.log_loss):
        yield Paragraph("Infinite: in some row, the actual class was given a probability of 0.")
    else:
        yield Paragraph(
            ("≈ ", significant(4)(results.log_loss), ", the mean of −ln P(actual class).")
        )
    yield Heading("Calibration")
    header = ["Confidence", "Rows", "Wrong", "Expected wrong"]
    yield Table(header, list(map(_band, results.calibration)))


def _share(ratio: Ratio | None) -> Line:
    return "undefined" if ratio is None else counts_and_value(ratio, percent(2))


def _confusion(results: Evaluation) -> Iterator[Block]:
    matrix = results.confusion
    if len(matrix) <= _WIDEST_MATRIX:
        yield Heading("Confusion matrix")
        rows: list[list[Line]] = [
            [f"Actual {shortened(c)}", *map(natural, r.values())] for c, r in matrix.items()
        ]
        yield Table(["Predicted:", *map(shortened, matrix)], rows)
    else:
        mistakes = [(n, a, p) for a, row in matrix.items() for p, n in row.items() if n and a != p]
        mistakes.sort(key=lambda mistake: -mistake[0])
        yield Heading("The commonest mistakes (the JSON has the whole confusion matrix)")
        rows = [[shortened(a), shortened(p), natural(n)] for n, a, p in mistakes[:_WIDEST_MATRIX]]
        yield Table(["Actual", "Predicted", "Rows"], rows)
    if results.ties:
        yield Paragraph(f"Ties, given to the first class in order: {counted(results.ties, 'row')}.")


def _by_class(results: Evaluation) -> Iterator[Block]:
    largest = set(sorted(results.actual, key=lambda c: -results.actual[c])[:_MOST_CLASSES])
    precision, recall = results.precision, results.recall
    cut = f", for the {_MOST_CLASSES} largest classes" if len(largest) < len(recall) else ""
    yield Heading(f"Precision and recall{cut}")
    rows = [[shortened(c), _share(precision[c]), _share(recall[c])] for c in recall if c in largest]
    yield Table(["Class", "Precision", "Recall"], rows)


def _band(band: Band) -> list[Line]:
    name = f"Over {band.above:.0%}, up to {band.up_to:.0%}"
    expected = significant(2)(band.expected_wrong)
    return [name, natural(band.rows), natural(band.wrong), ("≈ ", expected)]


def as_json(results: Evaluation) -> dict[str, Any]:
    return {
        "rows": results.rows,
        "accuracy": float(results.accuracy),
        "baseline": float(results.baseline),
        "majority": str(results.majority),
        "confusion": {
            str(actual): {str(guess): n for guess, n in row.items()}
            for actual, row in results.confusion.items()
        },
        "precision": _shares(results.precision),
        "recall": _shares(results.recall),
        "log_loss": results.log_loss if math.isfinite(results.log_loss) else None,
        "calibration": list(map(asdict, results.calibration)),
        "ties": results.ties,
        "notes": results.notes,
        "training": results.model and training_report.as_json(results.model),
    }


def _shares(ratios: Mapping[Label, Ratio | None]) -> dict[str, float | None]:
    return {str(c): None if ratio is None else float(ratio) for c, ratio in ratios.items()}
