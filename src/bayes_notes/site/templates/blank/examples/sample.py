"""An invented class. A chapter names a quantity here as `sample.students`."""

from bayes_notes.probability import quotient

students, walkers = 24, 18
share = quotient(walkers, students)
