"""Files in the shapes that other tools and data sets give them."""

import io
import json

import pyarrow
import pytest
from hypothesis import given, settings, strategies
from pyarrow import parquet

from bot.corpus.inputs import BadRow, ImportOptions, InputFile, read
from bot.errors import UserError
from bot.files import decode, encoding_of
from tests.support.playing import query

PAIRS = [
    ("The nurse locked the small door.", "The nurse locked a door.", "entailment"),
    ("The boy sold his old bicycle.", "The boy kept his bicycle.", "contradiction"),
    ("A woman is painting the fence.", "The fence is green.", "neutral"),
]


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def entries(content, name="a.jsonl", **options):
    data = content if isinstance(content, bytes) else content.encode()
    return list(read(InputFile(name, name[name.index(".") :], data), ImportOptions(**options)))


def labelled(*labels, **options):
    rows = ({"premise": f"Story {n}.", "hypothesis": "So.", "label": one} for n, one in enumerate(labels))
    return [getattr(one, "label", BadRow) for one in entries(lines(rows), **options)]


TABLE = pyarrow.Table.from_pylist([{"premise": p, "hypothesis": h, "label": y} for p, h, y in PAIRS])
NUMBERS = range(1, len(PAIRS) + 1)


def as_parquet(table=TABLE):
    parquet.write_table(table, file := io.BytesIO())
    return file.getvalue()


BY_NUMBER = {"1": "premise", "2": "hypothesis", "3": "label"}
SHAPES = {
    "nested.jsonl": (lines({"ex": {"premise": p, "hypothesis": h}, "gold": y} for p, h, y in PAIRS), {}),
    "paths.jsonl": (
        lines({"in": {"two": [p, h]}, "out": [{"is": y}]} for p, h, y in PAIRS),
        {"in.two.0": "premise", "in.two[1]": "hypothesis", "out.is": "label"},
    ),
    "lists.jsonl": (lines({"text": p, "claim": h, "labels": [y]} for p, h, y in PAIRS), {}),
    "rows.jsonl": (lines(PAIRS), BY_NUMBER),
    "bare.txt": ("".join("\t".join(pair) + "\n" for pair in PAIRS), BY_NUMBER),
    "bare.csv": ("".join(";".join(pair) + "\n" for pair in PAIRS), BY_NUMBER),
    "headed.csv": ("text,claim,y\n" + "".join(",".join(pair) + "\n" for pair in PAIRS), BY_NUMBER),
    "table.parquet": (as_parquet(), {}),
}


@pytest.mark.parametrize("name", SHAPES)
def test_paths_lists_and_positions_find_the_same_pairs(name):
    found = entries(SHAPES[name][0], name, columns=SHAPES[name][1])
    assert [(one.premise, one.hypothesis, one.label) for one in found] == PAIRS


def test_parquet_from_other_programs_gives_the_same_pairs():
    plain = TABLE.append_column("id", [NUMBERS])
    index = {"kind": "range", "name": "id", "start": 1, "stop": len(PAIRS) + 1, "step": 1}
    for table in (
        plain.cast(pyarrow.schema(dict.fromkeys(TABLE.column_names, "binary") | {"id": "int64"})),
        TABLE.append_column("id", pyarrow.array(NUMBERS, pyarrow.decimal128(38, 9))),
        plain.append_column("__index_level_0__", [NUMBERS]),
        TABLE.replace_schema_metadata({"pandas": json.dumps({"index_columns": [index]})}),
        pyarrow.concat_tables([plain, pyarrow.Table.from_pylist([{}], plain.schema)]),
    ):
        found = [
            (one.id, one.premise, one.hypothesis, one.label, one.meta)
            for one in entries(as_parquet(table), "a.parquet")
        ]
        assert found == [(str(number), *pair, {}) for number, pair in enumerate(PAIRS, 1)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (as_parquet()[:-20], "cut off"),
        (b"version https://git-lfs.github.com/spec/v1\nsize 1234\n", "Git LFS"),
        (as_parquet(TABLE.append_column("label", TABLE["label"])), "two columns called “label”"),
        (as_parquet(pyarrow.table({"at": pyarrow.array([2**62], pyarrow.timestamp("ms"))})), "no sound"),
    ],
    ids=range(4),
)
def test_unsound_parquet_is_refused_with_its_cause(content, cause):
    with pytest.raises(UserError, match=cause):
        entries(content, "a.parquet")


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("n c e", "neutral contradiction entailment"),
        ("n y", "false true"),
        ("NO UNKNOWN YES", "contradiction neutral true"),
        ("no yes", "false true"),
        ("not_entailment entailment", "false entailment"),
        ("REFUTED NOT_ENOUGH_INFO Supported", "contradiction neutral entailment"),
        ("contradictory neither entail", "contradiction neutral entailment"),
    ],
)
def test_a_file_s_labels_are_read_as_one_set(said, meant):
    assert labelled(*said.split()) == meant.split()


