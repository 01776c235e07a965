"""Any table that a caller may pass, as a `Table`."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypedDict

from ..data.files import read_table
from ..data.frames import from_memory
from ..data.table import Reading, Table
from ..errors import InputError, adding, listed, quoted, suggestion
from ..model import NaiveBayes
from ..model.cells import key


class ReadOptions(TypedDict, total=False):
    """What settles how a table is read, where the table itself does not.

    Attributes:
        header: The line of a file on which the header stands, or 0 if there is none.
        encoding: The encoding of a text file, such as `gbk`.
        decimal: The decimal mark, `.` or `,`.
        missing: The cells that mean "no value", in place of `NA`, `N/A`, `NaN` and `?`.
        distinct: Whether values that look alike, such as `a` and `A`, are different values.
    """

    header: int | None
    encoding: str | None
    decimal: str | None
    missing: Sequence[str] | None
    distinct: bool


@contextmanager
def opened(data: Any, reading: Reading) -> Iterator[Table]:
    """The table, for a block whose errors then name any encoding that was assumed."""
    if isinstance(data, str | os.PathLike):
        table = read_table(Path(data), reading)
    else:
        table = data if isinstance(data, Table) else from_memory(data, reading)
    with adding(table.assumed):
        yield table


def absent_columns(model: NaiveBayes, table: Table) -> list[str]:
    """A note on the features that a table lacks. Lacking all, or misspelling one, is refused."""
    from difflib import get_close_matches

    wanted = [feature.name for feature in model.features]
    absent = [name for name in wanted if key(name) not in table.names]
    if not absent:
        return []
    strangers = table.names.keys() - {*map(key, [model.target, *wanted, *model.ignored])}
    for name in absent[:100]:
        if close := get_close_matches(key(name), strangers, n=1, cutoff=0.8):
            raise InputError(
                f"The model needs {quoted(name)}, but {table.source} has "
                f"{quoted(table.names[close[0]])}. Rename that column, or remove it."
            )
    if len(absent) == len(wanted):
        raise InputError(
            f"None of the model's columns ({listed(wanted, 5)}) is in {table.source}. "
            f"{suggestion(wanted[0], table.columns)} If it has no header, name them: --columns A,B."
        )
    return [f"Left out {listed(absent)}, which {table.source} does not have."]


def check_mappings(**arguments: object) -> None:
    for name, argument in arguments.items():
        if argument is not None and not hasattr(argument, "keys"):
            raise InputError(
                f"`{name}` is a dict with an entry for each name, not a {type(argument).__name__}."
            )
