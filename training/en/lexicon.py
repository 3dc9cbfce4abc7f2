"""The steps that list the English word forms and encode them as a MorphoDiTa dictionary."""

import json
import re
import tarfile
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.languages.en.morphology import SHARED_NAME
from engine.plain.dictionary import UNDERSTOOD
from training import knowledge
from training.en import inflection
from training.en.inflection import frequency
from training.en.text import lines
from training.en.written_words import Entry, exceptions, irregular_verbs, one_word, tagged_words
from training.steps import Folders, replacing, step
from training.treebank import lines_of
from training.udpipe import encode_dictionary

WORDNET, HEADWORDS, FORMS = "data/en-lex/english-wordnet-2025.tar.xz", "work/wordnet.json", "work/forms.tsv"
CLASSES = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
AUXILIARIES = ("have", "do", "get")
SURE_NAME = 25  # times as often with a capital as without, inside a sentence
_FINITE = "Mood=Ind|Number={}|Person={}|Tense={}|VerbForm=Fin"

Cells = Iterator[tuple[str, Sequence[str]]]  # features, and the forms that have them


@step(needs=(WORDNET,), makes=(HEADWORDS,))
def wordnet(folders: Folders) -> None:
    """List WordNet's one-word entries, each with the irregular forms that it gives."""
    import yaml

    words: dict[str, dict[str, list[str]]] = {upos: {} for upos in CLASSES.values()}
    with tarfile.open(folders.path(WORDNET)) as archive:
        for member in archive:
            if "/entries-" in member.name and (stream := archive.extractfile(member)):
                for lemma, entries in yaml.load(stream, yaml.CBaseLoader).items():
                    if re.fullmatch("[A-Za-z][a-z]+", lemma):
                        for kind, entry in entries.items():
                            words[CLASSES[kind[0]]].setdefault(lemma, []).extend(entry.get("form", ()))
    with replacing(folders.path(HEADWORDS)) as path:
        path.write_text(json.dumps(words), "utf-8")


@step(needs=(HEADWORDS, "data/en-text"), makes=(FORMS,))
def forms(folders: Folders) -> None:
    """Inflect the attested words of WordNet, and add the written ones."""
    words = _headwords(folders.path(HEADWORDS))
    closed = [
        Entry(form.lstrip("*"), lemma, upos, feats, UNDERSTOOD if form[0] == "*" else "0")
        for form, lemma, upos, feats in tagged_words("closed.txt")
    ]
    entries = closed + [Entry(*word, "0") for word in tagged_words("names.txt")]
    places = one_word(knowledge.knowledge_of("en").places)
    entries += [Entry(p, p, "PROPN", "NameType=Geo|Number=Sing", "0") for p in places]
    # WordNet calls a numeral an adjective.
    written = {(e.lemma, e.upos.replace("NUM", "ADJ")) for e in entries if e.lemma not in AUXILIARIES}
    entries += [entry for entry in _open_classes(words) if (entry.lemma, entry.upos) not in written]
    with replacing(folders.path(FORMS)) as path, path.open("w", encoding="utf-8") as stream:
        stream.writelines("\t".join(e) + "\n" for e in dict.fromkeys(_shared_marked(entries, folders.data)))


@step(needs=(FORMS,), makes=("models/dictionary.dict",))
def dictionary(folders: Folders) -> None:
    """Encode the forms for MorphoDiTa."""
    with TemporaryDirectory() as folder, replacing(folders.models / "dictionary.dict") as path:
        rows = Path(folder, "rows")
        entries = read_forms(folders.path(FORMS))
        rows.write_text(
            "".join(f"{e.form}\t{e.lemma}\t{e.upos}\t{e.note}\t{e.feats}\n" for e in entries), "utf-8"
        )
        path.write_bytes(encode_dictionary(rows))


def read_forms(path: Path) -> list[Entry]:
    return [Entry(*line.split("\t")) for line in lines_of(path)]


def _headwords(path: Path) -> dict[str, dict[str, list[str]]]:
    words = {
        upos: {
            lemma: listed
            for lemma, listed in entries.items()
            if frequency(lemma)
            and (len(lemma) > 2 or lemma in exceptions("short words"))
            and f"{lemma}/{upos}" not in exceptions("not words")
        }
        for upos, entries in json.loads(path.read_text("utf-8")).items()
    }
    added = [word.split("/") for word in exceptions("newer words")]
    added += [[verb, "VERB"] for verb in irregular_verbs() if frequency(verb)]
    for heading in ("plural", "same in the plural", "plural only", "plural in form alone", "no plural"):
        added += [[word.partition("/")[0], "NOUN"] for word in exceptions(heading)]
    known = knowledge.knowledge_of("en")
    added += [[noun, "NOUN"] for noun in one_word(known.nouns) if len(noun) > 2 or noun.isupper()]
    modals = {lemma for _, lemma, upos, _ in tagged_words("closed.txt") if upos == "AUX"}
    added += [[verb, "VERB"] for verb in one_word(knowledge.verbs("en") - modals)]
    # A participle or a noun that the knowledge lists as an adjective (stolen, leather) needs no entry.
    for lexicon, upos in ((known.adjectives, "ADJ"), (known.adverbs, "ADV")):
        added += [
            [word, upos]
            for word in one_word(lexicon)
            if "-" in word or not (word in words["NOUN"] or word.endswith(("ed", "en", "ing", "er", "st")))
        ]
    for lemma, upos in added:
        words[upos].setdefault(lemma, [])
    return words


