"""The report on one answer sheet, and on a class's."""

from collections import Counter
from collections.abc import Iterator, Sequence

from dtcalc.homework.marks import EARNING, Mark, MarkedSheet
from dtcalc.homework.question import Cause, ChoiceQuestion, FigureQuestion, Question
from dtcalc.report.data import Data, finite
from dtcalc.report.document import (
    Blocks,
    Equation,
    Equations,
    Grid,
    Heading,
    Listing,
    Math,
    Paragraph,
    Row,
    Word,
    plain,
)
from dtcalc.report.equations import definitions, side_name, split_equations
from dtcalc.report.pen import Pen
from dtcalc.report.reasons import note
from dtcalc.report.view import SHOWN_ROWS
from dtcalc.words import marking as say
from dtcalc.words import page
from dtcalc.words.notation import NAMES
from dtcalc.words.phrase import listed
from dtcalc.working.group import QUANTITIES
from dtcalc.working.node import NodeWorking
from dtcalc.working.split import KNOWN
from dtcalc.working.step import Step


def symbol_of(pen: Pen, step: Step) -> Math:
    """Any step's symbol, from its address alone."""
    attribute, test, branch = step.at
    if step.quantity not in pen.symbols or step.quantity == "error_bound":
        name = NAMES[step.quantity]() if step.quantity in NAMES else step.quantity
        return [Word(name), "(", Word(inner), ")"] if (inner := branch or attribute or step.detail) else [Word(name)]
    if branch or not attribute:
        return pen.symbol(step.quantity, rows=page.KNOWN() if branch == KNOWN else branch)
    after = f"{step.quantity}_index"
    return pen.symbol(after if step.quantity in ("sse", "sae", "sd") else step.quantity, test or attribute)


def slips_sentence(pen: Pen, causes: Sequence[Cause], *, hints: bool) -> str:
    def name(cause: Cause) -> str:
        detail = plain(symbol_of(pen, cause.detail)) if isinstance(cause.detail, Step) else cause.detail
        return say.SLIPS[cause.code]() + (f" ({detail})" if detail and not hints else "")

    if not causes:
        return say.LOOK_AGAIN() if hints else say.NO_SLIP()
    return say.CONSISTENT(slips=say.OR().join(map(name, causes)))


def general_formula(pen: Pen, question: Question) -> list[Equation]:
    """The formula of the line without any figure in it, as a hint."""
    if not isinstance(question, FigureQuestion):
        return []
    step, split = question.meanings[0]
    criterion = (
        split.criterion if split else next((c for c, q in QUANTITIES.items() if q.impurity == step.quantity), None)
    )
    if not criterion:
        return []
    of_split = split and step is split.after
    wanted = (
        plain(pen.symbol(QUANTITIES[criterion].after_symbol if of_split else step.quantity))
        if step.quantity in NAMES
        else ""
    )
    lines = definitions(pen, criterion, gaps=bool(split and split.has_gaps), ratio=True)
    return [line for line in lines if plain(line.left) == wanted]


def right_working(pen: Pen, question: Question, mark: Mark | None = None) -> Blocks:
    if isinstance(question, ChoiceQuestion):
        yield Paragraph(say.RIGHT_ANSWER(answers=say.EITHER().join(question.right)))
        if question.evidence:
            yield Equations([pen.equation(symbol_of(pen, step), step) for step in question.evidence])
        return
    meanings = [mark.meaning] if mark and mark.meaning and mark.causes else question.meanings
    yield Paragraph(say.RIGHT_WORKING())
    for step, split in meanings:
        lines = split_equations(pen, split, ratio=split.criterion == "entropy") if split else {}
        earlier = [each for each in lines if each is not step and step.rests_on({each}) and not each.at.branch]
        yield Equations([lines.get(each) or pen.equation(symbol_of(pen, each), each) for each in (*earlier, step)])
    if mark and any(cause.code == "miscount" for cause in mark.causes):
        yield Listing(list(_right_rows(question, mark)))


def _right_rows(question: FigureQuestion, mark: Mark) -> Iterator[str]:
    working, split = question.working, mark.meaning.split if mark.meaning else None
    if not working:
        return
    table, groups = working.table, {"": working.sample}
    if split:
        sides = [
            side
            for side in split.sides
            if mark.meaning and mark.meaning.step.at.branch in (None, side.weight.at.branch)
        ]
        groups = {f"{side_name(side)}, ": working.sample.follow((side.branch,)) for side in sides if side.branch}
    for name, sample in groups.items():
        for code, label in enumerate(table.target.labels):
            if rows := sample.rows[table.target.codes[sample.rows] == code].tolist():
                yield say.RIGHT_ROWS(
                    group=f"{name}{table.target.name} = {label}", rows=listed(map(table.row_name, rows))
                )


