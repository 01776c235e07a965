"""The Python calls, against scikit-learn with its vectorizer or encoder.

Each side runs in a process of its own, which times the work alone, after its imports and with its
data in memory, and prints a digest of its predictions.
"""

import hashlib
import json
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from . import samples
from .measure import Run, agree, in_turn, memory, module, timed

Work = Callable[[], Any]
_CALLS = 2000


def text_pipeline() -> Any:
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.naive_bayes import MultinomialNB
    from sklearn.pipeline import make_pipeline

    return make_pipeline(CountVectorizer(token_pattern=samples.WORD), MultinomialNB())


def mixed_model(frame: Any) -> Any:
    from sklearn.naive_bayes import CategoricalNB, GaussianNB
    from sklearn.preprocessing import OrdinalEncoder

    encoder, y = OrdinalEncoder(dtype=int), frame["label"]
    counts = CategoricalNB().fit(encoder.fit_transform(frame.filter(regex=r"^c\d")), y)
    return encoder, counts, GaussianNB(var_smoothing=0).fit(frame.filter(regex=r"^x\d"), y)


def mixed_scores(model: Any, frame: Any) -> tuple[Any, Any]:
    """scikit-learn has no mixed model, so two are added in logs, less one prior."""
    encoder, counts, curves = model
    logs = counts.predict_joint_log_proba(encoder.transform(frame.filter(regex=r"^c\d")))
    logs += curves.predict_joint_log_proba(frame.filter(regex=r"^x\d")) - counts.class_log_prior_
    return counts.classes_, logs


def mixed_predictions(frame: Any) -> Any:
    classes, logs = mixed_scores(mixed_model(frame), frame)
    return classes[logs.argmax(axis=1)].tolist()


def text(ours: bool, n: int) -> Work:
    data = samples.messages(n)
    if ours:
        from bayes_notes import fit

        return lambda: fit(data, "label").predict(data)
    return lambda: text_pipeline().fit(data["text"], data["label"]).predict(data["text"]).tolist()


def mixed(ours: bool, n: int) -> Work:
    frame = samples.mixed(n)
    if ours:
        from bayes_notes import fit

        return lambda: fit(frame, "label", ddof=0).predict(frame)
    return lambda: mixed_predictions(frame)


def one_message(ours: bool, n: int) -> Work:
    data = samples.messages(n)
    texts = (data["text"] * _CALLS)[:_CALLS]
    if ours:
        from bayes_notes import fit

        model = fit(data, "label")
        model.classify({"text": texts[0]})
        return lambda: [model.classify({"text": text}) for text in texts]
    pipeline = text_pipeline().fit(data["text"], data["label"])
    return lambda: [str(pipeline.predict([text])[0]) for text in texts]


def folds(ours: bool, n: int) -> Work:
    """Both sides get the same folds, so their confusion matrices must be equal."""
    import numpy as np

    from bayes_notes import evaluate
    from bayes_notes.data.frames import from_memory
    from bayes_notes.data.notation import USUAL
    from bayes_notes.data.table import Reading
    from bayes_notes.naive_bayes.bulk.labels import Labels
    from bayes_notes.naive_bayes.bulk.validation import stratified

    data = samples.messages(n)
    if ours:
        return lambda: [[*row.values()] for row in evaluate(data, "label").confusion.values()]
    from sklearn.metrics import confusion_matrix
    from sklearn.model_selection import cross_val_predict

    dealt = stratified(Labels.of(from_memory(data, Reading()), "label", USUAL), 10, 0)
    splits = [(np.setdiff1d(np.arange(n), fold), fold) for fold in dealt]
    guess = partial(cross_val_predict, text_pipeline(), data["text"], data["label"], cv=splits)
    return lambda: confusion_matrix(data["label"], guess()).tolist()


def _side(work: str, side: str, n: int, calls: int) -> Run:
    run = module("library", work, side, n)
    seconds, digest = run.output.split()
    return replace(run, seconds=float(seconds) / calls, output=digest)


def rows(scratch: Path) -> Iterator[str]:
    for title, work, n, target in (
        ("Fit and predict, 500,000 messages", "text", 500_000, 4),
        ("Fit and predict, 5,000 messages", "text", 5000, 2),
        ("Fit and predict, 1,000,000 rows by 20", "mixed", 1_000_000, 3),
        ("Fit and predict, 300 rows by 20", "mixed", 300, 2),
        ("Classify one message", "one_message", 5000, 20),
        ("10-fold cross-validation, 100,000 messages", "folds", 100_000, 10),
        ("10-fold cross-validation, 5,000 messages", "folds", 5000, 10),
    ):
        calls = _CALLS if work == "one_message" else 1
        ours, theirs = in_turn(*(partial(_side, work, s, n, calls) for s in ("ours", "theirs")))
        agree(title, ours.output, theirs.output)
        yield timed(title, ours, theirs, target)
        if n == 500_000:
            yield memory(ours, theirs)


if __name__ == "__main__":
    prepare, is_ours = globals()[sys.argv[1]], sys.argv[2] == "ours"
    prepare(is_ours, 200)()  # Both sides import lazily.
    job = prepare(is_ours, int(sys.argv[3]))
    start = time.perf_counter()
    result = job()
    print(time.perf_counter() - start, hashlib.sha256(json.dumps(result).encode()).hexdigest())