def _open_classes(words: dict[str, dict[str, list[str]]]) -> Iterator[Entry]:
    paradigms = [
        ("PROPN" if n.istitle() else "NOUN", n, _noun(n, listed)) for n, listed in _nouns(words["NOUN"])
    ]
    paradigms += [("VERB", v, _verb(v, listed)) for v, listed in words["VERB"].items() if v.islower()]
    paradigms += [("AUX", verb, _verb(verb, ())) for verb in AUXILIARIES]
    for upos in ("ADJ", "ADV"):
        paradigms += [
            (upos, lemma, iter(cells.items())) for lemma, cells in _graded(upos, words[upos]).items()
        ]
    for upos, lemma, cells in paradigms:
        for feats, variants in cells:
            yield from (Entry(form, lemma, upos, feats, str(rank)) for rank, form in enumerate(variants))


def _nouns(nouns: dict[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
    """WordNet's nouns, less those that are only another's plural (eggs, men)."""
    # A listed form that is a noun in its own right (stamina, opera) says nothing by its frequency.
    nouns = {noun: [form for form in listed if form not in nouns] for noun, listed in nouns.items()}
    plurals = {
        form
        for noun, listed in nouns.items()
        for form in inflection.plurals(noun, listed)
        if form != noun and frequency(noun) > frequency(form) / 20 and not form.endswith("ics")
    }
    for heading in (
        "same in the plural",
        "plural only",
        "plural in form alone",
        "no plural",
        "singular in s",
    ):
        plurals -= set(exceptions(heading))
    return ((noun, listed) for noun, listed in nouns.items() if noun not in plurals)


def _noun(noun: str, listed: Collection[str]) -> Cells:
    if noun in exceptions("plural only"):
        yield "Number=Ptan", [noun]
    elif noun in exceptions("plural in form alone"):
        yield "Number=Plur", [noun]
    else:
        yield "Number=Sing", [noun]
        yield "Number=Plur", inflection.plurals(noun, listed)


def _verb(verb: str, listed: Collection[str]) -> Cells:
    if "-" in verb:  # rage-quit, guilt-tripped
        first, _, last = verb.rpartition("-")
        yield from ((feats, [f"{first}-{form}" for form in forms]) for feats, forms in _verb(last, ()))
        return
    past, participle = inflection.past_forms(verb, listed)
    yield "VerbForm=Inf", [verb]
    yield "Mood=Imp|VerbForm=Fin", [verb]
    yield _FINITE.format("Sing", "1,2", "Pres"), [verb]
    yield _FINITE.format("Plur", "1,2,3", "Pres"), [verb]
    yield _FINITE.format("Sing", "3", "Pres"), inflection.third_person(verb)
    yield _FINITE.format("Plur,Sing", "1,2,3", "Past"), past
    yield "Tense=Past|VerbForm=Part", participle
    yield "Tense=Pres|VerbForm=Part", inflection.ing_forms(verb, listed)
    yield "VerbForm=Ger", inflection.ing_forms(verb, listed)


def _graded(upos: str, lemmas: Collection[str]) -> dict[str, dict[str, list[str]]]:
    """Adjectives or adverbs with their degrees. As in the treebank, most adverbs have no Degree."""
    rows = [
        word.split("/") for word in exceptions("adjective degrees" if upos == "ADJ" else "adverb degrees")
    ]
    if upos == "ADJ":
        irregular = {row[0] for row in rows}
        rows += [[a, *found] for a in lemmas if a not in irregular and (found := inflection.degrees(a))]
    graded: dict[str, dict[str, list[str]]] = {}
    for lemma, comparative, superlative in rows:
        cells = graded.setdefault(lemma, {"Degree=Pos": [lemma], "Degree=Cmp": [], "Degree=Sup": []})
        cells["Degree=Cmp"].append(comparative)
        cells["Degree=Sup"].append(superlative)
    derived = {form for _, *higher in rows for form in higher}
    plain = "Degree=Pos" if upos == "ADJ" else "_"
    return {lemma: {plain: [lemma]} for lemma in lemmas if lemma not in derived} | graded


def _shared_marked(entries: list[Entry], data: Path) -> Iterator[Entry]:
    """Note the capitalised words that are also in use without the capital: Mark, Turkey, but not John."""
    inside = Counter(word for line in lines(data) for word in re.findall(r"(?<=[a-z,] )[A-Za-z]+", line))
    common = {entry.form for entry in entries if entry.form.islower()}
    for entry in entries:
        lower = entry.form.lower()
        rival = inside[lower] + (lower in common) / 2
        shared = entry.form != lower and inside[entry.form] < SURE_NAME * rival
        yield entry._replace(note=entry.note + SHARED_NAME) if shared else entry
