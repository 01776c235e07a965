"""Move a penguin's bill along the densities of the three species."""

from bayes_notes import Normal
from bayes_notes.authoring import (
    BORDER,
    INK,
    PAINTS,
    Paint,
    Picture,
    Shape,
    Slider,
    Table,
    decimal,
    equals,
    explorer,
    label,
    significant,
)
from bayes_notes.examples import penguins

_CURVES = penguins.model.normals[penguins.BILL]
_LEAST, _MOST, _FLOOR = 30, 60, 160
_TALLEST = max(curve.density(curve.mean) for curve in _CURVES.values())
_DASHES = {"-": "none", "--": "7 4", "-.": "9 3 2 3"}
_LENGTHS = [half / 2 for half in range(2 * _LEAST, 2 * _MOST + 1)]


def _x(length: float) -> float:
    return round(18 + (length - _LEAST) / (_MOST - _LEAST) * 324, 1)


def _y(density: float) -> float:
    return round(_FLOOR - density / _TALLEST * 120, 1)


def _curve(place: int, species: str, curve: Normal, paint: Paint, length: float) -> Shape:
    points = " ".join(f"{_x(x):g},{_y(curve.density(x)):g}" for x in _LENGTHS)
    dashes = _DASHES[paint.dashes]
    line = {"fill": "none", "stroke": paint.line, "stroke_width": 2, "stroke_dasharray": dashes}
    left = 14 + 112 * place
    return Shape(
        "g",
        Shape("polyline", points=points, **line),
        Shape("path", d=f"M{left} 16h28", **line),
        label(left + 33, 20, species),
        Shape("circle", cx=_x(length), cy=_y(curve.density(length)), r=4, fill=paint.line),
    )


def _picture(length: float) -> Picture:
    return Picture(
        186,
        "Three bell curves over bill length, and an upright line at the chosen length.",
        Shape("path", d=f"M12 {_FLOOR}H348", stroke=BORDER),
        *(label(_x(x), _FLOOR + 18, str(x), "middle") for x in range(_LEAST, _MOST + 1, 5)),
        Shape("line", x1=_x(length), x2=_x(length), y1=30, y2=_FLOOR, stroke=INK),
        *(_curve(i, str(c), _CURVES[c], PAINTS[i], length) for i, c in enumerate(_CURVES)),
    )


@explorer(
    "move the measurement",
    Slider("Bill length", {x: f"{x:g} mm" for x in _LENGTHS}, penguins.stranger[penguins.BILL]),
)
def measuring(length: float) -> list[object]:
    solution = penguins.model.explain({penguins.BILL: length})
    best, posterior = solution.prediction, solution.posterior
    rows = [
        [
            str(c),
            significant(3)(density).text,
            str(solution.prior[c]),
            decimal(4)(posterior[c]).text,
        ]
        for c, density in solution.factors[0].likelihood.items()
    ]
    return [
        _picture(length),
        Table(["Species", "Density", "Prior", "Posterior"], rows),
        f"From a bill of {length:g} mm alone, the likeliest species is {best}: "
        f"its posterior {equals(posterior[best], decimal(4))}.",
    ]
