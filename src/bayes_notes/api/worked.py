"""What every result can do: show its working, in a terminal, a notebook or a file."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError, listed
from ..render.document import Block
from ..render.formats import write
from ..writing import write_atomically

if TYPE_CHECKING:
    from ..render.figures.canvas import Drawing

File = str | os.PathLike[str]
_IMAGES = ("svg", "png", "pdf")


class Worked:
    def _document(self) -> Iterable[Block]:
        raise NotImplementedError

    def _json(self) -> dict[str, Any]:
        raise NotImplementedError

    def working(self, format: str = "text") -> str:
        """The working as `text`, `markdown`, `latex`, `html` or `json`.

        `print` gives the text, and a notebook shows the HTML.
        """
        if format == "json":
            return json.dumps(self._json(), indent=2, allow_nan=False) + "\n"
        return write(self._document(), format)

    def __str__(self) -> str:
        return self.working().rstrip("\n")

    def _repr_html_(self) -> str:
        return self.working("html")

    def _repr_markdown_(self) -> str:
        return self.working("markdown")

    def _repr_latex_(self) -> str:
        return self.working("latex")


def image_format(file: File) -> str:
    ending = Path(file).suffix.lower().lstrip(".")
    if ending not in _IMAGES:
        raise InputError(f"The name of the figure, {file}, must end in one of {listed(_IMAGES)}.")
    return ending


def saved(drawing: Drawing, file: File | None) -> Drawing:
    if file is not None:
        write_atomically(Path(file), drawing.image(image_format(file)))
    return drawing
