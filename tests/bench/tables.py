"""Fresh seeded tables for the benchmarks: 20 columns, and 10% of the labels flipped."""

import numpy as np
import pandas as pd

COLUMNS = [f"x{number}" for number in range(20)]


def make_table(kind, rows, seed, gaps=0.0):
    """`kind` is numeric (4 decimals), precise (every digit), categorical or regression."""
    random = np.random.default_rng(seed)
    if kind == "categorical":
        x = random.integers(0, 5, size=(rows, 20))
        score, cells = x[:, 0] + x[:, 1] * x[:, 2] / 2 - x[:, 3] - 1.5, np.array(list("abcde"))[x]
    else:
        x = random.normal(size=(rows, 20))
        score, cells = x[:, 0] + x[:, 1] * x[:, 2] + np.sin(2 * x[:, 3]), x if kind == "precise" else x.round(4)
    table = pd.DataFrame(cells, columns=COLUMNS).mask(random.random((rows, 20)) < gaps)
    if kind == "regression":
        return table.assign(y=(score + random.normal(0, 0.3, rows)).round(3))
    return table.assign(y=np.where((score > 0) ^ (random.random(rows) < 0.1), "yes", "no"))


def write_arff(table, path):
    """Values are declared in order of first appearance, as Weka's own CSV reader has them."""
    lines = ["@relation table"]
    for name, column in table.items():
        kind = "numeric" if column.dtype.kind in "if" else "{" + ",".join(column.dropna().unique()) + "}"
        lines.append(f"@attribute {name} {kind}")
    path.write_text("\n".join([*lines, "@data", table.to_csv(index=False, header=False, na_rep="?")]))
