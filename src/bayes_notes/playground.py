"""The library's side of the playground. It runs in the reader's browser, on Pyodide."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .api import tables
from .api.model import Model
from .api.training import fit, from_counts
from .data.delimited import utf8
from .data.files import read_table
from .data.kinds import design
from .data.table import Reading, Table
from .errors import InputError
from .model.cells import by_key
from .model.counts import row_of_counts
from .render.document import Block
from .render.formats import html, latex
from .render.solutions import word_weights

MAX_BYTES = 500_000
"""Well under the size at which a file would be handed to Arrow, which a browser lacks."""
_MOST_SUGGESTIONS = 30


def answer(request: str, typeset: Callable[[str], str]) -> str:
    """From a request to its reply, both JSON. `typeset` turns TeX into MathML."""
    arguments = json.loads(request)
    try:
        reply = _TASKS[arguments.pop("task")](**arguments)
    except InputError as error:
        return json.dumps({"error": str(error)})
    if not isinstance(reply, dict):
        blocks = list(reply)
        reply = {"html": html.write(blocks, typeset), "latex": latex.write(blocks)}
    return json.dumps(reply)


def _from_file(data: bytes, read: Callable[[Path], Any]) -> Any:
    if len(data) > MAX_BYTES:
        raise InputError(f"The playground takes a table of up to {MAX_BYTES:,} bytes.")
    with TemporaryDirectory() as folder, chdir(folder):
        (file := Path("your table")).write_bytes(data)
        return read(file)


def _table(text: str, target: str) -> Table:
    reading = Reading(names=[target] if target else [])
    table: Table = _from_file(text.encode(errors="replace"), lambda file: read_table(file, reading))
    return table


def _decode(data: list[int]) -> dict[str, Any]:
    text, assumed = _from_file(bytes(data), utf8)
    warning = "The file is not UTF-8. If its letters look wrong, save it as UTF-8, or paste it."
    return {"text": text.decode(), "note": warning if assumed else ""}


def _describe(table: str, target: str) -> dict[str, Any]:
    """The columns, the one to predict, and each feature's kind and values, for the form."""
    read = _table(table, target)
    target = target if target in read.columns else list(read.columns)[-1]
    plan = design(read, target, None, None)
    reply: dict[str, Any] = {"columns": list(read.columns), "target": target}
    try:
        frequency = fit(read, target).frequency
    except InputError as error:  # Another target or another kind may do, so all are still offered.
        frequency, reply["error"] = {}, str(error)
    reply["features"] = [
        {
            "name": name,
            "kind": kind,
            "values": [*map(str, frequency.get(name, ()))][:_MOST_SUGGESTIONS],
        }
        for name, kind in plan.kinds.items()
    ]
    return reply


def _explain(
    table: str, target: str, case: dict[str, str], kinds: dict[str, str], alpha: str
) -> Iterable[Block]:
    model = fit(_table(table, target), target, kinds=kinds, alpha=alpha)
    return model.explain({name: cell for name, cell in case.items() if cell.strip()})._document()


def _bayes(rows: list[tuple[str, str, str]]) -> Iterable[Block]:
    rows = [row for row in rows if "".join(row).strip()]
    names = [name.strip() or f"hypothesis {n}" for n, (name, _, _) in enumerate(rows, start=1)]
    by_key(names, "hypothesis", str)
    prior = {name: row[1] for name, row in zip(names, rows, strict=True) if row[1].strip()}
    return tables.bayes(prior, {n: row[2] for n, row in zip(names, rows, strict=True)})._document()


def _two_way(counts: str, rows: str, columns: str) -> Iterable[Block]:
    grid = [row_of_counts(line) for line in counts.splitlines() if line.strip()]
    names = (
        [n.strip() for n in typed.split(",")] if typed.strip() else None
        for typed in (rows, columns)
    )
    return tables.table(grid, *names)._document()


@cache
def _sms_model() -> Model:
    from .examples import sms

    return from_counts(sms.training, {"message": sms.word_counts()}, kinds={"message": "words"})


def _sms(message: str) -> Iterable[Block]:
    return word_weights.document(_sms_model().explain({"message": message}), "spam", "ham")


_TASKS: dict[str, Callable[..., Any]] = {
    "decode": _decode,
    "describe": _describe,
    "explain": _explain,
    "bayes": _bayes,
    "table": _two_way,
    "sms": _sms,
}
