from statistics import NormalDist

import numpy as np
import pytest
from pytest import approx

from bayes_notes.examples import numeric_weather as weather
from bayes_notes.examples import penguins
from bayes_notes.naive_bayes import Normal
from bayes_notes.render.figures.densities import class_densities, interval_and_tail, two_units


def artist(axes, gid):
    (found,) = (a for a in axes.get_children() if a.get_gid() == gid)
    return found


def shaded(axes):
    """The left edge, the right edge and the area of the shading."""
    x, y = artist(axes, "area").get_xy().T
    return x.min(), x.max(), np.trapezoid(y, x)


def key(axes):
    legend = axes.get_legend()
    return [text.get_text() for text in (legend.get_title(), *legend.get_texts())]


@pytest.fixture(scope="module")
def temperature():
    drawing = class_densities(weather.model, weather.today, {"temperature": "°F"}, weather.days)
    return drawing.figure.axes[0]


@pytest.mark.parametrize(("play", "mean", "variance"), [("yes", 73, 38), ("no", 74.6, 62.3)])
def test_each_class_has_its_whole_curve_and_its_height(temperature, play, mean, variance):
    bell = NormalDist(mean, variance**0.5)
    x, y = artist(temperature, f"{play} curve").get_xydata().T
    assert y == approx([*map(bell.pdf, x)])
    assert np.trapezoid(y, x) == approx(1, abs=0.002)
    assert y.max() < temperature.get_ylim()[1]
    assert artist(temperature, f"{play} height").get_xydata()[0] == approx([66, bell.pdf(66)])


def test_line_and_key_give_the_case(temperature):
    assert artist(temperature, "case").get_xdata() == [66, 66]
    assert key(temperature) == ["Height of each curve at 66", "no\n0.0279", "yes\n0.0340"]


def test_curves_differ_by_more_than_colour(temperature):
    assert len({artist(temperature, f"{c} curve").get_linestyle() for c in ("yes", "no")}) == 2


def test_every_day_shows_beneath_the_curves(temperature):
    yes, no = (artist(temperature, f"{c} values").get_xydata() for c in ("yes", "no"))
    assert sorted(no[:, 0]) == [65, 71, 72, 80, 85]
    assert sorted(yes[:, 0]) == [64, 68, 69, 70, 72, 75, 75, 81, 83]
    marks = np.unique(np.vstack([yes, no]), axis=0)
    assert len(marks) == 14
    assert temperature.get_ylim()[0] < marks[:, 1].min() <= marks[:, 1].max() < 0
    assert min(temperature.get_yticks()) == 0


def test_each_column_has_a_panel():
    titles = {penguins.BILL: "Bill", penguins.FLIPPER: "Flipper"}
    bill, flipper = class_densities(penguins.model, penguins.stranger, titles).figure.axes
    assert (bill.get_xlabel(), flipper.get_xlabel()) == ("Bill", "Flipper")
    assert key(bill)[1:] == ["Adelie\n0.0000214", "Chinstrap\n0.112", "Gentoo\n0.0933"]
    assert key(flipper)[1:] == ["Adelie\n0.0453", "Chinstrap\n0.0556", "Gentoo\n0.000177"]


def test_a_change_of_unit_changes_the_height_but_not_the_area():
    panels = {"cm": (Normal(170, 10), 180), "m": (Normal(1.7, 0.1), 1.8)}
    cm, m = two_units(panels).figure.axes
    assert (cm.get_xlabel(), cm.get_title()) == ("cm", "Height at 180: 0.0242")
    assert (m.get_xlabel(), m.get_title()) == ("m", "Height at 1.8: 2.42")
    assert artist(m, "height").get_xydata()[-1] == approx([1.8, 2.4197], abs=1e-4)
    assert [shaded(cm)[2], shaded(m)[2]] == approx([1, 1], abs=0.002)


def test_strip_and_tail_have_the_areas_that_they_state():
    strip, tail = interval_and_tail(weather.curve, 66, (65.5, 66.5), "°F").figure.axes
    assert strip.get_title() == "From 65.5 to 66.5\narea 0.0279"
    assert shaded(strip) == approx((65.5, 66.5, 0.0279), abs=5e-5)
    assert tail.get_title() == "Below 66\narea 0.138"
    assert shaded(tail) == approx((tail.get_xlim()[0], 66, 0.138), abs=0.001)
    assert (strip.get_xlim(), strip.get_ylim()) == (tail.get_xlim(), tail.get_ylim())
