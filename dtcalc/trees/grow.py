"""The one grower, for every method and every size of table."""

from dtcalc.trees.criteria import impurity
from dtcalc.trees.paths import ForcedChoices
from dtcalc.trees.sample import Sample, everything
from dtcalc.trees.search import Contest, Search
from dtcalc.trees.splits import Split
from dtcalc.trees.tree import Node, Stop
from dtcalc.words import options as say
from dtcalc.words.phrase import InputError

MAX_NODES = 2_000_000
# Without gaps a tree has fewer splits than rows. With many, fractions of rows can go on splitting for ever.
SPARE_SPLITS, SPLITS_A_ROW = 20_000, 5


def grow(search: Search) -> Node:
    """The textbook's recursion, with a stack in place of the calls."""
    table, settings = search.table, search.settings
    forced = ForcedChoices(table, settings.choose)
    root = Node(1)
    waiting = [(root, everything(table))]
    count = splits = 0
    while waiting:
        node, sample = waiting.pop()
        node.id = count = count + 1
        _require_within_limits(count + len(waiting), splits, len(table))
        node.tally(sample, table.target, settings)

        node.stop = reason_to_stop(node, sample, search)
        if node.stop:
            continue
        contest = search.contest(search.outcomes(sample))
        choice = forced.at(node.depth, sample, contest.gains, contest.split) or choose(node, contest, search)
        if isinstance(choice, Stop):
            node.stop = choice
            continue

        node.split, splits = choice, splits + 1
        node.children = [Node(0, node, position, node.depth + 1) for position in range(choice.width)]
        waiting.extend(zip(reversed(node.children), reversed(sample.divide(choice))))
    forced.require_all_made()
    return root


def reason_to_stop(node: Node, sample: Sample, search: Search) -> Stop | None:
    """The rules that need no search."""
    target, settings = search.table.target, search.settings
    if not len(sample.rows):
        return Stop.EMPTY
    if target.numeric:
        codes = target.codes[sample.rows]
        if (codes == codes[0]).all():
            return Stop.PURE
    elif sum(node.counts) - max(node.counts) < settings.tolerance * min(node.size, 1):
        return Stop.PURE
    if settings.max_depth is not None and node.depth >= settings.max_depth:
        return Stop.MAX_DEPTH
    if node.size < settings.min_samples_split - settings.tolerance:
        return Stop.MIN_SAMPLES_SPLIT
    if settings.min_impurity and impurity(sample, target, settings) < settings.min_impurity * (1 - settings.tolerance):
        return Stop.MIN_IMPURITY
    return None


def choose(node: Node, contest: Contest, search: Search) -> Split | Stop:
    """The best split of the best attribute; the first attribute, where several tie."""
    settings = search.settings
    winners = search.winners(contest, settings.mean_filter)
    if not winners:
        return Stop.NO_GAIN if contest.gains else Stop.NO_SPLIT
    if settings.min_gain:
        merit = (contest.merits[winners[0]] + settings.tolerance) * (1 if settings.by_ratio else contest.unit)
        if settings.gain_by_share:
            merit *= settings.loss_factor(node.size) / search.size
        if merit < settings.min_gain:
            return Stop.MIN_GAIN
    return contest.split(winners[0])


def _require_within_limits(nodes: int, splits: int, rows: int) -> None:
    if nodes > MAX_NODES:
        raise InputError(say.TOO_MANY_NODES(limit=MAX_NODES))
    if splits > SPARE_SPLITS + SPLITS_A_ROW * rows:
        raise InputError(say.TOO_MANY_SPLITS(limit=splits - 1))
