"""The best split of each attribute at a node, and the choice among the attributes."""

import math
import random
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from dtcalc.tables.table import Table
from dtcalc.trees.criteria import Outcomes, outcomes_of, x_log_x
from dtcalc.trees.cuts import CutScanner
from dtcalc.trees.groupings import GroupingScanner
from dtcalc.trees.paths import prescribed_cuts
from dtcalc.trees.sample import Sample, everything
from dtcalc.trees.scan import Scan
from dtcalc.trees.settings import Settings
from dtcalc.trees.splits import Split


class Contest(NamedTuple):
    """The candidates at one node. Each dict is keyed by attribute, in the table's order."""

    gains: dict[int, float]  # per row, as Outcomes measures it
    merits: dict[int, float]  # what the choice goes by: the gain, or the gain ratio
    split: Callable[[int], Split]  # an attribute's best
    unit: float  # turns a gain into the page's figure


class Search:
    def __init__(self, table: Table, settings: Settings) -> None:
        self.table, self.settings, self.size = table, settings, everything(table).size
        self.prescribed = prescribed_cuts(table, settings.threshold)
        scanners = CutScanner(table, settings, self.prescribed), GroupingScanner(table, settings)
        self._scanners = [scanner for scanner in scanners if scanner.attributes]
        limit = settings.many_valued_share * len(table) - settings.tolerance
        many = {index for index, column in enumerate(table.attributes) if len(column.labels) >= limit}
        self.many_valued = many if len(many) < len(table.attributes) else set()

    def outcomes(self, sample: Sample) -> Outcomes:
        return outcomes_of(sample, self.table.target, self.settings)

    def scans(self, node: Outcomes) -> Iterator[Scan]:
        for scanner in self._scanners:
            yield from scanner.scans(node)

    def contest(self, node: Outcomes, scans: Iterable[Scan] | None = None) -> Contest:
        """Gain = drop in loss / size. Rows with a gap count in the size alone, which is the factor ρ."""
        settings = self.settings
        gains: dict[int, float] = {}
        ratios: dict[int, float] = {}
        makers = []
        for scan in scans or self.scans(node):
            most = scan.drops.max(axis=1)
            picks = (scan.drops >= (most - settings.tolerance * node.size)[:, None]).argmax(axis=1)
            found = most / node.size
            if settings.cut_penalty and self.table.attributes[scan.attributes[0]].numeric:
                found -= np.log2(np.isfinite(scan.drops).sum(axis=1).clip(1)) / node.size
                found[found < settings.tolerance] = -np.inf
            if settings.by_ratio:
                shares = scan.sizes(picks) / node.size
                split_info = -x_log_x(shares).sum(axis=1) - x_log_x(1 - shares.sum(axis=1))
                ratios.update(zip(scan.attributes, (found / np.maximum(split_info, 1e-100)).tolist()))
            gains.update(zip(scan.attributes, found.tolist()))
            makers.append((scan.attributes, picks, scan.split))
        if len(self._scanners) > 1 or settings.max_features or -math.inf in gains.values():
            able = sorted(attribute for attribute, gain in gains.items() if gain > -math.inf)
            gains = {attribute: gains[attribute] for attribute in self._looked_at(able, node.sample)}

        def split(attribute: int) -> Split:
            attributes, picks, make = next(maker for maker in makers if attribute in maker[0])
            row = attributes.index(attribute)
            return make(row, int(picks[row]))

        merits = {attribute: ratios[attribute] for attribute in gains} if settings.by_ratio else gains
        return Contest(gains, merits, split, node.unit)

    def _looked_at(self, candidates: list[int], sample: Sample) -> list[int]:
        """With --max-features, a draw that depends on the seed and the rows alone, so that it can be made again."""
        count = self.settings.max_features
        if not count or len(candidates) <= count:
            return candidates
        draw = random.Random(self.settings.seed << 32 | zlib.crc32(sample.rows.astype("<i8").tobytes()))
        return sorted(draw.sample(candidates, count))

    def averaged(self, contest: Contest) -> list[int]:
        """The attributes whose gains make the mean."""
        return [attribute for attribute in contest.gains if attribute not in self.many_valued]

    def passing(self, contest: Contest) -> list[int]:
        """C4.5's filter: the attributes whose gain is at least the mean."""
        averaged = [contest.gains[attribute] for attribute in self.averaged(contest)]
        if not averaged:
            return []
        bar = sum(averaged) / len(averaged) - (self.settings.mean_slack or self.settings.tolerance)
        return [attribute for attribute, gain in contest.gains.items() if gain >= bar]

    def winners(self, contest: Contest, mean_filter: bool) -> list[int]:
        """The attributes that tie for the best merit."""
        merits = contest.merits
        if mean_filter:
            merits = {attribute: merits[attribute] for attribute in self.passing(contest)}
        bar = max(merits.values(), default=0) - self.settings.tolerance
        if self.settings.needs_gain and bar <= 0:
            return []
        return [attribute for attribute, merit in merits.items() if merit >= bar]
