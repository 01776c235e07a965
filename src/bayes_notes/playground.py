"""The library's side of the playground. It runs in the reader's browser, on Pyodide."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .data.cells import by_key
from .data.counts import row_of_counts
from .data.delimited import utf8
from .data.files import read_table
from .data.kinds import plan_columns
from .data.table import Reading, Table
from .errors import InputError
from .naive_bayes import Model, fit, load
from .probability import solving
from .render.blocks import Block
from .render.formats import html, latex
from .render.solutions import blocks, message_report

MAX_BYTES = 500_000
"""Well under the size at which a file would be handed to Arrow, which a browser lacks."""
SPAM_FILTER = "spam_filter.json"
_MOST_SUGGESTIONS = 30


def answer(request: str, typeset: Callable[[str], str]) -> str:
    """From a request to its reply, both JSON. `typeset` turns TeX into MathML."""
    arguments = json.loads(request)
    try:
        reply = _TASKS[arguments.pop("task")](**arguments)
    except InputError as error:
        return json.dumps({"error": str(error)})
    if not isinstance(reply, dict):
        shown = list(reply)
        reply = {"html": html.write(shown, typeset), "latex": latex.write(shown)}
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
    plan = plan_columns(read, target, None, None)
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
    return blocks(model.explain({name: cell for name, cell in case.items() if cell.strip()}))


def _bayes(rows: list[tuple[str, str, str]]) -> Iterable[Block]:
    rows = [row for row in rows if "".join(row).strip()]
    names = [name.strip() or f"hypothesis {n}" for n, (name, _, _) in enumerate(rows, start=1)]
    by_key(names, "hypothesis", str)
    prior = {name: row[1] for name, row in zip(names, rows, strict=True) if row[1].strip()}
    return blocks(solving.bayes(prior, {n: row[2] for n, row in zip(names, rows, strict=True)}))


def _two_way(counts: str, rows: str, columns: str) -> Iterable[Block]:
    grid = [row_of_counts(line) for line in counts.splitlines() if line.strip()]
    names = (
        [n.strip() for n in typed.split(",")] if typed.strip() else None
        for typed in (rows, columns)
    )
    return blocks(solving.table(grid, *names))


@cache
def _sms_model() -> Model:
    """The course's own, which the build saves beside the library."""
    if not (file := Path(__file__).with_name(SPAM_FILTER)).is_file():
        raise InputError("This course has no spam filter.")
    return load(file)


def _sms(message: str) -> Iterable[Block]:
    return message_report.blocks(_sms_model().explain({"message": message}), "spam", "ham")


_TASKS: dict[str, Callable[..., Any]] = {
    "decode": _decode,
    "describe": _describe,
    "explain": _explain,
    "bayes": _bayes,
    "table": _two_way,
    "sms": _sms,
}
