"""Bayes' theorem for hypotheses of which exactly one is true."""

from collections.abc import Mapping
from fractions import Fraction

from ..errors import InputError, listed, quoted, suggestion
from ..quantities.exact import Name, Ratio, priors, probability
from ..quantities.working import Quantity, Working, product, quotient, total

MAX_HYPOTHESES = 1000


def total_probability(
    prior: Mapping[Name, Quantity], likelihood: Mapping[Name, Quantity]
) -> Working:
    """P(evidence): the sum, over the hypotheses, of likelihood times prior."""
    return total(*(product(likelihood[h], prior[h]) for h in prior))


def normalised(scores: Mapping[Name, Fraction]) -> dict[Name, Fraction]:
    """Each score as a share of their sum."""
    evidence = sum(scores.values())
    return {name: score / evidence for name, score in scores.items()}


class BayesTable:
    """Prior, likelihood, score and posterior, for each hypothesis.

    Attributes:
        prior: P(hypothesis). One may be left out, and takes the remainder.
        likelihood: P(evidence | hypothesis).
        scores: Likelihood times prior, as a product.
        evidence: P(evidence), as the sum of the scores.
        division: Each score over the evidence, as a quotient.
        posterior: P(hypothesis | evidence), in lowest terms.
        winners: The likeliest hypotheses, in sorted order. There is more than one in a tie.
        prediction: The first of them.
    """

    def __init__(self, prior: Mapping[str, object], likelihood: Mapping[str, object]) -> None:
        if not 0 < len(likelihood) <= MAX_HYPOTHESES:
            raise InputError(
                f"There are {len(likelihood):,} likelihoods. "
                f"Give one for each hypothesis, up to {MAX_HYPOTHESES:,}."
            )
        self.likelihood = {
            h: probability(p, f"The likelihood of {quoted(h)}") for h, p in likelihood.items()
        }
        self.prior = _complete(prior, list(likelihood))
        self.evidence = total_probability(self.prior, self.likelihood)
        if not self.evidence.value:
            raise InputError(
                "The evidence is impossible under every hypothesis, so there is no posterior. "
                "Give some hypothesis both a prior and a likelihood above 0."
            )
        self.scores = {h: product(self.likelihood[h], p) for h, p in self.prior.items()}
        self.division = {h: quotient(score, self.evidence) for h, score in self.scores.items()}
        self.posterior = normalised({h: Fraction(s.value) for h, s in self.scores.items()})
        best = max(self.posterior.values())
        tied = (h for h, p in self.posterior.items() if p == best)
        self.winners = tuple(sorted(tied, key=lambda h: str(h).casefold()))
        self.prediction = self.winners[0]


def _complete(typed: Mapping[str, object], hypotheses: list[str]) -> dict[str, Fraction]:
    """A prior for every hypothesis, in their order."""
    for h in typed:
        if h not in hypotheses:
            raise InputError(
                f"{quoted(h)} has a prior but no likelihood. {suggestion(h, hypotheses)}"
            )
    prior = {h: probability(p, f"The prior of {quoted(h)}") for h, p in typed.items()}
    if len(hypotheses) == 1 and sum(prior.values()) not in (0, 1):
        raise InputError(
            f"Only {quoted(hypotheses[0])} has a likelihood. Give one for each other hypothesis "
            "too, such as the chance of the same evidence when it is false."
        )
    lacking = [h for h in hypotheses if h not in prior]
    if len(lacking) > 1:
        raise InputError(f"{listed(lacking)} have no prior. Only one may be left as the remainder.")
    if lacking:
        prior[lacking[0]] = _remainder(list(prior.values()))
    return priors({h: prior[h] for h in hypotheses})


def _remainder(shares: list[Fraction]) -> Fraction:
    """What is left of 1, over the same whole where the shares have one: 10/1000 leaves 990/1000."""
    left = max(1 - sum(shares, Fraction(0)), Fraction(0))
    wholes = {share.whole if isinstance(share, Ratio) else None for share in shares}
    if len(wholes) == 1 and (whole := wholes.pop()):
        return Ratio(left * whole, whole)
    return left
