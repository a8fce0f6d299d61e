"""python -m dtcalc, for where the dtcalc command is not on the PATH."""

from dtcalc.cli.main import run

run()
