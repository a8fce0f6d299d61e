"""Time whole processes side by side (Linux, with GNU time for the memory)."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

DTCALC = [str(Path(sys.executable).with_name("dtcalc"))]
WEKA = ["java", "-cp", os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar"), "weka.classifiers.trees.J48"]


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def run_once(command, until=None):
    """With `until`, the clock stops when that text has come out."""
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        timed = ["/usr/bin/time", "-f", "%M", "-o", report.name, *map(str, command)]
        output = subprocess.PIPE if until else subprocess.DEVNULL
        with subprocess.Popen(timed, stdout=output, stderr=subprocess.DEVNULL) as process:
            if until:
                next(line for line in process.stdout if until.encode() in line)
            else:
                assert process.wait() in (0, 1 if "check" in command else 0), command
            seconds = time.perf_counter() - start
        return Timing(seconds, int(report.read().split()[-1]) / 1024)


def side_by_side(commands, repeats, until=None):
    """The commands take turns, so that a busy moment falls on them all. Gives each one's median."""
    runs = [
        {name: run_once(command, (until or {}).get(name)) for name, command in commands.items()} for _ in range(repeats)
    ]
    return {name: Timing(*map(median, zip(*(run[name] for run in runs)))) for name in commands}
