"""Text as words present or absent, the Bernoulli model: (k + α) / (n + 2α)."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self

from .feature import Classes, Factor, LeftOut, Scorer, Settings, likelihoods, log_likelihood
from .text import Text
from .tokens import words

LEVELS = 2
"""A word is present or absent."""


class Presence(Text):
    """`k` counts the messages that have a word, out of all `n` messages of the class."""

    kind: ClassVar[str] = "presence"

    @classmethod
    def counted(cls, name: str, cells: Mapping[str, Sequence[Any]]) -> Self:
        counts = {
            c: Counter(word for text in texts for word in set(words(text)))
            for c, texts in cells.items()
        }
        return cls(name, counts, {c: len(texts) for c, texts in cells.items()})

    def _tally(self, word: str, c: str, absent: bool) -> tuple[int, int]:
        k, n = self.tally(word, c)
        return (n - k if absent else k), n

    def evidence(
        self, cell: Any, classes: Classes, settings: Settings
    ) -> Iterator[Factor | LeftOut]:
        message = dict.fromkeys(words(cell))
        for word in sorted(self.vocabulary):
            absent = word not in message
            counts = {label: self._tally(word, c, absent) for c, label in classes.items()}
            likelihood = likelihoods(counts, LEVELS, settings.alpha)
            yield Factor(self.name, self.kind, word, likelihood, counts, absent=absent)
        yield from self.unknown(message)

    def scorer(self, classes: Classes, settings: Settings) -> Scorer:
        scorers = [self._class_scorer(c, float(settings.alpha)) for c in classes]

        def score(cell: Any) -> Sequence[float]:
            message = self.vocabulary.intersection(words(cell))
            return [
                sum(map(change.__getitem__, message), empty) if needed <= message else -math.inf
                for empty, change, needed in scorers
            ]

        return score

    def _class_scorer(self, c: str, alpha: float) -> tuple[float, dict[str, float], set[str]]:
        """The log likelihood of an empty message, and what each word changes by being present.

        A word that the class never lacks would add and then subtract −∞, so it is set apart.
        """
        present, absent = (
            {w: log_likelihood(*self._tally(w, c, lacks), LEVELS, alpha) for w in self.vocabulary}
            for lacks in (False, True)
        )
        needed = {word for word, log in absent.items() if log == -math.inf}
        absent.update(dict.fromkeys(needed, 0.0))
        change = {word: log - absent[word] for word, log in present.items()}
        return math.fsum(absent.values()), change, needed
