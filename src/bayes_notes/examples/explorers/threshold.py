"""Move the spam threshold, and see the confusion matrix."""

from bayes_notes.authoring import BLUE, GOLD, Picture, Slider, Table, bar, equals, explorer, percent
from bayes_notes.examples import sms

_CLASSES = ("spam", "ham")
_LIMITS = {t: f"{t:.12f}".rstrip("0") for t in sms.at}


@explorer("move the threshold", Slider("Block if P(spam) is above", _LIMITS, 0.5))
def blocking(threshold: float) -> list[object]:
    test = sms.at[threshold]
    matrix = test.confusion.confusion
    rows = [[a.capitalize(), *(f"{matrix[a][p]:,}" for p in _CLASSES)] for a in _CLASSES]
    bars = []
    for y, name, paint in ((20, "precision", BLUE), (60, "recall", GOLD)):
        share = getattr(test.confusion, name)["spam"]
        caption = f"{name.capitalize()} = {share} {equals(share, percent(1))}"
        bars.append(bar(y, caption, share, paint))
    return [
        Table(["Really", "Blocked", "Kept"], rows),
        Picture(90, "Bars for precision and recall.", *bars),
        f"Ham blocked: {test.blocked:,}. Spam missed: {test.missed:,}.",
    ]
