import gzip
import io
import json
import unicodedata

import pytest
from hypothesis import given, settings, strategies
from openpyxl import Workbook

from bot.corpus import cells
from bot.corpus.inputs import BadRow, Entry, ImportOptions, InputFile, file, read, values
from bot.errors import UserError
from bot.store.keys import tidy

PAIRS = [
    ("Žofie řekla: „Přijď, až budeš chtít“; pak šla.", "Žofie šla.", "true"),
    ('Kůň "Blesk" spí.', "Kůň běží.", "false"),
]
CSV = f'premise,hypothesis,label\n"{PAIRS[0][0]}",Žofie šla.,true\n"Kůň ""Blesk"" spí.",Kůň běží.,false\n'
CZECH_EXCEL = (
    "Moje páry;;\r\n;;\r\n PREMISA ;Hypotéza;Odpověď\r\n"
    f'"{PAIRS[0][0]}";Žofie šla.;PRAVDA\r\n;;\r\n'
    '"Kůň ""Blesk""\nspí.";Kůň běží.;NEPRAVDA\r\n'
)
TSV = "sentence_A\tsentence_B\tentailment_label\n" + "".join("\t".join(pair) + "\n" for pair in PAIRS)
OBJECTS = [{"Text": text, "Claim": claim, "Label": label == "true"} for text, claim, label in PAIRS]
JSONL = "\n\n".join(json.dumps(one, ensure_ascii=False) for one in OBJECTS)
XML = (
    '<?xml version="1.0" encoding="{}"?><!DOCTYPE entailment-corpus SYSTEM "missing.dtd"><entailment-corpus>'
    + "".join(
        f'<pair value="{label.upper()}" task="IE"><t>{t}</t><h>\n {h}</h></pair>' for t, h, label in PAIRS
    )
    + "</entailment-corpus>"
)


def workbook():
    book = Workbook()
    book.active.append(["Notes on the study"])
    sheet = book.create_sheet("Data")
    for row in (["Pairs"], [], [None, "Premise", "Hypothesis", "Label"]):
        sheet.append(row)
    for text, claim, label in PAIRS:
        sheet.append([None, text, claim, label == "true"])
    book.save(file := io.BytesIO())
    return file.getvalue()


def entries(written, content, name, **wishes):
    return list(read(InputFile.open(written(content, name)), ImportOptions(language="cs", **wishes)))


FORMS = {
    "clean.csv": CSV,
    "bom.csv": CSV.encode("utf-8-sig"),
    "decomposed.csv": unicodedata.normalize("NFD", CSV),
    "mac.csv": CSV.replace("\n", "\r"),
    "fenced.csv": f"```csv\n{CSV}```\n",
    "separator.csv": "sep=,\n" + CSV,
    "packed.csv.gz": gzip.compress(CSV.encode()),
    "czech.csv": CZECH_EXCEL.encode("cp1250"),
    "unicode.txt": TSV.encode("utf-16"),
    "lines.jsonl": JSONL,
    "powershell.jsonl": JSONL.encode("utf-16"),
    "array.json": json.dumps(OBJECTS, indent=1),
    "fenced.jsonl": f"```json\n{JSONL}\n```\n",
    "fenced.txt": f"```json\n{json.dumps(OBJECTS, indent=1)}\n```",
    "pretty.jsonl": "\n".join(json.dumps(one, indent=1) for one in OBJECTS),
    "wrapped.json": json.dumps({"model": "ours", "pairs": OBJECTS}, indent=1),
    "columns.json": json.dumps({name: [one[name] for one in OBJECTS] for name in OBJECTS[0]}),
    "pandas.json": json.dumps({name: dict(enumerate(one[name] for one in OBJECTS)) for name in OBJECTS[0]}),
    "table.md": "| Text | Claim | Label |\n|:--|---|---|\n"
    + "".join(f"| {' | '.join(one)} |\n" for one in PAIRS),
    "no-suffix": JSONL,
    "rte.xml": XML.format("UTF-8"),
    "legacy.xml": XML.format("windows-1250").encode("cp1250"),
    "book.xlsx": workbook(),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_file_gives_the_same_pairs(written, name):
    assert [(one.premise, one.hypothesis, one.label) for one in entries(written, FORMS[name], name)] == PAIRS


def test_a_published_tsv_may_start_a_cell_with_a_quotation(written):
    (entry,) = entries(written, 'premise\thypothesis\n"Go," he said.\tHe spoke.\n', "pairs.tsv")
    assert entry.premise == '"Go," he said.'


@pytest.mark.parametrize(("heading", "name"), [("", "stories.txt"), ("Příběh\n", "stories.csv")])
def test_stories_keep_their_commas(written, heading, name):
    found = entries(written, heading + "Pes spal, ale kočka ne.\n\nPršelo; šli domů.\n", name)
    assert [one.premise for one in found] == ["Pes spal, ale kočka ne.", "Pršelo; šli domů."]


def test_an_english_file_is_read_in_its_own_code_page(run, written, exported):
    story = "The naïve boy paid £5 for a small cake at the market."
    run("import", written(f"premise,hypothesis,label\n{story},He paid.,yes".encode("cp1252"), "pairs.csv"))
    assert [(row["premise"], row["language"]) for row in exported()] == [(story, "en")]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Pes spí, kočka ne.,Pes spí.,true", "4 cells under 3 headings"),
        ("Pes spí.,,true", "the hypothesis is empty"),
        (",Pes spí.,true", "the premise is empty"),
        (",,true", "the premise is empty"),
        ("Pes spí.,Pes bdí.,dunno", "unknown label “dunno”"),
        ("haf " * 3000 + ",Pes štěká.,true", "the most is 10,000"),
    ],
    ids=range(6),
)
def test_a_bad_row_is_named(written, row, reason):
    *good, bad = entries(written, CSV + row, "pairs.csv")
    assert [type(one) for one in (*good, bad)] == [Entry, Entry, BadRow]
    assert bad.where == "line 4" and reason in bad.reason


