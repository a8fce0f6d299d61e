"""The questions that are answered by a choice: the attribute, the cut, the class."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

from dtcalc.homework.node_figures import like
from dtcalc.homework.question import Cause, ChoiceQuestion, Judgement, OwnFigures
from dtcalc.homework.subject import Call, parse_subject
from dtcalc.tables.table import Column
from dtcalc.trees.paths import parse_branch
from dtcalc.trees.search import Search
from dtcalc.trees.settings import AMOUNT_CRITERIA, CHOICES, METHODS, Settings
from dtcalc.trees.splits import Branch, Split
from dtcalc.words import marking as say
from dtcalc.words.aliases import LEAF_WORDS
from dtcalc.words.phrase import InputError, listed
from dtcalc.words.text import find, fold, squeeze
from dtcalc.working.node import NodeWorking
from dtcalc.working.split import SplitWorking
from dtcalc.working.step import Step

Option = TypeVar("Option")

RIGHT: Judgement = ("correct", [])


def judge_ranking(
    chosen: Option, right: Sequence[Option], scores: Callable[[OwnFigures], dict[Option, float]], own: OwnFigures
) -> Judgement:
    """`scores` gives each option's score from a set of figures; the highest wins."""

    def top(figures: OwnFigures, sign: int = 1) -> list[Option]:
        known = {option: sign * score for option, score in scores(figures).items() if not math.isnan(score)}
        return [option for option, score in known.items() if score >= max(known.values()) - 1e-10]

    if chosen in right:
        return RIGHT
    if own.mistaken and chosen in top(own):
        return "carried", []
    return "wrong", [Cause("wrong_direction")] if chosen in top(OwnFigures(), -1) + top(own, -1) else []


def best_attribute(working: NodeWorking) -> ChoiceQuestion:
    """Any attribute that ties for best is right. So is any test that parts the rows as one of its best does."""
    settings, taken = working.settings, working.node.split
    right = list(dict.fromkeys([taken.column, *working.winners()])) if taken else []
    shown = {column: working.shown(column, every_cut=False) for column in working.rivals} if taken else {}
    conventions = cache(lambda: list(_other_conventions(working)))

    def merit(each: SplitWorking) -> Step:
        return each.ratio if settings.by_ratio else each.gain

    def scores(own: OwnFigures) -> dict[Column, float]:
        return {column: max(own.value(merit(each)) for each in splits) for column, splits in shown.items()}

    def filtered(own: OwnFigures) -> dict[Column, float]:
        if not (settings.mean_filter and working.mean_gain):
            return scores(own)
        bar = own.value(working.mean_gain) - 1e-10
        return {c: score for c, score in scores(own).items() if own.value(working.best[c].net_gain) >= bar}

    def judge(text: str, own: OwnFigures) -> Judgement:
        if fold(text) in LEAF_WORDS and find(text, working.table.named) is None:
            return ("wrong", []) if taken else RIGHT
        subject = parse_subject(Call(say.BEST(), "best", squeeze(text)), working.table, of_group=False)
        if not subject.attribute and not subject.conditions:
            raise InputError(say.NOT_AMONG(text=text, names=listed([*working.table.named, say.LEAF()])))
        column = subject.attribute or subject.conditions[-1].split.column
        if column in right[1:]:
            own.tied_choices.add(working.node)
        if (
            column in right
            and subject.conditions
            and working.is_binary(shown[column][0].split or subject.conditions[-1].split)
        ):
            return _judge_test(subject.conditions[-1], working, own)
        verdict, causes = judge_ranking(column, right, filtered, own)
        if verdict == "wrong" and taken:
            causes = judge_ranking(column, right, scores, own)[1]
            causes += [Cause("other_convention", option) for option, winners in conventions() if column in winners][:1]
        return verdict, causes

    evidence = [
        each.after if settings.method == "gini" else merit(each) for each in map(working.best.get, shown) if each
    ]
    return ChoiceQuestion(
        (working, "best"), [column.name for column in right] or [say.LEAF()], judge, evidence, working
    )


def _other_conventions(working: NodeWorking) -> Iterator[tuple[str, list[Column]]]:
    settings = working.settings
    others: dict[str, Settings] = {}
    if settings.by_ratio:
        option = "--no-mean-filter" if settings.mean_filter else "--mean-filter"
        others[option] = settings._replace(mean_filter=not settings.mean_filter)
    others |= {f"--split {split}": settings._replace(split=split) for split in CHOICES["split"]}
    if settings.regression:
        others |= {f"--criterion {name}": settings._replace(criterion=name) for name in AMOUNT_CRITERIA}
    else:
        others |= {f"dtcalc {name}": Settings(name, **METHODS[name]) for name in ("id3", "c45", "gini")}
    for option, other in others.items():
        with suppress(InputError):  # too many values for subsets
            yield option, NodeWorking(Search(working.table, other), working.node, working.sample).winners()


def _judge_test(branch: Branch, working: NodeWorking, own: OwnFigures) -> Judgement:
    column = branch.split.column
    right = working.candidates(column, best=True) + [
        split for split in [working.node.split] if split and working.settings.choose
    ]

    def scores(figures: OwnFigures) -> dict[Split, float]:
        return {split: figures.value(working.work(split).gain) for split in working.candidates(column)}

    return judge_ranking(like(branch, working, binary=True).split, right, scores, own)


def best_cut(column: Column, working: NodeWorking) -> ChoiceQuestion:
    """Any cut that parts the rows as a best one does is right."""
    best = working.candidates(column, best=True)
    if not (column.numeric and best):
        raise InputError(say.NOT_HERE(name=f"{say.THRESHOLD()}({column.name})"))

    def judge(text: str, own: OwnFigures) -> Judgement:
        value = text.replace("≈", "=").replace("≤", "=").rpartition("=")[2]
        branch = parse_branch(f"{column.name}<={value}", working.table)
        judgement = _judge_test(branch, working, own)
        if judgement != RIGHT:
            own.wrong_cuts[working, column] = branch
        return judgement

    right, evidence = [Branch(split, 0).value for split in best], [working.work(best[0]).after]
    return ChoiceQuestion((working, "threshold", column), right, judge, evidence, working, is_cut=True)


def majority(working: NodeWorking) -> ChoiceQuestion:
    """Any class that ties for most is right."""
    labels = working.table.target.labels
    right = [labels[code] for code in working.node.majorities]

    def judge(text: str, _: OwnFigures) -> Judgement:
        return RIGHT if pick(text, labels) in right else ("wrong", [])

    return ChoiceQuestion((working, "class"), right, judge, working=working)


def pick(text: str, options: Sequence[str]) -> str:
    index = find(squeeze(text), map(squeeze, options))
    if index is None:
        raise InputError(say.NOT_AMONG(text=text, names=listed(options)))
    return options[index]
