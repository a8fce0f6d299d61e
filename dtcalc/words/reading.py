"""What is said while a table is read: notices first, then refusals."""

from dtcalc.words.phrase import Phrase

ENCODING = Phrase(
    "Read as {encoding}. If the text looks wrong: --encoding NAME",
    "按 {encoding} 编码读取。如有乱码：--encoding 编码名",
)
SHEET = Phrase(
    "Read sheet {sheet}. For another ({others}): --sheet NAME",
    "读取的是工作表 {sheet}。改读其他工作表（{others}）：--sheet 名称",
)
SPACES = Phrase(
    "Spaces separate the columns. If not: --separator CHARACTER",
    "按空格分列。如果不对：--separator 分隔符",
)
TITLE = Phrase(
    "The table starts at line {line}; the text above it is skipped. If not: --skip N",
    "表格从第 {line} 行开始，上方的文字已跳过。如果不对：--skip 行数",
)
NO_HEADER = Phrase(
    "The first row looks like data, so the columns are named {first} to {last}. If it is a header: --header",
    "第一行像是数据，因此各列命名为 {first} 至 {last}。如果它是表头：--header",
)
DOUBTFUL_HEADER = Phrase(
    "The first row is taken as the header. If it is data: --no-header",
    "第一行按表头处理。如果它是数据：--no-header",
)
REPEATED_HEADER = Phrase(
    "Left out for repeating the header: line {lines}. If the first row is data: --no-header",
    "第 {lines} 行与表头重复，已略去。如果第一行是数据：--no-header",
)
DECIMAL_COMMA = Phrase(
    "A comma is the decimal mark, and a point marks thousands, as in {example}. For the reverse: --decimal .",
    "逗号按小数点、句点按千位分隔符处理（如 {example}）。如果正相反：--decimal .",
)
ROW_NAMES = Phrase(
    "{name} names the rows, so it is no attribute. To use it: {option} {argument}",
    "“{name}”是行的名称，不作为属性。如需使用：{option} {argument}",
)
CODES = Phrase(
    "Small whole numbers are read as categories in {names}. For amounts: --numeric {argument}",
    "{names} 中的小整数按类别处理。如果是连续值：--numeric {argument}",
)
AMOUNTS = Phrase(
    "{name} is read as amounts, such as {example}. For categories: --categorical {argument}",
    "“{name}”按连续值处理（如 {example}）。如果是类别：--categorical {argument}",
)
MIXED = Phrase(
    "{name} mixes numbers and words, so it is read as categories. To leave it out: --ignore {argument}",
    "“{name}”中既有数字又有文字，按类别处理。如需略去：--ignore {argument}",
)
MERGED = Phrase(
    "In {name}, {spellings} are one value. To keep them apart: --match-case",
    "“{name}”中的 {spellings} 视为同一取值。如需区分：--match-case",
)
TIDIED = Phrase("In {name}, {spellings} are one value.", "“{name}”中的 {spellings} 视为同一取值。")
ONE_CLASS = Phrase(
    "Every row has the same {name}. If the class is another column: --target NAME",
    "所有样本的“{name}”都相同。如果类别是另一列：--target 列名",
)
KEPT_APART = Phrase(
    "In {name}, {spellings} are different codes. To make them one: --no-match-case",
    "“{name}”中的 {spellings} 视为不同取值。如需合并：--no-match-case",
)
GAPS = Phrase(
    "Missing values: {counts}. Such rows are shared among the branches. To drop a column: --ignore NAME",
    "缺失值：{counts}。这些样本按比例分入各分支。如需略去某列：--ignore 列名",
)
NO_CLASS = Phrase(
    "Left out for having no {target}: row {rows}. To predict another column: --target NAME",
    "第 {rows} 个样本没有“{target}”，已略去。改用其他列作类别：--target 列名",
)
EMPTY_COLUMN = Phrase("{name} is empty, so it is left out.", "“{name}”一列为空，已略去。")

