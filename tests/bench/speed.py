"""dtcalc against its peers, CSV in and tree out: python tests/bench/speed.py [WORD ...] [--seed N] [--table FILE]

Only the cases whose names hold a WORD are run. Needs scikit-learn, and Debian's r-cran-rpart, weka and time.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from tables import make_table, write_arff
from timing import DTCALC, WEKA, side_by_side

IMPORTS = [sys.executable, "-c", "import pandas, click, rich.console, rich.table"]
SKLEARN = """
import sys, pandas
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor, export_text
x = pandas.read_csv(sys.argv[1])
y = x.pop(x.columns[-1])
if x.dtypes.iloc[0].kind != "f":
    x = pandas.get_dummies(x)
kind = DecisionTreeRegressor if y.dtype.kind == "f" else DecisionTreeClassifier
print(export_text(kind(max_depth=int(sys.argv[2]) or None).fit(x, y), max_depth=1000))
"""
RPART = (
    """
library(rpart); a <- commandArgs(TRUE); d <- read.csv(a[1], stringsAsFactors=TRUE)
print(rpart(y ~ ., d, control=rpart.control(cp=-1, xval=0, minsplit=2, minbucket=1, maxsurrogate=0, maxcompete=0,
                                            maxdepth=as.integer(a[2]))))
""".replace("\n", ";")
    .strip(";")
    .replace(",;", ",")
)

# name: (kind, rows, depth); depth 0 is fully grown, which rpart cannot do
LARGE = {
    "100,000 numeric, fully grown": ("numeric", 100_000, 0),
    "100,000 numeric, depth 30": ("numeric", 100_000, 30),
    "100,000 regression, depth 8": ("regression", 100_000, 8),
    "1,000,000 numeric, depth 8": ("numeric", 1_000_000, 8),
    "1,000,000 precise, depth 8": ("precise", 1_000_000, 8),
    "1,000,000 categorical, depth 8": ("categorical", 1_000_000, 8),
}


def report(name, timings):
    own = timings.pop("dtcalc")
    print(f"{name}: dtcalc {own.seconds:.2f} s, {own.megabytes:.0f} MB", flush=True)
    for peer, (seconds, megabytes) in timings.items():
        ratios = f"{seconds / own.seconds:.2f}x as long; dtcalc takes {own.seconds / seconds:.2f}x"
        print(f"    {peer}: {seconds:.2f} s, {megabytes:.0f} MB ({ratios})", flush=True)


def homework(folder):
    path = folder / "tennis.csv"
    subprocess.run([*DTCALC, "datasets", "play_tennis", "-o", path], check=True, capture_output=True)
    peers = {"imports": IMPORTS, "scikit-learn": [sys.executable, "-c", SKLEARN, path, 0]}
    for name, data in (("homework, built in", []), ("homework, 14 rows from a file", [path])):
        report(name, side_by_side({"dtcalc": [*DTCALC, "c45", *data, "--explain"], **peers}, 15))
    report("--help", side_by_side({"dtcalc": [*DTCALC, "--help"], "imports": IMPORTS}, 5))
    imported = subprocess.run([sys.executable, "-X", "importtime", "-m", "dtcalc", "--help"], capture_output=True)
    print(f"    imports pandas: {b'pandas' in imported.stderr}")


def large(name, folder, seed):
    kind, rows, depth = LARGE[name]
    path = folder / "table.csv"
    make_table(kind, rows, seed).to_csv(path, index=False)
    method = "regress" if kind == "regression" else "gini"
    commands = {
        "dtcalc": [*DTCALC, method, path, "--tree-only", *(["--max-depth", depth] if depth else [])],
        "scikit-learn": [sys.executable, "-c", SKLEARN, path, depth],
    }
    if depth:
        commands["rpart"] = ["Rscript", "-e", RPART, path, depth]
    report(name, side_by_side(commands, 3 if rows < 1_000_000 else 1))


def j48(folder, seed):
    table = make_table("numeric", 100_000, seed)
    table.to_csv(folder / "table.csv", index=False)
    write_arff(table, folder / "table.arff")
    own = [*DTCALC, "c45", folder / "table.csv", "--book", "weka", "--tree-only"]
    report(
        "100,000 numeric, J48", side_by_side({"dtcalc": own, "J48": [*WEKA, "-t", folder / "table.arff", "-no-cv"]}, 3)
    )


def first_node(path):
    commands = {"dtcalc": [*DTCALC, "c45", path], "the whole --tree-only run": [*DTCALC, "c45", path, "--tree-only"]}
    report(f"first node of {path.name}", side_by_side(commands, 3, until={"dtcalc": "Split on"}))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", default=[""])
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--table", type=Path, help="also time the first node's working on this table")
    args = parser.parse_args()
    print(f"seed {args.seed}")
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        cases = {"homework": lambda: homework(folder), "J48": lambda: j48(folder, args.seed)}
        cases |= {name: lambda name=name: large(name, folder, args.seed) for name in LARGE}
        for name, case in cases.items():
            if any(word in name for word in args.words):
                case()
    if args.table:
        first_node(args.table)


if __name__ == "__main__":
    main()
