"""The chapter's problems on a real filter, each worked by hand."""

from fractions import Fraction

from bayes_notes.examples.exercises import sms_spam
from bayes_notes.probability import value


def test_both_words():
    # Of 800 messages, 120 have one word, 60 the other and 35 both.
    problem = sms_spam.both_words.example
    assert problem.answer == 9
    assert [value(m.answer) for m in problem.mistakes] == [Fraction(9, 800), 35, 145]


def test_the_pull_of_a_word():
    # 29 of 7,000 words and 3 of 22,000, with a vocabulary of 2,000: 30/9000 over 4/24000.
    problem = sms_spam.the_pull_of_a_word.example
    assert problem.answer == 20
    expected = [Fraction(15, 2), Fraction(165, 7), Fraction(638, 21)]
    assert [value(m.answer) for m in problem.mistakes] == expected
