"""What a line of an answer sheet asks for: a figure, or a choice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from dtcalc.tables.table import Column
from dtcalc.trees.splits import Branch
from dtcalc.trees.tree import Node
from dtcalc.working.node import NodeWorking
from dtcalc.working.split import SplitWorking
from dtcalc.working.step import Step, evaluate


class Cause(NamedTuple):
    code: str
    detail: Step | str | None = None  # the other quantity, or the other convention's option


class Meaning(NamedTuple):
    """One step that a line may stand for, and the split that it belongs to."""

    step: Step
    split: SplitWorking | None = None


@dataclass
class OwnFigures:
    """What the student wrote for earlier steps."""

    accepted: dict[Step, float] = field(default_factory=dict)
    mistaken: dict[Step, float] = field(default_factory=dict)
    wrong_cuts: dict[tuple[NodeWorking, Column], Branch] = field(default_factory=dict)
    tied_choices: set[Node] = field(default_factory=set)  # where they rightly chose otherwise than dtcalc

    def value(self, step: Step) -> float:
        """The step, as it follows from the student's figures."""
        known = self.mistaken.get(step, self.accepted.get(step))
        return evaluate(step.formula, self.value) if known is None else known


@dataclass(eq=False)
class FigureQuestion:
    meanings: Sequence[Meaning]  # more than one where the notation is ambiguous
    neighbours: Callable[[], Iterable[Step]] = tuple  # the lines that it could be taken for
    working: NodeWorking | None = None
    root: NodeWorking | None = None  # where it is asked below the root
    at_root: Callable[[], Sequence[Meaning]] = tuple  # the same question, asked of the whole table
    inherited: Sequence[tuple[Step, Step]] = ()  # the node's figures, each with the same figure in its parent's table
    # Where a continuous attribute is named without a cut: it, and the same question about one of its cuts.
    continuous: Column | None = None
    at_cut: Callable[[Branch], Sequence[Meaning]] = lambda _: ()

    @property
    def key(self) -> object:
        return self.meanings[0].step


Judgement = tuple[str, list[Cause]]  # a verdict, and its causes


@dataclass(eq=False)
class ChoiceQuestion:
    key: object
    right: Sequence[str]
    judge: Callable[[str, OwnFigures], Judgement]
    evidence: Sequence[Step] = ()
    working: NodeWorking | None = None
    is_cut: bool = False


Question = FigureQuestion | ChoiceQuestion


class Exercise(NamedTuple):
    """One line of a worksheet."""

    section: str
    left: str


class Examiner(Protocol):
    def ask(self, section: str, left: str) -> Question:
        """Raises InputError, with a suggestion, where the line cannot be read."""
        ...