NOT_FOUND = Phrase(
    "There is no file or built-in table called {name}.{hint} To list the built-in tables: dtcalc datasets",
    "找不到名为 {name} 的文件或内置数据表。{hint}查看内置数据表：dtcalc datasets",
)
DID_YOU_MEAN = Phrase(" Did you mean {name}?", "是否想写 {name}？")
FOLDER = Phrase("{name} is a folder. Give a file inside it.", "{name} 是文件夹，请指定其中的文件。")
UNREADABLE = Phrase("Cannot read {name}: {reason}.", "无法读取 {name}：{reason}。")
TOO_BIG = Phrase(
    "{name} is over the limit of {limit} MB. Use a part of it.",
    "{name} 超过了 {limit} MB 的上限，请只取其中一部分。",
)
BINARY = Phrase(
    "{name} is not a text file. Save it as text or CSV; if it is text, name its --encoding.",
    "{name} 不是文本文件。请另存为文本或 CSV；如果它确是文本，请用 --encoding 指定编码。",
)
BAD_ENCODING = Phrase(
    "{name} cannot be read as {encoding}. Name its --encoding, such as utf-8, gbk, big5 or cp1252.",
    "{name} 无法按 {encoding} 读取。请用 --encoding 指定编码，如 utf-8、gbk、big5、cp1252。",
)
BAD_WORKBOOK = Phrase(
    "{name} is not a workbook that can be opened ({reason}). Save it as .xlsx or CSV.",
    "{name} 不是可以打开的工作簿（{reason}）。请另存为 .xlsx 或 CSV。",
)
NO_SHEET = Phrase(
    "There is no sheet {sheet}. --sheet takes one of: {names}.",
    "没有工作表 {sheet}。--sheet 可选：{names}。",
)
NOT_A_WORKBOOK = Phrase(
    "{name} is not a workbook, so it has no sheets. Leave out --sheet.",
    "{name} 不是工作簿，没有工作表。请去掉 --sheet。",
)
BAD_ARFF = Phrase(
    "Line {line} is not ARFF that dtcalc reads (dense rows, one value an attribute). Mend it, or save as CSV.",
    "第 {line} 行不是 dtcalc 能读取的 ARFF（非稀疏格式，每个属性一个值）。请修改，或另存为 CSV。",
)
BAD_SEPARATOR = Phrase(
    "--separator takes one character, or the word tab or space.",
    "--separator 应为单个字符，或 tab、space。",
)
EMPTY = Phrase(
    "{name} is empty. A table needs a header and a row for each example.",
    "{name} 是空的。数据表需要表头，每个样本占一行。",
)
HEADER_ONLY = Phrase(
    "{name} has a header but no rows. If its first line is data: --no-header",
    "{name} 只有表头，没有数据。如果第一行是数据：--no-header",
)
ONE_COLUMN = Phrase(
    "{name} has no attribute beside the class. If its columns ran together, name the --separator.",
    "{name} 中除类别外没有属性。如果各列没有分开，请用 --separator 指定分隔符。",
)
ALL_IGNORED = Phrase(
    "No attribute is left: every column but {target} is ignored or empty. Use --ignore on fewer.",
    "没有可用的属性：除“{target}”外各列都被略去或为空。请少用 --ignore。",
)
TOO_MANY_CELLS = Phrase(
    "Line {line} has more cells than the table's {width} columns. "
    "Remove the extra cell, put quotes round a cell that holds the separator, or name the --separator.",
    "第 {line} 行的单元格多于表格的 {width} 列。"
    "请删去多余的单元格，给含分隔符的单元格加上引号，或用 --separator 指定分隔符。",
)
TOO_FEW_CELLS = Phrase(
    "Line {line} has fewer cells than the table's {width} columns. Write ? where a value is missing.",
    "第 {line} 行的单元格少于表格的 {width} 列。缺失的值请写 ?。",
)
OPEN_QUOTE = Phrase(
    'Line {line} opens a quote (") that is not closed where its cell ends. Close it or remove it.',
    '第 {line} 行的引号（"）没有在单元格末尾闭合。请补上或删去。',
)
LONG_CELL = Phrase(
    'Line {line} has a cell of over {limit} characters, which is the limit. Look for a quote (") that is not closed.',
    '第 {line} 行有单元格超过了 {limit} 个字符的上限。请检查是否有未闭合的引号（"）。',
)
TOO_MANY_COLUMNS = Phrase(
    "The table has {count} columns; the limit is {limit}. Delete those that you do not need.",
    "表格有 {count} 列，上限为 {limit} 列。请删去不需要的列。",
)
REPEATED_NAME = Phrase(
    "Two columns are called {name}. Rename one; or, if the first row is data: --no-header",
    "有两列都叫“{name}”。请给其中一列改名；如果第一行是数据：--no-header",
)
UNKNOWN_COLUMN = Phrase(
    "{option}: there is no column {name}.{hint} The columns are: {names}.",
    "{option}：没有名为“{name}”的列。{hint}现有的列：{names}。",
)
TWO_ROLES = Phrase(
    "{name} cannot be both {first} and {second}. Leave one out.",
    "“{name}”不能同时是 {first} 和 {second}，请去掉一个。",
)
NO_ROWS = Phrase(
    "No row has a {target} and a weight above 0. Name the class column with --target.",
    "没有任何样本的“{target}”有值且权重大于 0。请用 --target 指定类别列。",
)
NOT_A_CLASS = Phrase(
    "{name} does not look like a class: it has {count} different values in {rows} rows. Name the class with "
    "--target; to predict an amount, use dtcalc regress; if these are classes: --categorical {argument}",
    "“{name}”不像类别：{rows} 个样本中有 {count} 种取值。请用 --target 指定类别列；"
    "预测连续值请用 dtcalc regress；如果确是类别：--categorical {argument}",
)
NUMERIC_CLASS = Phrase(
    "{name} is the class, so it cannot be --numeric. To predict an amount, use dtcalc regress.",
    "“{name}”是类别列，不能用 --numeric。预测连续值请用 dtcalc regress。",
)
TOO_MANY_CLASSES = Phrase(
    "{name} has {count} classes; the limit is {limit}. Name the class with --target, or use dtcalc regress.",
    "“{name}”有 {count} 个类别，上限为 {limit} 个。请用 --target 指定类别列，或改用 dtcalc regress。",
)
TOO_MANY_VALUES = Phrase(
    "{name} has {count} different values; the limit for categories is {limit}. To leave it out: --ignore {argument}",
    "“{name}”有 {count} 种取值，离散属性的上限为 {limit} 种。如需略去：--ignore {argument}",
)
STRAY_WORD = Phrase(
    'Line {line}: {name} holds amounts, but this cell is "{cell}". Mend it (? marks a gap), or delete the line if '
    "it gives units or totals. For categories: --categorical {argument}",
    "第 {line} 行：“{name}”是连续值，但此单元格为“{cell}”。请修改（缺失值写 ?）；如果是单位行或合计行，请删去。"
    "如果该列是类别：--categorical {argument}",
)
NOT_A_NUMBER = Phrase(
    'Line {line}: {name} must hold numbers, but this cell is "{cell}". Mend the cell, or name another column.',
    "第 {line} 行：“{name}”应为数值，但此单元格为“{cell}”。请修改该单元格，或改用其他列。",
)
NOT_AN_AMOUNT = Phrase(
    'Line {line}: regress predicts amounts, but {name} is "{cell}" here. '
    "Mend the cell, name another --target, or use id3, c45 or gini for classes.",
    "第 {line} 行：regress 预测的是连续值，但“{name}”在此为“{cell}”。"
    "请修改该单元格，用 --target 另选一列，或改用 id3、c45、gini 做分类。",
)
ERROR_CELL = Phrase(
    "Line {line}: {name} holds the spreadsheet error {cell}. Mend its formula, or write ? for a gap.",
    "第 {line} 行：“{name}”中有表格错误值 {cell}。请修正公式，或写 ? 表示缺失。",
)
TOTALS_ROW = Phrase(
    "Line {line} looks like a row of totals. Delete it; or, if it is data, move it up among the other rows.",
    "第 {line} 行像是合计行。请删去；如果它是数据，请把它移到其他样本之间。",
)
ODD_ROW = Phrase(
    "Line {line} shares no value with any other row, so it looks like units, a second header or a note. Delete it; "
    "or, if it is data: --categorical {argument}",
    "第 {line} 行与其他各行没有任何相同的取值，像是单位行、第二行表头或注释。"
    "请删去；如果它是数据：--categorical {argument}",
)
SIDEWAYS = Phrase(
    "{name} seems to have a row for each attribute. Transpose it, so that each example is a row; or give --header.",
    "{name} 像是每个属性占一行。请转置为每个样本占一行；或加上 --header。",
)
COUNT_COLUMN = Phrase(
    "The last column, {name}, looks like a count. If it is one: --weight {argument}. "
    "If it is the class: --target {argument}",
    "最后一列“{name}”像是频数。如果是：--weight {argument}；如果它是类别：--target {argument}",
)
BAD_WEIGHT = Phrase(
    "Line {line}: the --weight column {name} needs a number, 0 or more, in every row.",
    "第 {line} 行：--weight 列“{name}”的每一行都应是不小于 0 的数。",
)
BAD_BIN = Phrase(
    "--bin takes a column and its cuts, such as --bin age=30,50; not {text}.",
    "--bin 的写法是“列名=分界点”，如 --bin age=30,50；不能是 {text}。",
)
LACKS_COLUMN = Phrase(
    "{source} has no {name}, which the tree needs.{hint} Add that column; ? stands for an unknown value.",
    "{source} 缺少决策树需要的列“{name}”。{hint}请补上；未知的值可写 ?。",
)
TYPED_ROW = Phrase("The row", "该样本")
BAD_ROW = Phrase(
    "{text} is neither a file nor a row such as {example}.",
    "{text} 既不是文件，也不是形如 {example} 的样本。",
)
BY_POSITION = Phrase(
    "{source} has no header, so its columns are taken in the training table's order.",
    "{source} 没有表头，各列按训练集的顺序对应。",
)
UNSEEN = Phrase(
    "{name} was never {values} in training. Such a row takes the majority of the node where it stops.",
    "训练集的“{name}”中没有出现过 {values}，这样的样本取其所停结点的多数类。",
)
UNSEEN_CLASS = Phrase(
    "{source} has classes that training never had, so the tree cannot get them right: {values}.",
    "{source} 中有训练集里没有的类别，决策树不可能判对：{values}。",
)
