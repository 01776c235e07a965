import math

import numpy as np
import pytest

from bayes_notes.examples import sms
from bayes_notes.naive_bayes.metrics import Confusion
from bayes_notes.render.figures.thresholds import piles, trade_off

TESTS = {entry.threshold: entry.confusion for entry in sms.thresholds}
PILES = {
    "ham": [1868, 473, 472, 305, 196, 63, 12, 2, 0, 0, 0, 0],
    "spam": [18, 2, 2, 7, 6, 20, 16, 15, 12, 22, 19, 370],
}


@pytest.fixture(scope="module")
def panels():
    figure = piles(dict(list(TESTS.items())[::4]), "spam", "ham").figure
    return {axes.get_gid(): axes for axes in figure.axes}


@pytest.fixture(scope="module")
def curves():
    return trade_off(TESTS, "spam").figure.axes[0]


def bars(axes):
    (collection,) = axes.collections
    return [path.get_extents() for path in collection.get_paths()]


def line(axes, gid):
    (found,) = (line for line in axes.lines if line.get_gid() == gid)
    return found


@pytest.mark.parametrize("c", PILES)
def test_each_bar_is_its_share_of_the_class_and_bears_its_count(panels, c):
    drawn = bars(panels[c])
    assert [bar.height * sum(PILES[c]) for bar in drawn] == pytest.approx(PILES[c])
    counts = [text for text in panels[c].texts if text.get_gid() == "count"]
    assert [text.get_text() for text in counts] == [f"{n:,}" for n in PILES[c]]
    for text, bar in zip(counts, drawn, strict=True):
        assert bar.x0 < text.get_position()[0] < bar.x1


def test_the_mistakes_lie_across_the_dotted_line(panels):
    cut = line(panels["ham"], "even odds").get_xdata()[0]
    blocked = sum(bar.height for bar in bars(panels["ham"]) if bar.x0 >= cut)
    missed = sum(bar.height for bar in bars(panels["spam"]) if bar.x1 <= cut)
    assert (blocked, missed) == pytest.approx((14 / 3391, 55 / 509))


def test_the_panels_share_their_scales_and_name_their_classes(panels):
    ham, spam = panels["ham"], panels["spam"]
    assert (ham.get_xlim(), ham.get_ylim()) == (spam.get_xlim(), spam.get_ylim())
    assert "3,391 ham" in [text.get_text() for text in ham.texts]
    assert "509 spam" in [text.get_text() for text in spam.texts]


def test_ticks_stand_at_the_log_odds_of_their_labels(curves):
    shown = [float(tick.get_text()) for tick in curves.get_xticklabels()]
    assert curves.get_xticks() == pytest.approx([math.log10(p / (1 - p)) for p in shown])


@pytest.mark.parametrize(
    ("name", "at_a_half", "at_99"), [("precision", 454 / 468, 1), ("recall", 454 / 509, 423 / 509)]
)
def test_curves_pass_through_the_counts(curves, name, at_a_half, at_99):
    heights = np.interp([0, math.log10(99)], *line(curves, name).get_data())
    assert heights == pytest.approx([at_a_half, at_99])


@pytest.mark.parametrize("name", ["precision", "recall"])
def test_each_name_sits_just_over_its_curve(curves, name):
    ((x, y),) = (text.get_position() for text in curves.texts if text.get_text() == name)
    assert 0 < y - np.interp(x, *line(curves, name).get_data()) < 0.1


def test_precision_is_not_drawn_where_nothing_is_blocked():
    lazy = Confusion({"ham": {"ham": 3391, "spam": 0}, "spam": {"ham": 509, "spam": 0}}, "ham")
    (axes,) = trade_off({0.5: TESTS[0.5], 0.9: lazy}, "spam").figure.axes
    assert math.isnan(line(axes, "precision").get_ydata()[-1])
    assert line(axes, "recall").get_ydata()[-1] == 0
