"""One small table, saved in every way that people do, must always read the same."""

import io
import subprocess

import openpyxl
import pandas as pd
import pytest
import xlwt

import dtcalc
from dtcalc.tables.options import Reading
from dtcalc.tables.reader import read_table

from support import DTCALC, write

CLEAN = """sky,wind,hours,ride
sun,calm,1.5,yes
sun,gale,2.5,no
rain,calm,0.5,no
rain,gale,3.25,no
cloud,calm,4.5,yes
sun,calm,2.75,yes
"""
ROWS = [line.split(",") for line in CLEAN.splitlines()]
CHINESE = "天氣,風力,出門\n晴天,沒有風,可以\n晴天,大風,不行\n下雨,沒有風,不行\n下雨,大風,不行\n"
ARFF = "% note\n@RELATION r\n@attribute 'sky' {sun, rain, cloud}\n@attribute wind {calm,gale}\n@attribute hours REAL\n"
ARFF += "@attribute ride {yes,no}\n\n@data\n" + CLEAN.partition("\n")[2].replace("sun", "'sun'") + "% end\n"

FORMS = {
    "bom": "\ufeff" + CLEAN,
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "full-width commas": CLEAN.replace(",", "，"),
    "both commas": CLEAN.replace("calm,", "calm，"),
    "spaces": CLEAN.replace(",", " "),
    "aligned": "".join("".join(f"{cell:9}" for cell in row) + "\n" for row in ROWS),
    "markdown": "".join(f"| {' | '.join(row)} |\n" for row in [ROWS[0], [":--"] * 4, *ROWS[1:]]),
    "fenced": f"```csv\n{CLEAN}```\n",
    "quoted": "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in ROWS),
    "padded": CLEAN.replace(",", " ,  ").replace("no\n", "no \n", 1),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n\n"),
    "empty rows": CLEAN.replace("rain,gale", ",,,\nrain,gale") + ",,,\n,,,\n",
    "title": "Rides of week 3\n\n" + CLEAN,
    "title with a comma": "Rides, week 3\n" + CLEAN,
    "title as Excel saves it": "Rides,,,\n,,,\n" + CLEAN,
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "trailing column": CLEAN.replace("\n", ",\n"),
    "trailing commas on the rows only": CLEAN.replace("\n", ",\n").replace("ride,", "ride"),
    "leading column": "".join(f",{line}\n" for line in CLEAN.splitlines()),
    "letter case": CLEAN.replace("sun,gale", "Sun,GALE").replace("cloud,calm", "cloud,ｃａｌｍ"),
    "full stop": CLEAN.replace("2.75,yes", "2.75,yes."),
    "header again": CLEAN.replace("rain,gale", "sky,wind,hours,ride\nrain,gale"),
    "totals without a class": CLEAN + "Total,,15,\n",
    "units without a class": CLEAN.replace("ride\n", "ride\n,,h,\n"),
    "arff": ARFF,
}


def cells(data, **options):
    table = read_table(data, Reading(**options))
    columns = [*table.attributes, table.target]
    return [
        [column.name for column in columns],
        *([column.text(row) for column in columns] for row in range(len(table))),
    ]


def test_a_clean_file_gets_no_notice():
    assert cells(write("t.csv", CLEAN)) == ROWS
    assert dtcalc.id3("t.csv").notices == []


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_as_the_clean_file(form):
    found = cells(write("t.csv", FORMS[form]))
    assert [[cell.lower() for cell in row] for row in found] == ROWS
    assert len({row[1] for row in found[1:]}) == 2


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CHINESE, "big5"),
        (CHINESE, "utf-8"),
        ("天气,风力,出门\n晴,无风,是\n晴,大风,否\n雨,无风,否\n", "gbk"),
        ("Größe,Getränk,gut\ngroß,café,ja\nmäßig,thé,nein\ngroß,thé,ja\n", "cp1252"),
        ("drink,y\ncafé,n\n31…40,m\n", "utf-8"),
    ],
)
def test_encodings(text, encoding):
    expected = [line.split(",") for line in text.splitlines()]
    assert cells(write("t.csv", text.encode(encoding))) == cells("t.csv", encoding=encoding) == expected


def test_aligned_columns_may_hold_spaces():
    text = "home town   owns car   y\nNew York    yes        a\nRome        no         b\nNew York    no         b\n"
    assert cells(write("t.txt", text))[:2] == [["home town", "owns car", "y"], ["New York", "yes", "a"]]


def test_a_missing_header_is_seen_and_can_be_overruled():
    write("t.csv", CLEAN.partition("\n")[2])
    assert cells("t.csv") == [["col1", "col2", "col3", "col4"], *ROWS[1:]]
    assert "--header" in dtcalc.id3("t.csv").notices[0]
    assert cells("t.csv", header=True) == ROWS[1:]


def test_stated_separator_and_skip():
    assert cells(write("t.csv", "a:b:c:d\n" + CLEAN.replace(",", ":")), separator=":", skip=1) == ROWS


def typed(cell):
    return float(cell) if cell[0].isdigit() else cell


def test_xlsx_with_sheets_a_title_and_merged_cells():
    book = openpyxl.Workbook()
    book.active.title = "empty"
    sheet = book.create_sheet("Rides")
    for row in [["Week 3"], [], *ROWS]:
        sheet.append([None, *map(typed, row)])
    sheet.merge_cells("B4:B5")
    book.save("t.xlsx")
    assert cells("t.xlsx") == cells("t.xlsx", sheet="rides") == cells("t.xlsx", sheet="2") == ROWS
    sheet["D5"] = "#DIV/0!"
    book.save("t.xlsx")
    with pytest.raises(dtcalc.InputError, match=r"Line 5: hours.*#DIV/0!"):
        cells("t.xlsx")
    with pytest.raises(dtcalc.InputError, match="one of: empty, Rides"):
        cells("t.xlsx", sheet="other")


def test_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("s")
    for down, row in enumerate(ROWS):
        for across, cell in enumerate(row):
            sheet.write(down, across, typed(cell))
    book.save("t.xls")
    assert cells("t.xls") == ROWS


def test_a_dataframe():
    assert cells(pd.read_csv(io.StringIO(CLEAN))) == ROWS


def test_standard_input():
    done = subprocess.run([*DTCALC, "id3", "-"], input=CLEAN.encode("utf-16"), capture_output=True, check=True)
    assert b"6 rows. Class: ride." in done.stdout


def test_a_file_wins_over_a_built_in_table():
    assert cells(write("iris", CLEAN)) == ROWS


def test_points_that_mark_thousands():
    assert [row[0] for row in cells(write("t.csv", "pay;y\n1.200;a\n950;a\n2.500;b\n"))] == [
        "pay",
        "1200",
        "950",
        "2500",
    ]


def test_a_header_is_no_title_for_reaching_further_than_its_rows():
    text = "a,y,note\nr,M,\np,Y,\nq,N,\np,Y,\nq,N,\n"
    assert cells(write("t.csv", text))[:2] == [["a", "y"], ["r", "M"]]
