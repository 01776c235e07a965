"""Any table that a caller may pass, as a `Table`."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypedDict

from ..errors import adding
from .files import read_table
from .frames import from_memory
from .table import Reading, Table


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
