"""Two measurements as a map, divided by the class that scores highest at each point."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ...data.cells import Label
from ...naive_bayes import Model
from .canvas import Drawing, drawing
from .paints import BORDER, GROUND, INK, PAINTS

_GRID = 36
"""Points along each side. Borders are interpolated between them, so few are needed."""
_MARGIN = 0.05


def decision_regions(
    model: Model,
    case: Mapping[str, Any],
    titles: Mapping[str, str],
    rows: Sequence[Mapping[str, Any]],
) -> Drawing:
    """The two columns in `titles`, across and up, with a mark for each row and a star at `case`."""
    across, up = titles
    places = np.array([[float(row[across]), float(row[up])] for row in (*rows, case)])
    x, y = np.meshgrid(*map(_spanning, places.T))
    with drawing(height=4.6) as figure:
        axes = figure.panel(0.15, 0.125, 0.82, 0.78)
        _regions(axes, x, y, _log_scores(model, {across: x, up: y}))
        for c, paint in zip(model.prior, cycle(PAINTS)):
            own = np.unique(places[:-1][[row[model.target] == c for row in rows]], axis=0)
            axes.plot(*own.T, paint.marker, c=paint.line, mew=0, ms=4, label=c, gid=f"{c} rows")
        axes.plot(*places[-1], "*", mfc=INK, mec=GROUND, ms=20, gid="case")
        axes.set(xlabel=titles[across], ylabel=titles[up])
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        _key(axes, len(model.prior))
    return figure


def _spanning(values: Any) -> Any:
    room = _MARGIN * np.ptp(values)
    return np.linspace(values.min() - room, values.max() + room, _GRID)


def _log_scores(model: Model, grids: Mapping[str, Any]) -> dict[Label, Any]:
    return {
        c: log_prior + sum(model.normals[column][c].log_density(x) for column, x in grids.items())
        for c, log_prior in zip(model.prior, model.log_prior, strict=True)
    }


def _regions(axes: Axes, x: Any, y: Any, scores: Mapping[Label, Any]) -> None:
    """A class's region is where its lead over the best of the others is positive."""
    for (c, score), paint in zip(scores.items(), cycle(PAINTS)):
        lead = score - np.max([s for rival, s in scores.items() if rival != c], axis=0)
        region = axes.contourf(x, y, lead, levels=[0, np.inf], colors=[(paint.fill, 0.3)])
        region.set(edgecolor=BORDER, linewidth=0.8, antialiased=True, gid=f"{c} region")


def _key(axes: Axes, classes: int) -> None:
    axes.legend(
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
        ncols=classes,
        markerscale=2,
        handletextpad=0,
        borderaxespad=0.2,
        columnspacing=1,
    )
