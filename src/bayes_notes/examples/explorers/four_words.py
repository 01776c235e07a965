"""Switch the four words on and off, change α, and see the factors and the posterior."""

from fractions import Fraction

from bayes_notes.authoring import (
    Picture,
    Slider,
    Switch,
    Table,
    bar,
    decimal,
    equals,
    explorer,
    natural,
    significant,
)
from bayes_notes.examples import spam
from bayes_notes.probability import exact

_NAMES = {word: f"*W*{'₁₂₃₄'[i]}" for i, word in enumerate(spam.counts)}
_ALPHAS = {exact(a): a for a in ["0", "0.1", "0.5", "1", "2", "5", "10"]}


@explorer(
    "change the message",
    *(Switch(f"Has {name}", spam.message[word] == "yes") for word, name in _NAMES.items()),
    Slider("Add to every count, α", _ALPHAS),
)
def message(*state: bool | Fraction) -> list[object]:
    *present, alpha = state
    solution = spam.model.with_alpha(alpha).explain(dict(zip(spam.counts, present, strict=True)))
    posterior = solution.posterior["spam"]
    result = f"P(spam | message) {equals(posterior, decimal(4))}"
    rows = [
        [
            f"{_NAMES[factor.feature]} {'present' if factor.observed == 'yes' else 'absent'}",
            *(natural(factor.likelihood[c]).text for c in spam.totals),
        ]
        for factor in solution.factors
    ]
    rows.append(["Prior", *(natural(solution.prior[c]).text for c in spam.totals)])
    rows.append(["Score", *(equals(solution.scores[c].value, significant(3)) for c in spam.totals)])
    return [
        Table(["Factor", "Spam", "Ham"], rows),
        Picture(50, "A bar for the posterior of spam.", bar(20, result, posterior)),
        f"{result}, so the verdict is {solution.prediction}.",
    ]
