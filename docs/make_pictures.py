"""Make the README's two pictures from dtcalc's real output: python docs/make_pictures.py"""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

DOCS = Path(__file__).parent
PAGE = ["gini", "loan_default", "--explain", "--node", "5"]
TREE = ["id3", "play_tennis", "-o", str(DOCS / "tree.png")]


def run(arguments):
    terminal = os.environ | {"FORCE_COLOR": "1", "COLUMNS": "80", "DTCALC_LANG": "en", "PYTHONIOENCODING": "utf-8"}
    command = [sys.executable, "-m", "dtcalc", *arguments]
    return subprocess.run(command, env=terminal, capture_output=True, check=True).stdout.decode()


if __name__ == "__main__":
    run(TREE)
    console = Console(record=True, width=81, file=io.StringIO())
    console.print(Text.from_ansi(run(PAGE).split("\n\n", 1)[1]))
    picture = console.export_svg(title=" ".join(["dtcalc", *PAGE]), unique_id="page")
    without_web_fonts = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    (DOCS / "page.svg").write_text(without_web_fonts, encoding="utf-8")