def rows_grid(pen: Pen, working: NodeWorking) -> Grid:
    """The rows of a node, to work from."""
    table, (rows, weights) = working.table, working.sample
    columns = [*table.attributes, table.target]
    headers = [page.ROW(), *(column.name for column in columns), "" if weights is None else NAMES["weight"]()]
    lines = [
        Row(
            [
                table.row_name(row),
                *(column.text(row) for column in columns),
                "" if weights is None else pen.count(weights[index]),
            ]
        )
        for index, row in enumerate(rows[:SHOWN_ROWS].tolist())
    ]
    return Grid(headers, "l" * (len(headers) - 1) + "r", lines)


def sheet_blocks(pen: Pen, sheet: MarkedSheet, notices: Sequence[str], *, hints: bool) -> Blocks:
    yield Heading(say.TITLE(name=sheet.name), 1)
    yield from map(note, notices)
    for index, mark in enumerate(sheet.mistakes):
        answer = mark.answer
        yield Heading((say.ALSO_WRONG if index else say.FIRST_MISTAKE)(line=answer.line))
        yield Paragraph(
            (say.YOU_WROTE_AT if answer.section else say.YOU_WROTE)(text=answer.text, node=answer.section), "bad"
        )
        yield Paragraph(slips_sentence(pen, mark.causes, hints=hints))
        if mark.question and not hints:
            yield from right_working(pen, mark.question, mark)
    yield Heading(say.EVERY_LINE())
    headers = [say.LINE(), say.ANSWER(), say.VERDICT(), say.RIGHT()][: 3 if hints else 4]
    if sheet.marks:
        yield Grid(headers, "rllr"[: len(headers)], [_line(pen, mark, len(headers)) for mark in sheet.marks])
    for mark in sheet.marks:
        if mark.problem:
            yield Paragraph(say.UNREADABLE_LINE(line=mark.answer.line, problem=mark.problem), "bad")
    if sheet.missing:
        names = (f"[{line.section}] {line.left}" if line.section else line.left for line in sheet.missing)
        yield Paragraph(say.MISSING_LINES(questions=listed(names)), "bad")
    if any(mark.verdict == "carried" for mark in sheet.marks):
        yield note(say.CARRIED_NOTE())
    earned, total = sheet.score
    yield Paragraph(say.SCORE(earned=earned, total=total), "good" if earned == total else "plain")


def _line(pen: Pen, mark: Mark, width: int) -> Row:
    right = ""
    if mark.verdict not in ("correct", "unreadable"):
        choices = mark.question.right if isinstance(mark.question, ChoiceQuestion) else ()
        right = pen.figure(mark.meaning.step) if mark.meaning else listed(choices)
    cells = [str(mark.answer.line), mark.answer.text[:200], say.VERDICTS[mark.verdict](), right]
    return Row(cells[:width], "plain" if mark.verdict in EARNING else "bad")


def _first_slip(sheet: MarkedSheet) -> str:
    mark = next(iter(sheet.mistakes), None) or next((mark for mark in sheet.marks if mark.problem), None)
    if not mark:
        return sheet.problem
    slip = say.OR().join(say.SLIPS[cause.code]() for cause in mark.causes)
    return say.SLIP_AT(line=mark.answer.line, slip=slip or say.VERDICTS[mark.verdict]())


def class_table(sheets: Sequence[MarkedSheet], students: Sequence[str]) -> list[list[str]]:
    """The score has two columns, because Excel would take 3/4 for a date."""
    rows = [[say.STUDENT(), say.EARNED(), say.OUT_OF(), say.FIRST_SLIP()]]
    for student, sheet in zip(students, sheets):
        rows.append([student, *(("", "") if sheet.problem else map(str, sheet.score)), _first_slip(sheet)])
    return rows


def class_blocks(sheets: Sequence[MarkedSheet], students: Sequence[str], notices: Sequence[str]) -> Blocks:
    yield Heading(say.CLASS_TITLE(count=len(sheets)), 1)
    yield from map(note, notices)
    headers, *rows = class_table(sheets, students)
    yield Grid(headers, "lrrl", [Row(cells, "bad" if sheet.problem else "plain") for cells, sheet in zip(rows, sheets)])
    codes = (dict.fromkeys(cause.code for mark in sheet.mistakes for cause in mark.causes) for sheet in sheets)
    if slips := Counter(code for each in codes for code in each):
        yield Heading(say.COMMONEST())
        yield Grid(
            [say.SLIP(), say.SHEETS()], "lr", [Row([say.SLIPS[code](), str(n)]) for code, n in slips.most_common()]
        )


def sheet_data(sheet: MarkedSheet, *, hints: bool) -> Data:
    def answer(mark: Mark) -> Data:
        data = {"line": mark.answer.line, "text": mark.answer.text, "verdict": mark.verdict}
        data["causes"] = [cause.code for cause in mark.causes]
        if mark.meaning and not hints:
            data["right"] = {"quantity": mark.meaning.step.quantity, "value": finite(mark.meaning.step.value)}
        return data | ({"problem": mark.problem} if mark.problem else {})

    earned, total = sheet.score
    return {
        "file": sheet.name,
        "answers": list(map(answer, sheet.marks)),
        "missing": [{"node": line.section, "question": line.left} for line in sheet.missing],
        "score": earned,
        "out_of": total,
        "problem": sheet.problem or None,
    }
