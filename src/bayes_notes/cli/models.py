"""The commands that train naive Bayes on a file."""

from pathlib import Path
from typing import Any

import click

from ..errors import InputError
from ..naive_bayes import Model, evaluating, fitting, read_counts
from ..naive_bayes.solution import MOST_FACTORS
from . import options
from .command import Command
from .output import note, progress_bars, show


@click.command(cls=Command)
@click.argument("file", type=options.FILE)
@click.option("--target", metavar="COL", help="The column to predict. Optional with --counts.")
@options.repeated("--given", metavar="COL=VALUE", help="One value of the case. Repeats.")
@click.option("--counts", is_flag=True, help="FILE is a frequency table, not rows.")
@options.model
@click.option(
    "--factors",
    type=click.IntRange(2, 200),
    default=MOST_FACTORS,
    show_default=True,
    help="How many factors to write out. The rest are folded into one.",
)
@options.form
@options.plot
def explain(
    file: Path,
    target: str | None,
    given: dict[str, str] | None,
    counts: bool,
    factors: int,
    form: str,
    plot: Path | None,
    **settings: Any,
) -> None:
    """Work naive Bayes for one case, step by step.

    \b
    Examples:
      bayes-notes explain weather.csv --target play --given outlook=sunny --given windy=true
      bayes-notes explain words.csv --counts --given w1=yes --given w2=no --alpha 0

    \b
    A frequency table has a column for each class, and a row of totals:
      word,spam,ham
      w1,4,1
      w2,10,16
      total,20,80
    """
    with progress_bars():
        if counts:
            model = _from_counts(file, target, **settings)
        elif target is None:
            raise click.MissingParameter(param_hint="'--target'", param_type="option")
        else:
            model = fitting.fit(file, target, **settings)
        solution = model.explain(given or {}, factors)
        if plot:
            solution.plot(plot)
    show(solution, form)


def _from_counts(file: Path, target: str | None, features: Any, ddof: int, **rest: Any) -> Model:
    if features is not None:
        raise InputError("--features does not go with --counts: only what is --given is used.")
    return read_counts(file, target, **rest)


@click.command(cls=Command)
@click.argument("file", type=options.FILE)
@options.target
@click.option("--test", type=options.FILE, metavar="FILE", help="Test on a second file.")
@click.option("--train-rows", type=int, metavar="N", help="Train on the first N; test on the rest.")
@click.option("--folds", type=int, metavar="K", help="Cross-validate.  [default: 10]")
@click.option("--seed", default=0, show_default=True, help="Decides the folds.")
@options.model
@options.form
def evaluate(file: Path, form: str, **settings: Any) -> None:
    """Test naive Bayes on rows that it did not learn from.

    \b
    Examples:
      bayes-notes evaluate weather.csv --target play --folds 5
      bayes-notes evaluate weather.csv --target play --train-rows 10 --format json
    """
    with progress_bars():
        result = evaluating.evaluate(file, **settings)
    show(result, form)


@click.command(cls=Command)
@click.argument("file", type=options.FILE)
@options.target
@click.option(
    "-o", "--output", type=options.FILE, required=True, metavar="MODEL", help="Save here."
)
@options.model
@options.form
def fit(file: Path, output: Path, form: str, **settings: Any) -> None:
    """Train naive Bayes, and save the model as JSON.

    \b
    Example:
      bayes-notes fit weather.csv --target play -o weather.json
    """
    with progress_bars():
        model = fitting.fit(file, **settings)
        model.save(output)
    show(model, form)
    note([f"Saved {output}."])
