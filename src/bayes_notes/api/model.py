"""A trained model, and its solution for one case."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

from ..data.table import Reading
from ..errors import InputError, adding, counted
from ..model import Explanation, NaiveBayes
from ..model import file as model_file
from ..model.cells import Label
from ..render.document import Block
from ..render.solutions import naive_bayes
from ..render.solutions.training import Training
from .sources import ReadOptions, absent_columns, opened
from .worked import File, Worked, saved

if TYPE_CHECKING:
    from ..bulk.scoring import Scored
    from ..render.figures.canvas import Drawing

MOST_FACTORS = 20


def fields_of(instance: Any) -> dict[str, Any]:
    return {f.name: getattr(instance, f.name) for f in fields(instance)}


@dataclass(frozen=True, repr=False, kw_only=True)
class Solution(Worked, Explanation):
    """Everything between a case and its verdict. Mappings are by class, in sorted order.

    Attributes:
        prior: P(class).
        factors: The evidence: a [`Factor`][bayes_notes.Factor] for each likelihood.
        left_out: What was not used, and why, as [`LeftOut`][bayes_notes.LeftOut] entries.
        alpha: The smoothing count.
        normals: For each number column that was used, each class's [`Normal`][bayes_notes.Normal].
        unsmoothed: The posterior from plain counts, where smoothing was used and that is defined.

    Examples:
        >>> from bayes_notes import fit
        >>> model = fit({"sky": ["sun", "sun", "rain"], "play": ["yes", "yes", "no"]}, "play")
        >>> solution = model.explain({"sky": "sun"})
        >>> print(solution.prediction, solution.posterior["yes"], solution.unsmoothed["yes"])
        yes 9/11 1
    """

    _training: Training
    _most: int

    def _document(self) -> Iterable[Block]:
        yield from self._training.document()
        yield from naive_bayes.document(self, self._most)

    def _json(self) -> dict[str, Any]:
        return {**naive_bayes.as_json(self), "training": self._training.as_json()}

    def plot(self, file: File | None = None) -> Drawing:
        """Draw how hard each factor pulls between the two likeliest classes.

        A notebook shows the result. A `file` ends in `.svg`, `.png` or `.pdf`.
        """
        from ..render.figures.evidence import evidence

        return saved(evidence(self), file)


@dataclass(repr=False)
class Model(Worked, NaiveBayes):
    """A naive Bayes model, as [`fit`][bayes_notes.fit] and its relatives return it.

    Models add: `fit(a) + fit(b)` is the model of the rows of both, and so `sum` works too.

    Attributes:
        target: The name of the column that is predicted.
        rows: How many rows it learnt from.
        sizes: How many of them each class has.
        prior: P(class).
        ignored: The columns that are not evidence, each with the reason.
        unlabelled: How many rows had no class, and so could not be counted.
        notes: What else was in the file and not in the table, such as a title.

    Examples:
        >>> from bayes_notes import fit
        >>> monday = fit({"sky": ["sun", "rain"], "play": ["yes", "no"]}, "play")
        >>> tuesday = fit({"sky": ["sun"], "play": ["yes"]}, "play")
        >>> (monday + tuesday).frequency["sky"]["sun"]
        {'no': 0, 'yes': 2}
    """

    _inferred: Sequence[str] = field(default=(), compare=False)
    unlabelled: int = field(default=0, compare=False)
    notes: Sequence[str] = field(default=(), compare=False)
    _assumed: str = field(default="", compare=False)

    def __repr__(self) -> str:
        sizes = (counted(self.rows, "row"), counted(len(self.features), "feature"))
        return f"<Model of {self.target!r}: {', '.join(sizes)}>"

    def __add__(self, other: NaiveBayes) -> Self:
        if not isinstance(other, Model):
            return NotImplemented
        notes = tuple(dict.fromkeys([*self.notes, *other.notes]))
        both = super().__add__(other)
        return replace(both, unlabelled=self.unlabelled + other.unlabelled, notes=notes)

    def __radd__(self, other: object) -> Self:
        return self if other == 0 else NotImplemented

    @property
    def _training(self) -> Training:
        return Training(self, self._inferred, self.unlabelled, self.notes)

    def _document(self) -> Iterable[Block]:
        return self._training.document(with_ignored=True)

    def _json(self) -> dict[str, Any]:
        return self._training.as_json()

    def explain(self, case: Mapping[str, Any], most: int = MOST_FACTORS) -> Solution:
        """Work one case, keeping every step.

        Args:
            case: Values by column. Any column may be left out.
            most: How many factors the working writes out. The others are folded into one.
        """
        with adding(self._assumed):
            explanation = super().explain(case)
        return Solution(**fields_of(explanation), _training=self._training, _most=most)

    def predict(
        self, table: Any, columns: Sequence[str] | None = None, **reading: Unpack[ReadOptions]
    ) -> list[Label]:
        """The likeliest class for each row of a table, in any form that `fit` takes.

        Its cells are read as those of the training table were, and a row of empty cells is a row.
        An absent column, or a category that training never saw, is left out with a warning.

        Examples:
            >>> from bayes_notes import fit
            >>> model = fit({"sky": ["sun", "sun", "rain"], "play": ["yes", "yes", "no"]}, "play")
            >>> model.predict({"sky": ["rain", "sun"]})
            ['no', 'yes']
        """
        labels, predictions = list(self.prior), list[Label]()
        for batch in self._scored(table, Reading(columns, **reading)):
            predictions += map(labels.__getitem__, batch.predicted.tolist())
        return predictions

    def posteriors(
        self, table: Any, columns: Sequence[str] | None = None, **reading: Unpack[ReadOptions]
    ) -> dict[Label, Any]:
        """For each class, a NumPy array of its posterior in each row of a table.

        Examples:
            >>> from bayes_notes import fit
            >>> model = fit({"sky": ["sun", "sun", "rain"], "play": ["yes", "yes", "no"]}, "play")
            >>> model.posteriors({"sky": ["rain", "sun"]})["yes"].round(2)
            array([0.43, 0.82])
        """
        import numpy as np

        parts = map(attrgetter("posterior"), self._scored(table, Reading(columns, **reading)))
        shares = np.hstack([np.zeros((len(self.prior), 0)), *parts])
        return dict(zip(self.prior, shares, strict=True))

    def _scored(self, data: Any, reading: Reading) -> Iterator[Scored]:
        from ..bulk.scoring import Gaps, scored_by

        with opened(data, replace(reading, names=list(self.kinds), keep_blank=True)) as table:
            if table.rows:
                absent, gaps = absent_columns(self, table), Gaps()
                yield from scored_by(self, table, gaps)
                for note in filter(None, [table.assumed, *absent, *gaps.unseen]):
                    warnings.warn(note, stacklevel=3)

    def save(self, file: File) -> None:
        """Write the model as JSON, for [`load`][bayes_notes.load]. Only a model is overwritten."""
        model_file.save(self, Path(file))


def load(file: File) -> Model:
    """Read a model that `Model.save` or `bayes-notes fit` wrote.

    Examples:
        >>> import pathlib, tempfile
        >>> from bayes_notes import fit, load
        >>> model = fit({"sky": ["sun", "rain"], "play": ["yes", "no"]}, "play")
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     model.save(pathlib.Path(folder, "play.json"))
        ...     load(pathlib.Path(folder, "play.json")) == model
        True
    """
    if not Path(file).is_file():
        raise InputError(f"There is no model file {file}. `bayes-notes fit` makes one.")
    return Model(**fields_of(model_file.load(Path(file))))
