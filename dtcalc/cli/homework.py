"""The commands for homework."""

import random
from collections.abc import Sequence
from typing import Any

import click

from dtcalc.cli import options
from dtcalc.cli.command import Command
from dtcalc.cli.options import FILE, FLAG, WHOLE, Method, group, only, showing, table_argument
from dtcalc.cli.output import deliver, tell
from dtcalc.trees.settings import METHODS
from dtcalc.words import marking as say
from dtcalc.words.phrase import InputError
from dtcalc.words.text import quoted

_EXERCISE = [Method(*METHODS, "decide"), table_argument()]
_SOLVING = [*group("own", {"--minimize": FLAG}), *options.GROWING, *only(options.USING, "test", "positive")]


@click.command(
    cls=Command,
    params=[
        *_EXERCISE,
        click.Argument(["answers"], nargs=-1, type=click.Path(readable=False)),
        *group("own", {"--answer": {"metavar": "LINE", "multiple": True}, "--hints": FLAG, "--worksheet": FILE}),
        *_SOLVING,
        *showing("threshold"),
    ],
)
def check(
    answers: Sequence[str],
    answer: Sequence[str] | None,
    hints: bool | None,
    worksheet: str | None,
    format: str | None,
    output: str | None,
    **given: Any,
) -> None:
    from dtcalc.api.homework import Marks, solve

    typed = ["".join(f"{line}\n" for line in answer)] if answer else []
    marks = Marks(solve(**given), [*answers, *typed], hints=bool(hints), worksheet=worksheet)
    deliver(marks, format, output)
    click.get_current_context().exit(0 if marks.passed else 1)


@click.command(
    cls=Command,
    params=[
        *_EXERCISE,
        *group("own", {"--key": FLAG}),
        *_SOLVING,
        *showing("threshold", "node", "levels"),
    ],
)
def worksheet(key: bool | None, format: str | None, output: str | None, **given: Any) -> None:
    from dtcalc.api.exercises import Worksheet
    from dtcalc.api.homework import solve

    sheet = Worksheet(solve(**given), f"{given['method']} {given['data']}", key=bool(key))
    deliver(sheet, format, output, is_read_back=True)


@click.command(
    cls=Command,
    params=[*_EXERCISE, *_SOLVING, *only(options.SHOWING, "threshold", "node", "levels", "digits", "lang")],
)
def quiz(**given: Any) -> None:
    from dtcalc.api.homework import solve
    from dtcalc.cli.quiz import play

    if given["data"] == "-":
        raise InputError(say.QUIZ_NEEDS_FILE())
    play(solve(**given))


@click.command(
    cls=Command,
    params=[
        Method(*METHODS),
        *group(
            "own",
            {
                "--seed": WHOLE,
                "--rows": WHOLE | {"default": 12},
                "--attributes": WHOLE | {"default": 3},
                "--ties": FLAG | {"default": False},
                "--continuous": FLAG | {"default": False},
            },
        ),
        *only(options.SHOWING, "lang", "format", "output"),
    ],
)
def practice(
    method: str, seed: int | None, format: str | None, output: str | None, lang: str | None, **shape: Any
) -> None:
    from dtcalc.api import exercises

    chosen = random.randrange(1, 10_000) if seed is None else seed
    deliver(exercises.practice(method, chosen, **shape), format, output)
    if seed is None:
        tell(say.PRACTICE_MADE(seed=chosen))
    if output and output.lower().endswith(".csv"):
        tell(say.PRACTICE_NEXT(method=method, name=quoted(output)))
