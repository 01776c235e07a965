"""What the smoothing count does, from next to nothing to far too much."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from matplotlib.axes import Axes

from ...data.cells import Label
from ...naive_bayes import Model
from ..numerals import decimal, natural
from .canvas import Drawing, drawing, label
from .paints import BORDER, GREY, INK, PAINTS

_POWERS = range(-2, 4)
"""α runs through these powers of ten."""
_STEPS = 8
"""Points on a curve for each power."""


def alpha_curves(
    model: Model, case: Mapping[str, str], feature: str, title: str, of: Label
) -> Drawing:
    """One feature's likelihoods above one class's posterior, both against α.

    Args:
        model: The counts. Its own α is marked on the posterior.
        case: The evidence.
        feature: The feature whose observed value has its likelihoods drawn.
        title: What to print for that value.
        of: The class whose posterior is drawn.
    """
    steps = range(_POWERS[0] * _STEPS, _POWERS[-1] * _STEPS + 1)
    alphas = [10 ** (step / _STEPS) for step in steps]
    models = [model.with_alpha(alpha) for alpha in alphas]
    with drawing(height=5.2) as figure:
        upper, lower = figure.panel(0.12, 0.62, 0.81, 0.3), figure.panel(0.12, 0.12, 0.81, 0.35)
        _frame(upper, f"Likelihood of {title}", (0, 0.25, 0.5), 0.6)
        shares = [m.likelihood[feature][case[feature]] for m in models]
        rivals = [c for c in model.prior if c != of]
        for c, paint in zip([of, *rivals], PAINTS, strict=False):
            heights = [float(share[c]) for share in shares]
            upper.plot(alphas, heights, color=paint.line, ls=paint.dashes, lw=2.2, gid=str(c))
            label(upper, alphas[1], heights[1] + 0.045, str(c), ha="left", color=paint.line)
        _limit(upper, 1 / len(model.frequency[feature]), "equal shares", alphas[1], "left")

        _frame(lower, f"Posterior of {of}", (0, 0.5, 1), 1.05)
        posterior = [float(m.explain(case).posterior[of]) for m in models]
        lower.plot(alphas, posterior, color=PAINTS[0].line, lw=2.2, gid="posterior")
        _limit(lower, float(model.prior[of]), "the prior", 1, "center")
        _mark(lower, model.settings.alpha, float(model.explain(case).posterior[of]))
        lower.set_xlabel("Smoothing count α")
    return figure


def _frame(axes: Axes, title: str, ticks: Sequence[float], top: float) -> None:
    powers = [Fraction(10) ** power for power in _POWERS]
    axes.set(xscale="log", xlim=(float(powers[0]), float(powers[-1])), ylim=(0, top))
    axes.minorticks_off()
    axes.set_xticks(list(map(float, powers)), [natural(power).text for power in powers])
    axes.set_yticks(ticks, [natural(tick).text for tick in ticks])
    axes.set_title(title, loc="left", y=1, weight="bold")


def _limit(axes: Axes, height: float, name: str, x: float, ha: str) -> None:
    """The level that the curves approach as α grows."""
    axes.axhline(height, color=GREY.line, ls=GREY.dashes, gid=name)
    y = height + 0.08 * axes.get_ylim()[1]
    label(axes, x, y, name, ha=ha, color=BORDER, size=11)


def _mark(axes: Axes, alpha: Fraction, posterior: float) -> None:
    axes.plot(float(alpha), posterior, "o", color=INK, gid="mark")
    text = f"{decimal(4)(posterior).text}\nat α = {natural(alpha).text}"
    label(axes, float(alpha), posterior - 0.07, text, ha="left", va="top", size=11, gid="marked")
