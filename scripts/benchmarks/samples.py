"""Seeded data to time. Run as a module, it writes one sample to a file."""

import random
import runpy
import string
import sys
from itertools import accumulate
from pathlib import Path
from typing import Any

from .measure import ROOT

WORD = r"[^\W_]+"
"""The pattern under which scikit-learn finds the same words as we do in these messages."""


def messages(n: int) -> dict[str, list[str]]:
    """Like SMS: about 16 words each from a Zipf vocabulary, with signs, capitals and accents."""
    dice = random.Random(1)
    stems = [
        "".join(dice.choices(string.ascii_lowercase, k=dice.randint(2, 7))) for _ in range(40_000)
    ]
    shapes = ["{}"] * 150 + ["{},", "{}!", "{}.", "{}'s", "A{}"] * 8 + ["£{}", "{}é"]
    words = [dice.choice(shapes).format(stem) for stem in stems]
    weights = {
        label: list(
            accumulate(dice.lognormvariate(0, 0.6) / (rank + 3) for rank in range(len(words)))
        )
        for label in ("ham", "spam")
    }
    labels = dice.choices(["ham", "spam"], [87, 13], k=n)
    drawn = (dice.choices(words, cum_weights=weights[c], k=dice.randint(2, 30)) for c in labels)
    return {"label": labels, "text": list(map(" ".join, drawn))}


def real_data() -> Path | None:
    folder: Path | None = runpy.run_path(str(ROOT / "tests/real_data.py"))["folder"]()
    return folder


def real_messages(n: int) -> dict[str, list[str]]:
    """Messages drawn again and again from the SMS Spam Collection, which `make data` fetches."""
    from bayes_notes import datasets

    real = datasets.sms(f"{real_data()}/SMSSpamCollection")
    rows = random.Random(1).choices(range(len(real["text"])), k=n)
    return {name: [column[row] for row in rows] for name, column in real.items()}


def mixed(n: int) -> Any:
    """A pandas frame of ten number columns and ten category columns, in three classes."""
    import numpy as np
    import pandas as pd

    dice = np.random.default_rng(1)
    y = dice.integers(3, size=n)
    names = np.array([f"level {letter}" for letter in string.ascii_lowercase], object)
    numbers = {f"x{i}": dice.normal(y * 0.3, 1 + i).round(3) for i in range(10)}
    categories = {f"c{i}": names[dice.integers(3 + 2 * i + y)] for i in range(10)}
    return pd.DataFrame({**numbers, **categories, "label": names[y]})


if __name__ == "__main__":
    import pandas as pd

    kind, n, file = sys.argv[1:]
    pd.DataFrame(globals()[kind](int(n))).to_csv(file, index=False)