def test_a_label_that_its_set_does_not_explain_is_refused():
    assert labelled("n", "n") == [BadRow, BadRow]
    with pytest.raises(UserError, match="--label=0=X --label=1=X"):
        labelled(1, 0)
    assert labelled(0, -1, labels={"0": "entailment", "-1": "none"}) == ["entailment", None]


def test_two_columns_of_labels_are_refused_until_one_is_chosen():
    rows = lines([{"text": "A.", "hypothesis": "B.", "label": "entailment", "verdict": "no"}])
    with pytest.raises(UserError, match="--column 'verdict=label'"):
        entries(rows)
    assert entries(rows, columns={"verdict": "label"})[0].label == "false"


def test_a_column_that_is_named_must_be_there():
    with pytest.raises(UserError, match=r"no column “data\.gold”.*It has: premise, hypothesis"):
        entries(lines([{"premise": "A.", "hypothesis": "B."}]), columns={"data.gold": "label"})


def test_stray_quotation_marks_join_no_rows():
    rows = [
        ("premise", "hypothesis"),
        ('"Run, he said.', "He spoke."),
        ("It rained.", "Wet."),
        ('Now."', "So."),
    ]
    found = entries("".join("\t".join(row) + "\n" for row in rows), "a.tsv")
    assert [(one.premise, one.hypothesis) for one in found] == rows[1:]
    with pytest.raises(UserError, match="line 2: a quotation mark opens a cell that swallows"):
        entries("".join(",".join(row) + "\n" for row in rows), "a.csv")


def test_a_list_of_labels_is_votes():
    pair = {"premise": "A.", "hypothesis": "B."}
    rows = [
        pair | {"annotator_labels": ["neutral", "", "entailment"], "gold_label": "neutral"},
        pair | {"labels": ["neutral", "entailment"], "annotators": ["ada", "ben"]},
        {"data": pair}
        | {
            "annotations": [
                {"completed_by": 7, "result": [{"value": {"choices": ["contradiction"]}}]},
                {"completed_by": 8, "result": []},
            ]
        },
    ]
    assert [(one.label, [vote[:3] for vote in one.votes]) for one in entries(lines(rows))] == [
        ("neutral", [("place 1", "false", "unknown"), ("place 3", "true", None)]),
        (None, [("ada", "false", "unknown"), ("ben", "true", None)]),
        (None, [("7", "false", "impossible")]),
    ]


def test_rejected_work_is_no_vote_and_workers_are_no_word_pairs(run, written, database):
    table = "WorkerId,AssignmentStatus,SubmitTime,Input.premise,Input.hypothesis,Answer.label\n" + "".join(
        f"{who},{status},Tue Jan 05 10:00:00 PST 2027,{','.join(PAIRS[0])}\n"
        for who, status in (("W1", "Approved"), ("W2", "Rejected"))
    )
    assert "Left out 1 row of work that was rejected" in run("import", written(table, "batch.csv"))
    assert query(database, "SELECT answer, answered_at FROM judgments") == [("true", 1799172000)]


@pytest.mark.parametrize(("plain", "month"), [("25/01/2027", 1801440000), ("01/25/2027", 1798848000)])
def test_one_date_settles_the_order_of_its_column(plain, month):
    found = entries(f"item,worker,label,at\n1,a,yes,01/02/2027\n2,a,no,{plain}\n", "a.csv")
    assert found[0].votes[0].at == month


def test_a_story_stays_as_it_was_written(run, written, database):
    stories = ["Eva sent her brother a 🙂 in the evening.", "Eva sent her brother a 😡 in the evening."]
    run("import", written("\n".join(stories)))
    run("prepare", "--jobs", 1)
    assert query(database, "SELECT premise FROM texts ORDER BY id") == [(story,) for story in stories]


def test_every_command_tells_the_language_and_the_encoding(watsonson, written):
    pairs = written(lines({"premise": p, "hypothesis": h} for p, h, _ in PAIRS).encode("utf-16"), "a.jsonl")
    assert "Took the language to be en" in watsonson("recognise", pairs).error
    stories = written("\n".join(pair[0] for pair in PAIRS).encode("utf-16"))
    assert "The nurse locked a door" in watsonson("generate", stories, "--all").out.replace(
        "the door", "a door"
    )
    czech = written("Soused koupil na trhu velkého kapra.".encode("cp1250"))
    assert "velkého" in watsonson("generate", czech).out


def test_agreement_on_one_class_is_undefined(run, written, stats):
    run("import", written("item,worker,label\n" + "".join(f"{n},{w},yes\n" for n in range(3) for w in "ab")))
    found = stats()["agreement"]
    assert found["fleiss_kappa"] == found["cohen_kappa"] == "undefined: all votes are of one class"


@settings(max_examples=100)
@given(
    strategies.text(strategies.characters(exclude_categories=["Cs"]), min_size=1).filter(
        lambda text: "\ufeff" not in text
    )
)
def test_sound_utf_8_is_never_taken_for_a_code_page(text):
    assert decode(text.encode(), "a", encoding_of(text.encode(), "cp1250")) == text
