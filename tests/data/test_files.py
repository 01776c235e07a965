"""A file as people save it gives what the clean one gives, or a message that names the cause."""

import csv
import io

import cases
import openpyxl
import pandas as pd
import pytest

from bayes_notes import InputError, fit
from bayes_notes.data import delimited
from bayes_notes.data.columns import cells
from bayes_notes.data.files import read_table
from bayes_notes.data.table import MAX_CELL, MAX_COLUMNS, Reading

TEXT = [
    ["text", "label"],
    ['Win "cash", now; £5', "spam"],
    ["café at six?\nsee you", "ham"],
    ["you ok, then", "ham"],
    ["free prize now", "spam"],
]
SAMPLES = {
    "category": cases.NAIVE_BAYES["weather-nominal"],
    "number": cases.NAIVE_BAYES["person"],
    "text": {"target": "label", "given": {"text": "café cash you"}},
}


def rows_of(sample):
    return list(csv.reader(io.StringIO(sample["table"]))) if "table" in sample else TEXT


def written(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def each(change, rows):
    return [[change(cell) for cell in row] for row in rows]


def with_commas(rows):
    return each(lambda cell: cell.replace(".", ","), rows)


def padded(title, rows):
    return title + [""] * (len(rows[0]) - len(title))


FORMS = {
    "tabs": lambda rows: written(rows, delimiter="\t"),
    "bars": lambda rows: written(rows, delimiter="|"),
    "semicolons": lambda rows: written(rows, delimiter=";"),
    "decimal commas": lambda rows: written(with_commas(rows), delimiter=";"),
    "quoted decimal commas": lambda rows: written(with_commas(rows)),
    "separator line": lambda rows: "sep=;\r\n" + written(rows, delimiter=";"),
    "all quoted": lambda rows: written(rows, quoting=csv.QUOTE_ALL),
    "old Mac": lambda rows: written(rows, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "byte-order mark": lambda rows: written(rows).encode("utf-8-sig"),
    "UTF-16": lambda rows: written(rows, delimiter="\t").encode("utf-16"),
    "Windows-1252": lambda rows: written(rows).encode("cp1252"),
    "blank rows": lambda rows: written([[], rows[0], [" "], *rows[1:], padded([], rows), []]),
    "title": lambda rows: written([["Our data"], [], *rows]),
    "title with a comma": lambda rows: written([["Our data", " March"], [], *rows]),
    "padded title": lambda rows: written([padded(["Our data"], rows), padded([], rows), *rows]),
    "upper case": lambda rows: written(each(str.upper, rows)),
    "mixed case": lambda rows: written(each(str.title, rows[:3]) + rows[3:]),
    "spaces": lambda rows: written(each(" {} ".format, rows)),
    "typed": lambda rows: written(rows, delimiter="\v", quoting=csv.QUOTE_ALL).replace("\v", ", "),
    "trailing separator": lambda rows: written([[*row, ""] for row in rows]),
    "index": lambda rows: written([[i or "", *row] for i, row in enumerate(rows)]),
    "totals": lambda rows: written([*rows, padded(["Total"], rows)]),
    "header twice": lambda rows: written([*rows[:3], rows[0], *rows[3:]]),
}


def result(file, sample):
    model = fit(file, sample["target"])
    posterior = model.explain(sample["given"]).posterior
    return {"rows": model.rows, **{label.lower(): float(p) for label, p in posterior.items()}}


def clean(sample):
    header, *rows = rows_of(sample)
    return pytest.approx(result([dict(zip(header, row, strict=True)) for row in rows], sample))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", SAMPLES)
def test_text_files(saved, name, form):
    sample = SAMPLES[name]
    assert result(saved(FORMS[form](rows_of(sample))), sample) == clean(sample)


@pytest.mark.parametrize("name", SAMPLES)
def test_workbooks_and_parquet(tmp_path, name):
    sample = SAMPLES[name]
    frame = pd.read_csv(io.StringIO(written(rows_of(sample))))
    frame.set_axis(frame.index[::-1] ** 2).to_parquet(tmp_path / "data.parquet")
    book = openpyxl.Workbook()
    book.active.append(["About this workbook"])
    sheet = book.create_sheet("Data")
    for row in [["Our data"], [], list(frame), *frame.astype(object).values.tolist()]:
        sheet.append(row)
    book.save(tmp_path / "data.XLSX")
    assert result(tmp_path / "data.parquet", sample) == clean(sample)
    assert result(tmp_path / "data.XLSX", sample) == clean(sample)


def test_a_cell_merged_down_holds_for_each_of_its_rows(tmp_path):
    book = openpyxl.Workbook()
    for row in [[], [None, "y", "x"], [None, "a", "p"], [None, None, "q"], [None, "b", "q"]]:
        book.active.append(row)
    book.active.merge_cells("B3:B4")
    book.save(tmp_path / "data.xlsx")
    assert fit(tmp_path / "data.xlsx", "y").sizes == {"a": 2, "b": 1}


def test_what_is_skipped_is_reported(saved):
    model = fit(saved("Our data\n\nx,y,\np,a,spilt\nq,b,\nq,,\n"), "y")
    assert (model.rows, model.unlabelled) == (2, 1)
    assert model.notes == (
        "Skipped 1 line above the table, from line 1: 'Our data'.",
        "Left out 1 unnamed column, with something in 1 row.",
    )


def test_stray_quotes_do_not_join_rows(saved):
    file = saved('ham\t"Hello there\nspam\tWin\nham\tsaid he"\n')
    table = read_table(file, Reading(["label", "text"]))
    assert cells(table.columns["text"]) == ['"Hello there', "Win", 'said he"']


def test_a_line_break_on_the_edge_of_a_block_is_kept(saved):
    rows = ("a," + "p" * 97 + "\n") * (MAX_CELL // 100 - 1)
    cell = "q" * 96 + "\r\nq"
    table = read_table(saved(f'y,x\n{rows}b,"{cell}"\n'), Reading())
    assert cells(table.columns["x"])[-1] == cell


def test_one_column_of_text_is_not_split_at_its_commas(saved):
    table = read_table(saved("text\nhello, you\nwin, now\nno comma\n"), Reading(names=["text"]))
    assert cells(table.columns["text"]) == ["hello, you", "win, now", "no comma"]


@pytest.mark.parametrize(
    ("text", "xs"),
    [
        ('x,z,y\n"1,250",0.5,a\n950,1.5,b\n', [1250, 950]),
        ("x;z;y\n1.250;0,5;a\n950;1,5;b\n", [1250, 950]),
        ("x;y\n1,250;a\n2,500;b\n", [1.25, 2.5]),
        ("x;y\n1.250,5;a\n1 250,5;b\n", [1250.5, 1250.5]),
        ("x,y\n1.250,a\n2.500,b\n", [1.25, 2.5]),
    ],
)
def test_numbers_follow_the_files_own_convention(saved, text, xs):
    assert [m.mean for m in fit(saved(text), "y").features[0].moments.values()] == xs


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("\n \n", "is empty"),
        ("x,y\n", "no rows"),
        ("x,y\np,a\n\nq\nr,b\n", "line 4, the row has 1 cell"),
        ("x,y\np,a\nq,b,c\nr,b\n", "line 3, the row has 3 cells"),
        ('x,y\n"p",a\n"q,b\nr,b\n', "line 3, a cell opens with a double quote"),
        ("x,X,y\np,q,a\n", "columns 1 and 2 are both named"),
        ("x,y\np,male\nq,male.\n", "differ only by a full stop"),
        ("x,yy\np,a\n", "Did you mean 'yy'"),
        ("x,y\n1,a\n\n2,a\nthree,b\n4,b\n", "line 5, column 'x': 'three' is not a number"),
        ("x,y\n1,a\n2,a\ninf,b\n", "line 4, column 'x': 'inf' is infinite"),
        ('x,y\n"1,250",a\n950,b\n', "could mark thousands or decimals"),
        ("x;y\n1.250;a\n950;b\n", "line 2, column 'x': the point in '1.250' could mark"),
        (b"PK\x03\x04\x00\x00", "not a text file"),
        pytest.param(f"x,y\np,a\n{'p' * (MAX_CELL + 1)},b\n", "line 3, .* limit", id="long cell"),
        pytest.param("c," * MAX_COLUMNS + "y\n", "past the limit", id="many columns"),
        pytest.param(
            "x,y\n" + "".join(f"p,{i}\n" for i in range(2001)), "2,000 classes", id="many classes"
        ),
    ],
)
def test_bad_files(saved, text, message):
    with pytest.raises(InputError, match=message):
        fit(saved(text), "y")


@pytest.mark.parametrize("name", ["data.xlsx", "data.parquet"])
def test_a_damaged_binary_file(saved, name):
    with pytest.raises(InputError, match="cannot be read"):
        fit(saved("x,y\n", name), "y")


@pytest.mark.parametrize(
    ("name", "target", "columns", "sizes"),
    [
        ("SMSSpamCollection", "label", ["label", "text"], [4827, 747]),
        ("kaggle_spam.csv", "v1", None, [4825, 747]),
        ("lantz_sms_spam.csv", "type", None, [4812, 747]),
        ("penguins.csv", "species", None, [152, 68, 124]),
        ("penguins_raw.csv", "species", None, [152, 68, 124]),
        ("agaricus-lepiota.data", "class", ["class", "shape", "surface"], [4208, 3916]),
    ],
)
def test_real_files(real_data, monkeypatch, name, target, columns, sizes):
    model = fit(real_data / name, target, columns=columns)
    assert list(model.sizes.values()) == sizes
    small = read_table(real_data / name, Reading(columns, names=[target]))
    monkeypatch.setattr(delimited, "LARGE", 0)
    large = read_table(real_data / name, Reading(columns, names=[target]))
    assert not isinstance(large.columns[large.name(target)], list)
    assert {name: cells(column) for name, column in large.columns.items()} == small.columns
    assert large.notes == small.notes
