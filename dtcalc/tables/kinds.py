"""What a column is: row names, categories, codes or amounts."""

import re
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from dtcalc.tables.amounts import parse_column
from dtcalc.tables.cells import Cells
from dtcalc.tables.sheet import Sheet
from dtcalc.tables.table import MISSING, Column, Floats, Ints, Mask, Unit, amounts_column, compact
from dtcalc.tables.values import NUMBER_GAPS, SPREADSHEET_ERRORS, case_carries_meaning, spellings, value_key, word_gaps
from dtcalc.words import reading as say
from dtcalc.words.numbers import in_full
from dtcalc.words.phrase import InputError, Phrase, listed
from dtcalc.words.text import quoted

MOST_CODES = 5
LARGEST_CODE = 9

_ID_NAME = re.compile(
    r"(?i:#|[rtsu]?id|no\.?|nr\.?|num|number|index|idx|row|day|example|instance|sample|case|record|name|id[ _-].*"
    r"|.*[ _.-](id|no\.?))|.*[^A-Z](Id|ID)|.*([编編序学學工行][号號]|姓名|名称)|样本|樣本"
)


class Profile:
    """What a column's cells are like, and the columns that can be made of them."""

    def __init__(self, sheet: Sheet, cells: Cells, like: Column | None = None) -> None:
        self.sheet, self.cells, self.name, self._like = sheet, cells, cells.name, like

    @cached_property
    def _parsed(self) -> tuple[Floats, Unit]:
        values, unit = parse_column(self.cells.texts, self.sheet.decimal, self._like)
        return np.array(values), unit

    @cached_property
    def as_amounts(self) -> Column:
        """The column read as numbers, with a gap for each cell that is none."""
        if self.cells.parsed and not (self._like and self._like.unit.suffix):
            return self.cells.parsed
        values, unit = self._parsed
        distinct = amounts_column(self.name, values, unit)
        return replace(distinct, codes=distinct.codes[self.cells.codes])

    @cached_property
    def words(self) -> Mask:
        """Which rows hold neither a number nor a gap."""
        if self.cells.parsed:
            return self.cells.holds(set())
        texts = zip(self.cells.texts, np.isnan(self._parsed[0]))
        return self.cells.holds({text for text, no_number in texts if no_number and text.casefold() not in NUMBER_GAPS})

    @cached_property
    def numbers(self) -> int:
        """How many rows hold a number."""
        return int(np.count_nonzero(self.as_amounts.codes >= 0))

    @property
    def all_numbers(self) -> bool:
        return self.numbers > 0 and not self.words.any()

    @property
    def whole(self) -> bool:
        return self.all_numbers and not (self.as_amounts.amounts % 1).any()

    @property
    def _small(self) -> bool:
        amounts = self.as_amounts.amounts
        if self.cells.parsed or len(amounts) > MOST_CODES or (amounts % 1).any():
            return False
        return bool((abs(amounts) <= LARGEST_CODE).all()) and not any(re.search(r"\d[.,]", t) for t in self.cells.texts)

    @property
    def are_codes(self) -> bool:
        """A few small whole numbers that repeat, written without a decimal point."""
        return self.all_numbers and self._small and len(self.as_amounts.amounts) < self.numbers

    @property
    def has_stray_word(self) -> bool:
        """Plainly amounts, but for a few cells. 985, 211 and a word are categories; so are 2, 3, 4 and 5more."""
        words, distinct = int(self.words.sum()), len(self.as_amounts.amounts)
        if not words:
            return False
        if self._small:
            return words == 1 and distinct > 3 and not re.search(r"\d", self.cells.text(int(self.words.argmax())))
        return (distinct > 5 and self.numbers >= 4 * words) or (distinct > 2 and words <= 2 and self.numbers > words)

    @property
    def has_id_name(self) -> bool:
        return bool(_ID_NAME.fullmatch(self.name)) or self.name in self.sheet.unnamed

    def names_rows(self, is_first: bool) -> bool:
        rows = len(self.cells.codes)
        distinct = len(self.as_amounts.amounts) if self.cells.parsed else len(self.cells.texts)
        if distinct < 0.85 * rows or rows < 2:
            return False
        if self.has_id_name:  # even with a slip or two in it
            return self.whole or not self.all_numbers
        if distinct < rows:
            return False
        if not self.all_numbers:
            return rows >= 6 and not self.has_stray_word
        numbers = self.as_amounts.numbers if is_first and self.whole else np.zeros(1)
        return len(numbers) > 2 and numbers[0] in (0, 1) and bool((np.diff(numbers) == 1).all())

    def refuse(self, phrase: Phrase, rows: Mask) -> None:
        """Stop at the first of `rows`, if there is one."""
        if rows.any():
            line, cell = self.sheet.first_line(rows), self.cells.text(int(rows.argmax()))
            raise InputError(phrase(line=line, name=self.name, cell=cell, argument=quoted(self.name)))

    def amounts(self, refusal: Phrase = say.NOT_A_NUMBER) -> Column:
        self.refuse(refusal, self.words)
        return self.as_amounts

    def categories(self, match_case: bool | None, declared: tuple[str, ...] = ()) -> Column:
        """Each value goes by its commonest spelling. `declared` values keep their order, and may be absent."""
        self.refuse(say.ERROR_CELL, self.cells.holds(SPREADSHEET_ERRORS))
        cells = self.cells.as_text()
        gaps = NUMBER_GAPS if self.all_numbers else word_gaps(cells.texts)
        gaps = gaps - {text.casefold() for text in declared}
        known = [code for code, text in enumerate(cells.texts) if text.casefold() not in gaps]
        texts = [cells.texts[code] for code in known]
        apart = match_case if match_case is not None else bool(declared) or case_carries_meaning(texts)
        uses = np.bincount(cells.codes, minlength=len(cells.texts))[known]
        labels = {label: code for code, label in enumerate(declared)}
        recode = np.full(len(cells.texts), MISSING)
        for group in spellings(texts, apart):
            label = texts[max(group, key=lambda index: uses[index])]
            recode[[known[index] for index in group]] = labels.setdefault(label, len(labels))
        if match_case is None and not declared:
            self._note_spellings(texts, apart)
        return Column(self.name, compact(recode, len(labels))[cells.codes], tuple(labels))

    def _note_spellings(self, texts: list[str], apart: bool) -> None:
        merged = spellings(texts, apart)
        groups = merged if len(merged) < len(texts) else spellings(texts, match_case=False)
        if alike := next((group for group in groups if len(group) > 1), None):
            names = listed(f'"{texts[index]}"' for index in alike)
            differ_in_case = len({value_key(texts[index], match_case=True) for index in alike}) > 1
            phrase = say.KEPT_APART if groups is not merged else say.MERGED if differ_in_case else say.TIDIED
            self.sheet.notices.append(phrase(name=self.name, spellings=names))


def binned(column: Column, cuts: tuple[float, ...]) -> Column:
    """Amounts as ranges: the cuts 30 and 50 give <=30, (30,50] and >50."""
    inner = (f"({in_full(low)},{in_full(high)}]" for low, high in pairwise(cuts))
    labels = (f"<={in_full(cuts[0])}", *inner, f">{in_full(cuts[-1])}")
    recode: Ints = np.append(np.searchsorted(cuts, column.amounts), MISSING)
    return Column(column.name, compact(recode, len(labels))[column.codes], labels, unit=column.unit, bins=cuts)
