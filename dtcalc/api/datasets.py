"""The list of built-in tables."""

import tomllib
from importlib.resources import files

from dtcalc.api.page import Page
from dtcalc.report.data import Data
from dtcalc.report.document import Blocks, Heading, Paragraph
from dtcalc.report.view import View
from dtcalc.words import page as say


class Datasets(Page):
    def __init__(self) -> None:
        super().__init__(View(), [])
        catalogue = tomllib.loads((files("dtcalc.datasets") / "catalogue.toml").read_text(encoding="utf-8"))
        self.tables = [
            {"name": name, "description": entry[self.lang], "source": entry["source"], "try": entry["try"]}
            for name, entry in catalogue.items()
        ]

    def _document(self) -> Blocks:
        yield from (Heading(say.DATASETS(), 1), Paragraph(say.DATASETS_HOW()))
        for table in self.tables:
            yield from (Heading(table["name"]), Paragraph(table["description"]))
            yield from (Paragraph(say.SOURCE(source=table["source"]), "note"), Paragraph(f"$ {table['try']}", "good"))

    def _data(self) -> Data:
        return {"datasets": iter(self.tables)}
