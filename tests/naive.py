"""A second opinion: a slow grower written straight from the conventions, which shares no code with dtcalc."""

import math
from itertools import combinations, pairwise

TIE = 1e-9


def size(rows):
    return sum(weight for _, weight in rows)


def shares(rows):
    counts = {}
    for row, weight in rows:
        counts[row["y"]] = counts.get(row["y"], 0) + weight
    return {label: count / size(rows) for label, count in counts.items()}


def entropy_of(probabilities):
    return -sum(p * math.log2(p) for p in probabilities if p > 1e-14)


def impurity(rows, criterion):
    """Per row, for every criterion."""
    p = shares(rows)
    if criterion in ("entropy", "gini", "error"):
        values = list(p.values())
        return {"entropy": entropy_of(values), "gini": 1 - sum(x * x for x in values), "error": 1 - max(values)}[
            criterion
        ]
    if criterion == "mae":
        return min(sum(share * abs(float(y) - float(centre)) for y, share in p.items()) for centre in p)
    mean = sum(float(y) * share for y, share in p.items())
    variance = sum(share * (float(y) - mean) ** 2 for y, share in p.items())
    return variance if criterion == "sse" else math.sqrt(variance)


def candidates(name, known, order, split):
    """Each as a list of sets of cells."""
    present = {row[name] for row, _ in known}
    if name.startswith("x"):
        values = sorted(present, key=float)
        return [[set(values[: i + 1]), set(values[i + 1 :])] for i, _ in enumerate(pairwise(values))]
    values = [value for value in order if value in present]
    if len(values) < 2:
        return []
    if split == "multiway":
        return [[{value} for value in order]]
    sizes = [1] if split == "one-vs-rest" else range(1, len(values) // 2 + 1)
    return [[set(side), present - set(side)] for count in sizes for side in combinations(values, count)]


def score(name, groups, rows, criterion):
    """The gain and the gain ratio."""
    known = [pair for pair in rows if pair[0][name] != "?"]
    parts = [part for group in groups if (part := [pair for pair in known if pair[0][name] in group])]
    after = sum(size(part) / size(known) * impurity(part, criterion) for part in parts)
    gain = size(known) / size(rows) * (impurity(known, criterion) - after)
    return gain, gain / entropy_of([*(size(part) / size(rows) for part in parts), 1 - size(known) / size(rows)])


def first_best(scores):
    return next(key for key, value in scores.items() if value >= max(scores.values()) - TIE)


def grow(columns, criterion, split, by_ratio=False, mean_filter=False, weights=None):
    """The nodes, depth first: (row numbers, weight, attribute or None, {attribute: (gain, ratio)})."""
    names = [name for name in columns if name != "y"]
    table = [dict(zip(columns, cells), number=number) for number, cells in enumerate(zip(*columns.values()), 1)]
    nodes = []

    def visit(rows):
        best, scores = {}, {}
        for name in names if len(shares(rows)) > 1 else ():
            order = [value for value in dict.fromkeys(columns[name]) if value != "?"]
            if options := candidates(name, [pair for pair in rows if pair[0][name] != "?"], order, split):
                gains = {index: score(name, groups, rows, criterion)[0] for index, groups in enumerate(options)}
                best[name] = options[first_best(gains)]
                scores[name] = score(name, best[name], rows, criterion)
        bar = sum(gain for gain, _ in scores.values()) / len(scores) - TIE if scores and mean_filter else -1
        chosen = (
            first_best({name: pair[by_ratio] for name, pair in scores.items() if pair[0] >= bar}) if scores else None
        )
        nodes.append((sorted(row["number"] for row, _ in rows), size(rows), chosen, scores))
        for group in best.get(chosen, ()):
            inside = [pair for pair in rows if pair[0][chosen] in group]
            share = size(inside) / size([pair for pair in rows if pair[0][chosen] != "?"])
            visit(inside + [(row, weight * share) for row, weight in rows if row[chosen] == "?" and share])

    visit(list(zip(table, weights or [1] * len(table))))
    return nodes
