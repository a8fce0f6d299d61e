"""Do --book weka and --book sklearn give the real programs' trees? python tests/bench/same_trees.py [--seed N]

Needs scikit-learn and Debian's weka. Prints each table on which a tree differs.
"""

import argparse
import random
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

import dtcalc

from tables import write_arff
from timing import WEKA

SAMPLES = Path("/usr/share/doc/weka/examples")
J48_LINE = re.compile(r"((?:\|   )*)(.*?)(?:: (.*) \(([\d.]+)(?:/([\d.]+))?\))?")


def random_table(seed, gaps=False, amounts=False):
    draw = np.random.default_rng(seed)
    rows = int(draw.integers(15, 400))
    columns, score = {}, draw.normal(0, draw.uniform(0.2, 1.5), rows)
    for number in range(draw.integers(2, 8)):
        if draw.random() < 0.5:
            values = draw.normal(0, 3, rows).round(draw.integers(0, 3))
            columns[f"x{number}"], effect = values, np.sin(values * draw.uniform(0.1, 1))
        else:
            codes = draw.integers(0, draw.integers(2, 7), rows)
            columns[f"x{number}"], effect = [f"v{code}" for code in codes], draw.normal(size=7)[codes]
        score = score + effect * draw.uniform(0, 2)
    table = pd.DataFrame(columns).mask(draw.random((rows, len(columns))) < gaps * draw.uniform(0.02, 0.25))
    classes = np.digitize(score, np.quantile(score, np.sort(draw.uniform(0.15, 0.85, draw.integers(1, 4)))))
    return table.assign(y=score.round(2) if amounts else [f"c{code}" for code in classes])


