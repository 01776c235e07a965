"""Regenerate the counts in src/bayes_notes/examples/counts/ from the real data.

DATA_FOLDER holds SMSSpamCollection (doi:10.24432/C5CC84) and agaricus-lepiota.data
(doi:10.24432/C5959T). Only counts are written: the messages hold phone numbers and private talk.
"""

import argparse
import csv
import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from bayes_notes import Evaluation, Model, datasets, evaluate, fit
from bayes_notes.data.words import words
from bayes_notes.naive_bayes.multinomial import Words

COUNTS = Path(__file__).resolve().parents[1] / "src/bayes_notes/examples/counts"
SMS, MUSHROOMS = "SMSSpamCollection", "agaricus-lepiota.data"
CLASSES = ("spam", "ham")
TRAIN_ROWS, FOLDS, SMALL_ALPHA = 1674, 10, 0.1
PLACEHOLDER = "&lt;#&gt;"
LONG_NUMBER = re.compile(r"\d{5}")

Messages = list[dict[str, str]]


def by_class(messages: Iterable[dict[str, str]]) -> dict[str, int]:
    labels = Counter(message["label"] for message in messages)
    return {c: labels[c] for c in CLASSES}


def tested(messages: Messages, kind: str = "words", **how: Any) -> Evaluation:
    return evaluate(messages, "label", kinds={"text": kind}, **how)


def results(test: Evaluation) -> dict[str, Any]:
    # Rounded, so that every machine writes the same file.
    bands = [asdict(b) | {"expected_wrong": round(b.expected_wrong, 3)} for b in test.calibration]
    loss = round(test.log_loss, 4)
    return {"confusion": test.confusion, "log_loss": loss, "calibration": bands, "ties": test.ties}


def thresholds() -> list[float]:
    """Four steps to each tenfold rise in the odds, nudged so that 0.9, 0.99 and so on occur."""
    odds = [10 ** (k / 4) - (k % 4 == 0) for k in range(1, 21)]
    tails = [float(f"{1 / (1 + against):.2g}") for against in odds]
    return [*reversed(tails), 0.5, *(round(1 - tail, 6) for tail in tails)]


def ranking(model: Model, test: Messages) -> dict[str, Any]:
    """How the test messages fall when they are put in order of P(spam)."""
    posterior = model.posteriors(test)["spam"]
    p = {c: posterior[[message["label"] == c for message in test]] for c in CLASSES}
    return {
        "pairs_in_order": int(np.searchsorted(np.sort(p["ham"]), p["spam"]).sum()),
        "above": [
            {"threshold": t, **{c: int((p[c] > t).sum()) for c in CLASSES}} for t in thresholds()
        ],
    }


def claim_and_prize(messages: Iterable[dict[str, str]]) -> dict[str, int]:
    spam = [set(words(message["text"])) for message in messages if message["label"] == "spam"]
    wanted = {"spam": set(), "claim": {"claim"}, "prize": {"prize"}, "both": {"claim", "prize"}}
    return {name: sum(these <= found for found in spam) for name, these in wanted.items()}


def word_counts(model: Model) -> dict[str, list[int]]:
    """Each word's counts in spam and in ham. A word that may be a phone number loses its name."""
    (text,) = model.features
    assert isinstance(text, Words)
    counts = {word: [text.counts[c][word] for c in CLASSES] for word in sorted(text.vocabulary)}
    # In order of count, since the order of the words would hint at their digits.
    hidden = sorted(counts.pop(word) for word in list(counts) if LONG_NUMBER.search(word))
    return counts | {f"redacted{i:03}": pair for i, pair in enumerate(hidden, start=1)}


def rows_as_quoted_csv(file: Path) -> int:
    with file.open(encoding="utf-8", newline="") as lines:
        return sum(1 for _ in csv.reader(lines, delimiter="\t"))


def sms(file: Path) -> tuple[dict[str, Any], dict[str, list[int]]]:
    columns = datasets.sms(file)
    messages = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    train, test = messages[:TRAIN_ROWS], messages[TRAIN_ROWS:]
    model = fit(train, "label", kinds={"text": "words"})
    vocabulary, copies = word_counts(model), Counter(columns["text"])
    known = {message["text"] for message in train}
    cleaned = [m | {"text": m["text"].replace(PLACEHOLDER, " ")} for m in messages]
    tests = {
        "multinomial": tested(train, test=test),
        "bernoulli": tested(train, "presence", test=test),
        "bernoulli_small_alpha": tested(train, "presence", test=test, alpha=SMALL_ALPHA),
        "on_training": tested(train, test=train),
        "on_unseen": tested(train, test=[m for m in test if m["text"] not in known]),
        "without_placeholder": tested(cleaned, train_rows=TRAIN_ROWS),
        "multinomial_in_folds": tested(messages, folds=FOLDS),
        "bernoulli_in_folds": tested(messages, "presence", folds=FOLDS),
    }
    summary = {
        "training": by_class(train),
        "test": by_class(test),
        "rows_as_quoted_csv": rows_as_quoted_csv(file),
        "vocabulary": len(vocabulary),
        "words": {c: sum(pair[i] for pair in vocabulary.values()) for i, c in enumerate(CLASSES)},
        "claim_and_prize": claim_and_prize(messages),
        "distinct_texts": len(copies),
        "repeated_texts": sum(n > 1 for n in copies.values()),
        "with_placeholder": by_class(m for m in messages if PLACEHOLDER in m["text"]),
        "folds": FOLDS,
        "small_alpha": SMALL_ALPHA,
        "results": {name: results(outcome) for name, outcome in tests.items()},
        **ranking(model, test),
    }
    return summary, vocabulary


def mushrooms(file: Path) -> dict[str, Any]:
    """The file's first three columns are the class, the cap's shape and the cap's surface."""
    names = {"e": "edible", "p": "poisonous"}
    rows = [
        {"class": names[c], "convex": shape == "x", "smooth": surface == "s"}
        for c, shape, surface, *_ in csv.reader(file.read_text(encoding="utf-8").split())
    ]
    model = fit([row | {"both": row["convex"] and row["smooth"]} for row in rows], "class")
    return {"totals": model.sizes, **{cap: n[True] for cap, n in model.frequency.items()}}


def as_json(data: Any, indent: str = "") -> str:
    """JSON with a line for each short entry, so that a change of count is a small diff."""
    flat, inner = json.dumps(data, ensure_ascii=False), f"{indent}  "
    if len(flat) <= 100:
        return flat
    if isinstance(data, dict):
        ends, items = "{}", [f"{as_json(k)}: {as_json(v, inner)}" for k, v in data.items()]
    else:
        ends, items = "[]", [as_json(item, inner) for item in data]
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{ends[1]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA_FOLDER")
    parser.add_argument("--output", type=Path, default=COUNTS, help="another folder to write to")
    options = parser.parse_args()
    if lacking := [name for name in (SMS, MUSHROOMS) if not (options.folder / name).is_file()]:
        parser.error(f"{options.folder} lacks {' and '.join(lacking)}")
    summary, vocabulary = sms(options.folder / SMS)
    caps = mushrooms(options.folder / MUSHROOMS)
    options.output.mkdir(parents=True, exist_ok=True)
    for name, counts in {"sms": summary, "sms_words": vocabulary, "mushrooms": caps}.items():
        file = options.output / f"{name}.json"
        file.write_text(f"{as_json(counts)}\n", encoding="utf-8", newline="\n")
        print(f"Wrote {file}")


if __name__ == "__main__":
    main()