BOMB = '<!DOCTYPE a [<!ENTITY x "ha"><!ENTITY y "&x;&x;">]><a><pair><t>&y;</t><h>h</h></pair></a>'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,story,hypothesis\na,b,c", "line 1: both “text” and “story” could be the premise"),
        ("a.csv", "left,right\na,b", "found no header"),
        ("a.txt", "1\t1\t2\n1\t2\t2\n", "--format votes"),
        ("a.csv", CSV + '"Pes spí.,Pes bdí.,true\n', "line 4: a quotation mark"),
        ("a.csv", "premise,hypothesis,label\na,b,0\na,c,2", "line 2: unclear label 0"),
        ("a.xml", BOMB, "declares XML entities"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY x SYSTEM "other.txt">]><a>&x;</a>', "declares XML entities"),
        ("a.xml", "<a><pair>", "not well-formed"),
        ("a.xlsx", workbook()[:900], "no sound Excel workbook"),
        ("a.txt", bytes(range(256)), "not UTF-8 text"),
        ("a.txt", "Žena šla domů.".encode("iso8859-2"), "not UTF-8 text"),
        ("a.csv.gz", gzip.compress(CSV.encode())[:40], "Cannot read"),
    ],
    ids=range(12),
)
def test_an_unreadable_or_ambiguous_file_says_why(written, name, content, message):
    with pytest.raises(UserError, match=message):
        entries(written, content, name)


def test_a_code_page_is_the_named_languages_and_never_a_guess(watsonson, run, written, exported):
    story = "Старый повар купил свежую рыбу на рынке."
    file = written(story.encode("cp1251"))
    assert "--lang" in watsonson("import", file).error
    run("import", file, "--lang", "ru")
    run("import", written(f"language,story\nuk,{story}".encode("cp1251"), "named.csv"))
    assert [one["premise"] for one in exported("--full")] == [story] * 2


@given(strategies.text(" \t\xa0\u200bae\u0301é\u2003", max_size=6))
def test_a_cell_is_tidied_however_it_is_spaced(cell):
    assert values.text(cell, "cell") == tidy(cell.replace("\u200b", ""))


def test_the_user_can_settle_columns_and_labels(written):
    wishes = {"columns": {"story": "premise"}, "labels": {"0": "entailment", "2": "contradiction"}}
    found = entries(written, "text,story,hypothesis,label\na,b,c,0\na,b,d,2", "a.csv", **wishes)
    assert [(one.premise, one.label) for one in found] == [("b", "entailment"), ("b", "contradiction")]


def test_a_date_must_be_unambiguous(written):
    dates = "2. 1. 2027 10:00", "2027-01-02T11:00+01:00", "2027/01/02 10:00", "46389,416667", "01/02/2027"
    rows = "item;worker;label;datum\n" + "".join(f"1;a;ano;{date}\n" for date in dates)
    *clear, slashes = entries(written, rows, "a.csv")
    assert [entry.votes[0].at for entry in clear] == [1798884000] * 4
    assert "“01/02/2027” is unclear" in slashes.reason


def test_numbers_name_the_same_item_however_shown_and_a_total_is_no_item(written):
    *votes, total = entries(written, "item;worker;label\n1200;7;1\n1 200;7,0;1,0\n1200.0;7;1\nTotal", "a.csv")
    assert {(one.id, *one.votes[0][:2]) for one in votes} == {("1200", "7", "1")}
    assert isinstance(total, BadRow)


def test_the_size_limit_holds_after_unpacking(written, monkeypatch):
    monkeypatch.setattr(file, "MOST_BYTES", 10_000)
    with pytest.raises(UserError, match="the most for one file"):
        InputFile.open(written(gzip.compress(b"a" * 10_001), "a.txt.gz"))


@settings(max_examples=300)
@given(strategies.text("=+-@';,\" a1"))
def test_a_guarded_cell_comes_back_as_it_was(text):
    assert cells.unguard(cells.guard(text)) == text
