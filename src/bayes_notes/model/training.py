"""Making a model, from rows or from a table of counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..errors import InputError, quoted, suggestion
from ..probability.exact import count
from .category import Category
from .cells import Label, by_key, key, matching, spelling
from .feature import Feature, Settings
from .levels import Levels, level_key
from .naive_bayes import NaiveBayes, in_column
from .notation import USUAL, Notation
from .number import Measurement, Moments
from .presence import Presence
from .tokens import words
from .words import Words

KINDS: dict[str, type[Feature]] = {
    "category": Category,
    "number": Measurement,
    "words": Words,
    "presence": Presence,
}


def checked_kind(kind: str, column: str) -> str:
    if key(kind) not in KINDS:
        raise InputError(
            f"{quoted(kind)} is no kind for {quoted(column)}. {suggestion(kind, KINDS)}"
        )
    return key(kind)


def count_columns(
    labels: Sequence[Label | None], columns: Mapping[str, Sequence[Any]], kinds: Mapping[str, str]
) -> tuple[Counter[Label], list[Feature]]:
    """Count columns that `Notation.read` has read. A row with no label cannot be counted."""
    spellings = Counter(label for label in labels if label is not None)
    keys = {label: level_key(label) for label in spellings}
    rows_of: dict[str, list[int]] = {}
    for row, label in enumerate(labels):
        if label is not None:
            rows_of.setdefault(keys[label], []).append(row)
    features = []
    for name, column in columns.items():
        cells = {
            c: [cell for row in rows if (cell := column[row]) is not None]
            for c, rows in rows_of.items()
        }
        features.append(KINDS[checked_kind(kinds[name], name)].counted(name, cells))
    return spellings, features


def from_rows(
    rows: Iterable[Mapping[str, Any]],
    target: str,
    kinds: Mapping[str, str],
    alpha: object = 1,
    ddof: int = 1,
) -> NaiveBayes:
    """A model of the columns named in `kinds`, from rows that are written in the usual way."""
    rows = list(rows)
    labels = [USUAL.read(row[target], "category") for row in rows]
    columns = {name: [USUAL.read(row[name], kind) for row in rows] for name, kind in kinds.items()}
    return NaiveBayes(target, *count_columns(labels, columns, kinds), Settings.typed(alpha, ddof))


def from_counts(
    totals: Mapping[Any, object],
    counts: Mapping[str, Mapping[Any, Any]],
    *,
    target: str = "class",
    kinds: Mapping[str, str] | None = None,
    alpha: object = 1,
    prior: Mapping[Label, Any] | None = None,
) -> NaiveBayes:
    """A model from a frequency table. `bayes_notes.from_counts` describes the arguments."""
    classes = Levels(by_key(map(spelling, totals), "class", level_key))
    sizes = {level_key(c): count(n, f"The total of {quoted(c)}") for c, n in totals.items()}
    for c, n in sizes.items():
        if not n:
            raise InputError(f"The total of {quoted(classes[c])} is 0. Leave that class out.")
    names = by_key(counts, "column")
    kind_of = {matching(name, names, "column"): kind for name, kind in (kinds or {}).items()}
    features = []
    for name, table in counts.items():
        kind = checked_kind(kind_of.get(name, "category"), name)
        with in_column(name):
            features.append(_tabulated(name, kind, table, classes, sizes))
    labels = Counter({classes[c]: n for c, n in sizes.items()})
    # Each value has a line of its own, so those that look alike are meant to differ.
    notations = dict.fromkeys([target, *counts], Notation(distinct=True))
    return NaiveBayes(target, labels, features, Settings.typed(alpha), prior, {}, notations)


def _tabulated(
    name: str, kind: str, table: Mapping[Any, Any], classes: Levels, sizes: dict[str, int]
) -> Feature:
    if kind == "number":
        summaries = _by_class(table, classes)
        return Measurement(name, {c: _moments(sizes[c], s) for c, s in summaries.items()})
    yes_or_no = not all(isinstance(row, Mapping) for row in table.values())
    counts: dict[str, Counter[Any]] = {c: Counter() for c in classes}
    keyed = level_key if kind == "category" else key
    for level in by_key(["yes"] if yes_or_no else table, "value", keyed).values():
        for c, n in _by_class(table if yes_or_no else table[level], classes).items():
            spelt = spelling(level) if kind == "category" else _one_word(level)
            counts[c][spelt] += count(n, f"the count of {quoted(level)} in {quoted(classes[c])}")
    if kind == "words":
        return Words(name, counts, {c: n.total() for c, n in counts.items()})
    for c, tally in counts.items():
        most = tally.total() if kind == "category" else max(tally.values(), default=0)
        if most > sizes[c]:
            raise InputError(f"{quoted(classes[c])} counts {most}, above its total of {sizes[c]}.")
        if yes_or_no:
            tally["no"] = sizes[c] - most
    return Category(name, counts) if kind == "category" else Presence(name, counts, sizes)


def _by_class(row: Mapping[Any, Any], classes: Levels) -> dict[str, Any]:
    names = by_key(row, "class", classes.key_of).values()
    cells = {level_key(matching(c, classes, "class", classes.key_of)): row[c] for c in names}
    for c in classes.keys() - cells.keys():
        raise InputError(f"there is no entry for {quoted(classes[c])}. Write 0 for none.")
    return cells


def _one_word(entry: object) -> str:
    if len(found := words(entry)) != 1:
        raise InputError(f"{quoted(entry)} is not one word, so no message could match it.")
    return found[0]


def _moments(n: int, summary: Any) -> Moments:
    """Moments whose sample standard deviation is the one given."""
    if not isinstance(summary, tuple | list) or len(summary) != 2:
        raise InputError("each class needs a pair: its mean and its standard deviation.")
    mean, sd = map(USUAL.number, summary)
    if sd < 0 or (sd and n < 2):
        raise InputError(f"{n} values cannot have a standard deviation of {sd:g}.")
    return Moments(n, mean, sd * sd * (n - 1), mean - sd, mean + sd)
