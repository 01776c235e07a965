"""Sets of problems for a class: the same kinds on every sheet, with different numbers."""

from collections.abc import Sequence
from itertools import count, cycle, islice
from random import Random

from ..authoring.finding import own_modules
from ..authoring.names import Names
from ..authoring.problems import Generator, Problem
from ..errors import InputError, ModuleError, quoted, suggestion

MAX_VERSIONS, MAX_PROBLEMS = 2000, 40
_MOST_REPEATS = 500


def default_topics(names: Names) -> list[str]:
    """The `topics` of the course's `homework.py`, or else every module of its own with problems."""
    own = own_modules()
    found = [] if "homework" in own else _topics(names, own)
    return found or list(names.look_up("homework.topics"))


def _topics(names: Names, modules: Sequence[str]) -> list[str]:
    setting = (m for m in modules if Generator in map(type, vars(names.look_up(m)).values()))
    return [module.removeprefix("exercises.").replace("_", "-") for module in setting]


def generators(topic: str, names: Names) -> list[Generator]:
    module = "_".join(topic.replace("-", " ").split())
    for name in (module, module.lower()):
        try:
            return list(names.of_kind(name, "exercises", Generator).values())
        except ModuleError:
            raise
        except InputError:
            continue
    known = _topics(names, names.modules())
    raise InputError(f"There is no topic {quoted(topic)}. {suggestion(topic, known)}")


def _kinds(topics: Sequence[str], problems: int, dice: Random) -> list[Generator]:
    """The topics take turns. The sheet then has them in the order given, from easy to hard."""
    names = Names()
    by_topic = [generators(t, names) for t in dict.fromkeys(topics or default_topics(names))]
    decks = [cycle(dice.sample(kinds, len(kinds))) for kinds in by_topic]
    turns = cycle(dice.sample(decks, len(decks)))
    order = [kind for kinds in by_topic for kind in kinds]
    return sorted((next(deck) for deck in islice(turns, problems)), key=order.index)


def problem_sets(
    seed: int, versions: int, topics: Sequence[str] = (), problems: int = 6
) -> list[list[Problem]]:
    """Different sheets. Asking for more versions leaves the earlier ones as they were."""
    for what, n, most in (
        ("versions", versions, MAX_VERSIONS),
        ("problems", problems, MAX_PROBLEMS),
    ):
        if not 1 <= n <= most:
            raise InputError(f"{n:,} {what} are asked for, but there can be from 1 to {most:,}.")
    dice = Random(f"worksheet {seed}")
    kinds = _kinds(topics, problems, dice)
    sheets: dict[tuple[object, ...], list[Problem]] = {}
    for attempt in count():
        sheet = [kind.draw(dice) for kind in kinds]
        identity = tuple((p.question, str(p.values)) for p in sheet)
        if len(set(identity)) == len(sheet):
            sheets.setdefault(identity, sheet)
        if len(sheets) == versions or attempt > 2 * versions + _MOST_REPEATS:
            break
    if len(sheets) < versions:
        raise InputError(f"Only {len(sheets):,} different sheets were found. Set more problems.")
    return list(sheets.values())
