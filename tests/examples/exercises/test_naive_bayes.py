"""The chapter's versions, worked without the library: the answer, then each wrong one."""

from fractions import Fraction as F

from bayes_notes.examples.exercises import naive_bayes
from bayes_notes.probability import value


def answers(kind):
    return [kind.example.answer, *(value(m.answer) for m in kind.example.mistakes)]


def test_an_absent_word():
    # "update" is in 12 of 30 routine requests, and in 4 of 20 urgent ones.
    assert answers(naive_bayes.an_absent_word) == [F(18, 30), F(12, 30), F(18, 50), F(18, 34)]


def test_from_the_scores():
    # The scores are 0.003, 0.012 and 0.027.
    assert answers(naive_bayes.from_the_scores) == [F(27, 42), F("0.027"), F(27, 15)]


def test_a_score():
    # Ham scores 0.7 · 0.4 · 0.3 · 0.8, where the first factor is for the absent word.
    assert answers(naive_bayes.a_score) == [F("0.0672"), F("0.096"), F("0.084"), F("0.0344064")]


def test_a_posterior():
    # Negative scores 0.3 · 0.1 · 0.7 · 0.6, and positive 0.8 · 0.8 · 0.1 · 0.4.
    # The overall rates are 0.5, 0.38 and 0.46.
    assert answers(naive_bayes.a_posterior) == [F(126, 382), F(126, 158), F(21, 85), F(126, 874)]
