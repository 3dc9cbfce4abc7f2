"""A pack's folder: what is read from it, and what is said when it is broken."""

import re
import unicodedata

import pytest
from pydantic import BaseModel

from engine import Engine, PackError, PackFiles, identify, old_cases
from engine.plain.habits import PlainWords
from engine.teaching import induce
from tests.support.paths import ROOT

MODELS = ["models/parser.udpipe", "models/dictionary.dict", "models/words.klm"]


def refusal(pack):
    with pytest.raises(PackError) as raised:
        Engine("sk", PackFiles(folder=pack))
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("name", [*MODELS, "function_words.toml"])
@pytest.mark.parametrize("damage", ["missing", "empty", "cut short", "other bytes"])
def test_a_broken_file_is_named(pack, name, damage):
    path = pack / name
    if damage == "missing":
        path.unlink()
    else:
        cut = path.read_bytes()[: path.stat().st_size // 3].rstrip(b'"\n') + b"["
        path.write_bytes({"empty": b"", "cut short": cut, "other bytes": b"\xff\xfe not it" * 9}[damage])
    assert path.name in refusal(pack)


@pytest.mark.parametrize(
    ("text", "message"),
    [('copula = "byt"', "'byt'"), ('copula = "byť"\n[grammar]\nclitic = []', "grammar.clitic")],
)
def test_a_slip_in_the_function_words_is_named(pack, text, message):
    (pack / "function_words.toml").write_text(text, "utf-8")
    assert message in refusal(pack)


def test_teaching_reads_the_folders_own_wordings(pack):
    (pack / "teaching.toml").write_text('therefore = "teda"', "utf-8-sig")
    with pytest.raises(PackError, match=r"teaching\.toml: therefore: "):
        induce(Engine("sk", PackFiles(folder=pack)), "Kto kúpi auto, má auto.")


def test_a_language_needs_a_pack():
    with pytest.raises(PackError, match="no pack for the language 'sk'"):
        Engine("sk")


def test_no_code_in_the_folder_is_run(pack):
    for name in ("pack.py", "__init__.py", "grammar.py"):
        (pack / name).write_text("raise SystemExit('imported')")
    assert Engine("sk", PackFiles(folder=pack)).generate("Jana kúpila auto.")


def test_files_are_read_as_editors_save_them(pack):
    files = PackFiles(folder=pack)
    assert old_cases("sk", files) == []
    for name, text in (
        ("cases.txt", "# old\nJana kúpila auto.\n\n"),
        ("function_words.toml", 'copula = "byť"\n'),
    ):
        (pack / name).write_text(unicodedata.normalize("NFD", text), "utf-8-sig", newline="\r\n")
    assert old_cases("sk", files) == ["Jana kúpila auto."]
    assert Engine("sk", files).generate("Jana bola doma.")
    (pack / "cases.txt").write_text("Jana kúpila auto.", "cp1250")
    with pytest.raises(PackError, match=r"cases\.txt: not UTF-8"):
        old_cases("sk", files)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Keď sa sestra vrátila, kúpila auto.", "sk"),
        ("Susedia kúpili starý dom a odišli do mesta.", "sk"),  # most of these are only in the raw text
        ("Když se sestra vrátila, koupila auto.", "cs"),
        ("Gestern hat meine Schwester einen neuen Mantel gekauft.", None),
    ],
)
def test_its_language_is_told_from_the_others(built, text, language):
    assert identify(text, {"sk": PackFiles(folder=built)}) == language


def keys(model):
    for name, field in model.model_fields.items():
        nested = isinstance(field.default, BaseModel)
        yield from keys(type(field.default)) if nested else [name]


def test_a_comment_explains_every_key():
    source = "".join(
        (ROOT / "engine" / name).read_text("utf-8") for name in ("function_words.py", "plain/habits.py")
    )
    assert set(keys(PlainWords)) - set(re.findall(r"(?m)^    (\w+): .*  # ", source)) == set()
