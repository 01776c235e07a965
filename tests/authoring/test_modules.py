"""A course's own modules: what they can hold, and how a mistake in one is reported."""

import json
from fractions import Fraction
from random import Random

import pytest
from manual import ROOT

from bayes_notes import InputError
from bayes_notes.authoring.explorers import Explorer
from bayes_notes.authoring.names import Names
from bayes_notes.authoring.panel import Panel
from bayes_notes.homework.sets import problem_sets
from bayes_notes.probability import value

START = "from bayes_notes.authoring import *\n"
KILN = """from decimal import Decimal
import numpy as np, pandas as pd
from scipy import stats
from bayes_notes import Ratio
from bayes_notes.probability import product, quotient
counts = np.array([[3, 5, 8], [1, 2, 4]])
heat, price = np.float32(0.1), Decimal("2.50")
pots = pd.DataFrame({"Sound pots": [7, 9]}, index=["Monday", "Tuesday"])
fitted = stats.linregress([0, 1, 2], [1, 3, 5])
share, cost = Ratio(counts[0, 0], counts.sum()), product(price, quotient(counts[0, 2], 3))
"""


@pytest.fixture
def names(tmp_path):
    def write(**modules):
        (tmp_path / "examples").mkdir()
        for name, text in modules.items():
            (tmp_path / "examples" / f"{name}.py").write_text(text, encoding="utf-8")
        return Names(tmp_path)

    yield write
    Names(ROOT)


def test_values_of_other_libraries_can_be_named_and_listed(names):
    expected = {
        "kiln.counts.0.2": 8,
        "kiln.heat": 0.1,
        "kiln.price": Fraction(5, 2),
        "kiln.pots.sound_pots.tuesday": 9,
        "kiln.fitted.slope": 2.0,
        "kiln.cost": Fraction(20, 3),
    }
    kiln = names(kiln=KILN)
    for found in ({name: kiln.look_up(name) for name in expected}, dict(kiln.values("kiln"))):
        assert repr({name: value(found[name]) for name in expected}) == repr(expected)
    assert repr(kiln.look_up("kiln.share")) == "Ratio(3, 23)"


def test_a_courses_module_comes_first_for_names_and_imports_alike(names):
    own = names(weather="days = 3", mine="from bayes_notes.examples import weather, venn")
    assert own.look_up("weather.days") == own.look_up("mine.weather.days") == 3
    assert own.look_up("mine.venn.s") == 175
    assert dict(own.values()) == {"weather.days": 3}
    assert len(Names(ROOT).look_up("weather.days")) == 14


def test_a_module_named_like_a_topic_leaves_our_problems_in_reach(names):
    names(independence="n = 1")
    assert problem_sets(1, 1, ["independence"], 2)


PROBLEM = START + "@generator(seed=1)\ndef p(dice):\n    return {}\n"
GOOD = (
    'Problem("Add <<n>>.", "", "It is <<answer>>.", {"n": (n := dice.randrange(99)), "answer": n})'
)


def test_a_worksheet_defaults_to_the_courses_own_problems(names):
    names(sums=PROBLEM.format(GOOD))
    assert {problem.question for problem in problem_sets(1, 2)[0]} == {"Add <<n>>."}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = 1\nb = a / 0", "2: ZeroDivisionError: division by zero"),
        ("a = 1\nb = (", r"2: SyntaxError: '\(' was never closed"),
        ("import nonesuch", "1: ModuleNotFoundError"),
        ("from bayes_notes import bayes\nbayes({'a': 2}, {'a': 1, 'b': 1})", "2: The prior of 'a'"),
        (PROBLEM.format("dice.nothing"), "4: AttributeError"),
        ("import mine", "1: .*from bayes_notes.examples import"),
        (PROBLEM.format(GOOD.replace("<<n>>", "<< n >>")), "2: << n >> is no placeholder"),
        (PROBLEM.format(GOOD.replace('": n}', '": n / 7}')), "2: .*calculator=True"),
        (PROBLEM.format("3"), "2: TypeError: a generator returns a Problem"),
        (PROBLEM.format("None"), "2: no fair problem came"),
        (PROBLEM.format(GOOD.replace("<<n>>", "<<m>>")), "2: 'm' is not in values"),
        (PROBLEM.format(GOOD.replace("<<n>>", "<<n:percnt>>")), "2: .*Did you mean 'percent'"),
    ],
)
def test_a_mistake_is_reported_at_its_line(names, text, message):
    with pytest.raises(InputError, match=rf"^examples/mine\.py:{message}"):
        names(mine=text).look_up("mine.p").draw(Random(1))


def panel(names, shown, controls="Slider('n', range(3), 1), Switch('<b>')"):
    text = f"{START}@explorer('T', {controls})\ndef e(n, on):\n    return {shown}\n"
    return Panel(names(mine=text).one("mine", "explorers", Explorer)[1], "e")


def test_what_differs_between_states_becomes_a_slot_and_text_stays_text(names):
    made = panel(names, "[Table(['<i>', 'b'], [['row', n / 2]]), f'{n} {on}']")
    assert list(json.loads(made.table)["slots"].values()) == [
        ["0", "0", "0.5", "0.5", "1", "1"],
        ["0 False", "0 True", "1 False", "1 True", "2 False", "2 True"],
    ]
    assert "&lt;i&gt;" in made.markup and "&lt;b&gt;" in made.markup


@pytest.mark.parametrize(
    ("shown", "controls", "message"),
    [
        ("str(1 / n)", None, "4: ZeroDivisionError"),
        ("n", None, "2: An explorer returns a sentence"),
        ("[{}, 'a']", None, "2: An explorer cannot show a dict"),
        ("['a'] * (n + 1)", None, "2: An explorer shows the same parts"),
        ("'a'", "Slider('n', range(20_001)), Switch('b')", "2: .* 20,000 states"),
        ("'a'", "Slider('n', range(3), 7), Switch('b')", "2: .* include its start"),
    ],
)
def test_a_mistake_in_an_explorer_is_reported_at_its_line(names, shown, controls, message):
    with pytest.raises(InputError, match=rf"^examples/mine\.py:{message}"):
        panel(names, shown, *[controls] * bool(controls))
