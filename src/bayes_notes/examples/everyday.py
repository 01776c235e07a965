"""Invented everyday claims, each a conditional probability in disguise."""

from bayes_notes.probability import probability

win_given_fifty = probability("70%")
in_office_given_rain = probability("40%")
