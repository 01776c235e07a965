"""The commands that need no data file."""

import re
from pathlib import Path

import click

from ..data.counts import row_of_counts
from ..errors import InputError
from ..probability import solving
from . import options
from .command import Command
from .output import show


def _finish(
    worked: solving.WorkedBayes | solving.WorkedTable,
    form: str,
    plot: Path | None,
    figure: str | None,
) -> None:
    if plot:
        worked.plot(plot, figure or "tree")
    elif figure:
        raise InputError("--figure needs a file to draw to, such as --plot figure.svg.")
    show(worked, form)


@click.command(cls=Command)
@options.repeated(
    "--prior", metavar="NAME=P", help="P(hypothesis). One may be left as the remainder. Repeats."
)
@options.repeated(
    "--likelihood", metavar="NAME=P", required=True, help="P(evidence | hypothesis). Repeats."
)
@options.form
@options.plot
@options.figure
def bayes(
    prior: dict[str, str] | None,
    likelihood: dict[str, str],
    form: str,
    plot: Path | None,
    figure: str | None,
) -> None:
    """Work Bayes' theorem from a prior and likelihoods.

    Write a probability as 1/5, 0.2 or 20%.

    \b
    Example:
      bayes-notes bayes --prior sick=1% --likelihood sick=80% --likelihood well=9.6%
    """
    worked = solving.bayes(prior or {}, likelihood)
    _finish(worked, form, plot, figure)


# Unknown options are let through so that a negative count gets its own message.
@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("counts", nargs=-1, required=True)
@click.option("--rows", callback=options.names, metavar="A,B", help="The names of the rows.")
@click.option("--columns", callback=options.names, metavar="A,B", help="The names of the columns.")
@options.form
@options.plot
@options.figure
def table(
    counts: tuple[str, ...],
    rows: list[str] | None,
    columns: list[str] | None,
    form: str,
    plot: Path | None,
    figure: str | None,
) -> None:
    """Find every probability in a table of counts.

    Type each row with commas between its counts, and leave out the totals.

    \b
    Example:
      bayes-notes table 20,4 60,16 --rows century,none --columns win,loss
    """
    for word in counts:
        if word.startswith("--"):
            raise click.NoSuchOption(word, possibilities=["--rows", "--columns", "--format"])
    typed = re.sub(r" *([,;]) *", r"\1", " ".join(counts))  # As in `20, 4 60, 16`.
    worked = solving.table(map(row_of_counts, re.findall(r"[^ \r\n]+", typed)), rows, columns)
    _finish(worked, form, plot, figure)