def j48_lines(path):
    """(depth, branch, class, weight, errors) for each line of J48's tree; None if it has none."""
    output = subprocess.run([*WEKA, "-t", path, "-no-cv"], capture_output=True, text=True).stdout
    if "J48 pruned tree" not in output:
        return None
    lines = output.split("------------------\n")[1].split("\nNumber of Leaves")[0].strip().split("\n")
    parts = (J48_LINE.fullmatch(line).groups() for line in lines)
    return [
        (len(bars) // 4, branch, label and label.strip(), float(n or 0), float(e or 0))
        for bars, branch, label, n, e in parts
    ]


def differs_from_j48(path, theirs):
    names = re.findall(r"(?im)^@attribute\s+('[^']*'|\S+)\s+(?:real|numeric|integer)", path.read_text())
    tree = dtcalc.c45(path, book="weka", numeric=[name.strip("'") for name in names]).fit
    nodes = list(tree.tree.walk())
    nodes = nodes[1:] or nodes
    if len(nodes) != len(theirs):
        return f"{len(nodes)} branches, J48 has {len(theirs)}"
    for node, (depth, branch, label, weight, errors) in zip(nodes, theirs):
        own = node.branch and f"{node.branch.split.column.name} {node.branch.relation} {node.branch.value}"
        same = " ".join(branch.split()) == (own or "") and depth == max(node.depth - 1, 0)
        if own and node.branch.split.column.numeric:  # J48 prints 6 places at most
            same = branch.rpartition(" ")[0] == own.rpartition(" ")[0]
            same = same and abs(float(branch.rpartition(" ")[2]) - node.branch.split.threshold) < 1e-6
        if not node.split:
            same = same and label == node.prediction(tree.table.target)
            same = same and np.allclose([weight, errors], [node.size, node.errors], atol=0.00501)
        if not same:
            return f"{own} ({node.size:.2f}), J48 has {branch} ({weight})"
    return None


def differs_from_sklearn(table, regression):
    """Walks both trees by the rows that they part. Gives a difference, 'tie', or None.

    Where they part rows differently but equally well, scikit-learn's split is forced with --choose, and the walk
    starts again; so the whole of every tree is compared, and its cost-complexity path.
    """
    x, y = pd.get_dummies(table.iloc[:, :-1], prefix_sep="=").astype(float), table.iloc[:, -1]
    model = (DecisionTreeRegressor if regression else DecisionTreeClassifier)(random_state=0).fit(x, y)
    grow, theirs, cells = dtcalc.regress if regression else dtcalc.gini, model.tree_, x.to_numpy(np.float32)
    numeric = [name for name in table.columns[:-1] if table[name].dtype.kind in "if"]
    forced = []

    def loss(rows):
        values = y.to_numpy()[rows]
        return (
            np.var(values) * len(rows)
            if regression
            else len(rows) - (pd.Series(values).value_counts() ** 2).sum() / len(rows)
        )

    while True:
        fit = grow(table, book="sklearn", numeric=numeric, choose=forced, prune="cost-complexity").fit
        stack, count = [(fit.grown, fit.grown.sample_in(fit.table), 0)], len(forced)
        while stack:
            node, sample, index = stack.pop()
            rows = sample.rows
            if (theirs.children_left[index] < 0) != (not node.split):
                if loss(rows) < 1e-9:  # scikit-learn's rounding errors make it split equal targets
                    return "tie"
                return f"node {node.id} is a leaf in only one"
            if not node.split:
                guess = model.predict(x.iloc[rows[:1]])[0]
                if not (np.isclose(guess, node.value) if regression else guess == node.prediction(fit.table.target)):
                    return f"node {node.id} predicts otherwise"
                continue
            name, threshold = x.columns[theirs.feature[index]], theirs.threshold[index]
            left = cells[rows, theirs.feature[index]] <= threshold
            parts, children = sample.divide(node.split), [theirs.children_left[index], theirs.children_right[index]]
            if np.array_equal(parts[0].rows, rows[left]) or np.array_equal(parts[0].rows, rows[~left]):
                stack += zip(node.children, parts, children if parts[0].rows[0] == rows[left][0] else children[::-1])
            elif np.isclose(loss(rows[left]) + loss(rows[~left]), sum(loss(part.rows) for part in parts), atol=1e-9):
                forced.append(
                    "/".join(map(str, node.path)) + ":" + (name if "=" in name else f"{name}<={threshold:.7f}")
                )
            else:
                return f"node {node.id} splits otherwise"
        if len(forced) == count:
            break
    alphas = [
        np.unique(np.round(found, 9))
        for found in (model.cost_complexity_pruning_path(x, y).ccp_alphas, [each.alpha for each in fit.pruned.rounds])
    ]
    if not all(np.abs(a[:, None] - b).min(axis=1).max() < 1e-7 for a, b in (alphas, alphas[::-1])):
        return "the cost-complexity paths differ"
    return "tie" if forced else None


def report(title, results):
    differing = {name: result for name, result in results.items() if result not in (None, "tie")}
    ties = sum(result == "tie" for result in results.values())
    print(
        f"{title}: {len(results) - len(differing)} of {len(results)} the same"
        + (f" ({ties} up to ties)" if ties else "")
    )
    for name, result in differing.items():
        print(f"    {name}: {result}")


def against_j48(title, paths):
    with ThreadPoolExecutor(2) as pool:
        trees = {path: tree for path, tree in zip(paths, pool.map(j48_lines, paths)) if tree}
    report(title, {path.name: differs_from_j48(path, tree) for path, tree in trees.items()})
    return list(trees)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--tables", type=int, default=200)
    args = parser.parse_args()
    print(f"seed {args.seed}")
    seeds = range(args.seed, args.seed + args.tables)
    samples = against_j48("J48, Weka's sample tables", sorted(SAMPLES.glob("*.arff")))
    with tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            write_arff(random_table(seed, gaps=seed % 2), Path(folder, f"{seed}.arff"))
        against_j48("J48, random tables, half with gaps", sorted(Path(folder).iterdir()))

    whole = {}
    for path in samples:
        table = dtcalc.gini(path, book="sklearn", max_depth=0).fit.table
        columns = [*table.attributes, table.target]
        if not any(column.has_gaps for column in columns):
            cells = (column.numbers if column.numeric else [f"v{code}" for code in column.codes] for column in columns)
            whole[path.name] = pd.DataFrame({f"x{number}": column for number, column in enumerate(cells)})
    report(
        "scikit-learn, those samples without gaps",
        {name: differs_from_sklearn(table, False) for name, table in whole.items()},
    )
    for name, regression in (("classification", False), ("regression", True)):
        results = {seed: differs_from_sklearn(random_table(seed, amounts=regression), regression) for seed in seeds}
        report(f"scikit-learn, random tables, {name}", results)


if __name__ == "__main__":
    main()
