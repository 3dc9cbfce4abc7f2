import unicodedata

import pytest

from engine import LANGUAGES, Engine, Label, PackError, PackFiles
from engine.knowledge import Knowledge
from tests.engine.conftest import engine_for

RULES = "# mine\nX:nom<individual> žonglovat s+Y:ins<container>\n  before: X:nom držet Y:acc\n"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("nouns.txt", "pes | animal\nkočka | beast", r"nouns.txt:2: unknown class 'beast'"),
        ("nouns.txt", "pes | animal | | | wild", r"nouns.txt:1: unknown note 'wild'"),
        ("nouns.txt", "pes | animal | a | b | mass | d", r"nouns.txt:1: 6 fields"),
        ("verbs.txt", "\n  same: X:nom spát", r"verbs.txt:2: a rule stands before any frame"),
        ("verbs.txt", "X:nom spát\n  like: X:nom dřímat", r"verbs.txt:2: a rule begins with one of"),
        ("verbs.txt", "X:nom spát\n  same: Y:nom dřímat", r"verbs.txt:2: the frame has no slot Y"),
        ("verbs.txt", "X:nom mít pravdu", r"verbs.txt:1: expected one verb, found mít, pravdu"),
        ("verbs.txt", "X:abl spát", r"verbs.txt:1: cannot read 'X:abl'"),
        ("verbs.txt", "@zvířata pes, kočka", r"verbs.txt:1: expected a list such as"),
        ("words.txt", "", r"words.txt: a knowledge file's name begins with one of"),
    ],
)
def test_a_mistake_names_its_file_and_line(tmp_path, name, text, message):
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(PackError, match=message):
        Knowledge([tmp_path / name])


def test_a_file_in_another_encoding_is_refused_by_name(tmp_path):
    (tmp_path / "verbs.txt").write_text(RULES, encoding="cp1250")
    with pytest.raises(PackError, match=r"verbs\.txt: not UTF-8"):
        Knowledge([tmp_path / "verbs.txt"])


def test_an_operators_file_as_windows_saves_it_adds_a_rule(tmp_path):
    path = tmp_path / "Verbs-circus.txt"
    path.write_text(unicodedata.normalize("NFD", RULES), encoding="utf-8-sig", newline="\r\n")
    engine = Engine("cs", PackFiles(knowledge=(path,)))
    found = {each.text: each.intended for each in engine.generate("Klaun žongloval s talířem.")}
    assert found["Klaun držel talíř."] is Label.ENTAILMENT
    assert engine.version != engine_for("cs").version


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_replacement_has_a_line_of_its_own(language):
    known = engine_for(language).pack.grammar.knowledge
    nouns = {
        word
        for senses in known.nouns.values()
        for sense in senses
        for word in (sense.hypernym, *sense.synonyms)
    }
    assert nouns - known.nouns.keys() == {""}
    assert {place.within for place in known.places.values()} - known.places.keys() == {""}
