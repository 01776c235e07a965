"""The command that sets homework."""

from pathlib import Path

import click

from ..errors import counted
from . import options
from .command import Command
from .output import progress_bars


@click.command(cls=Command)
@click.option("--seed", type=int, required=True, help="The same seed gives the same problems.")
@click.option("--versions", default=1, show_default=True, help="How many different sheets.")
@click.option("--problems", default=6, show_default=True, help="How many problems on each.")
@click.option(
    "--topic",
    "topics",
    multiple=True,
    metavar="TOPIC",
    help="A module of problems, such as bayes-theorem or one in your course's examples/. "
    "Repeats. By default, those that the course lists.",
)
@click.option("-o", "--output", type=options.FILE, required=True, metavar="DIR", help="Write here.")
def worksheet(
    seed: int, versions: int, problems: int, topics: tuple[str, ...], output: Path
) -> None:
    """Write problem sheets, their keys, a table of answers and a Moodle bank.

    Hand out only DIR/sheets. Anyone who has the seed can make the keys, so choose a long one.

    \b
    Example:
      bayes-notes worksheet --seed 7305918 --versions 3 --topic bayes-theorem -o homework
    """
    from ..homework import folder
    from ..homework.sets import problem_sets

    chosen = [topic for typed in topics for topic in typed.split(",")]
    with progress_bars():
        folder.check_free(output)
        folder.write(problem_sets(seed, versions, chosen, problems), output)
    click.echo(f"Wrote {counted(versions, 'sheet')} to {output / 'sheets'}, for the class.")
    click.echo(f"The answers are in {output / 'keys'}, answers.csv and moodle.xml.")
