"""Naive Bayes: a module for each kind of feature, one scoring function, and the explanation."""

from .explanation import Explanation
from .feature import Factor, LeftOut, Settings
from .naive_bayes import NaiveBayes
from .number import Normal
from .training import KINDS, from_counts, from_rows

__all__ = [
    "KINDS",
    "Explanation",
    "Factor",
    "LeftOut",
    "NaiveBayes",
    "Normal",
    "Settings",
    "from_counts",
    "from_rows",
]
