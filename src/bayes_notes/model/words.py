"""Text as word counts, the multinomial model: (k + α) / (words in the class + α·vocabulary)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, ClassVar, Self

from .feature import Classes, Factor, LeftOut, Scorer, Settings, likelihoods, log_likelihood
from .text import Text
from .tokens import words


class Words(Text):
    """`k` counts a word's occurrences, out of all `n` words of the class."""

    kind: ClassVar[str] = "words"

    @classmethod
    def counted(cls, name: str, cells: Mapping[str, Sequence[Any]]) -> Self:
        counts = {c: Counter(chain.from_iterable(map(words, texts))) for c, texts in cells.items()}
        return cls(name, counts, {c: n.total() for c, n in counts.items()})

    def evidence(
        self, cell: Any, classes: Classes, settings: Settings
    ) -> Iterator[Factor | LeftOut]:
        message = Counter(words(cell))
        for word, times in message.items():
            if word in self.vocabulary:
                counts = {label: self.tally(word, c) for c, label in classes.items()}
                likelihood = likelihoods(counts, len(self.vocabulary), settings.alpha)
                yield Factor(self.name, self.kind, word, likelihood, counts, times=times)
        yield from self.unknown(message)

    def scorer(self, classes: Classes, settings: Settings) -> Scorer:
        levels, alpha = len(self.vocabulary), float(settings.alpha)
        logs = {
            word: [log_likelihood(*self.tally(word, c), levels, alpha) for c in classes]
            for word in self.vocabulary
        }

        def score(cell: Any) -> Sequence[float] | None:
            known = filter(None, map(logs.get, words(cell)))
            return list(map(sum, zip(*known, strict=True))) or None

        return score
